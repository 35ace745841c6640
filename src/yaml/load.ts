import { readFile, stat } from 'node:fs/promises';
import { LineCounter } from 'yaml';
import type { z } from 'zod';
import { decodeText, normalizeText } from '../common/decode.ts';
import { codeOf, InputError, type Problem } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { checkYaml } from './check.ts';
import { hasErrors, type Place, YAML_LIMITS, type YamlFile, type YamlProblem } from './document.ts';
import { readNodes } from './nodes.ts';
import { repairPunctuation } from './punctuation.ts';
import { parseDocument, type SourceProblem } from './syntax.ts';

/** `yaml` is missing when the file could not be parsed. */
export interface YamlResult {
  yaml?: YamlFile;
  problems: YamlProblem[];
}

export const TOO_LARGE: Message = {
  en: 'This file is larger than the limit of 1 MiB. Split it.',
  ja: 'ファイルが上限の 1 MiB を超えています。分割してください。',
};

/** Reads and checks a whole file, or throws an InputError with every problem. An empty file is an empty mapping. */
export async function loadYaml<T>(
  path: string,
  file: string,
  schema: z.ZodType<T>,
): Promise<{ value: T; warnings: Problem[]; yaml: YamlFile }> {
  const result = await readYaml(path, file);
  const checked = result.yaml && checkYaml(result.yaml, schema);
  const problems = [...result.problems, ...(checked?.problems ?? [])];
  if (!result.yaml || checked?.value === undefined || hasErrors(problems))
    throw new InputError(...problems.slice(0, 100));
  return { value: checked.value, warnings: problems, yaml: result.yaml };
}

/** `file` is the name shown in messages. */
export async function readYaml(path: string, file: string): Promise<YamlResult> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return fileError('unreadable', file, unreadable('not a file'));
    if (stats.size > YAML_LIMITS.bytes) return fileError('too-large', file, TOO_LARGE);
    return parseYaml(decodeText(await readFile(path)), file);
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    return fileError('unreadable', file, unreadable(code));
  }
}

export function parseYaml(source: string, file: string): YamlResult {
  if (source.length > YAML_LIMITS.bytes) return fileError('too-large', file, TOO_LARGE);
  const { text, problems } = repairPunctuation(normalizeText(source), file);
  if (problems.length > 0) return { problems };
  const lines = new LineCounter();
  const placeAtOffset = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  const located = (found: SourceProblem[]): YamlProblem[] =>
    found.map(({ code, message, offset }) => ({ severity: 'error', code, message, ...placeAtOffset(offset) }));

  const { document, problems: syntaxProblems } = parseDocument(text, lines);
  if (syntaxProblems.length > 0) return { problems: located(syntaxProblems) };
  const nodes = document ? readNodes(document, text) : { root: { value: {}, offset: 0 }, problems: [] };
  const { root } = nodes;
  return { yaml: root && { root, placeAtOffset }, problems: located(nodes.problems) };
}

function fileError(code: string, file: string, message: Message): YamlResult {
  return { problems: [{ severity: 'error', code, file, message }] };
}

function unreadable(cause: string): Message {
  return cause === 'ENOENT'
    ? { en: 'There is no such file. Check the path.', ja: 'ファイルが見つかりません。パスを確認してください。' }
    : {
        en: `This file cannot be read (${cause}). Check the path and its permissions.`,
        ja: `ファイルを読み込めません（${cause}）。パスとアクセス権を確認してください。`,
      };
}
