import type { Message } from '../../common/message.ts';
import { isNumber, isOne, oneLine } from './cell-text.ts';
import type { Column } from './columns.ts';
import type { Draft, Entry } from './draft.ts';
import { NUMBER_ROLES, STEP_ROLES } from './header.ts';
import { labelIn, type Role } from './headings.ts';
import { itemsOf } from './items.ts';
import type { Notes } from './notes.ts';
import { type Cells, checksForAll, entriesOf, readRows, type Table, textsOf, withRole } from './rows.ts';
import { isConcrete, looksLikeAction, looksLikeCheck } from './wording.ts';

const LEFT_OVER: Message = {
  en: 'This row is no case, and was left out.',
  ja: 'この行はケースではないため、取り込んでいません。',
};
const JOINED: Message = {
  en: 'The row above has no expected result, so this row was read as its next step.',
  ja: '上の行に期待結果がないため、この行はその続きの手順として読みました。',
};
const MOVED: Message = {
  en: 'Only the first row of this case has an expected result, so it is checked after the steps of all its rows.',
  ja: 'このケースは最初の行にだけ期待結果があるため、すべての行の手順の後で確認します。',
};

/** How a row of totals or signatures begins. */
const FOOTER =
  /^(?:[合小総]?計|以上|凡例|.{0,8}(?:件数|項目数|ケース数|率)|(?:作成|承認|確認|実施|担当)(?:者|日)|ok|ng|未実施|(?:sub|grand )?total(?: .*)?|pass(?:ed)?|fail(?:ed)?|blocked|.* rate|legend|\w+ed by)\s*(?:[:：].*)?$/is;
const SECTION_MARK = /^[■◆▼]|^【[^】]*】$|^\*\*[^*]*\*\*$/;

interface RowsOfCase {
  draft: Draft;
  rows: Cells[];
  /** The categories that stand before its name. */
  categories: string;
}

function ownOf(cells: Cells): Cells {
  return cells.filter(({ isOwn }) => isOwn);
}

function hasAny(cells: Cells, ...roles: typeof STEP_ROLES): boolean {
  return withRole(cells, ...roles).length > 0;
}

/** A label with its value, or a numbered row that holds only a marked title. */
function sectionInPair({ cell: first }: Cells[number], { column, cell }: Cells[number]): string | undefined {
  if (/[:：]$/.test(first.text) && labelIn(first.text)) return `${first.text} ${cell.text}`;
  return isNumber(first.text) && SECTION_MARK.test(cell.text) && !STEP_ROLES.includes(column.role)
    ? cell.text
    : undefined;
}

/** One text across the table, or in a column that holds no steps. A number or a remark may stand beside it. */
function sectionIn(cells: Cells, { columns }: Table): string | undefined {
  if (withRole(cells, ...STEP_ROLES).some(({ isOwn }) => !isOwn)) return undefined;
  const [first, second, ...rest] = ownOf(cells).filter(({ column }, index) => index === 0 || column.role !== 'note');
  if (!first || rest.length > 0) return undefined;
  if (second) return sectionInPair(first, second);
  const { column, cell } = first;
  const coversOthers = columns.some(
    ({ index, role }) => index > column.index && index < column.index + cell.width && role !== column.role,
  );
  if (coversOthers || (SECTION_MARK.test(cell.text) && !STEP_ROLES.includes(column.role))) return cell.text;
  if (column.role === 'id') return /^\S*\d$/.test(cell.text) || cell.problem ? undefined : cell.text;
  const isFirst = column === columns[0] && !hasAny([first], ...STEP_ROLES, 'precondition', 'name');
  return isFirst && columns.some(({ role }) => STEP_ROLES.includes(role)) && !isNumber(cell.text)
    ? cell.text
    : undefined;
}

/** A row that a template has numbered, and nobody has filled in. */
function isUnused(own: Cells): boolean {
  return own.every(
    ({ column: { role = 'note' }, cell }) =>
      role === 'group' || (NUMBER_ROLES.includes(role) && (isNumber(cell.text) || cell.problem)),
  );
}

