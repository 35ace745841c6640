import type { Message } from '../../common/message.ts';
import { letterOf } from '../../table/sheet.ts';
import { isNothing, isNumber, isOne } from './cell-text.ts';
import type { CellRow } from './cells.ts';
import type { Header, RoleFinder } from './header.ts';
import type { Role } from './headings.ts';
import { itemsOf } from './items.ts';
import { kindOf, looksLikeAction, looksLikeCheck } from './wording.ts';

export interface Column {
  index: number;
  heading: string;
  /** Undefined for an unknown heading, until it is settled. */
  role?: Role;
  /** `--column` gave its role. */
  isGiven: boolean;
  /** Its heading does not say what it holds. */
  isGuessed?: boolean;
  /** The texts in it, a merged cell's once. */
  values: string[];
}

/** Adds a note for the person who imports. */
type Tell = (message: Message) => void;

const MEANINGS = {
  then: { en: 'the expected result', ja: '期待結果' },
  step: { en: 'steps and checks', ja: '手順と確認' },
  name: { en: "the case's name", ja: 'ケース名' },
  note: { en: 'a comment', ja: 'コメント' },
} satisfies Partial<Record<Role, Message>>;

const SAMPLED_CELLS = 50;
const AIM = /概要|目的|objective|purpose|goal/i;
const VERDICT =
  /^(?:[○〇◯◎×✕△✓✔✅❌☐□]|(?:ok|ng|pass(?:ed)?|fail(?:ed)?|合格|不合格|済み?|未(?:実施)?|保留|対象外)(?!\s*\p{L}))/iu;

const RECORD = /actual|comment|実際|結果/i;
const SIGNS = [
  { role: 'step', heading: /step|instruct|procedure|手順|ステップ|操作/i, cell: beginsWithAction },
  { role: 'then', heading: /expect|期待|想定|正しい|べき/i, cell: looksLikeCheck },
] as const;

function beginsWithAction(text: string): boolean {
  return looksLikeAction(itemsOf(text)[0]?.text ?? '');
}

/** Even if it goes on to a check. */
function actsFirst(text: string): boolean {
  return beginsWithAction(text) || (looksLikeCheck(text) && kindOf(text) === 'do');
}

function quoted(columns: readonly Column[]): Message {
  const headings = [...new Set(columns.map(({ heading }) => heading))];
  return { en: headings.map((each) => `"${each}"`).join(', '), ja: headings.map((each) => `「${each}」`).join('') };
}

function guess(column: Column, role: keyof typeof MEANINGS, tell: Tell): void {
  const { heading } = column;
  const flags = Object.keys(MEANINGS)
    .filter((other) => other !== role)
    .join(', =');
  column.role = role;
  column.isGuessed = true;
  tell({
    en: `The heading "${heading}" is ambiguous, and was read as ${MEANINGS[role].en}. If that is wrong, add --column "${heading}=ROLE" (=${flags}).`,
    ja: `「${heading}」列は意味が一つに決まらないため、${MEANINGS[role].ja}として読みました。違う場合は --column "${heading}=役割" を指定してください (=${flags})。`,
  });
}

function has(columns: readonly Column[], ...roles: Role[]): boolean {
  return columns.some(({ role }) => role && roles.includes(role));
}

function isMostly({ values }: Column, test: (text: string) => boolean): boolean {
  const some = values.slice(0, SAMPLED_CELLS);
  return some.filter(test).length * 2 > some.length;
}

/** What the other columns leave open. */
function meaningOf(column: Column, columns: readonly Column[]): keyof typeof MEANINGS {
  const [hasSteps, hasChecks, hasName] = [has(columns, 'step', 'do'), has(columns, 'then'), has(columns, 'name')];
  const mayBeSteps = !hasSteps && !has(columns, 'steps-or-aim') && column.values.some(actsFirst);
  if (!hasChecks && column.role === 'check-or-aim' && !mayBeSteps) return 'then';
  if (!hasSteps) return 'step';
  if (!hasName) return 'name';
  return hasChecks ? 'note' : 'then';
}

/** A table that lacks steps or expectations may have them under an unknown heading, whose words or cells show it. */
function settleUnknown(columns: readonly Column[], tell: Tell): void {
  for (const { role, heading, cell } of SIGNS) {
    const unknown = has(columns, role, role === 'step' ? 'do' : role) ? [] : columns.filter((column) => !column.role);
    const found =
      unknown.find((column) => heading.test(column.heading)) ??
      unknown.find((column) => !RECORD.test(column.heading) && isMostly(column, cell));
    if (found) guess(found, role, tell);
  }
}

/** Of several alike, the rightmost is the most specific, and chooses first. */
function fromTheRight(columns: readonly Column[], wanted: Role): Column[] {
  return columns.filter(({ role }) => role === wanted).reverse();
}

/** Sets aside the columns in which testers record what happened. */
function settleRecords(columns: readonly Column[], tell: Tell): void {
  for (const column of fromTheRight(columns, 'result')) {
    const followsStep = columns.some(({ role, index }) => role === 'step' && index === column.index - 1);
    const isRecord = (has(columns, 'then') && !followsStep) || column.values.some((value) => VERDICT.test(value));
    if (isRecord) column.role = 'ignore';
    else guess(column, 'then', tell);
  }
  // Testers tick a column that is headed "Check".
  for (const column of fromTheRight(columns, 'check-or-aim'))
    if (column.values.every((value) => VERDICT.test(value) && !looksLikeCheck(value))) column.role = 'ignore';
}

