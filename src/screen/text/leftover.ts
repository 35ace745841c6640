import { withoutPictographs } from './normalize.ts';
import type { Occurrence } from './occurrence.ts';

/** What may be left over around a label in a sure match. Every list here is an allow-list. */

/** The words beside a label within its clause, and what lies beyond that clause. */
export interface Clause {
  left: string;
  right: string;
  /** The marks that end the clause on each side; empty at the ends of the text. */
  opener: string;
  closer: string;
  earlier: string;
  later: string;
}

/** Words further from the label than this are never harmless, so they need not be read. */
const MAX_CONTEXT = 200;
const LINE_BREAK = /^(\n| [·•|] |)$/;
const CLAUSE_BREAK = /\n| [·•|-] |[。、!?]+ ?|[.,;] |(?<!\d):(?!\/)|:(?![\d/])/g;

/** No multiplier (万, 億, k, m) is among them. */
export const UNIT =
  '%|°[cf]?|円|個|件|人|名|回|点|枚|本|冊|台|通|歳|才|歩|年|ヶ月|か月|月|週間|日間?|時間?|分間?|秒間?|ポイント|' +
  '(?:pts?|points?|items?|results?|files?|pcs|yen|usd|eur|jpy|[km]?g|[kcm]m|m?l|k?cal|lbs?|oz|[kmgt]b|km/h|mph|' +
  'ms|secs?|seconds?|mins?|minutes?|hrs?|hours?|days?|weeks?|months?|years?|[ap]m)(?![a-z])';
const NUMBER = new RegExp(String.raw`(?:[#×]|\bx)?[+-]?\p{Sc}?\d(?:[\d,.:/-]*\d)?\+?(?: ?(?:${UNIT}))?`, 'gu');
const UNIT_FIRST = new RegExp(String.raw`^ ?(?:${UNIT}|\p{Sc})`, 'u');
const ZERO = /^\D*0+(?:[.,]0+)?(?:\/|\D*$)/;

