import { setFlagsFromString } from 'node:v8';
import { systemClock } from './clock.ts';
import type { Host } from './host.ts';

/** npm forwards Ctrl-C to its child, which then receives it twice. */
const DUPLICATE_SIGNAL_MS = 1000;

/** The Host of the CLI and the Action. The first signal starts a clean shutdown; a second Ctrl-C exits at once. */
export function processHost(): Host {
  // Node 24 would let the young generation grow to 128 MB, beside an emulator that needs the memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  const interruption = new AbortController();
  let firstSignalAt = 0;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (firstSignalAt && signal === 'SIGINT' && Date.now() - firstSignalAt > DUPLICATE_SIGNAL_MS) process.exit(130);
      firstSignalAt ||= Date.now();
      interruption.abort();
    });
  }
  return { cwd: process.cwd(), env: process.env, signal: interruption.signal, clock: systemClock };
}
