import { state, wait, waitUntil } from '../build.ts';
import { type Form, firstOf, form, forms } from '../form.ts';
import type { Action, Claim } from '../intent.ts';
import { type Words, written } from '../words.ts';
import { readEnglishClaim } from './claims.ts';
import { readTarget } from './target.ts';
import { DURATION, secondsOf, verbForms } from './vocabulary.ts';

const WAIT = verbForms('wait');
const LIMIT = `(?:for )?(?:up to|at most|(?:a )?max(?:imum|\\.)?(?: of|:)?|no (?:more|longer) than|within|(?:with a )?time-?out(?: of| after|:)?|with a)? ?(?<limit>${DURATION})(?: at most| max(?:imum)?| time-?out)?`;
const UNTIL = "(?:for|until|'?till?)";

const LOADED = form<Claim>(
  '(?:the )?(?<word>loading|(?:loading )?spinner|loader)(?: to(?: be)?| is| has)? (?:finish(?:es|ed)?|complete[sd]?|done|ends?|stops?|disappears?|gone)',
  (slot) => state('absent', { role: 'progress', roleWord: written(slot('word')) }),
);

function waitCondition(words: Words): Claim | undefined {
  return readEnglishClaim(words) ?? LOADED(words) ?? state('visible', readTarget(words));
}

export const waiting: Form<Action> = firstOf<Action>([
  form(
    `${verbForms('wait|pause|sleep|delay|idle|hold on|give it|do nothing')}:? (?:for )?(?:another )?(?<time>${DURATION})`,
    (slot) => wait(secondsOf(slot('time'))),
  ),
  forms([`${WAIT} (?:\\(?${LIMIT}\\)?,? )?${UNTIL} {claim}`, `${WAIT} ${UNTIL} {claim},? \\(?${LIMIT}\\)?`], (slot) =>
    waitUntil(waitCondition(slot('claim')), secondsOf(slot('limit'))),
  ),
]);
