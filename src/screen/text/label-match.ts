import type { Target } from '../../language/intent.ts';
import type { MatchOptions } from '../tree/results.ts';
import { SHIPPED, synonymsOf, termsOf, usersSynonyms } from './glossary.ts';
import {
  fold,
  isJapanese,
  keyOf,
  occurrence,
  reverses,
  segmentsOf,
  stemOf,
  withoutAside,
  withoutPictographs,
  wordsOfIdentifier,
} from './normalize.ts';

/** How well a label fits a text, best first. */
export const Grade = {
  whole: 0,
  /** One line of a merged text, or the text without its manner (保存する). */
  line: 1,
  translated: 2,
  part: 3,
  /** Every term of the label is there, in some order or language. */
  terms: 4,
  id: 5,
  /** There to the letter, but it may mean something else. Never acted on. */
  doubtful: 6,
} as const;

/** Where a node's words come from. A `caption` is another node's text that names this one. */
export type Source = 'text' | 'description' | 'hint' | 'caption' | 'id';

export type Grader = (words: string, source: Source) => number | undefined;

interface Wanted {
  folded: string;
  key: string;
  /** With what the glossary gives for a text that people read, and for an icon's name. */
  translations: ReadonlySet<string>;
  iconNames: ReadonlySet<string>;
  terms: readonly (readonly string[])[];
  quoted: boolean;
}

const ID_NOISE =
  /\b(btn|button|iv|img|image|ic|icon|tv|txt|text|et|edt|edit(?= ?text)|input|field|view|action|fab|item|nav|toolbar|switch|sw|cb|checkbox|layout|container|label|value)\b/g;
const MAX_LABEL_FOR_TERMS = 80;

export function isExact(target: Target, options: MatchOptions): boolean {
  return options.strict && target.quoted === true;
}

/** Grades texts against a target's label. */
export function graderFor(target: Target, options: MatchOptions): Grader {
  const label = target.label ?? '';
  if (isExact(target, options)) {
    return (words, source) =>
      source !== 'id' && (target.partial ? words.includes(label) : words === label) ? Grade.whole : undefined;
  }
  const folded = fold(label);
  if (target.partial) {
    const flat = (text: string): string => text.replace(/\s+/g, isJapanese(label) ? '' : ' ');
    return (words, source) =>
      source !== 'id' && folded && flat(fold(words)).includes(flat(folded)) ? Grade.whole : undefined;
  }
  const wanted = wantedFrom(folded, target.quoted === true, options);
  return (words, source) => {
    if (source === 'id') return gradeId(wanted, words);
    return words === label ? Grade.whole : gradeText(wanted, fold(words), source);
  };
}

/** Whether the label's words could be recognised on a screen in the other language. */
export function isTranslatable(label: string, options: MatchOptions): boolean {
  const japanese = isJapanese(label);
  const terms = termsOf(fold(label), SHIPPED, usersSynonyms(options.glossary));
  return terms.every((term) => term.some((word) => isJapanese(word) !== japanese));
}

function wantedFrom(folded: string, quoted: boolean, options: MatchOptions): Wanted {
  const users = usersSynonyms(options.glossary);
  const own = synonymsOf(folded, users);
  const shipped = synonymsOf(stemOf(folded), SHIPPED);
  // Quotes promise the very words, so "Sign in" is not "Log in"; it may still be サインイン.
  const readable = shipped.filter((word) => !quoted || isJapanese(word) !== isJapanese(folded));
  return {
    folded,
    key: keyOf(folded),
    translations: new Set([...own, ...readable].map(keyOf)),
    iconNames: new Set([...own, ...shipped].map(keyOf)),
    terms: folded.length > MAX_LABEL_FOR_TERMS ? [] : termsOf(folded, SHIPPED, users),
    quoted,
  };
}