function isFooter(cells: Cells): boolean {
  const isTest = ({ cell: { text }, isOwn }: Cells[number]): boolean =>
    !isOwn || looksLikeAction(text) || looksLikeCheck(text);
  return FOOTER.test(cells[0]?.cell.text ?? '') && !cells.some(isTest);
}

/** Totals and signatures end a table, and follow an empty row or stand where an id would. */
function footerStart(rows: ReturnType<typeof readRows>): number {
  const from = rows.findLastIndex(({ cells }) => !isFooter(cells) && !isUnused(cells)) + 1;
  const start = rows.findIndex(({ line, cells }, index) => {
    const isApart = line > (rows[index - 1]?.line ?? line) + 1 || hasAny(cells.slice(0, 1), 'id', 'number');
    return index >= from && isApart && isFooter(cells);
  });
  return start < 0 ? rows.length : start;
}

function hasFirstStep(cells: Cells): boolean {
  return withRole(cells, 'step', 'do').some(({ cell }) => itemsOf(cell.text)[0]?.number === 1);
}

function isStruck(cells: Cells): boolean {
  const isGone = (some: Cells): boolean => some.length > 0 && some.every(({ cell }) => cell.unstruck === '');
  const steps = withRole(cells, ...STEP_ROLES);
  return isGone(withRole(cells, 'id')) || isGone(steps.length > 0 ? steps : withRole(cells, 'name'));
}

/** Gathers rows into cases. */
class TableReader {
  readonly #table: Table;
  readonly #notes: Notes;
  readonly #groups = new Map<Column, string>();
  readonly #cases: RowsOfCase[] = [];
  #current?: RowsOfCase;
  /** The section rows that no case has followed yet. */
  #unusedLines: number[] = [];
  #sections: string[] = [];
  /** What rows of their own require of the cases below. A precondition before the first section holds for them all. */
  #shared: (Entry & { isForAll: boolean })[] = [];

  constructor(table: Table, notes: Notes) {
    this.#table = table;
    this.#notes = notes;
  }

  read(): Draft[] {
    const all = readRows(this.#table);
    const footer = all.splice(footerStart(all));
    for (const { line, cells } of all) {
      const section = sectionIn(cells, this.#table);
      if (section === undefined) this.#readRow(line, cells);
      else this.#startSection(section, line);
    }
    for (const line of [...this.#unusedLines, ...footer.map((row) => row.line)]) this.#tell(line, LEFT_OVER);
    for (const { draft, rows } of this.#cases) {
      const later = rows.slice(1).flat();
      const isMoved = checksForAll(rows).length > 0 && hasAny(later, 'step', 'do') && !hasAny(later, 'then');
      if (isMoved) this.#tell(draft.at.line, MOVED);
    }
    return this.#cases.map(({ draft, rows }) => ({
      ...draft,
      entries: [...draft.entries, ...entriesOf(rows)],
      isStruck: isStruck(rows.flat()),
    }));
  }

  #tell(line: number, message: Message): void {
    this.#notes.add({ ...this.#table.place, line }, message);
  }

