import { isDeepStrictEqual } from 'node:util';
import type { Language } from '../common/message.ts';
import { writeEnglish } from './en/write.ts';
import type { Action, Claim } from './intent.ts';
import { writeJapanese } from './ja/write.ts';
import { readAction, readClaim } from './read.ts';

const WRITERS: Record<Language, (intent: Action | Claim) => string | undefined> = {
  ja: writeJapanese,
  en: writeEnglish,
};

/** What an intent means, without how it happened to be written. */
function meaningOf(intent: object): unknown {
  return JSON.parse(
    JSON.stringify(intent, (key, value: unknown) => (key === 'roleWord' || key === 'written' ? undefined : value)),
  );
}

/** An ordinary sentence that reads back as this very intent, in the other language if need be. */
export function phrase(intent: Action | Claim, language: Language): string | undefined {
  const readsBack = (sentence: string): boolean =>
    [readAction(sentence), readClaim(sentence)].some((read) => isDeepStrictEqual(meaningOf(read), meaningOf(intent)));
  return [WRITERS[language], ...Object.values(WRITERS)].flatMap((write) => write(intent) ?? []).find(readsBack);
}
