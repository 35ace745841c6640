import { state, wait, waitUntil } from '../build.ts';
import { type Form, firstOf, form, forms } from '../form.ts';
import type { Action, Claim } from '../intent.ts';
import { type Words, written } from '../words.ts';
import { readEnglishClaim } from './claims.ts';
import { readTarget } from './target.ts';
import { DURATION, doing, secondsOf } from './vocabulary.ts';

const WAIT = doing('wait');
const LIMIT = `(?:for )?(?:up to|at most|(?:a )?max(?:imum|\\.)?(?: of|:)?|no (?:more|longer) than|within|(?:with a )?time-?out(?: of| after|:)?|with a)? ?(?<limit>${DURATION})(?: at most| max(?:imum)?| time-?out)?`;
const UNTIL = "(?:for|until|'?till?)";

const LOADED = form<Claim>(
  '(?:the )?(?<word>loading|(?:loading )?spinner|loader)(?: to(?: be)?| is| has)? (?:finish(?:es|ed)?|complete[sd]?|done|ends?|stops?|disappears?|gone)',
  (got) => state('absent', { role: 'progress', roleWord: written(got('word')) }),
);

function awaited(words: Words): Claim | undefined {
  return readEnglishClaim(words) ?? LOADED(words) ?? state('visible', readTarget(words));
}

export const waiting: Form<Action> = firstOf<Action>([
  form(
    `${doing('wait|pause|sleep|delay|idle|hold on|give it|do nothing')}:? (?:for )?(?:another )?(?<time>${DURATION})`,
    (got) => wait(secondsOf(got('time'))),
  ),
  forms([`${WAIT} (?:\\(?${LIMIT}\\)?,? )?${UNTIL} {claim}`, `${WAIT} ${UNTIL} {claim},? \\(?${LIMIT}\\)?`], (got) =>
    waitUntil(awaited(got('claim')), secondsOf(got('limit'))),
  ),
]);