function settleAmbiguous(columns: readonly Column[], tell: Tell): void {
  // テスト項目 is where some teams write what to do.
  const [name] = fromTheRight(columns, 'name');
  const lacksSteps = !has(columns, 'step', 'do', 'steps-or-aim') && has(columns, 'then', 'check-or-aim');
  if (name && !name.isGiven && lacksSteps && isMostly(name, looksLikeAction)) guess(name, 'step', tell);
  for (const column of [...fromTheRight(columns, 'check-or-aim'), ...fromTheRight(columns, 'steps-or-aim')]) {
    const meaning = meaningOf(column, columns);
    const isDescription = column.role === 'steps-or-aim' && (meaning === 'name' || meaning === 'note');
    if (isDescription) column.role = meaning;
    else guess(column, meaning, tell);
  }
  const aim = columns.find(({ role, heading, isGiven }) => role === 'note' && !isGiven && AIM.test(heading));
  if (aim && !has(columns, 'name')) aim.role = 'name';
}

/** Numbers count steps if they start again where each case does, and only there. */
function countsSteps({ index }: Column, key: Column, rows: readonly CellRow[]): boolean {
  let above: string | undefined;
  const numbered = rows.filter(({ line, cells }) => cells[index]?.line === line && isNumber(cells[index].text));
  const starts = numbered.map(({ cells }) => {
    const text = cells[key.index]?.text ?? above;
    const isNew = text !== above;
    above = text;
    return isNew === isOne(cells[index]?.text);
  });
  return (
    starts.every(Boolean) && (key.role === 'id' || numbered.filter(({ cells }) => isOne(cells[index]?.text)).length > 1)
  );
}

function variety({ values }: Column): number {
  return new Set(values).size;
}

/** A name that stands before the categories, and changes less often than they do, is the widest of them. */
function settleCategories(columns: readonly Column[]): void {
  for (const name of columns.filter(({ role, isGiven }) => role === 'name' && !isGiven)) {
    const isWidest = columns.some(
      (other) => other.role === 'group' && other.index > name.index && variety(other) > 2 * variety(name),
    );
    if (isWidest) name.role = 'group';
  }
}

function settleNumbers(columns: readonly Column[], rows: readonly CellRow[]): void {
  for (const column of columns) {
    if (column.role === 'step' && isMostly(column, isNumber)) column.role = 'step-number';
    if (column.role === 'name' && column.values.every(isNumber)) column.role = 'number';
  }
  // Of several ids, the case's own is the one that differs most often.
  const ids = columns.filter(({ role }) => role === 'id').sort((a, b) => variety(b) - variety(a));
  for (const other of ids.slice(1)) other.role = 'note';
  for (const column of columns.filter(({ role }) => role === 'number')) {
    const key = columns.find(({ role }) => role === 'id') ?? columns.find(({ role }) => role === 'name');
    if (key && countsSteps(column, key, rows)) column.role = 'step-number';
    else if (key?.role !== 'id') column.role = 'id';
  }
}

/** The columns that hold anything, each with a role that says how to read it. */
export function columnsOf({ headings }: Header, rows: readonly CellRow[], find: RoleFinder, tell: Tell): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const all = Array.from({ length: width }, (_, index): Column => {
    const own = rows.flatMap(({ line, cells }) => (cells[index]?.line === line ? cells[index].text : []));
    const heading = headings[index]?.text ?? `(${letterOf(index)})`;
    return {
      index,
      heading,
      role: headings[index]?.role ?? find(heading),
      isGiven: find.isGiven(heading),
      values: own.filter((text) => !isNothing(text)),
    };
  });
  for (const column of all) {
    const left = all[column.index - 1];
    // One heading over a step's number and its words, with the merge lost.
    if (!headings[column.index] && left?.role === 'step' && left.values.every(isNumber)) column.role ??= 'step';
  }
  const columns = all.filter(({ values }) => values.length > 0);
  settleNumbers(columns, rows);
  settleCategories(columns);
  settleUnknown(columns, tell);
  settleRecords(columns, tell);
  settleAmbiguous(columns, tell);
  const unknown = columns.filter(({ role }) => !role);
  for (const column of unknown) [column.role, column.isGuessed] = ['note', true];
  if (unknown.length > 0) {
    const { en, ja } = quoted(unknown);
    tell({
      en: `Unknown columns, kept as comments: ${en}. If one holds steps or checks, add --column "HEADING=step" or "HEADING=then".`,
      ja: `${ja}列は見出しが分からないため、コメントとして残しました。手順や期待結果であれば --column "見出し=step" か "見出し=then" を指定してください。`,
    });
  }
  const ignored = quoted(columns.filter(({ role }) => role === 'ignore'));
  if (ignored.en)
    tell({
      en: `Left out, as no part of a test: ${ignored.en}.`,
      ja: `${ignored.ja}列はテストの内容ではないため、取り込んでいません。`,
    });
  return columns.filter(({ role }) => role !== 'ignore');
}
