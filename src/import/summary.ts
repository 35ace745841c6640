import { locatedMessage } from '../common/errors.ts';
import type { Locale, Message } from '../common/message.ts';
import { sanitizeLine } from '../common/sanitize.ts';
import { terminalWidthOf } from '../common/terminal-width.ts';
import type { ImportedFile, ImportResult } from './import-files.ts';

/** The cases of one source, and their steps. */
export interface Counts {
  source: string;
  cases: number;
  byRule: number;
  open: number;
  unsupported: number;
}

const COLUMNS: [key: Exclude<keyof Counts, 'source'>, heading: Message][] = [
  ['cases', { en: 'Cases', ja: 'ケース' }],
  ['byRule', { en: 'Steps by rule', ja: 'ルールで実行' }],
  ['open', { en: 'Need a model or rewording', ja: 'モデルか書き直しが必要' }],
  ['unsupported', { en: 'Not supported', ja: '未対応' }],
];

const KEPT: Message = { en: 'Edited, so left as they are:', ja: '編集されているため、変更していません:' };
const BEHIND: Message = {
  en: 'Edited, so left as they are, but their source has changed. Change them by hand, or delete them and import again:',
  ja: '編集されているため変更していませんが、取り込み元は変わっています。手で直すか、削除して取り込み直してください:',
};
const LEFT: Message = {
  en: 'No longer in their source. They still run until you delete them:',
  ja: '取り込み元からなくなったケースです。削除するまでは実行されます:',
};
const NEXT: Message = {
  en: '`dothen lint` lists each step that does not run by rule, and what to do about it.',
  ja: 'ルールで実行できないステップとその直し方は、`dothen lint` で確認できます。',
};
const TOTAL: Message = { en: 'Total', ja: '合計' };

function tableOf(counts: readonly Counts[], language: Locale): string[] {
  const total = COLUMNS.map(([key]) => String(counts.reduce((sum, each) => sum + each[key], 0)));
  const rows = [
    [...COLUMNS.map(([, heading]) => heading[language]), ''],
    ...counts.map((each) => [...COLUMNS.map(([key]) => String(each[key])), each.source]),
    ...(counts.length > 1 ? [[...total, TOTAL[language]]] : []),
  ];
  const padded = (cell: string, index: number): string =>
    ' '.repeat(Math.max(0, terminalWidthOf(COLUMNS[index]?.[1][language] ?? '') - terminalWidthOf(cell))) + cell;
  return rows.map((cells) => cells.map(padded).join('  ').trimEnd());
}

function tally(files: readonly ImportedFile[]): Message {
  const count = (...states: ImportedFile['state'][]): number =>
    files.filter(({ state }) => states.includes(state)).length;
  const [added, updated, same, kept] = [count('new'), count('updated'), count('unchanged'), count('kept', 'behind')];
  const folder = files.reduce(
    (shared, { file }) => shared.filter((_, index) => file.startsWith(`${shared.slice(0, index + 1).join('/')}/`)),
    files[0]?.file.split('/') ?? [],
  );
  const where = `${folder.join('/') || '.'}/`;
  return {
    en: `Files in ${where}: ${added} new, ${updated} updated, ${same} unchanged, ${kept} edited.`,
    ja: `${where} のファイル: 新規 ${added} 件、更新 ${updated} 件、変更なし ${same} 件、編集済み ${kept} 件`,
  };
}

/** Text for a terminal, which ends with the table. Errors are not in it. */
export function formatImport(result: ImportResult & { counts: Counts[] }, language: Locale): string {
  const { files, left, notes, counts } = result;
  const listed = (heading: Message, items: ImportResult['left']): string[] =>
    items.length > 0 ? [heading[language], ...items.map(({ file, source }) => `  ${file}  (${source})`)] : [];
  const inState = (wanted: ImportedFile['state']): ImportedFile[] => files.filter(({ state }) => state === wanted);
  const hasWork = counts.some(({ open, unsupported }) => open + unsupported > 0);
  const blocks = [
    notes.map((note) => locatedMessage(note)[language]),
    listed(KEPT, inState('kept')),
    listed(BEHIND, inState('behind')),
    listed(LEFT, left),
    files.length > 0 ? [tally(files)[language], ...(hasWork ? [NEXT[language]] : [])] : [],
    files.length > 0 ? tableOf(counts, language) : [],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `${sanitizeLine(line)}\n`).join(''))
    .join('\n');
}