const PUNCTUATION = /[\s.,:;!*•·|>‹›«»→←。、・※"'「」『』【】()[\]]/g;
const ROLE_WORD = /^ ?(?:(?:button|icon|tab|link|switch|checkbox|field)\b|ボタン|アイコン|タブ|リンク|スイッチ)/;
const POLITE_ENDING = /^(?:する|(?:いた|致)?しま(?:す|した)|されました|です| ?(?:さん|様|さま))(?!\p{L})/u;
const FIELD_MARK = /[([【](?:必須|任意|required|optional)[)\]】]|※?必須$/g;
/** Other emoji are decoration, but these say "no". */
const CROSS = /[❌❎✖⛔🚫⚠❓❔🔕🔇]/u;

/** Conjunctions and Japanese endings that make a neighbouring clause a condition: "If it is paid, shipped". */
const CONDITION_BEFORE =
  /(?:^|[.!] )(?:if|when|once|unless|until|after|before|to|not|no longer)\b[^.!]*$|(?:と|ば|たら|なら|場合は?|ときは?|時は?|[後前]に?|ために?|には|まで|次第|[てで])$/;
const CONDITION_AFTER = /^(?:if|when|once|unless|until|not)\b|^(?:でき|では|しな|しませ|され|[をがは])/;
/** What comes before the label ends in a negation: "Could not be⏎Saved", "Not yet: Delivered". */
const NEGATION_BEFORE =
  /(?:\b(?:not|never|cannot|without|no longer)|n't)(?: (?:yet|be|been|being))*$|(?:^|\s)[未非不]$/;

/** A clause that is only one of these is the value of the clause before it. */
const NEGATIVE_VALUE = /^(?:no|not(?: yet)?|none|never|false|off|0[件個]?|いいえ|なし|オフ|未)[.!]*$/;

export function clauseAround({ before, after }: Occurrence): Clause {
  const [lead, tail] = [before.slice(-MAX_CONTEXT), after.slice(0, MAX_CONTEXT)];
  const start = [...lead.matchAll(CLAUSE_BREAK)].at(-1);
  const [end] = tail.matchAll(CLAUSE_BREAK);
  return {
    left: start ? lead.slice(start.index + start[0].length) : lead,
    right: end ? tail.slice(0, end.index) : tail,
    opener: start?.[0] ?? '',
    closer: end?.[0] ?? '',
    earlier: start ? lead.slice(0, start.index) : '',
    later: end ? tail.slice(end.index + end[0].length) : '',
  };
}

/**
 * `line` or `clause` if nothing around the label can change its meaning. `qualified` if the label stands whole, but
 * beside a question mark, a zero or a value in words. Undefined if other words share its clause. The lines of a text
 * that `isMerged` are the texts of several nodes, so one says nothing of the next.
 */
export function classifyLeftover(
  label: string,
  clause: Clause,
  isMerged: boolean,
): 'line' | 'clause' | 'qualified' | undefined {
  const { left, right, opener, closer, earlier, later } = clause;
  const numbers = numbersBeside(label, left, right);
  if (!numbers) return isAside(right) && numbersBeside(label, left, '') ? 'qualified' : undefined;
  if (isDependent(clause) || isInRange(label, clause)) return undefined;
  if (numbers.some((number) => ZERO.test(number)) || isAsked(label, clause) || hasTellingValue(clause, isMerged))
    return 'qualified';
  const startsLine = LINE_BREAK.test(opener) || isBlank(earlier.slice(earlier.lastIndexOf('\n') + 1));
  const endsLine = LINE_BREAK.test(closer) || isBlank(later.split('\n', 1)[0] ?? '');
  return numbers.length === 0 && startsLine && endsLine ? 'line' : 'clause';
}

export function isBlank(leftover: string): boolean {
  return !CROSS.test(leftover) && withoutPictographs(leftover).replace(PUNCTUATION, '') === '';
}

export function withoutEnding(right: string): string {
  return right.replace(POLITE_ENDING, '').replace(ROLE_WORD, '').replace(FIELD_MARK, '');
}

export function hasCross(text: string): boolean {
  return CROSS.test(text);
}

/** The numbers in the leftover, or undefined if it holds anything that is not allowed. */
function numbersBeside(label: string, left: string, right: string): string[] | undefined {
  let [lead, tail] = [left, right];
  if (/^\p{sc=Han}/u.test(label)) lead = lead.replace(/[おご]$/, '');
  if (/^\d/.test(label)) lead = lead.replace(/\p{Sc} ?$/u, '');
  if (/\d$/.test(label)) tail = tail.replace(UNIT_FIRST, '');
  // A number next to the label's own number may be more of it, and > or < changes it.
  if (/^\p{Sc}?\d/u.test(label) && /[\d<>] ?$/.test(lead)) return undefined;
  if (/\d$/.test(label) && /^ ?[+-]?\d/.test(tail)) return undefined;
  // Accountants put a negative amount in brackets.
  if (/^\p{Sc}\d/u.test(label) && lead === '(' && tail === ')') return undefined;
  // A dot joins the parts of a file name or an address.
  if (/\d\.$/.test(lead) || /^\.\d/.test(tail)) return undefined;
  const rest = `${lead.replace(FIELD_MARK, '')} ${withoutEnding(tail)}`;
  const numbers = rest.match(NUMBER) ?? [];
  if (numbers.length > 0 && !/\p{L}/u.test(label)) return undefined;
  return isBlank(rest.replace(NUMBER, '')) ? numbers : undefined;
}

/** "Price (USD)", "Saved (not synced)". */
function isAside(right: string): boolean {
  return /^ ?\([^()]*\)?[ *]*$/.test(right);
}

/** "3 - 5" is one range, not two clauses. */
function isInRange(label: string, { opener, closer, earlier, later }: Clause): boolean {
  const follows = opener === ' - ' && /\d$/.test(earlier) && /^\p{Sc}?\d/u.test(label);
  return follows || (closer === ' - ' && /\d$/.test(label) && /^\p{Sc}?\d/u.test(later));
}

/** Whether the label's clause is under a condition or a negation that stands in the next one. */
function isDependent({ opener, closer, earlier, later }: Clause): boolean {
  const isComma = (mark: string): boolean => /^[,、]/.test(mark);
  return (
    (!/^[.。!?]/.test(opener) && NEGATION_BEFORE.test(earlier.trimEnd())) ||
    (isComma(opener) && CONDITION_BEFORE.test(earlier.slice(earlier.lastIndexOf('\n') + 1))) ||
    (isComma(closer) && CONDITION_AFTER.test(later))
  );
}

/** Whether the label's sentence is a question that the label does not itself ask. */
function isAsked(label: string, { closer, later }: Clause): boolean {
  return !isQuestion(label) && /^[^\n。!.]*!?\?/.test(closer + later);
}

export function isQuestion(folded: string): boolean {
  return /\?|(?:[すんた]|でしょう)か$|^(?:are|is|do|does|did|can|would|will|shall|what|why|how|who|where|which) \S+/.test(
    folded,
  );
}

/** "Connected: no" and "Errors: 0" say the opposite of their label. Any other number leaves it alone. */
function hasTellingValue({ closer, later }: Clause, isMerged: boolean): boolean {
  const value = later.trimStart().split(/\n|[,.] |[。、]/, 1)[0] ?? '';
  if (closer !== ':' && closer !== ' - ') return !(isMerged && closer === '\n') && NEGATIVE_VALUE.test(value);
  return !isBlank(value.replace(NUMBER, '')) || (value.match(NUMBER) ?? []).some((number) => ZERO.test(number));
}
