import type { Message } from '../../common/message.ts';
import type { Sheet } from '../../table/sheet.ts';
import { isNumber, oneLine } from './cell-text.ts';
import { type CellRow, cellRows, ownCells } from './cells.ts';
import { columnsOf } from './columns.ts';
import { type Header, headerAt, STEP_ROLES } from './header.ts';
import { labelIn } from './headings.ts';
import { holdsStep } from './items.ts';
import type { Outline } from './outline.ts';

const HIDDEN: Message = {
  en: 'This row is hidden, and was imported all the same.',
  ja: '非表示の行ですが、取り込みました。',
};

const NOT_CASES: Message = {
  en: 'This table has no heading for steps or expected results, and was left out.',
  ja: 'この表には手順や期待結果の見出しがないため、取り込んでいません。',
};

/** In a sheet with a form for each case, the next form begins with its id or its name. */
function endsTable(row: CellRow, { headings }: Header, { find, isInForm }: Outline): boolean {
  const [first] = ownCells(row);
  const namesCase = (role: string | undefined): boolean => role === 'id' || role === 'name';
  const role = first && (find(first.text) ?? labelIn(first.text)?.role);
  const isLabel = /[:：]$/.test(first?.text ?? '') || !headings.some((heading) => namesCase(heading?.role));
  return isInForm && namesCase(role) && isLabel;
}

/** Outside a table: labels with their values beside them, or the rest of the value above. */
function readFormRow(row: CellRow, outline: Outline): void {
  const texts = ownCells(row).map(({ unstruck }) => unstruck.replace(/^[■◆●※]\s*/, ''));
  const roles = texts.map((text) => (labelIn(text)?.text ? undefined : outline.find(text)));
  const [first = '', ...rest] = texts;
  if (!roles[0] && !labelIn(first)) {
    if (isNumber(first)) outline.continueField(`- ${rest.join(' ')}`, row.line);
    else if (rest.length === 0) outline.continueField(first, row.line);
    else if (holdsStep(first)) outline.strayText(texts.join('\n'), row.line);
    else outline.unknownField(oneLine(first), rest.join('\n'), row.line);
    return;
  }
  for (let index = 0; index < texts.length; index++) {
    const [role, text = ''] = [roles[index], texts[index]];
    const hasValue = !roles[index + 1];
    const labelled = role ? { role, label: oneLine(text), text: (hasValue && texts[++index]) || '' } : labelIn(text);
    if (labelled) outline.label(labelled, row.line, { spansLines: false });
    else if (holdsStep(text)) outline.strayText(text, row.line);
  }
}

function readTable(header: Header, rows: readonly CellRow[], outline: Outline): void {
  const { place, notes, find } = outline;
  const columns = columnsOf(header, rows, find, (message) => notes.add({ ...place, line: header.line }, message));
  for (const { line, isHidden } of rows) if (isHidden) notes.add({ ...place, line }, HIDDEN);
  outline.table({ place, columns, rows });
}

/** Hands the rows of a sheet to an outline: any number of tables, and labels with their values between them. */
export function readGrid(sheet: Sheet, outline: Outline): void {
  const rows = cellRows(sheet);
  let table: { header: Header; rows: CellRow[] } | undefined;
  let next = 0;
  for (const [index, row] of rows.entries()) {
    if (index < next) continue;
    const header = headerAt(row, rows[index + 1], outline.find);
    if (table && (header || endsTable(row, table.header, outline))) {
      readTable(table.header, table.rows, outline);
      table = undefined;
    }
    if (header) [table, next] = [{ header, rows: [] }, index + header.height];
    else if (table) table.rows.push(row);
    else readFormRow(row, outline);
  }
  if (table) readTable(table.header, table.rows, outline);
  outline.endField();
}

/** A table in a document, which may be about something else. */
export function readDocumentTable(sheet: Sheet, outline: Outline): void {
  const rows = cellRows(sheet);
  const isRead = (row: CellRow, index: number): boolean =>
    headerAt(row, rows[index + 1], outline.find) !== undefined ||
    STEP_ROLES.includes(outline.find(ownCells(row)[0]?.text ?? ''));
  if (rows.length > 1 && !rows.some(isRead)) outline.notes.add({ line: rows[0]?.line }, NOT_CASES);
  readGrid(sheet, outline);
}
