import { z } from 'zod';
import { InputError, type Problem } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { OPTIONS, type Option, type Options } from './options.ts';

const BOOLEANS: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };

const EXPECTED: Record<Option['kind'], Message> = {
  text: { en: 'Give text.', ja: '文字列を指定してください。' },
  number: { en: 'Give a number.', ja: '数値を指定してください。' },
  flag: { en: 'Give true or false.', ja: 'true か false を指定してください。' },
  list: { en: 'Give a list of words.', ja: '単語のリストを指定してください。' },
  lines: { en: 'Give text, one value a line.', ja: '1 行に 1 つずつ値を指定してください。' },
};

const messageSchema = z.object({ en: z.string(), ja: z.string() });

function fromText(given: unknown, { kind }: Option): unknown {
  if (kind === 'list' || kind === 'lines') {
    const separator = kind === 'list' ? /[,\r\n]/ : /\r?\n/;
    const items = [given].flat().flatMap((item) => (typeof item === 'string' ? item.split(separator) : [item]));
    return items.map((item) => (kind === 'list' ? String(item).trim() : item)).filter((item) => item !== '');
  }
  if (typeof given !== 'string') return given;
  if (kind === 'number') return given.trim() === '' ? Number.NaN : Number(given);
  return kind === 'flag' ? (BOOLEANS[given.toLowerCase()] ?? given) : given;
}

function customMessage(issues: readonly z.core.$ZodIssue[]): Message | undefined {
  for (const issue of issues) {
    const nested = issue.code === 'invalid_union' ? customMessage(issue.errors.flat()) : undefined;
    const own = issue.code === 'custom' ? messageSchema.safeParse(issue.params).data : nested;
    if (own) return own;
  }
  return undefined;
}

/** The value is not repeated: it may be a secret, even one that was meant for another option. */
export function invalidOption(name: string, fix: Message | undefined): Problem {
  return {
    message: { en: `${name}: cannot use this value. ${fix?.en}`, ja: `${name}: この値は使えません。${fix?.ja}` },
  };
}

export function readValue(name: string, given: unknown, option: Option): { value: unknown } | { problem: Problem } {
  const result = option.schema.safeParse(fromText(given, option));
  if (result.success) return { value: result.data };
  return { problem: invalidOption(name, customMessage(result.error.issues) ?? EXPECTED[option.kind]) };
}

/** A blank list is what an unset shell variable gives. Taken as empty, `--layers "$UNSET"` would compare nothing. */
function isUnset(given: unknown, { kind, blankIsEmpty }: Option): boolean {
  const items = [given].flat();
  const isBlank = items.length > 0 && items.join('').trim() === '';
  return given === undefined || (isBlank && (kind === 'list' || kind === 'lines') && !blankIsEmpty);
}

/** Checks options that came as text (flags, Action inputs) or as values, and lists every one that is wrong. */
export function readOptions(given: Readonly<Record<string, unknown>>): Options {
  const options: Record<string, unknown> = {};
  const problems: Problem[] = [];
  for (const [name, option] of Object.entries<Option>(OPTIONS)) {
    if (isUnset(given[name], option)) continue;
    const read = readValue(name, given[name], option);
    if ('problem' in read) problems.push(read.problem);
    else options[name] = read.value;
  }
  if (problems.length > 0) throw new InputError(...problems);
  return options;
}
