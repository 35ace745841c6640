import { readFile, stat } from 'node:fs/promises';
import { LineCounter } from 'yaml';
import type { z } from 'zod';
import { decodeText, normalizeText } from '../common/decode.ts';
import { codeOf, InputError, type Problem } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { checkYaml } from './check.ts';
import { hasErrors, type Place, YAML_LIMITS, type YamlFile, type YamlProblem } from './document.ts';
import { NodeReader } from './nodes.ts';
import { type Fault, parseDocument } from './syntax.ts';
import { repairTyping } from './typing.ts';

/** There is a `yaml` unless the problems keep the file from being understood. */
export interface YamlReading {
  yaml?: YamlFile;
  problems: YamlProblem[];
}

const TOO_LARGE: Message = {
  en: 'This file is larger than the limit of 1 MiB. Split it.',
  ja: 'ファイルが上限の 1 MiB を超えています。分割してください。',
};

/** Reads and checks a whole file, or throws an InputError with every problem. An empty file is an empty mapping. */
export async function loadYaml<T>(
  path: string,
  file: string,
  schema: z.ZodType<T>,
): Promise<{ value: T; warnings: Problem[] }> {
  const reading = await readYaml(path, file);
  const checked = reading.yaml && checkYaml(reading.yaml, schema);
  const problems = [...reading.problems, ...(checked?.problems ?? [])];
  if (checked?.value === undefined || hasErrors(problems)) throw new InputError(...problems.slice(0, 100));
  return { value: checked.value, warnings: problems };
}

/** `file` is the name that problems give. */
export async function readYaml(path: string, file: string): Promise<YamlReading> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return refusal('unreadable', file, unreadable('not a file'));
    if (stats.size > YAML_LIMITS.bytes) return refusal('too-large', file, TOO_LARGE);
    return parseYaml(decodeText(await readFile(path)), file);
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    return refusal('unreadable', file, unreadable(code));
  }
}

export function parseYaml(source: string, file: string): YamlReading {
  if (source.length > YAML_LIMITS.bytes) return refusal('too-large', file, TOO_LARGE);
  const { text, problems } = repairTyping(normalizeText(source), file);
  if (problems.length > 0) return { problems };
  const lines = new LineCounter();
  const placeOf = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  const located = (faults: Fault[]): YamlProblem[] =>
    faults.map(({ code, message, offset }) => ({ severity: 'error', code, message, ...placeOf(offset) }));

  const { document, faults } = parseDocument(text, lines);
  if (faults.length > 0) return { problems: located(faults) };
  const reader = new NodeReader(text);
  const root = document ? reader.read(document.contents) : { value: {}, offset: 0 };
  const understood = reader.faults.every(({ code }) => code === 'duplicate-key');
  return { yaml: understood ? { root, placeOf } : undefined, problems: located(reader.faults) };
}

function refusal(code: string, file: string, message: Message): YamlReading {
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
