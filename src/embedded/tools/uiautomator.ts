import { parseOptions } from '../shell/options.ts';
import { writeTo } from '../shell/redirect.ts';
import type { Outcome, Process, Tool } from '../shell/tool.ts';

const QUIET_MS = 1000;
const GIVE_UP_MS = 10_000;
const KILLED = 137;

export const uiautomator: Tool = async ([subcommand, ...args], process) => {
  if (subcommand !== 'dump') throw new Error(`Unknown command: ${subcommand ?? ''}`);
  const [path = '/sdcard/window_dump.xml'] = parseOptions(args, '').operands;
  const { automationClients } = process.system;
  if (automationClients.size > 0) return { err: ['Killed'], exit: KILLED };
  const client = {};
  automationClients.add(client);
  try {
    return await dump(path, process);
  } finally {
    automationClients.delete(client);
  }
};

/** As on a device, every failure exits with 0, and a failed write is even called a success. */
async function dump(path: string, process: Process): Promise<Outcome> {
  if (!(await becomesQuiet(process))) return { err: ['ERROR: could not get idle state.'] };
  const xml = await process.system.framework.dumpTree();
  if (xml === undefined) return { err: ['ERROR: null root node returned by UiTestAutomationBridge.'] };
  await writeTo(path, process, xml).catch(() => {});
  return [`UI hierchary dumped to: ${path}`];
}

/** The quiet second counts from when the tool connects, so a dump never takes less. */
async function becomesQuiet({ system: { clock, framework }, signal }: Process): Promise<boolean> {
  const deadline = clock.now() + GIVE_UP_MS;
  for (let missing = QUIET_MS; missing > 0; missing = QUIET_MS - (await framework.state()).quietMs) {
    if (clock.now() >= deadline) return false;
    await clock.sleep(Math.min(missing, deadline - clock.now()), signal);
  }
  return true;
}
