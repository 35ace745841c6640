import { distance } from 'fastest-levenshtein';
import type { Message } from './message.ts';

const MAX_WORD_LENGTH = 200;

/** The known word that `written` is most likely a misspelling of, if any is near. */
export function closestWord(written: string, known: Iterable<string>): string | undefined {
  if (written.length > MAX_WORD_LENGTH) return undefined;
  const word = normalizeWord(written);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const candidate of known) {
    const other = normalizeWord(candidate);
    const edits = Math.min(distance(word, other), sortedLetters(word) === sortedLetters(other) ? 1 : Infinity);
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** "Did you mean …?" when a known word is near, else the fallback. */
export function suggestionFor(written: string, known: Iterable<string>, fallback: Message): Message {
  const word = closestWord(written, known);
  return word === undefined ? fallback : { en: `Did you mean "${word}"?`, ja: `「${word}」の誤りではありませんか。` };
}

function normalizeWord(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** Lets swapped letters count as one typo, although they are two edits. */
function sortedLetters(word: string): string {
  return word.split('').sort().join('');
}
