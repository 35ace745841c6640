import type { Message } from '../../common/message.ts';
import type { Origin } from '../model.ts';
import { isNothing, isNumber, oneLine } from './cell-text.ts';
import type { Column } from './columns.ts';
import type { Draft, Entry } from './draft.ts';
import { type RoleFinder, STEP_ROLES } from './header.ts';
import { type Labelled, labelIn, type Role } from './headings.ts';
import { holdsStep, itemsOf } from './items.ts';
import type { Notes } from './notes.ts';
import { entriesIn, type Table } from './rows.ts';
import { casesIn } from './table.ts';
import { beginsCase, isTestId, splitId } from './titles.ts';
import { looksLikeCheck } from './wording.ts';

/** What lies under one heading, before the next. */
interface Section {
  draft: Draft;
  depth: number;
  /** Its list has no label that calls it steps. */
  isUnlabelled?: boolean;
  hasChildren?: boolean;
}

/** Deeper than any heading of Markdown. */
const FORM_DEPTH = 7;

const LIST_MARK = /^(?:-|\d+\.) /;

/** These say which case a row of a table is, or may. Inside a case they only describe it. */
const NOTES_IN_A_CASE: readonly Role[] = [
  'check-or-aim',
  'steps-or-aim',
  'number',
  'step-number',
  'group',
  'id',
  'name',
];

const NO_CASE: Message = {
  en: 'This part names no steps or expected result, and was left out.',
  ja: 'この部分には手順や期待結果の見出しがないため、取り込んでいません。',
};

function stepsOf({ entries }: Draft): Entry[] {
  return entries.filter(({ role }) => STEP_ROLES.includes(role));
}

/** What a label means in a case that is written out, given what has come before it. */
function roleIn(draft: Draft, role: Role): Role {
  if (role === 'check-or-aim' && stepsOf(draft).length > 0) return 'then';
  if (role === 'result') return draft.entries.some((each) => each.role === 'then') ? 'ignore' : 'then';
  return NOTES_IN_A_CASE.includes(role) ? 'note' : role;
}

/** Whether a table is the steps of the case that it stands under, and no list of cases. */
function holdsSteps({ id, name }: Draft, columns: readonly Column[], find: RoleFinder): boolean {
  const withRole = (...roles: Role[]): Column[] => columns.filter(({ role }) => role && roles.includes(role));
  const steps = withRole('step', 'do').flatMap(({ values }) => values);
  const hasIds = withRole('id').some(({ heading, values }) => find(heading) === 'id' || !values.every(isNumber));
  const hasLists = steps.filter((text) => itemsOf(text)[0]?.number === 1).length > 1;
  if (withRole('name', 'precondition').length > 0 || hasIds || hasLists || steps.length === 0) return false;
  return withRole('step-number').length > 0 ? (id ?? name) !== undefined : isTestId(id);
}

/** Collects the cases of a document or a sheet: those in its tables, and those written out under headings and labels. */
export class Outline {
  readonly place: Omit<Origin, 'line'>;
  readonly find: RoleFinder;
  readonly notes: Notes;
  readonly #drafts: Draft[] = [];
  /** The sections that are open, outermost first. The first is the whole document. */
  readonly #open: [Section, ...Section[]];
  /** The labelled part that further text belongs to. */
  #field?: Entry;
  /** The last heading was "ID", so the next line is one. */
  #awaitsId = false;

  constructor(place: Omit<Origin, 'line'>, find: RoleFinder, notes: Notes) {
    this.place = place;
    this.find = find;
    this.notes = notes;
    this.#open = [{ depth: 0, draft: { at: { ...place, line: 1 }, groups: [], entries: [] } }];
  }

