import type { Origin } from '../model.ts';
import { isNothing, isNumber, oneLine } from './cell-text.ts';
import type { Cell, CellRow } from './cells.ts';
import type { Column } from './columns.ts';
import type { Entry } from './draft.ts';
import { STEP_ROLES } from './header.ts';
import type { Role } from './headings.ts';
import { itemsOf } from './items.ts';
import { isDitto } from './wording.ts';

/** A row's cells in the columns that are read. One that is not its own is merged with the cell above. */
export type Cells = { column: Column; cell: Cell; isOwn: boolean }[];

export interface Table {
  place: Omit<Origin, 'line'>;
  columns: readonly Column[];
  rows: readonly CellRow[];
}

export function withRole(cells: Cells, ...roles: typeof STEP_ROLES): Cells {
  return cells.filter(({ column }) => roles.includes(column.role));
}

export function textsOf(cells: Cells): string[] {
  return cells.flatMap(({ cell }) => (cell.problem ? [] : oneLine(cell.unstruck || cell.text)));
}

/** A ditto mark stands for the cell above, or after a number for that item of it. */
function withoutDittos(cell: Cell, above: Cell | undefined): Cell {
  if (!above) return cell;
  if (isDitto(cell.text)) return { ...above, line: cell.line };
  const resolve = (text: string): string =>
    text.replace(/^.{1,30}$/gm, (line) => {
      const [item] = /同|〃|above|ditto/i.test(line) ? itemsOf(line) : [];
      const same =
        item?.number !== undefined &&
        isDitto(item.text) &&
        itemsOf(above.unstruck).find(({ number }) => number === item.number);
      return same ? line.replace(item.text, () => same.text) : line;
    });
  return { ...cell, text: resolve(cell.text), unstruck: resolve(cell.unstruck) };
}

export function readRows({ columns, rows }: Table): { line: number; cells: Cells }[] {
  const above = new Map<Column, Cell>();
  return rows.map(({ line, cells }) => ({
    line,
    cells: columns.flatMap((column) => {
      const written = cells[column.index];
      if (!written) return [];
      const isOwn = written.line === line;
      const cell = isOwn ? withoutDittos(written, above.get(column)) : (above.get(column) ?? written);
      above.set(column, cell);
      return isNothing(cell.text) ? [] : { column, cell, isOwn };
    }),
  }));
}

function entryOf({ column: { role = 'note', heading, isGuessed }, cell }: Cells[number]): Entry {
  const { text, unstruck, line, problem } = cell;
  // Qase puts each item in quotes.
  const bare = heading.startsWith('steps_')
    ? unstruck.replace(/^(\d+\. )"(.*?)"(?=\n\d+\. "|$(?!\n))/gms, '$1$2')
    : unstruck;
  const isStray = (role === 'number' || role === 'step-number') && !isNumber(text) && !problem;
  return {
    role: isStray ? 'note' : role,
    label: heading,
    text: bare,
    line,
    problem,
    isGuessed,
    written: text === unstruck ? undefined : text,
  };
}

/** TestRail writes the steps twice: under "Steps" as one text, and one by one under "Steps (Step)". */
function withoutSummaries(cells: Cells): Cells {
  const isRepeated = withRole(cells, 'step').some(({ column }) => /\(step\)$/i.test(column.heading));
  return cells.filter(({ column }) => !(isRepeated && /^steps(?: separated)?$/i.test(column.heading)));
}

/** Then come the other columns, and last the expectation. */
const FIRST_ROLES: readonly (Role | undefined)[] = ['step-number', 'precondition', 'data'];

/** The steps of a row come before its expectation, wherever their columns are. Several pairs stay as they are. */
function inReadingOrder(cells: Cells): Cells {
  const checksLast = withRole(cells, 'step', 'do').length < 2;
  const rank = ({ column: { role } }: Cells[number]): number =>
    FIRST_ROLES.includes(role) ? FIRST_ROLES.indexOf(role) : FIRST_ROLES.length + Number(checksLast && role === 'then');
  return cells.toSorted((a, b) => rank(a) - rank(b));
}

/** The expectations that only the first of several rows has, as when a merge was lost. */
export function checksForAll(rows: readonly Cells[]): Cells {
  const checkLines = new Set(rows.flatMap((cells) => withRole(cells, 'then').map(({ cell }) => cell.line)));
  return checkLines.size === 1 && rows.length > 1 ? withRole(rows[0] ?? [], 'then') : [];
}

/** A merged expectation belongs to the last row that it covers. */
export function entriesOf(rows: readonly Cells[]): Entry[] {
  const forAll = checksForAll(rows);
  const isInPlace = forAll.length === 0;
  const seen = new Set<string>();
  const cells = rows.flatMap((row, index) =>
    inReadingOrder(withoutSummaries(row)).filter(({ column: { role, index: column }, cell, isOwn }) => {
      if (role === 'then') return isInPlace && !rows[index + 1]?.some((next) => next.cell === cell);
      if (STEP_ROLES.includes(role) || role === 'data' || role === 'step-number') return isOwn || index === 0;
      const key = `${column} ${cell.text}`;
      const isRepeated = seen.has(key);
      seen.add(key);
      return role !== 'group' && !isRepeated;
    }),
  );
  return [...cells, ...forAll].map(entryOf);
}

/** For a table whose rows are all the steps of one case. */
export function entriesIn(table: Table): Entry[] {
  const instead: Partial<Record<Role, Role>> = { id: 'step-number', group: 'note' };
  const columns = table.columns.map((column) => ({ ...column, role: instead[column.role ?? 'note'] ?? column.role }));
  return entriesOf(readRows({ ...table, columns }).map(({ cells }) => cells));
}