  #has(role: Role): boolean {
    return this.#table.columns.some((column) => column.role === role);
  }

  #readRow(line: number, cells: Cells): void {
    const own = ownOf(cells);
    const hasNewGroup = this.#followGroups(own);
    if (isUnused(own)) return;
    const hasContent = hasAny(own, 'id', 'name', 'precondition', 'data', ...STEP_ROLES);
    if (hasContent && (!this.#current || this.#startsCase(this.#current, own, hasNewGroup)))
      this.#startCase(line, cells);
    if (this.#current) this.#current.rows.push(cells);
    else this.#tell(line, LEFT_OVER);
  }

  #startSection(text: string, line: number): void {
    const labelled = labelIn(text.replace(/^[※■◆▼]\s*/, ''));
    if (labelled?.role === 'ignore') return;
    if (labelled?.role === 'precondition')
      this.#shared.push({ ...labelled, line, isForAll: this.#sections.length === 0 });
    else {
      if (this.#sections.length > 0 && this.#current)
        [this.#sections, this.#shared] = [[], this.#shared.filter((each) => each.isForAll)];
      this.#sections.push(oneLine(text).replace(/^[■◆▼]\s*|^【(.*)】$/, '$1'));
      if (!SECTION_MARK.test(text) && isConcrete(text))
        this.#shared.push({ role: 'aside', label: '', text, line, isForAll: false });
    }
    this.#unusedLines.push(line);
    this.#current = undefined;
  }

  /** A blank category is the one above, until one to its left changes. */
  #followGroups(own: Cells): boolean {
    const changed = withRole(own, 'group').filter(
      ({ column, cell }) => this.#groups.get(column) !== oneLine(cell.text),
    );
    const from = changed[0]?.column.index ?? Infinity;
    for (const column of this.#groups.keys()) if (column.index > from) this.#groups.delete(column);
    for (const { column, cell } of withRole(own, 'group')) this.#groups.set(column, oneLine(cell.text));
    return changed.length > 0;
  }

  #startsCase({ draft, rows }: RowsOfCase, own: Cells, hasNewGroup: boolean): boolean {
    const earlier = rows.flat();
    const [id] = withRole(own, 'id');
    const name = textsOf(withRole(own, 'name')).join(' / ');
    const [step] = textsOf(withRole(own, 'step-number'));
    if (name !== '' && name !== draft.name) return true;
    if (id && (id.cell.problem || textsOf([id])[0] !== draft.id)) return hasNewGroup || !this.#goesOn(earlier, id.cell);
    if (step !== undefined && isNumber(step)) return isOne(step) && hasAny(earlier, ...STEP_ROLES);
    if (hasFirstStep(own) && hasFirstStep(earlier)) return true;
    if (draft.id === undefined && (hasNewGroup || !this.#has('name')))
      return hasNewGroup || this.#isNextCase(earlier, own);
    const isNew = ({ cell }: Cells[number]): boolean => !earlier.some((each) => each.cell.text === cell.text);
    return hasAny(earlier, 'then') && withRole(own, 'precondition').some(isNew);
  }

  /** With a number on every row, a case goes on until it has had its expectation. */
  #goesOn(earlier: Cells, { text, line }: Cells[number]['cell']): boolean {
    const isUnfinished = hasAny(earlier, 'step', 'do') && !hasAny(earlier, 'then') && !hasFirstStep(earlier);
    const goesOn = isNumber(text) && this.#has('then') && isUnfinished;
    if (goesOn) this.#tell(line, JOINED);
    return goesOn;
  }

  /** With no id and no name, a case ends with its expectations. */
  #isNextCase(earlier: Cells, own: Cells): boolean {
    if (!hasAny(earlier, 'then')) return !this.#has('then');
    return hasAny(own, 'step', 'do', 'precondition', 'data') || !(this.#has('step') || this.#has('do'));
  }

  #startCase(line: number, cells: Cells): void {
    const above = this.#current;
    const groups = [...this.#groups].sort(([a], [b]) => a.index - b.index);
    const nameAt = this.#table.columns.find(({ role }) => role === 'name')?.index ?? Infinity;
    const categories = groups.flatMap(([{ index }, text]) => (index < nameAt ? text : [])).join(' / ');
    const [id] = textsOf(withRole(cells, 'id'));
    const name = textsOf(withRole(cells, 'name')).join(' / ');
    const alike = name === '' && above?.categories === categories ? above.draft : undefined;
    const draft: Draft = {
      at: { ...this.#table.place, line },
      id: hasAny(cells, 'id') ? id : alike?.id,
      name: name || alike?.name || categories || undefined,
      groups: [...this.#sections, ...groups.map(([, text]) => text)],
      entries: [...this.#shared],
    };
    this.#unusedLines = [];
    this.#current = { draft, rows: [], categories };
    this.#cases.push(this.#current);
  }
}

export function casesIn(table: Table, notes: Notes): Draft[] {
  return new TableReader(table, notes).read();
}
