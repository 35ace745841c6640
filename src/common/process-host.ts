import { setFlagsFromString } from 'node:v8';
import { systemClock } from './clock.ts';
import type { Host } from './host.ts';

/** npm hands a terminal's Ctrl-C on to its child, which has had it already. */
const ECHO_MS = 1000;

/** This process as a Host, for the two doors. The first signal asks for a tidy end; Ctrl-C again ends it at once. */
export function processHost(): Host {
  // Node 24 would let the young generation grow to 128 MB, beside an emulator that needs the memory.
  setFlagsFromString('--semi-space-growth-factor=1');
  const interruption = new AbortController();
  let askedAt = 0;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (askedAt && signal === 'SIGINT' && Date.now() - askedAt > ECHO_MS) process.exit(130);
      askedAt ||= Date.now();
      interruption.abort();
    });
  }
  return { cwd: process.cwd(), env: process.env, signal: interruption.signal, clock: systemClock };
}
