import type { Message } from '../../common/message.ts';
import { hasJapanese } from '../../common/script.ts';
import { readAction } from '../../language/read.ts';
import { readCheck } from '../../language/read-check.ts';
import { quotation, toWords } from '../../language/words.ts';
import { asText } from '../../scenario/as-text.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { ImportedCase, ImportedStep, Origin } from '../model.ts';
import { isAction } from '../understood.ts';
import { isNothing, isNumber, oneLine } from './cell-text.ts';
import type { Draft, Entry } from './draft.ts';
import { STEP_ROLES } from './header.ts';
import { type Labelled, labelIn } from './headings.ts';
import { type Item, itemsOf, splitAtArrow } from './items.ts';
import {
  isConcrete,
  kindOf,
  looksLikeCheck,
  onlyLooks,
  pointsElsewhere,
  saysInstalled,
  stepReferenceIn,
} from './wording.ts';

const REASONS = {
  precondition: {
    en: 'A precondition. Write the steps that bring it about.',
    ja: '前提条件です。この状態にする手順を書いてください。',
  },
  postcondition: {
    en: 'A postcondition. Write it as a check or as steps.',
    ja: '事後条件です。確認か手順として書いてください。',
  },
  data: {
    en: 'Test data that no step holds. Write its values into the steps.',
    ja: '手順に書かれていないテストデータです。値を手順の中に書いてください。',
  },
  elsewhere: {
    en: 'It refers to another step, another case or a picture. Write out what it means.',
    ja: 'ほかの手順、ケース、画像のどれかを参照しています。内容を書き出してください。',
  },
  aside: {
    en: 'It stands between the steps, and may change what they mean.',
    ja: '手順の途中にある文で、手順の意味を変える可能性があります。',
  },
  unsure: {
    en: 'This reads as a step or a check, but its heading does not say so. Import again with --column "HEADING=step", =then, =name or =note.',
    ja: '手順か期待結果のようですが、見出しからは判断できません。--column "見出し=step" (または =then、=name、=note) を付けて取り込み直してください。',
  },
  remark: {
    en: 'This remark gives a value, which may be part of the expected result. Write it as a check, or delete it.',
    ja: '値を含む注記で、期待結果の一部である可能性があります。確認として書くか、削除してください。',
  },
  noSteps: {
    en: 'The case gives no steps. Write those that lead to what it checks.',
    ja: 'このケースには手順がありません。確認する状態までの手順を書いてください。',
  },
} satisfies Record<string, Message>;

