import { foldForSearch } from './decodings.ts';
import { isShort, standsAlone, type TextRange } from './forms.ts';

/** What an app puts between the groups of a card number, a code or a key. */
const SEPARATORS = /[ \p{Pd}−·・]/gu;
const WORD_CHARACTER = /[A-Z\d]/;

/** In letters and digits. A shorter value counts in groups only as a whole text, and never in part. */
const MIN_LOOSE_LENGTH = 6;
/** A part that lacks more than one character must be this long, and half of the value. */
const MIN_CUT_LENGTH = 8;
/** A part of this length is not there by chance, whatever the rest of the value is. */
export const UNMISTAKABLE_LENGTH = 12;

/** A value and each of its lines, folded and without separators. */
export function looseFormsOf(value: string): string[] {
  const forms = [value, ...value.split('\n')].map((form) => foldForSearch(form).replace(SEPARATORS, ''));
  return [...new Set(forms)].filter((form) => !isShort(form));
}

/** A folded text without its separators, and where each remaining code unit was. */
interface JoinedText {
  text: string;
  joined: string;
  positions: number[];
}

type LooseOccurrence = TextRange & { isPart: boolean };

/** Returns a search of one folded text for a form in groups, without its first character, or cut off at its end. */
export function looseSearchIn(text: string): (form: string) => LooseOccurrence[] {
  const spaced = text.replace(SEPARATORS, (separator) => ' '.repeat(separator.length));
  const positions = Array.from(spaced.matchAll(/[^ ]/g), ({ index }) => index);
  const joined = spaced.replaceAll(' ', '');
  return (form) => {
    if (lengthOf(form) >= MIN_LOOSE_LENGTH)
      return [0, 1].flatMap((from) => find(form, from, { text, joined, positions }));
    return joined === form ? [{ start: positions[0] ?? 0, end: (positions.at(-1) ?? 0) + 1, isPart: false }] : [];
  };
}

/** Each place that follows the form from `from` and reveals it. */
function find(form: string, from: number, within: JoinedText): LooseOccurrence[] {
  const { text, joined, positions } = within;
  const found: LooseOccurrence[] = [];
  const head = form.slice(from, from + MIN_LOOSE_LENGTH);
  for (let at = joined.indexOf(head); at >= 0; at = joined.indexOf(head, at + 1)) {
    const length = matchLength(form.slice(from), at, within);
    if (length < MIN_LOOSE_LENGTH || !reveals(form, from, from + length)) continue;
    const range = { start: positions[at] ?? 0, end: (positions[at + length - 1] ?? 0) + 1 };
    const isPart = length < form.length;
    if (length >= UNMISTAKABLE_LENGTH || standsAlone(text, range)) found.push({ ...range, isPart });
  }
  return found;
}

/** How far the text follows `wanted` from `at`: to the end of `wanted`, or else to the end of a word of the text. */
function matchLength(wanted: string, at: number, { text, joined, positions }: JoinedText): number {
  let length = 0;
  while (length < wanted.length && joined[at + length] === wanted[length]) length += 1;
  if (length === wanted.length) return length;
  if (length < Math.min(MIN_CUT_LENGTH, wanted.length - 1)) return 0;
  while (length > 0 && WORD_CHARACTER.test(text.charAt((positions[at + length - 1] ?? 0) + 1))) length -= 1;
  return length;
}

/** Whether `form.slice(from, to)` gives the value away, and is unlikely to be an ordinary text. */
function reveals(form: string, from: number, to: number): boolean {
  const missing = form.length - (to - from);
  if (missing === 0) return true;
  if (from > 0 && missing > 1) return false;
  const part = form.slice(from, to);
  const length = lengthOf(part);
  if (length >= UNMISTAKABLE_LENGTH) return true;
  // "Password1" must leave the label "Password" alone.
  const isWordOfValue = /^[\p{L}\p{M}]+$/u.test(part) && !/\p{L}/u.test(form.charAt(from > 0 ? 0 : to));
  if (isWordOfValue) return false;
  return missing === 1 ? length >= MIN_LOOSE_LENGTH : length >= MIN_CUT_LENGTH && length * 2 >= lengthOf(form);
}

function lengthOf(form: string): number {
  return form.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
}
