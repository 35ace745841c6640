import { conditional, dismissal, ifPresent, sequence, state, subjectOf, toggle } from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series } from '../form.ts';
import type { Action, Claim } from '../intent.ts';
import { type Words, without } from '../words.ts';
import { readEnglishClaim, stateOf } from './claims.ts';
import { onDevice } from './device.ts';
import { editing, inputAfterColon, severalInputs } from './editing.ts';
import { gestures } from './gestures.ts';
import { readTarget } from './target.ts';
import { SWITCHES, TOUCH, TURN, touches, touching } from './touches.ts';
import { waiting } from './waiting.ts';

const ACTOR =
  /^(?:(?:given|when|and|then|now|next|first|finally|lastly|afterwards|after that|please),? ){0,2}(?:(?:i|we|you|they|he|she|(?:the |a )?(?:user|tester)) (?:then )?)?/;
const anySingle = firstOf([onDevice, waiting, gestures, editing, touches, severalInputs]);

function single(words: Words): Action | undefined {
  return anySingle(without(words, ACTOR));
}

/** Scroll to "About" and tap it. */
const thenIt = form<Action>(`{action},? (?:and then|and|then) ${TOUCH} it`, (got) => {
  const first = single(got('action'));
  const sought = first?.kind === 'wait_for' ? subjectOf(first.claim) : undefined;
  const second = touching(first?.kind === 'scroll_until' ? first.target : sought, got);
  return first && second && sequence([first, second]);
});

const after = form<Action>('after {first}, {second}', (got) => {
  const [first, second] = [single(got('first')), single(got('second'))];
  return first && second && sequence([first, second]);
});

function steps(words: Words): Action | undefined {
  const joint = /,? (?:and then|and|then|before(?= \w+ing )|&|->|→) |[,;.] /g;
  return single(words) ?? sequence(series(words, joint, single)) ?? thenIt(words) ?? after(words);
}

const IF = '(?:only )?(?:if|when|in case)';
const PRESENT =
  "(?:(?:it|one|that)(?:'s| is)? )?(?:shown|showing|visible|displayed|present|there|available|open|appears|exists|shows(?: up)?|pops up|comes up|on(?: the)? screen)|(?:i|you) see it";
const IF_PRESENT = `,? \\(?${IF} (?:${PRESENT})\\)?`;
const THEN = ',? (?:then )?(?:i )?';

function conditionOf(got: Got): Claim | undefined {
  return readEnglishClaim(got('claim'));
}

const conditionals: Form<Action> = firstOf<Action>([
  form(`${IF} {claim}${THEN}${TOUCH} (?:it|that)`, (got) =>
    conditional(conditionOf(got), touching(subjectOf(conditionOf(got)), got)),
  ),
  form(`${IF} {claim}${THEN}(?:${TURN} it (?<way>on|off)|(?<state>${SWITCHES.any}) it)`, (got) => {
    const wanted = SWITCHES.meaning(got('state')) ?? (got('way').text === 'on' ? 'on' : 'off');
    return conditional(conditionOf(got), toggle(subjectOf(conditionOf(got)), wanted));
  }),
  form(`${IF} {claim}${THEN}(?:close|dismiss) it`, (got) => dismissal(conditionOf(got))),
  form(`(?:close|dismiss) {target}${IF_PRESENT}`, (got) => dismissal(state('visible', readTarget(got('target'))))),
  form(`should {target} (?:appear|be (?:shown|visible|displayed)), ${TOUCH} it`, (got) =>
    ifPresent(touching(readTarget(got('target')), got)),
  ),
  forms([`{action}${IF_PRESENT}`, `if (?:${PRESENT}), {action}`], (got) => ifPresent(single(got('action')))),
  form(`{action},? (?:only )?if it(?:'s| is) (?<claim>(?:not )?(?:already )?[a-z]+)`, (got) => {
    const action = single(got('action'));
    const target = action && 'target' in action ? action.target : undefined;
    return conditional(stateOf(got('claim'), target), action);
  }),
  form(`${IF} {claim},? (?:then )?{action}`, (got) => {
    const condition = conditionOf(got);
    return condition && conditional(condition, steps(got('action')));
  }),
  form('{action},? (?:only )?if {claim}', (got) => {
    const action = single(got('action'));
    return action && conditional(conditionOf(got), action);
  }),
]);

export function readEnglishAction(sentence: Words): Action | undefined {
  const words = without(sentence, /(?:,? please)?[ .!。]*$/);
  return conditionals(words) ?? steps(words) ?? inputAfterColon(without(sentence, ACTOR));
}