function gradeText(wanted: Wanted, text: string, source: Source): number | undefined {
  if (!text || !wanted.key) return undefined;
  if (keyOf(text) === wanted.key || keyOf(withoutPictographs(text)) === wanted.key) return Grade.whole;
  const segments = segmentsOf(text, source === 'description');
  const keys = segments.flatMap((segment) => [
    keyOf(segment),
    keyOf(stemOf(segment)),
    keyOf(stemOf(withoutAside(segment))),
  ]);
  if (keys.includes(wanted.key) || (!wanted.quoted && keys.includes(keyOf(stemOf(wanted.folded))))) return Grade.line;
  const translations = source === 'description' && !wanted.quoted ? wanted.iconNames : wanted.translations;
  if (keys.some((key) => translations.has(key))) return Grade.translated;
  const phrase = wanted.folded.replace(/\s+/g, ' ').replace(/(?<=.)[.。!]$/, '');
  const inside =
    occurrence(phrase, text) ??
    (/[ -]/.test(phrase) ? occurrence(unhyphenated(phrase), unhyphenated(text)) : undefined);
  if (inside === 'clear') return Grade.part;
  if (!wanted.quoted && segments.some((segment) => hasEveryTerm(wanted, segment, source))) return Grade.terms;
  // A description is the app's own name for an icon, and Japanese compounds have no spaces to go by.
  if (
    inside &&
    source === 'description' &&
    isJapanese(text) &&
    !wanted.quoted &&
    !reverses(text) &&
    !/[未非不無]/.test(text.charAt(text.length - wanted.folded.length - 1)) &&
    text.endsWith(wanted.folded)
  )
    return Grade.terms;
  return inside && Grade.doubtful;
}

/** The text may add a few words of its own, but not so many that it is about something else. */
function hasEveryTerm({ terms, folded }: Wanted, segment: string, source: Source): boolean {
  if (terms.length === 0 || reverses(segment) !== reverses(folded)) return false;
  // One word's synonym inside a longer text is too little, unless it is a translation or an icon's name.
  const sameLanguage = isJapanese(segment) === isJapanese(folded);
  if (terms.length === 1 && sameLanguage && source === 'text') return false;
  const length = isJapanese(segment) ? segment.length / 3 : segment.split(' ').length;
  // A search box goes on to say what it finds.
  const invites = terms.length === 1 && terms[0]?.includes('search') && /^search |を検索$/.test(segment);
  if (length > terms.length + 3 && !invites) return false;
  const padded = unhyphenated(segment);
  const isThere = (word: string): boolean =>
    // The term's neighbours were weighed above, with the label as a whole.
    terms.length > 1
      ? occurrence(word, padded) !== undefined
      : occurrence(word, padded) === 'clear' && isAtHead(word, padded);
  // "Item 2 of 3" is not "Item 3": a number belongs to the word beside it.
  if (terms.some(([word]) => /^\d+$/.test(word ?? '')) && sameLanguage) return false;
  return terms.every((term) => term.some((word) => (word.length > 1 || isJapanese(word)) && isThere(word)));
}

/** The word that says what a label is stands last in Japanese, and at either end in English. */
function isAtHead(word: string, segment: string): boolean {
  const stem = stemOf(withoutAside(segment));
  return stem.endsWith(word) || stem.startsWith(isJapanese(word) ? `${word}を` : word);
}

function unhyphenated(folded: string): string {
  return folded.replace(/(?<=[a-z])-(?=[a-z])/g, ' ');
}

function gradeId(wanted: Wanted, id: string): number | undefined {
  const words = wordsOfIdentifier(id);
  const keys = [words, words.replace(ID_NOISE, ''), words.replace(ID_NOISE, '').replace(/^menu /, '')].map((form) =>
    form.replaceAll(' ', ''),
  );
  // These two mean the same whatever screen's name comes before them.
  keys.push(/\b(back|close)\s*$/.exec(words.replace(ID_NOISE, ''))?.[1] ?? '');
  const named = keys.some((key) => key && (key === wanted.key.replace(/[_ ]/g, '') || wanted.iconNames.has(key)));
  return named ? Grade.id : undefined;
}
