import { hasJapanese } from '../../common/script.ts';
import { quoteAt } from '../../language/quotes.ts';
import { SENTENCE_LIMIT } from '../../language/read.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { isUnderstood } from '../understood.ts';
import { labelIn } from './headings.ts';
import { isConcrete, looksLikeCheck } from './wording.ts';

/** One step, expectation or precondition of a cell. */
export interface Item {
  text: string;
  /** The number before it. */
  number?: number;
  /** The kind of mark before it, the same for all the items of one list. */
  style?: string;
  /** Its line in the cell, from 0. */
  offset: number;
}

const DIGITS = '[\\d０-９]{1,3}';
const NO_DIGIT = '(?![\\d０-９])';
/** A mark before a particle is what the sentence is about: ①をタップ, ②の後. */
const NO_PARTICLE = '(?![をがので〜～~]|[はとに](?![ぁ-ん])|[①-⑳])';
const NUMBERED = [
  `(?:step|手順|ステップ) ?${DIGITS}(?:[.．:：)）]| -|(?=\\s))`,
  `${DIGITS}(?:[-.]${DIGITS})+(?:[.．)）]${NO_DIGIT})`,
  `${DIGITS}(?:[.．:：、]${NO_DIGIT}|[)）]| ?-(?=\\s*\\p{L}))`,
  `[(（[]${DIGITS}[)）\\]]${NO_PARTICLE}`,
  `[①-⑳❶-❿]${NO_PARTICLE}[.．:：]?`,
].join('|');
const BULLET =
  '[・･•◦‣▪☐]|(?:[-*+–]|[a-z][.)])(?=\\s)(?: \\[[ x]\\])?|[●○■□→⇒](?!\\s*(?:[をがの]|ボタン|アイコン|マーク|button|icon))';
const MARK = new RegExp(`^(?:(${NUMBERED})|${BULLET})\\s*`, 'iu');
/** These count only where they run 1, 2, 3: "2.3回タップ", "1 Open the app". */
const WEAK_MARK = new RegExp(`^(${DIGITS}(?:[.．]|\\s))\\s*`, 'u');

const UNFINISHED = /(?:[、,:：]|[をがにはのでへて]|(?<!こ)と|(?<![な無])し|から|\b(?:and|or|the|an?|to|with|of))$/;
const CONTINUING = /^(?:[をがにはのと](?![いじ])|[、(（]|https?:)/;
const LEAD = /[:：]$|以下|下記|次の(?:内容|項目|こと|手順|操作|[と通])|\bfollowing\b|\bbelow\b/i;
/** It says nothing but that a list follows. */
const BARE_LEAD =
  /^(?:(?:以下|下記|次)の?(?:内容|項目|こと|点|手順|操作)?を(?:確認|実施|行う)(?:する)?(?:こと)?|(?:verify|check|do|ensure)(?: that| the following)?)[.。:：]?$/i;

function numberOf(mark: string): number {
  const circled = mark.replace(/[❶-❿]/, (each) => String(each.charCodeAt(0) - 0x2775));
  return Number(circled.normalize('NFKC').match(/\d+/g)?.at(-1));
}

function itemOf(line: string, offset: number, pattern = MARK): Item {
  const [whole = '', numbered] = pattern.exec(line) ?? [];
  const style = whole
    .trim()
    .replace(/[\d０-９]+/g, '1')
    .replace(/[①-⑳❶-❿]/, '①')
    .replace(/^[a-z](?=[.)])/, 'a');
  return {
    text: line.slice(whole.length),
    number: numbered ? numberOf(numbered) : undefined,
    style: style || undefined,
    offset,
  };
}

/** The indexes of a text that are in no quotation. There are none in one that is too long to search. */
function* outsideQuotes(text: string): Generator<number> {
  if (text.length > 2 * SENTENCE_LIMIT) return;
  for (let index = 0; index < text.length; index = quoteAt(text, index)?.end ?? index + 1) yield index;
}

/** "1. Open it 2. Tap it" on one line. Only the very next number, marked in the same way, begins an item. */
function splitInline(item: Item): Item[] {
  const { text, style, number, offset } = item;
  if (number === undefined && style !== '・') return [item];
  for (const index of outsideQuotes(text)) {
    const isApart = /[\s。、,;→]/.test(text.charAt(index - 1)) || (style?.startsWith('①') && index > 0);
    const next = isApart ? itemOf(text.slice(index), offset) : undefined;
    if (next && next.style === style && next.text && next.number === (number === undefined ? undefined : number + 1))
      return [{ ...item, text: text.slice(0, index).replace(/[\s、,;→]+$/, '') }, ...splitInline(next)];
  }
  return [item];
}

