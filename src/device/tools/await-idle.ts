import type { Clock } from '../../common/clock.ts';
import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import type { AwaitIdle } from '../device.ts';
import { toolFailed } from '../errors.ts';

/** Set to 1 by a device that has the command. */
export const AWAIT_IDLE_PROPERTY = 'ro.dothen.await_idle';

export function awaitIdleOn(adb: Adb, clock: Clock): AwaitIdle {
  return async ({ forMs, maxMs, after, treeOnly }, signal) => {
    const sentAt = clock.now();
    const options = [...(after === undefined ? [] : ['--after', after]), ...(treeOnly ? ['--tree-only'] : [])];
    const args = [...options, Math.ceil(forMs), Math.ceil(maxMs)];
    const { stdout, output } = await adb.read(sh`await-idle ${args.map(String)}`, signal);
    const [changes, waitedMs, idleMs] =
      /^changes=(\d+) waited=(\d+) idle=(\d+)/.exec(stdout)?.slice(1).map(Number) ?? [];
    if (changes === undefined || waitedMs === undefined) throw toolFailed('await-idle', output);
    // From the request, not the reply, which may be late.
    return { changes, until: idleMs ? sentAt + waitedMs + idleMs : undefined };
  };
}
