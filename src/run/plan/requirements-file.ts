import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { z } from 'zod';
import { decodeText } from '../../common/decode.ts';
import { InputError, messageOf } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { identityOf } from '../../scenario/find.ts';
import { loadYaml } from '../../yaml/load.ts';

export interface Requirement {
  id: string;
  title: string;
}

const MAX_BYTES = 5 * 1024 * 1024;
const ID_HEADING = /^(?:req(?:uirement)?[ _-]?id|id|要件\s?(?:id|番号|no\.?))$/i;
const TITLE_HEADING = /^(?:title|name|summary|description|requirement|要件名?|タイトル|件名|名称|概要|内容|説明)$/i;
/** An id in prose: letters, then a digit somewhere, as in REQ-001 or FR1.2. */
const ID_SHAPE = /^[A-Za-z][\w.-]*\d[\w-]*$/;
const MARKDOWN_ENTRY =
  /^\s*(?:#{1,6}|[-*+]|\d+[.)])\s+(?:\[[ xX]\]\s+)?[*_`[【]*([A-Za-z][\w.-]*\w)[*_`\]】]*[\s:：.–—-]*(.*)$/;

const NOTHING_LISTED: Message = {
  en: 'No requirement was found here. Give a table with an "id" column, or entries such as "- REQ-1: title".',
  ja: '要件が見つかりません。「id」列のある表か、「- REQ-1: タイトル」のような項目で書いてください。',
};

const entry = z.union([
  z.string(),
  z.looseObject({ id: z.string(), title: z.string().optional(), name: z.string().optional() }),
]);
const listing = z.union([
  z.array(entry),
  z.record(z.string(), z.union([z.string(), z.looseObject({ title: z.string().optional() }), z.null()])),
]);
const yamlSchema = z.union([
  z.looseObject({ requirements: listing }).transform(({ requirements }) => requirements),
  listing,
]);

async function fromYaml(path: string, file: string): Promise<Requirement[]> {
  const { value } = await loadYaml(path, file, yamlSchema);
  if (Array.isArray(value)) {
    return value.map((item) =>
      typeof item === 'string' ? { id: item, title: '' } : { id: item.id, title: item.title ?? item.name ?? '' },
    );
  }
  return Object.entries(value).map(([id, item]) => ({
    id,
    title: (typeof item === 'string' ? item : item?.title) ?? '',
  }));
}

/** Rows under the heading that names an id column. With no such heading, the rows that begin with an id. */
function fromRows(rows: readonly string[][]): Requirement[] {
  const isHeading =
    (pattern: RegExp) =>
    (cell: string): boolean =>
      pattern.test(cell.normalize('NFKC'));
  const top = rows.findIndex((row) => row.some(isHeading(ID_HEADING)));
  const heading = rows[top];
  if (!heading) return rows.flatMap(([id = '', title = '']) => (ID_SHAPE.test(id) ? [{ id, title }] : []));
  const idColumn = heading.findIndex(isHeading(ID_HEADING));
  const named = heading.findIndex(isHeading(TITLE_HEADING));
  return rows
    .slice(top + 1)
    .map((row) => ({ id: row[idColumn] ?? '', title: row[named < 0 ? idColumn + 1 : named] ?? '' }))
    .filter(({ id }) => id !== '' && !/^:?-+:?$/.test(id) && !isHeading(ID_HEADING)(id));
}

function fromCsv(text: string): Requirement[] {
  const countOf = (delimiter: string): number => text.split('\n').filter((line) => line.includes(delimiter)).length;
  const [delimiter] = ['\t', ',', ';'].sort((a, b) => countOf(b) - countOf(a));
  const rows: string[][] = parseCsv(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
  });
  return fromRows(rows.map((row) => row.map((cell) => cell.trim())));
}

function fromMarkdown(text: string): Requirement[] {
  const prose = text.replace(/^```[\s\S]*?^```/gm, '');
  const cellsOf = (line: string): string[] =>
    line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim().replace(/^[*`]+|[*`]+$/g, ''));
  return prose.split(/\n\s*\n/).flatMap((block) => {
    const lines = block.split('\n');
    const entries = lines.flatMap((line) => {
      const [, id = '', title = ''] = MARKDOWN_ENTRY.exec(line) ?? [];
      return ID_SHAPE.test(id) ? [{ id, title: title.replace(/^\*+\s*/, '').trim() }] : [];
    });
    return [...fromRows(lines.filter((line) => line.includes('|')).map(cellsOf)), ...entries];
  });
}

async function fromFile(path: string, file: string): Promise<Requirement[]> {
  const extension = extname(path).toLowerCase();
  if (extension === '.yaml' || extension === '.yml') return fromYaml(path, file);
  if ((await stat(path)).size > MAX_BYTES) throw new Error('it is larger than the limit of 5 MiB');
  const text = decodeText(await readFile(path));
  return extension === '.csv' || extension === '.tsv' ? fromCsv(text) : fromMarkdown(text);
}

/** The team's list, in its own order and each id once. */
export async function readRequirements(path: string, root: string): Promise<Requirement[]> {
  const file = identityOf(path, root);
  const listed = await fromFile(path, file).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    const { en: cause } = messageOf(error);
    const message = {
      en: `The requirement list cannot be read (${cause}). Name a YAML, CSV or Markdown file.`,
      ja: `要件一覧を読み込めません (${cause})。YAML、CSV、Markdown のいずれかのファイルを指定してください。`,
    };
    throw new InputError({ file, message });
  });
  if (listed.length === 0) throw new InputError({ file, message: NOTHING_LISTED });
  const byId = new Map<string, Requirement>();
  for (const requirement of listed) if (!byId.has(requirement.id)) byId.set(requirement.id, requirement);
  return [...byId.values()];
}