/** "Tap Save → Saved is shown" is a step and its result. In "Settings → Account" the arrow is a way. */
export function splitAtArrow(text: string): [step: string, result: string] | undefined {
  const index = [...outsideQuotes(text)].findLast(
    (each) => each > 0 && /^(?:[→⇒]|[-=]>)/.test(text.slice(each, each + 2)),
  );
  const result = text.slice(index).replace(/^(?:[→⇒]|[-=]>)\s*/, '');
  return index !== undefined && looksLikeCheck(result) ? [text.slice(0, index).trim(), result] : undefined;
}

function markedLines(cell: string): Item[] {
  const lines = cell.split('\n').map((line) => line.trim());
  const sure = lines.map((line, offset) => itemOf(line, offset));
  const either = sure.map((item) => (item.style ? item : itemOf(item.text, item.offset, WEAK_MARK)));
  const numbers = either.flatMap(({ number }) => number ?? []);
  const items = numbers.length > 1 && numbers.every((number, index) => number === index + 1) ? either : sure;
  // Where each step has its own line, a number at the end of a sentence is no mark.
  const splits = ({ style }: Item): boolean => numbers.length < 2 || style?.startsWith('①') === true;
  return items.flatMap((item) => (splits(item) ? splitInline(item) : item)).filter(({ text, style }) => text || style);
}

function hasOpenQuote(text: string): boolean {
  return [...outsideQuotes(text)].some((index) => /[「『“]/.test(text.charAt(index)) && !quoteAt(text, index));
}

/** Whether a line with no mark is the rest of the item above. A part of a sentence could be read with another meaning. */
function continues(above: Item, text: string): boolean {
  if (above.text === '' || hasOpenQuote(above.text)) return true;
  if (text.startsWith('※') || labelIn(text)?.role === 'then' || /[。.!?]$/.test(above.text)) return false;
  if (UNFINISHED.test(above.text) || CONTINUING.test(text) || (/^[a-z]/.test(text) && /^[A-Z]/.test(above.text)))
    return true;
  if (isUnderstood(text) && !/^[ぁ-ん]/.test(text) && isUnderstood(above.text)) return false;
  if (looksLikeCheck(above.text) && looksLikeCheck(text)) return false;
  return (
    above.style !== undefined || /^[ぁ-ん]/.test(text) || (/[」』"]$/.test(above.text) && !isUnderstood(above.text))
  );
}

function joined(first: string, second: string): string {
  const isJapanese = hasJapanese(first.slice(-2) + second.slice(0, 2)) || /[、「」]$/.test(first);
  return [first, second].filter(Boolean).join(isJapanese ? '' : ' ');
}

/** A list that completes a sentence is a part of it. Alone, "A" under "These are not shown:" would say the opposite. */
function withLists(items: readonly Item[]): Item[] {
  const whole: Item[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Item;
    const rest = LEAD.test(item.text) && !labelIn(item.text) ? items.slice(index + 1) : [];
    const end = rest.findIndex(
      ({ style }) => style !== rest[0]?.style || (style !== undefined && style === item.style),
    );
    const list = rest.slice(0, end < 0 ? undefined : end);
    if (list.length > 0 && BARE_LEAD.test(item.text)) {
      for (const each of list) each.number = item.number;
      continue;
    }
    const isOwnSteps =
      list.some(({ number }) => number !== undefined) && item.style === undefined && !looksLikeCheck(item.text);
    const parts = isOwnSteps ? [] : list.map(({ text }) => text);
    whole.push({ ...item, text: [item.text, parts.join(hasJapanese(item.text) ? '、' : ', ')].join(' ').trim() });
    index += parts.length;
  }
  return whole;
}

/** The items of a cell, without their numbers and bullets. One that has only a number is kept, with no text. */
export function itemsOf(cell: string): Item[] {
  if (cell.length > LIMITS.characters) return [{ text: cell, offset: 0 }];
  const items: Item[] = [];
  for (const item of markedLines(cell)) {
    const above = items.at(-1);
    if (above && !item.style && continues(above, item.text)) above.text = joined(above.text, item.text);
    else items.push(item);
  }
  return withLists(items).map((item) => ({ ...item, text: item.text.replace(/^\*\*([^*]+)\*\*$/, '$1') }));
}

/** Whether some item of a cell names what to do or to see. */
export function holdsStep(cell: string): boolean {
  return itemsOf(cell).some(({ text }) => isConcrete(text));
}
