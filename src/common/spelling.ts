import { distance } from 'fastest-levenshtein';
import type { Message } from './message.ts';

const LONGEST_WORD = 200;

/** The known word that `written` is most likely a slip for, if any is near. */
export function closestWord(written: string, known: Iterable<string>): string | undefined {
  if (written.length > LONGEST_WORD) return undefined;
  const word = folded(written);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const candidate of known) {
    const other = folded(candidate);
    const apart = Math.min(distance(word, other), sortedLetters(word) === sortedLetters(other) ? 1 : Infinity);
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** "Did you mean …?" when a known word is near, else the fallback. */
export function suggestionFor(written: string, known: Iterable<string>, fallback: Message): Message {
  const word = closestWord(written, known);
  return word === undefined ? fallback : { en: `Did you mean "${word}"?`, ja: `「${word}」の誤りではありませんか。` };
}

function folded(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** Two swapped letters are one slip of the hand, though two edits. */
function sortedLetters(word: string): string {
  return word.split('').sort().join('');
}
