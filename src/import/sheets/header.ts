import { oneLine } from './cell-text.ts';
import { type CellRow, ownCells } from './cells.ts';
import type { Entry } from './draft.ts';
import type { Role } from './headings.ts';

export interface RoleFinder {
  (heading: string): Role | undefined;
  /** Whether `--column` names the heading. */
  isGiven(heading: string): boolean;
}

export interface Header {
  line: number;
  /** By column. The role is undefined under an unknown heading. */
  headings: ({ text: string; role?: Role } | undefined)[];
  /** How many rows it takes. */
  height: number;
}

export const STEP_ROLES: readonly (Entry['role'] | undefined)[] = ['step', 'do', 'then'];
export const NUMBER_ROLES: readonly Role[] = ['id', 'number', 'step-number'];
const UNSURE_ROLES: readonly (Role | undefined)[] = ['check-or-aim', 'steps-or-aim'];
const TEST_WORD = /test|case|check|verif|テスト|試験|ケース|確認[^者日]|検証|チェック/i;
const BUG_LIST = /^(?:bug|defect|不具合|障害|バグ)/i;
/** A lower heading under one of these only names a part of it, as 画面 and DB do under 期待結果. */
const PARENTS: typeof STEP_ROLES = [...STEP_ROLES, 'precondition', 'data', 'ignore', 'result'];
const MAX_HEADING_COLUMNS = 256;
/** A longer text is a cell of the first case. */
const MAX_UNKNOWN_HEADING_LENGTH = 30;

function headingsOf({ cells }: CellRow, find: RoleFinder): Header['headings'] {
  const headings: Header['headings'] = [];
  for (const [column, cell] of cells.entries()) {
    if (!cell) continue;
    const heading = { text: oneLine(cell.text), role: find(cell.text) };
    for (let each = 0; each < Math.min(cell.width, MAX_HEADING_COLUMNS); each++) headings[column + each] = heading;
  }
  return headings;
}

function holdsTests(headings: Header['headings'], find: RoleFinder): boolean {
  const all = [...new Set(headings.flatMap((heading) => heading ?? []))];
  const roles = all.map(({ role }) => role);
  const known = roles.filter(Boolean).length;
  const has = (wanted: typeof STEP_ROLES): boolean => roles.some((role) => wanted.includes(role));
  if (all.some(({ text, role }) => STEP_ROLES.includes(role) && find.isGiven(text))) return true;
  if (known < 2 || BUG_LIST.test(all[0]?.text ?? '')) return false;
  if (has(['then']) && has(['step', 'do'])) return true;
  // Labels, each with its value beside it.
  const isForm = roles.length % 2 === 0 && roles.every((role, index) => index % 2 === 0 || !role);
  if (isForm || (known < 3 && known * 2 < all.length)) return false;
  const isMain = ({ role, text }: (typeof all)[number]): boolean =>
    (role === 'name' || UNSURE_ROLES.includes(role)) && TEST_WORD.test(text);
  return has(STEP_ROLES) || all.some(isMain);
}

/** A parent in a text file has no merge to show its width, so it reaches to the next one. */
function combined(upper: Header['headings'], lower: Header['headings']): Header['headings'] {
  let parent: Header['headings'][number];
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const child = lower[column];
    parent = upper[column] ?? (child && parent);
    if (!child || !parent || child.text === parent.text) return child ?? parent;
    const isPart =
      !child.role ||
      (PARENTS.includes(parent.role) && !PARENTS.includes(child.role) && !NUMBER_ROLES.includes(child.role));
    return isPart ? { text: `${parent.text} ${child.text}`, role: parent.role ?? child.role } : child;
  });
}

function isLowerHeader(upper: CellRow, lower: CellRow, find: RoleFinder): boolean {
  const own = ownCells(lower);
  if (lower.line !== upper.line + 1 || own.some(({ text }) => text.length > MAX_UNKNOWN_HEADING_LENGTH && !find(text)))
    return false;
  if (lower.cells.some((cell) => cell?.line === upper.line)) return true;
  const known = own.filter(({ text }) => find(text)).length;
  const isUnderGap = lower.cells.some((cell, column) => cell && !upper.cells[column]);
  const leavesGap = upper.cells.some((cell, column) => cell && !lower.cells[column] && find(cell.text));
  const first = upper.cells.findIndex(Boolean);
  return own.length > 1 && isUnderGap && leavesGap && (known * 2 >= own.length || !lower.cells[first]);
}

/** The header of a table of tests, if one begins in this row. */
export function headerAt(row: CellRow, next: CellRow | undefined, find: RoleFinder): Header | undefined {
  const headings = headingsOf(row, find);
  if (!headings.some((heading) => heading?.role)) return undefined;
  if (next && isLowerHeader(row, next, find)) {
    const lower = headingsOf(next, find);
    const both = combined(headings, lower);
    const isTitle =
      ownCells(row).length < 2 ||
      (holdsTests(lower, find) &&
        !next.cells.some((cell) => cell?.line === row.line) &&
        next.cells.findIndex(Boolean) <= row.cells.findIndex(Boolean));
    if (!isTitle && holdsTests(both, find)) return { line: row.line, headings: both, height: 2 };
  }
  return holdsTests(headings, find) ? { line: row.line, headings, height: 1 } : undefined;
}
