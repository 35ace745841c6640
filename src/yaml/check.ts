import type { z } from 'zod';
import { joinMessages, type Message } from '../common/message.ts';
import { suggestionFor } from '../common/spelling.ts';
import { coerceToSchema, isWrongKind, type UnknownKey } from './coerce.ts';
import { nodeAt, placeAt, type YamlFile, type YamlPath, type YamlProblem } from './document.ts';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, Message> = {
  string: { en: 'text', ja: '文字列' },
  number: { en: 'a number', ja: '数値' },
  int: { en: 'a whole number', ja: '整数' },
  boolean: { en: 'true or false', ja: '真偽値（true か false）' },
  array: { en: 'a list ("- " before each item)', ja: 'リスト（各項目の前に「- 」）' },
  object: { en: 'a mapping ("key: value")', ja: '「キー: 値」の形' },
};

/** The options of a zod `refine` with a message in both languages. */
export function refineMessage(message: Message): { error: string; params: Message } {
  return { error: message.en, params: message };
}

/**
 * Checks the file, or the part at `path`. An unknown key is an error in a strict object and a warning in a plain one.
 * A value is returned whenever the known keys are valid.
 */
export function checkYaml<T>(
  yaml: YamlFile,
  schema: z.ZodType<T>,
  path: YamlPath = [],
): { value?: T; problems: YamlProblem[] } {
  const unknownKeys: UnknownKey[] = [];
  const result = schema.safeParse(coerceToSchema(nodeAt(yaml, path)?.value, schema, path, unknownKeys));
  const problems = [
    ...unknownKeys.map((key) => unknownKeyProblem(yaml, key)),
    ...(result.error?.issues ?? []).flatMap((issue) => issueProblems(yaml, issue, path)),
  ];
  return { value: result.data, problems };
}

function unknownKeyProblem(yaml: YamlFile, { path, known, isError }: UnknownKey): YamlProblem {
  const key = String(path.at(-1));
  const keys = known.join(', ');
  const message = joinMessages([
    isError
      ? { en: `Unknown key "${key}".`, ja: `「${key}」というキーはありません。` }
      : { en: `Unknown key "${key}" is ignored.`, ja: `「${key}」というキーはないため、無視します。` },
    suggestionFor(key, known, { en: `The keys here are ${keys}.`, ja: `ここに書けるキーは ${keys} です。` }),
  ]);
  return { severity: isError ? 'error' : 'warning', code: 'unknown-key', message, ...placeAt(yaml, path) };
}

function issueProblems(yaml: YamlFile, issue: Issue, parent: YamlPath): YamlProblem[] {
  const path = [...parent, ...issue.path];
  const inner = innerIssues(issue);
  if (inner.length > 0) return inner.flatMap((each) => issueProblems(yaml, each, path));
  const written = nodeAt(yaml, path)?.value;
  const key = path.findLast((part) => typeof part === 'string');
  const name = nameOf(key, typeof path.at(-1) === 'number');
  const problem = (code: string, message: Message): YamlProblem[] => [
    { severity: 'error', code, message, ...placeAt(yaml, path) },
  ];
  if (written === undefined && issue.code !== 'custom') {
    return problem('missing-key', {
      en: `${name.en} is missing. Add it.`,
      ja: `${name.ja}がありません。追加してください。`,
    });
  }
  if (issue.code === 'custom' && typeof issue.params?.ja === 'string') {
    return problem('bad-value', { en: `${name.en}: ${issue.message}`, ja: `${name.ja}: ${issue.params.ja}` });
  }
  const wanted = expectedValue(issue);
  if (!wanted) {
    return problem('bad-value', {
      en: `${name.en} is not valid: ${issue.message}.`,
      ja: `${name.ja}の値が正しくありません（${issue.message}）。`,
    });
  }
  const hint = issue.code === 'invalid_type' && issue.expected === 'string' && written !== null ? [QUOTES] : [];
  const message = { en: `${name.en} must be ${wanted.en}.`, ja: `${name.ja}には${wanted.ja}を指定してください。` };
  return problem('bad-value', joinMessages([message, ...hint]));
}

const QUOTES: Message = {
  en: 'If it is text, put it in quotes.',
  ja: '文字列のつもりであれば、引用符で囲んでください。',
};

function nameOf(key: string | undefined, isItem: boolean): Message {
  if (key === undefined) return isItem ? { en: 'Each item', ja: '各項目' } : { en: 'The file', ja: 'ファイルの内容' };
  return isItem ? { en: `Each item of "${key}"`, ja: `「${key}」の各項目` } : { en: `"${key}"`, ja: `「${key}」` };
}

/** For a union, the issues of the option that the value fits best. */
function innerIssues(issue: Issue): Issue[] {
  if (issue.code === 'invalid_key') return issue.issues;
  if (issue.code !== 'invalid_union') return [];
  const options = issue.errors.filter((issues) => !issues.some(isWrongKind));
  const missing = (issues: Issue[]): number => issues.filter(({ message }) => message.endsWith('undefined')).length;
  return options.toSorted((a, b) => missing(a) - missing(b) || a.length - b.length)[0] ?? [];
}

function expectedValue(issue: Issue): Message | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[{ record: 'object', tuple: 'array' }[issue.expected as string] ?? issue.expected];
    case 'invalid_value': {
      const values = issue.values.map(String).join(', ');
      return { en: `one of ${values}`, ja: ` ${values} のいずれか` };
    }
    case 'invalid_union': {
      const kinds = new Set(issue.errors.flat().flatMap((each) => expectedValue(each) ?? []));
      if (kinds.size === 0) return undefined;
      return { en: joinMessages([...kinds], ' or ').en, ja: joinMessages([...kinds], 'または').ja };
    }
    case 'too_small':
      return issue.inclusive === false
        ? { en: `more than ${issue.minimum}`, ja: ` ${issue.minimum} より大きい値` }
        : bound(issue.origin, `at least ${issue.minimum}`, issue.minimum, '以上');
    case 'too_big':
      return bound(issue.origin, `at most ${issue.maximum}`, issue.maximum, '以下');
    default:
      return undefined;
  }
}

function bound(origin: string, en: string, limit: number | bigint, side: string): Message {
  if (origin === 'array') return { en: `a list of ${en}`, ja: ` ${limit} 件${side}のリスト` };
  if (origin === 'string') return { en: `text of ${en} characters`, ja: ` ${limit} 文字${side}の文字列` };
  return { en, ja: ` ${limit} ${side}の値` };
}

/** Like `checkYaml`, but returns the valid keys even when others are invalid, so that checking can continue. */
export function checkKeys<T extends object>(
  yaml: YamlFile,
  schema: z.ZodType<T> & { shape: Record<string, z.ZodType> },
  path: YamlPath = [],
): { value: Partial<T>; problems: YamlProblem[] } {
  const { value, problems } = checkYaml<T>(yaml, schema, path);
  if (value) return { value, problems };
  const entries = Object.entries(schema.shape).map(([key, part]) => [key, checkYaml(yaml, part, [...path, key]).value]);
  return { value: Object.fromEntries(entries), problems };
}
