import { readFile, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { decodeText } from '../../common/decode.ts';
import { codeOf, InputError, messageOf } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { warning } from '../../scenario/diagnostics.ts';
import { identityOf } from '../../scenario/find.ts';
import type { Diagnostic, Scenario } from '../../scenario/scenario.ts';
import { countEntries } from './requirements/count.ts';
import { readCsv } from './requirements/csv.ts';
import type { ReadList } from './requirements/entries.ts';
import { readYamlList } from './requirements/yaml.ts';

export interface Requirement {
  id: string;
  title: string;
}

export interface RequirementList {
  /** In the list's own order, and each id once. */
  requirements: Requirement[];
  warnings: Diagnostic[];
}

const MAX_BYTES = 5 * 1024 * 1024;

const NOTHING_LISTED: Message = {
  en: 'No requirement was found here. Give a table with an "id" column, or entries such as "- REQ-1: title".',
  ja: '要件が見つかりません。「id」列のある表か、「- REQ-1: タイトル」のような項目で書いてください。',
};

async function readText(path: string, file: string): Promise<string> {
  try {
    if ((await stat(path)).size > MAX_BYTES) throw new Error('over 5 MiB');
    return stripVTControlCharacters(decodeText(await readFile(path)));
  } catch (error) {
    const cause = codeOf(error) ?? messageOf(error).en;
    const message = {
      en: `The requirement list cannot be read (${cause}). Name a YAML, CSV or Markdown file.`,
      ja: `要件一覧を読み込めません (${cause})。YAML、CSV、Markdown のいずれかのファイルを指定してください。`,
    };
    throw new InputError({ file, message });
  }
}

async function readList(text: string, file: string): Promise<ReadList> {
  const extension = extname(file).toLowerCase();
  if (extension === '.yaml' || extension === '.yml') return readYamlList(text, file);
  if (extension === '.csv' || extension === '.tsv') return readCsv(text, file);
  // Its parser is slow to load, and most runs have no use for it.
  const { readMarkdown } = await import('./requirements/markdown.ts');
  return readMarkdown(text, file);
}

/** The team's list. The ids that `scenarios` name help to decide the entries that are in doubt. */
export async function readRequirements(
  path: string,
  root: string,
  scenarios: readonly Pick<Scenario, 'requirements'>[] = [],
): Promise<RequirementList> {
  const file = identityOf(path, root);
  const named = scenarios.flatMap(({ requirements }) => requirements.map(({ id }) => id));
  const { counted, warnings } = countEntries(await readList(await readText(path, file), file), named);
  if (counted.length === 0) throw new InputError({ file, message: NOTHING_LISTED });
  return {
    requirements: counted.map(({ id, title }) => ({ id, title })),
    warnings: warnings.map(({ line, message }) => warning('unclear-requirement', { file, line }, message)),
  };
}
