import { numberFrom, parseOptions } from '../shell/options.ts';
import type { Tool } from '../shell/tool.ts';

/** `await-idle [--after CHANGES] MAX_MS`. Android has no such command. */
export const awaitIdle: Tool = async (args, { system }) => {
  const options = parseOptions(args, '--after=');
  const after = options.has('--after') ? numberFrom(options.value('--after')) : undefined;
  const found = await system.framework.awaitIdle?.({ maxMs: numberFrom(options.operands[0]), after });
  if (!found) throw new Error('This framework cannot tell');
  return [`${found.isIdle ? 'idle' : 'busy'} changes=${found.changes} reads-clock=${found.readsClock}`];
};
