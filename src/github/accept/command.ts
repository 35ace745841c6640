import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';

const PREFIX = '/dothen';
const MAX_WORDS = 200;

export interface AcceptCommand {
  verb: 'accept' | 'confirm';
  scenarios: string[];
  newOnly: boolean;
  prune: boolean;
}

export type SlashCommand = AcceptCommand | { verb: 'refresh' };

const USAGE: Message = {
  en: 'That is not a command. Write one of: `/dothen accept [SCENARIO...] [--new-only] [--prune]`, `/dothen confirm SCENARIO...`, `/dothen refresh`.',
  ja: 'コマンドを読み取れません。`/dothen accept [SCENARIO...] [--new-only] [--prune]`、`/dothen confirm SCENARIO...`、`/dothen refresh` のいずれかを書いてください。',
};

/** The words after `/dothen`, if a comment's first line starts with it. Quotes and later lines are ignored. */
export function commandWords(comment: string): string[] | undefined {
  const [line = ''] = comment.trimStart().split(/[\r\n]/, 1);
  const [first, ...words] = line.match(/"[^"]*"|'[^']*'|`[^`]*`|\S+/g) ?? [];
  return first === PREFIX ? words.map((word) => word.replace(/^(["'`])(.*)\1$/s, '$2')) : undefined;
}

/** Throws on any unknown word: a misspelt `--new-only` must not accept everything. */
export function parseCommand([verb, ...words]: readonly string[]): SlashCommand {
  const flags = words.filter((word) => word.startsWith('-'));
  const scenarios = words.filter((word) => !word.startsWith('-'));
  const [newOnly, prune] = [flags.includes('--new-only'), flags.includes('--prune')];
  if (words.length > MAX_WORDS || words.includes('')) throw new ExplainedError(USAGE);
  if (verb === 'refresh' && words.length === 0) return { verb };
  if (verb === 'confirm' && flags.length === 0 && scenarios.length > 0) return { verb, scenarios, newOnly, prune };
  if (verb === 'accept' && flags.length === Number(newOnly) + Number(prune)) return { verb, scenarios, newOnly, prune };
  throw new ExplainedError(USAGE);
}
