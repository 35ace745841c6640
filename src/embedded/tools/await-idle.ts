import { numberFrom, parseOptions } from '../shell/options.ts';
import type { Tool } from '../shell/tool.ts';

/** `await-idle [--after CHANGES] [--tree-only] FOR_MS MAX_MS`. Android has no such command. */
export const awaitIdle: Tool = async (args, { system }) => {
  const options = parseOptions(args, '--after= --tree-only');
  const [forMs, maxMs] = options.operands;
  const after = options.has('--after') ? numberFrom(options.value('--after')) : undefined;
  const wait = { forMs: numberFrom(forMs), maxMs: numberFrom(maxMs), after, treeOnly: options.has('--tree-only') };
  const found = await system.framework.awaitIdle?.(wait);
  if (!found) throw new Error('This framework cannot tell');
  return [`changes=${found.changes} waited=${found.waitedMs} idle=${found.idleMs}`];
};