const STRUCK: Message = { en: 'with what is struck out', ja: '取り消し線の部分を含む原文' };
/** A case cannot do without such a cell, so one that cannot be read is a `todo`. */
const NEEDED_ROLES: typeof STEP_ROLES = [...STEP_ROLES, 'precondition', 'postcondition', 'data'];
const LONGEST_TAG = 30;
/** A number or a quotation, but not the number of the remark itself. */
const HAS_VALUE = /(?!(?<=^※)\p{Nd}[\s:：.．])\p{Nd}|[「"“]/u;

/** A step, with the number of the source's step that it is or follows. */
type Numbered = ImportedStep & { number?: number };

function todo(text: string, reason: Message, at: Origin): ImportedStep {
  return { kind: 'todo', at, text, reason };
}

function sentence(kind: 'do' | 'then', text: string, at: Origin): ImportedStep {
  if (pointsElsewhere(text)) return todo(text, REASONS.elsewhere, at);
  return { kind, at, sentence: asText(text, { hasVariables: false }) };
}

/** The rules make sure of a screen before they go on. Any other state needs steps that only the team knows. */
function precondition(text: string, at: Origin): ImportedStep {
  const given = hasJapanese(text) ? `前提: ${text}` : `Given ${text}`;
  const isState = looksLikeCheck(text);
  if (isAction(text) && (!isState || readAction(text).kind === 'launch')) return sentence('do', text, at);
  const { kind } = readAction(given);
  return kind === 'framed' || kind === 'launch' ? sentence('do', given, at) : todo(text, REASONS.precondition, at);
}

function labelAmongSteps(text: string): Labelled | undefined {
  const labelled = labelIn(text);
  return labelled && /^(?:step|then|precondition)$/.test(labelled.role) ? labelled : undefined;
}

function stepsOf(text: string, role: Entry['role'], at: Origin): ImportedStep[] {
  if (text === '') return [];
  if (role === 'precondition') return [precondition(text, at)];
  if (role === 'do' || role === 'then') return [sentence(role, text, at)];
  const [step, result] = splitAtArrow(text) ?? [];
  return step && result
    ? [sentence(kindOf(step), step, at), sentence('then', result, at)]
    : [sentence(kindOf(text), text, at)];
}

/** Whether the steps quote each value of "Email: a@example.com, Password: secret". */
function isWrittenIn(data: string, steps: string): boolean {
  if (data.length + steps.length > LIMITS.characters) return false;
  const quoted = new Set(toWords(steps).cells.flatMap((cell) => cell.quoted ?? []));
  return data
    .split(/\n|[,、;]\s*(?=[^,、;:：=]+[:：=])/)
    .map((pair) => pair.trim().replace(/^(?:[-・]|\d+\.(?!\S))\s*/, ''))
    .filter(Boolean)
    .map((pair) => pair.replace(/^[^:：=]{1,30}[:：=](?!\/\/)\s*/, ''))
    .every((value) => quoted.has(quotation(toWords(value)) ?? value));
}

/** Whether the numbers of expectations name steps, and do not merely count the expectations. */
function namesSteps(checks: readonly Item[], steps: readonly number[]): boolean {
  const numbers = [...new Set(checks.flatMap(({ number }) => number ?? []))];
  const counts = numbers.every((number, index) => number === index + 1);
  const isUnique = new Set(steps).size === steps.length;
  return isUnique && numbers.every((number) => steps.includes(number)) && (!counts || numbers.length === steps.length);
}

class CaseBuilder {
  readonly setup: ImportedStep[] = [];
  readonly steps: Numbered[] = [];
  readonly last: ImportedStep[] = [];
  readonly comments: string[] = [];
  readonly #draft: Draft;
  /** Where the steps begin that the next expectation is about. */
  #from = 0;
  #isChecked = false;
  #rowNumber?: number;

  constructor(draft: Draft) {
    this.#draft = draft;
    for (const entry of draft.entries) {
      const { written, text } = entry;
      if (written) this.#comment(entry, `(${STRUCK[hasJapanese(written) ? 'ja' : 'en']}) ${written}`);
      if (!isNothing(text)) this.#add(entry);
    }
  }

  #at({ line, spansLines }: Entry, item?: Item): Origin {
    return { ...this.#draft.at, line: line + (spansLines ? (item?.offset ?? 0) : 0) };
  }

  #comment({ label }: Entry, text: string): void {
    this.comments.push(label ? `${label}: ${text.trim().replace(/\n+/g, '\n  ')}` : text);
  }

  #add(entry: Entry): void {
    const { role, label, text, problem } = entry;
    const at = this.#at(entry);
    if (entry.isGuessed && (role === 'name' || role === 'note')) this.#addDoubts(entry);
    if (problem && NEEDED_ROLES.includes(role)) this.steps.push(todo(label, problem, at));
    else if (role === 'note') this.#comment(entry, text);
    else if (role === 'step-number') this.#rowNumber = Number(text.normalize('NFKC').match(/\d+/)?.[0]);
    else if (role === 'aside') this.steps.push(todo(text, REASONS.aside, at));
    else if (role === 'picture') this.steps.push(todo(text, REASONS.elsewhere, at));
    else if (role === 'postcondition') this.last.push(todo(text.trim(), REASONS.postcondition, at));
    else if (role === 'data') this.#addData(entry);
    else if (role === 'precondition') this.#addPreconditions(entry);
    else if (role === 'then') this.#addChecks(entry);
    else if (role === 'step' || role === 'do') this.#addSteps(entry);
  }

  /** Were the guess wrong, the case would pass without them. */
  #addDoubts(entry: Entry): void {
    const carried = this.#draft.entries.filter(({ role }) => STEP_ROLES.includes(role));
    for (const item of itemsOf(entry.text)) {
      if (isConcrete(item.text) && !carried.some(({ text }) => text.includes(item.text)))
        this.steps.push(todo(item.text, REASONS.unsure, this.#at(entry, item)));
    }
  }

  /** A remark among them is a comment, unless it is a check or adds a value to one. */
  #itemsOf(entry: Entry): Item[] {
    return itemsOf(entry.text).map((item) => {
      const isRemark =
        /^(?:※|(?:note|備考|注)[:：])/i.test(item.text) && !looksLikeCheck(item.text) && entry.role !== 'precondition';
      if (isRemark && entry.role === 'then' && HAS_VALUE.test(item.text))
        this.last.push(todo(item.text, REASONS.remark, this.#at(entry, item)));
      else if (isRemark) this.#comment(entry, item.text);
      return { ...item, text: isRemark || isNothing(item.text) ? '' : item.text.replace(/^※\s*/, '') };
    });
  }

  /** What a later row requires is required only there. */
  #addPreconditions(entry: Entry): void {
    const steps = this.steps.some(({ kind }) => kind !== 'todo') && !entry.spansLines ? this.steps : this.setup;
    for (const item of this.#itemsOf(entry).filter(({ text }) => text)) {
      if (saysInstalled(item.text)) this.#comment(entry, item.text);
      else steps.push(precondition(item.text, this.#at(entry, item)));
    }
  }

  #addData(entry: Entry): void {
    const steps = this.#draft.entries.flatMap(({ role, text }) => (role === 'step' || role === 'do' ? text : []));
    const text = entry.text.trim().replace(/\n+/g, '\n');
    if (isWrittenIn(text, steps.join('\n'))) this.#comment(entry, text);
    else this.steps.push(todo(text, REASONS.data, this.#at(entry)));
  }

  #addSteps(entry: Entry): void {
    if (this.#isChecked) [this.#from, this.#isChecked] = [this.steps.length, false];
    let number = this.#rowNumber;
    let role = entry.role;
    for (const item of this.#itemsOf(entry)) {
      const labelled = labelAmongSteps(item.text);
      // A label holds until the next, or the next step's number.
      role = labelled?.role ?? (item.number === undefined ? role : entry.role);
      number = this.#rowNumber ?? item.number ?? number;
      const steps = stepsOf(labelled?.text ?? item.text, role, this.#at(entry, item));
      this.steps.push(...steps.map((step) => ({ ...step, number })));
    }
  }

  #addChecks(entry: Entry): void {
    const items = this.#itemsOf(entry);
    const own = this.steps.slice(this.#from).flatMap(({ number }) => number ?? []);
    const numbers = own.filter((number, index) => number !== own[index - 1]);
    const isByStep = this.#rowNumber === undefined && namesSteps(items, numbers);
    let number: number | undefined;
    for (const item of items) {
      const saysStep = /^\p{L}{2}/u.test(item.style ?? '');
      if (item.number !== undefined) number = isByStep || saysStep ? item.number : undefined;
      if (item.text) this.#addCheck(item.text, number, this.#at(entry, item));
    }
    this.#isChecked = true;
  }

  /** After the step that it names, and otherwise after the steps so far. */
  #addCheck(written: string, ownNumber: number | undefined, at: Origin): void {
    const { number, text } = stepReferenceIn(written) ?? { number: ownNumber, text: written };
    const index = this.steps.findLastIndex((step) => number === undefined || step.number === number);
    if (number !== undefined && (index < 0 || text === '')) this.steps.push(todo(written, REASONS.elsewhere, at));
    else this.steps.splice(index + 1, 0, { ...sentence('then', text, at), number });
  }
}

function listIn({ entries }: Draft, wanted: Entry['role']): string[] {
  return entries.filter(({ role }) => role === wanted).flatMap(({ text }) => text.split(/\s*[,、;\n]\s*/).map(oneLine));
}

export function buildCase(draft: Draft): ImportedCase {
  const { at, id, groups } = draft;
  const { setup, steps, last, comments } = new CaseBuilder(draft);
  const all = [...setup, ...steps];
  const firstWords = all.flatMap((step) => (step.kind === 'then' ? oneLine(step.sentence) : []))[0];
  const name = draft.name ?? firstWords ?? groups.at(-1) ?? id ?? '';
  // A look at the first screen is a step only where the source calls it one.
  const isGuessed = draft.entries.some((entry) => entry.role === 'step' && entry.isGuessed);
  const acts = all.some(
    (step) =>
      (step.kind === 'do' && (!onlyLooks(step.sentence) || !(isGuessed || setup.includes(step)))) ||
      (step.kind === 'todo' && step.reason === REASONS.elsewhere) ||
      (step.kind === 'then' && readCheck(step.sentence).action),
  );
  return {
    at,
    id,
    name,
    requirements: [
      ...listIn(draft, 'requirement'),
      ...(id === undefined ? [] : listIn(draft, 'id').slice(1).filter(isNumber)),
    ],
    tags: [...groups.filter((group) => group.length <= LONGEST_TAG), ...listIn(draft, 'tags')],
    comment: [...groups.filter((group) => group.length > LONGEST_TAG), ...comments].join('\n'),
    setup,
    steps: [...(acts ? [] : [todo(name, REASONS.noSteps, at)]), ...steps, ...last],
  };
}
