import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import { toolFailed } from '../errors.ts';

/** The device's wall clock, in milliseconds since the epoch. */
export async function readClock(adb: Adb, signal: AbortSignal): Promise<number> {
  const { stdout, stderr } = await adb.read(sh`date +%s.%N`, signal);
  // A `date` that lacks %N prints it as it is, which leaves whole seconds.
  const [, seconds, fraction = ''] = /^(\d+)\.(\d*)/.exec(stdout) ?? [];
  if (!seconds) throw toolFailed('date', `${stdout}\n${stderr}`);
  return Number(seconds) * 1000 + Number(fraction.padEnd(3, '0').slice(0, 3));
}
