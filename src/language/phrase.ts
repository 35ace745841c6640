import { isDeepStrictEqual } from 'node:util';
import { ENGLISH_PHRASES } from './en/phrases.ts';
import type { Phrasebook, Simple } from './grammar/phrasebook.ts';
import type { Action, Claim, Language } from './intent.ts';
import { JAPANESE_PHRASES } from './ja/phrases.ts';
import { readAction, readClaim } from './read.ts';

const PHRASEBOOKS: Readonly<Record<Language, Phrasebook>> = { ja: JAPANESE_PHRASES, en: ENGLISH_PHRASES };

/** Parts of an intent that record how it was worded, not what it means. */
const WORDING: readonly string[] = ['quoted', 'roleWord', 'written', 'marked'];

/**
 * An ordinary sentence for the intent, with every label in quotes. It is read back before it is returned, so there
 * is either a sentence that means just this, or none. Compound and conditional intents have none.
 */
export function phrase(intent: Action | Claim, language: Language): string | undefined {
  const say = (part: Action | Claim): string => {
    if (part.kind === 'compound' || part.kind === 'conditional') return '';
    const wording = PHRASEBOOKS[language][part.kind] as (simple: Simple, inner: typeof say) => string;
    return wording(part, say);
  };
  const sentence = say(intent).replace(/^[a-z]/, (letter) => (language === 'en' ? letter.toUpperCase() : letter));
  const readsBack = [readAction, readClaim].some((read) =>
    isDeepStrictEqual(meaningOf(read(sentence)), meaningOf(intent)),
  );
  return readsBack ? sentence : undefined;
}

function meaningOf(intent: object): unknown {
  // The drawer goes by a word of the sentence's own language.
  if ('opens' in intent && intent.opens === 'drawer') return intent.opens;
  const json = JSON.stringify(intent, (key, value: unknown) =>
    WORDING.includes(key) || value === false ? undefined : value,
  );
  return JSON.parse(json);
}
