import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import type { AwaitIdle } from '../device.ts';
import { toolFailed } from '../errors.ts';

/** Set to 1 by a device that has the command. */
export const AWAIT_IDLE_PROPERTY = 'ro.dothen.await_idle';

export function awaitIdleOn(adb: Adb): AwaitIdle {
  return async ({ maxMs, after }, signal) => {
    const args = [...(after === undefined ? [] : ['--after', after]), Math.ceil(maxMs)];
    const { stdout, output } = await adb.read(sh`await-idle ${args.map(String)}`, signal);
    const [, state, changes, readsClock] = /^(idle|busy) changes=(\d+) reads-clock=(true|false)/.exec(stdout) ?? [];
    if (!state) throw toolFailed('await-idle', output);
    return { isIdle: state === 'idle', changes: Number(changes), readsClock: readsClock === 'true' };
  };
}
