import picomatch from 'picomatch';
import type { FileStore } from '../android/files.ts';
import type { Word, WordPart } from './syntax.ts';

export type PartReader = (part: WordPart) => Promise<string>;

/** A word as one string, as in an assignment. */
export async function expandWhole(word: Word, read: PartReader): Promise<string> {
  let text = '';
  for (const part of word) text += await read(part);
  return text;
}

/** Words as arguments: unquoted expansions are split at spaces, and an unquoted `*` matches file names. */
export async function expandWords(words: Word[], read: PartReader, files: FileStore): Promise<string[]> {
  const args: string[] = [];
  for (const word of words) {
    const isPattern = word.some((part) => !part.quoted && 'text' in part && part.text.includes('*'));
    for (const field of await splitFields(word, read)) args.push(...(isPattern ? await glob(field, files) : [field]));
  }
  return args;
}

async function splitFields(word: Word, read: PartReader): Promise<string[]> {
  const fields: (string | undefined)[] = [undefined];
  for (const part of word) {
    const text = await read(part);
    const [first = '', ...others] = part.quoted || 'text' in part ? [text] : text.split(/[ \t\n]+/);
    if (first || part.quoted) fields.push((fields.pop() ?? '') + first);
    fields.push(...others.map((field) => field || undefined));
  }
  return fields.filter((field) => field !== undefined);
}

/** Only the last part of a path may be a pattern. One that matches nothing stays as it is. */
async function glob(pattern: string, files: FileStore): Promise<string[]> {
  const folder = pattern.slice(0, pattern.lastIndexOf('/') + 1);
  const names = await files.list(folder).catch(() => []);
  const matches = names.filter((name) => picomatch.isMatch(name, pattern.slice(folder.length) || '/'));
  return matches.length > 0 ? matches.map((name) => folder + name) : [pattern];
}
