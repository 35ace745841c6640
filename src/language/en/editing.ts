import { change, clear, clearContents, input, literal, sequence, typing } from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series } from '../form.ts';
import type { Action, Target } from '../intent.ts';
import { asField, hasRole } from '../targets.ts';
import { QUOTED, slice, type Words, written } from '../words.ts';
import { wholeName } from './names.ts';
import { readTarget } from './target.ts';
import { doing, SIGNS } from './vocabulary.ts';

const TYPE = `(?:re-?)?${doing('type in|type out|type|enter|input|write|key in|fill in|fill')}`;
const TEXT = '(?:(?:the )?(?:text|value|word|number|string|phrase) )?{text}';
const INTO = '(?:in|into|in to|inside|as|for|on|to|under)';
const ERASE = doing('clear out|clear|erase|delete|remove|wipe');
const CONTENTS =
  '(?:(?:all )?(?:of )?(?:the |any )?(?:existing |current |entered )?(?:text|contents?|value|input)|everything)';
const TYPED_THING =
  /\b(?:\w*name|title|notes?|comment|e-?mail|password|address|description|bio|subject|message|query|code|url|host|city|phone|number)$/i;
const NOT_TEXT =
  /\b(?:text|data|value|details?|info\w*|words?|characters?|digits?|letters?|date|amount|quantity|pin|otp|id|it|emoji|nothing|spaces?|keyword|term|gibberish|my|the|an?)\b/i;

function fieldOf(words: Words): Target | undefined {
  const isManner = /^(?:(?:upper|lower) ?case|caps|capitals|english|japanese|full)$/.test(words.text);
  return isManner ? undefined : asField(wholeName(words) ?? readTarget(words), ' ');
}

/** "Type hello into the Message field": a stock word or a name, so long as it does not say what kind of text to type. */
function bareText(words: Words, field: Target | undefined): string | undefined {
  const text = written(words);
  const describes = [TYPED_THING, NOT_TEXT, SIGNS.choice, SIGNS.data].some((sign) => sign.test(words.text));
  const namesField = words.text.split(' ').some((word) => field?.label?.toLowerCase().includes(word));
  const isName = /^(?:hello|hi|hello world|test|abc|foo|admin|[A-Z][a-z]+(?: [A-Z][a-z]+){0,2})$/.test(text);
  return isName && hasRole(field, 'field') && !describes && !namesField ? text : undefined;
}

function filling(got: Got): Action | undefined {
  const field = fieldOf(got('field'));
  return input(literal(got('text')) ?? bareText(got('text'), field), field);
}

export const editing: Form<Action> = firstOf<Action>([
  form(`${TYPE}:? ${TEXT}(?: (?:on|with|using) the keyboard)?`, (got) => typing(literal(got('text')))),
  forms(
    [
      `${TYPE} ${TEXT} ${INTO} {field}`,
      `${doing('fill in|fill out|fill|populate|complete|replace|overwrite')} (?:${CONTENTS} (?:in|of) )?{field} with ${TEXT}`,
      `(?:in|into|for|under) {field},? (?:i )?${TYPE} ${TEXT}`,
      `${TYPE} (?:in |into )?{field}(?: as|:| =)? (?<text>${QUOTED})`,
    ],
    filling,
  ),
  // "Put 'Milk' in the cart" types nothing.
  form(`${doing('put|insert|provide')} ${TEXT} ${INTO} {field}`, (got) =>
    hasRole(fieldOf(got('field')), 'field') ? filling(got) : undefined,
  ),
  form(`${doing('set|change|update|edit')} (?:${CONTENTS} (?:in|of) )?{field} to ${TEXT}`, (got) => {
    const field = fieldOf(got('field'));
    const isDialled = /volume|brightness|rating/i.test(field?.label ?? '');
    const isTyped = TYPED_THING.test(field?.label ?? '');
    return isDialled ? undefined : change(literal(got('text')), field, isTyped);
  }),
  forms([`${ERASE} ${CONTENTS} (?:in|of|from) {field}`, `${ERASE} {field}(?:'s)? (?:contents?|text|value)`], (got) =>
    clearContents(fieldOf(got('field'))),
  ),
  form(`${doing('clear|erase')} ${CONTENTS}(?<!everything)`, () => ({ kind: 'clear' })),
  form(`(?:${doing('clear out|clear|empty out|empty|erase|wipe|blank out')}|empties) {field}`, (got) =>
    TYPED_THING.test(got('field').text) ? clearContents(fieldOf(got('field'))) : clear(readTarget(got('field'))),
  ),
  form(`${doing('search')} (?:for )?(?<text>${QUOTED})(?: in the search (?:bar|box|field))?`, (got) =>
    input(literal(got('text')), { label: 'search', role: 'field' }),
  ),
]);

const fieldBeforeColon = form<Target>(`${TYPE} (?:in |into )?{field}`, (got) => fieldOf(got('field')));

/** Enter password: x. All that follows the colon is the text, even a full stop. */
export function inputAfterColon(words: Words): Action | undefined {
  const colon = words.text.indexOf(': ');
  // Text that ends like a step is more likely a second step.
  if (colon < 0 || words.text.includes(QUOTED) || / (?:and|then) (?:tap|press|click|hit) /.test(words.text))
    return undefined;
  return input(written(slice(words, colon + 1)), fieldBeforeColon(slice(words, 0, colon)));
}

const textAndField = form<Action>(`(?<text>${QUOTED}) ${INTO} {field}`, filling);

/** Fields that share their verb: Enter "A" in Name and "B" in City. */
export const severalInputs = form<Action>(`${TYPE} {pairs}`, (got) =>
  sequence(series(got('pairs'), /,? and |, /g, textAndField)),
);
