import type { Command } from 'commander';
import { ConflictError, refreshSummary } from '../baseline/accept/refresh.ts';
import { refresh } from '../commands/refresh.ts';
import { addSettings } from './flags.ts';
import { printError, say, type Terminal } from './terminal.ts';

export function defineRefresh(command: Command, terminal: Terminal): () => Promise<number> {
  command
    .description("Merge the base branch, taking the base's side of each baseline that both changed")
    .argument('[base]', "a branch or commit (default: the remote's default branch, as last fetched)");
  const readSettings = addSettings(command, ['baselines', 'lang'], terminal);
  return async () => {
    const { root, baselines = `${root}/baselines` } = await readSettings();
    try {
      const result = await refresh({ base: command.args[0], baselines }, terminal);
      say(terminal, refreshSummary(result), ...result.replaced.map((folder) => `  ${folder}`));
      return 0;
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      printError(terminal, error.words, ...error.files.map((file) => `  ${file}`));
      return 1;
    }
  };
}