  get #section(): Section {
    return this.#open.at(-1) ?? this.#open[0];
  }

  /** Whether a label above has named a case. */
  get isInForm(): boolean {
    return this.#section.depth === FORM_DEPTH;
  }

  finish(): Draft[] {
    while (this.#open.length > 0) this.#close();
    return this.#drafts.sort((a, b) => a.at.line - b.at.line);
  }

  heading(written: string, depth: number, line: number, isStruck = false): void {
    const title = oneLine(written);
    const ofId = labelIn(`${splitId(title).name}:`);
    const labelled =
      ofId?.role === 'precondition' ? ofId : (labelIn(title) ?? labelIn(`${title.replace(/^[\d.]+\s*/, '')}:`));
    const { draft } = this.#section;
    const named = splitId((labelled?.role === 'name' && labelled.text) || title);
    const isUnnamed = draft.id !== undefined && !draft.name && draft.entries.length === 0;
    this.#awaitsId = labelled?.role === 'id' && labelled.text === '';
    if (this.#awaitsId) return;
    if (labelled && this.#isLabel(labelled, depth)) this.label(labelled, line);
    else if (isUnnamed && named.id === undefined) draft.name = named.name;
    else this.#start({ ...named, isStruck }, depth, line);
  }

  /** A line of a paragraph, or of a list with its mark. `isInItem` is for the later lines of a list's item. */
  text(text: string, line: number, isInItem = false): void {
    if (this.#awaitsId) {
      this.#awaitsId = false;
      this.label({ role: 'id', label: '', text }, line);
      return;
    }
    const isItem = LIST_MARK.test(text);
    const labelled = labelIn(text.replace(LIST_MARK, ''));
    const { draft } = this.#section;
    const bold = /^\*\*([^*]+)\*\*[:：]?$/.exec(text)?.[1];
    const isTitle =
      !isInItem && (bold ? splitId(bold).id || (draft.id && !draft.name && !this.#field) : beginsCase(text));
    if (labelled && !(isItem && this.#isPartOfList(labelled))) this.label(labelled, line);
    else if (isTitle) this.heading(text, FORM_DEPTH, line);
    else if (this.#field && (isInItem || this.#takes(this.#field, isItem, bold !== undefined)))
      this.#append(this.#field, text, line);
    else if (isItem) {
      this.#section.isUnlabelled ||= stepsOf(draft).length === 0;
      this.label({ role: 'step', label: '', text }, line);
    } else {
      draft.entries.push({ role: stepsOf(draft).length > 0 ? 'aside' : 'note', label: '', text, line });
      this.#field = undefined;
    }
  }

  label({ role, label, text }: Labelled, line: number, { spansLines = true } = {}): void {
    const section = this.#section;
    this.#field = undefined;
    if (/^(?:id|number|name)$/.test(role) && !isNothing(text)) {
      this.#name(role === 'name' ? 'name' : 'id', oneLine(text), line);
      return;
    }
    if (label && STEP_ROLES.includes(role)) {
      // A list before the steps was a description.
      const described = section.isUnlabelled && role !== 'then' ? section.draft.entries : [];
      for (const entry of described) if (entry.role === 'step' || entry.role === 'aside') entry.role = 'note';
      section.isUnlabelled = false;
    }
    this.#field = { role: roleIn(section.draft, role), label, text, line, spansLines };
    section.draft.entries.push(this.#field);
  }

  /** Reads an item of a list. If it is a step, a label inside it, such as "Expected:", holds only until it ends. */
  listItem(title: string, line: number, read: () => void): void {
    const isStep = !labelIn(title) && (this.#field?.role ?? 'step') === 'step';
    read();
    if (isStep && this.#field && this.#field.role !== 'step') this.label({ role: 'step', label: '', text: '' }, line);
  }

  /** In a sheet, the row under a label may go on with its value. */
  continueField(text: string, line: number): void {
    const field = this.#field;
    if (!field && holdsStep(text)) this.strayText(text, line);
    else if (field && field.role !== 'note' && field.role !== 'ignore') this.#append(field, text, line);
  }

  endField(): void {
    this.#field = undefined;
  }

  /** In a sheet, a text that no label is for. A step or a check in it becomes a `todo`. */
  strayText(text: string, line: number): void {
    this.#section.draft.entries.push({ role: 'note', label: '', text, line, isGuessed: true });
  }

  /** In a sheet, a value beside a label that is not known. */
  unknownField(label: string, text: string, line: number): void {
    this.#section.draft.entries.push({ role: 'note', label, text, line, isGuessed: true });
    this.#field = undefined;
  }

  /** One that stands alone under "Expected" is the expectation, which no step can hold. */
  picture(url: string, line: number): void {
    const isExpected = this.#field?.role === 'then' && this.#field.text === '';
    this.#section.draft.entries.push({ role: isExpected ? 'picture' : 'note', label: '', text: url, line });
  }

  table(table: Table): void {
    const section = this.#section;
    this.#field = undefined;
    if (holdsSteps(section.draft, table.columns, this.find)) {
      section.draft.entries.push(...entriesIn(table));
      return;
    }
    const isDoubtful = !table.columns.some(({ role }) => STEP_ROLES.includes(role));
    const [groups, shared] = [this.#groups(), this.#preconditions()];
    for (const draft of casesIn(table, this.notes))
      this.#drafts.push({
        ...draft,
        groups: [...groups, ...draft.groups],
        entries: [...shared, ...draft.entries],
        isDoubtful,
      });
    section.hasChildren = true;
  }

  #isLabel({ role, text }: Labelled, depth: number): boolean {
    if (role === 'id' || role === 'number') return text !== '';
    if (role === 'name' || role === 'group' || role === 'step-number') return false;
    const { depth: outer, draft } = this.#section;
    const isPart = depth > outer && (outer > 1 || draft.id !== undefined || role === 'data');
    return role === 'precondition' || STEP_ROLES.includes(role) || isPart;
  }

  /** "- Name: Ann" among test data, or "- Note: …" among steps, begins nothing new. */
  #isPartOfList({ role }: Labelled): boolean {
    const field = this.#field;
    const isInList = field !== undefined && (field.text === '' || LIST_MARK.test(field.text.trim()));
    return isInList && !/^(?:step|then|precondition|data)$/.test(role) && !(role === 'ignore' && field.role === 'then');
  }

  #takes({ role, text }: Entry, isItem: boolean, isBold: boolean): boolean {
    if (role === 'step') return isItem || !(isBold || this.#section.isUnlabelled);
    if (role !== 'precondition' || text === '') return true;
    // In a case, a list after a precondition in prose is its steps.
    const isWhole = !LIST_MARK.test(text.trim()) && !/[:：]$/.test(text) && this.#section.draft.id !== undefined;
    return isItem ? !isWhole : !isBold;
  }

  #name(key: 'id' | 'name', text: string, line: number): void {
    const { draft, depth, hasChildren } = this.#section;
    const hasOtherId = key === 'id' && draft.id !== undefined && draft.id !== text;
    if (depth === 0 || hasChildren || hasOtherId || stepsOf(draft).length > 0) this.#start({}, FORM_DEPTH, line);
    this.#section.draft[key] = text;
  }

  /** Blank lines keep each line of the text at its own line of the file. */
  #append(field: Entry, text: string, line: number): void {
    const gap = line - field.line - field.text.split('\n').length + 1;
    field.text += '\n'.repeat(Math.max(gap, field.text === '' ? 0 : 1)) + text;
  }

  #start(named: Pick<Draft, 'id' | 'name' | 'isStruck'>, depth: number, line: number): void {
    while (this.#section.depth >= depth) this.#close();
    this.#section.hasChildren = true;
    this.#field = undefined;
    const draft = { at: { ...this.place, line }, ...named, groups: this.#groups(), entries: [] };
    this.#open.push({ depth, draft });
  }

  /** The titles of the open sections, but for the document's own. */
  #groups(): string[] {
    const sections = this.#open.filter(({ depth }) => depth > 1);
    return sections.flatMap(({ draft: { id, name } }) => [id, name].filter(Boolean).join(' ') || []);
  }

  /** What a section requires, all the cases in it do. */
  #preconditions(): Entry[] {
    return this.#open.flatMap(({ draft }) => draft.entries.filter(({ role }) => role === 'precondition'));
  }

  #close(): void {
    const { draft, isUnlabelled, hasChildren } = this.#section;
    this.#open.pop();
    const steps = stepsOf(draft).filter(({ text }) => text.trim());
    const isLabelled = !isUnlabelled && (!hasChildren || steps.some(({ role }) => role === 'then'));
    const isSure = steps.length > 0 ? draft.id !== undefined || isLabelled : isTestId(draft.id) && !hasChildren;
    // A section with no case of its own, such as an introduction, states them for the cases that follow.
    if (!isSure && (this.#drafts.at(-1)?.at.line ?? 0) < draft.at.line)
      this.#open.at(-1)?.draft.entries.push(...draft.entries.filter(({ role }) => role === 'precondition'));
    const mayBe = steps.some(({ text }) => text.split('\n').some(looksLikeCheck));
    if (isSure || mayBe)
      this.#drafts.push({
        ...draft,
        entries: [...this.#preconditions(), ...draft.entries],
        isDoubtful: !isSure || steps.length === 0,
      });
    else if (steps.length > 0) this.notes.add(draft.at, NO_CASE);
  }
}
