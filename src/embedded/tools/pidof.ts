import { parseOptions } from '../shell/options.ts';
import { SILENT_FAILURE, type Tool } from '../shell/tool.ts';

export const pidof: Tool = async (args, { system }) => {
  const options = parseOptions(args, '-s');
  const { processes } = await system.framework.state();
  const pids = [{ packageName: 'system_server', pid: system.serverPid }, ...processes]
    .filter(({ packageName }) => options.operands.includes(packageName))
    .map(({ pid }) => pid);
  return pids.length > 0 ? [pids.slice(0, options.has('-s') ? 1 : undefined).join(' ')] : SILENT_FAILURE;
};
