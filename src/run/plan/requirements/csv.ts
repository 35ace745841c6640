import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../../../common/errors.ts';
import type { Message } from '../../../common/message.ts';
import { isIdOrNumber, type ReadList } from './entries.ts';
import { type Row, readRows } from './rows.ts';

const OPEN_QUOTE: Message = {
  en: 'A quote (") in this row is not closed, so the rows after it would be lost. Close it, and write a quote inside a text as "".',
  ja: 'この行の引用符 (") が閉じられていないため、後続の行を読み取れません。引用符を閉じ、文中の引用符は "" と書いてください。',
};
const ROWS_IN_CELL: Message = {
  en: 'A quoted cell of this row holds lines that look like further rows. They are not counted. Check its quotes (").',
  ja: 'この行の引用符で囲まれたセルに、別の行のように見える内容があります。要件としては数えません。引用符 (") を確認してください。',
};

function delimiterOf(lines: readonly string[]): string {
  const countOf = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  return ['\t', ',', ';'].reduce((best, each) => (countOf(each) > countOf(best) ? each : best));
}

export function readCsv(text: string, file: string): ReadList {
  const lines = text.split('\n');
  const delimiter = delimiterOf(lines);
  const options = { delimiter, ltrim: true, relax_column_count: true };
  const rows: Row[] = [];
  const warnings: ReadList['warnings'] = [];
  let line = 1;
  const addRow = (cells: string[]): undefined => {
    const more = cells.flatMap((cell) => cell.split('\n').slice(1));
    // A stray quote is harmless within one line. In a row of several lines, it may have joined rows.
    if (more.length > 0) parse(lines.slice(line - 1, line + more.length).join('\n'), { ...options, trim: true });
    const looksLikeRow = (each: string): boolean => each.split(delimiter).slice(0, -1).some(isIdOrNumber);
    if (more.some(looksLikeRow)) warnings.push({ line, message: ROWS_IN_CELL });
    rows.push({ cells: cells.map((cell) => cell.trim()), line });
    line += 1 + more.length;
  };
  try {
    parse(text, { ...options, relax_quotes: true, on_record: addRow });
  } catch (error) {
    if (error instanceof CsvError) throw new InputError({ file, line, message: OPEN_QUOTE });
    throw error;
  }
  const read = readRows(rows);
  return { entries: read.entries, warnings: [...warnings, ...read.warnings], text };
}
