import { parseOptions } from '../shell/options.ts';
import { writeTo } from '../shell/redirect.ts';
import type { ShellProcess, Tool, ToolResult } from '../shell/tool.ts';

const IDLE_MS = 1000;
const TIMEOUT_MS = 10_000;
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

/** As on a real device, every failure exits with 0, and a failed write even prints success. */
async function dump(path: string, process: ShellProcess): Promise<ToolResult> {
  if (!(await waitForIdle(process))) return { err: ['ERROR: could not get idle state.'] };
  const xml = await process.system.framework.dumpTree();
  if (xml === undefined) return { err: ['ERROR: null root node returned by UiTestAutomationBridge.'] };
  await writeTo(path, process, xml).catch(() => {});
  return [`UI hierchary dumped to: ${path}`];
}

/** The idle second counts from when the tool connects, so a dump never takes less. */
async function waitForIdle({ system: { clock, framework }, signal }: ShellProcess): Promise<boolean> {
  const deadline = clock.now() + TIMEOUT_MS;
  for (let remaining = IDLE_MS; remaining > 0; remaining = IDLE_MS - (await framework.state()).quietMs) {
    if (clock.now() >= deadline) return false;
    await clock.sleep(Math.min(remaining, deadline - clock.now()), signal);
  }
  return true;
}
