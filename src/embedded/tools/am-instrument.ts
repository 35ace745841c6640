import { parseOptions, required } from '../shell/options.ts';
import type { ShellProcess, Tool, ToolResult } from '../shell/tool.ts';
import { aborted } from '../signals.ts';
import { type Component, parseComponent } from './intent.ts';

const CRASHED = ['INSTRUMENTATION_RESULT: shortMsg=Process crashed.', 'INSTRUMENTATION_CODE: 0'];

/** Blocks until the instrumentation ends, and stops it when the client disconnects. */
export const instrument: Tool = async (args, process) => {
  const { system } = process;
  const options = parseOptions(args, '-w -r -e== --user= --no-window-animation --no-hidden-api-checks');
  if (!options.has('-w')) throw new Error('The embedded device runs an instrumentation only with -w');
  const component = parseComponent(required(options.operands[0], 'a component'));
  const { packageName, className } = component;
  if (!system.packages.find(packageName)?.instrumentations.some((each) => each.className === className)) {
    return notInstalled(component);
  }
  const otherClients = [...system.automationClients];
  if (otherClients.some((other) => other.packageName !== packageName)) return CRASHED;
  const client = { packageName };
  system.automationClients.clear();
  system.automationClients.add(client);
  try {
    if (otherClients.length > 0) await system.framework.forceStop(packageName);
    return await runToEnd(component, process, () => system.automationClients.has(client));
  } finally {
    system.automationClients.delete(client);
  }
};

async function runToEnd(
  { packageName, className }: Component,
  { system, signal }: ShellProcess,
  isLatest: () => boolean,
): Promise<ToolResult> {
  const { serverPid } = system;
  const { ended } = await system.framework.instrument(packageName, className);
  await Promise.race([ended, aborted(signal)]);
  if (signal.aborted && isLatest() && !system.stopped.aborted) await system.framework.forceStop(packageName);
  return system.serverPid === serverPid ? CRASHED : ['INSTRUMENTATION_ABORTED: System has crashed.'];
}

function notInstalled({ packageName, className }: Component): ToolResult {
  const name = `${packageName}/${className}`;
  return {
    out: [
      `INSTRUMENTATION_STATUS: Error=Unable to find instrumentation info for: ComponentInfo{${name}}`,
      'INSTRUMENTATION_STATUS: id=ActivityManagerService',
      'INSTRUMENTATION_STATUS_CODE: -1',
    ],
    err: [`android.util.AndroidException: INSTRUMENTATION_FAILED: ${name}`],
    exit: 1,
  };
}
