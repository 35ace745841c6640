import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../common/errors.ts';

/** Commander quotes the whole argument that it does not know, and a secret may be part of that. */
export function withoutValue(error: string): string {
  const [, kind, argument = '', advice] = /^error: unknown (option|command) '(.*)'(\n.*)$/s.exec(error) ?? [];
  if (!kind) return error;
  const [name = ''] = (kind === 'option' ? /^(?:--[a-z-]*=?|-.)/i : /^[a-z-]+$/i).exec(argument) ?? [];
  return `error: unknown ${kind} '${name}${name === argument ? '' : '…'}'${advice}`;
}

/** Refuses a `NAME=VALUE` that has slipped into the place of a path, where a later error would repeat it. */
export function refuseMisplacedValues(command: Command, cwd: string): void {
  const flags = command.options.flatMap(({ long }) => long ?? []);
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    // Another flag is a proper value for an option that passes arguments on.
    if (typeof value === 'string' && flags.some((flag) => value.startsWith(`${flag}=`))) {
      command.error(`error: option '${option.flags}' argument missing`);
    }
  }
  if (command.registeredArguments[0]?.name() === 'sentence') return;
  for (const argument of command.args) {
    const [firstFolder, name] = /^([\p{L}\p{N}_-]+)=[^/]*/u.exec(argument) ?? [];
    if (!firstFolder || existsSync(resolve(cwd, firstFolder))) continue;
    const message = {
      en: `${name}=… is not a file or folder. Put --var before each variable.`,
      ja: `${name}=… というファイルやフォルダーはありません。変数には 1 つずつ --var を付けてください。`,
    };
    throw new InputError({ message });
  }
}
