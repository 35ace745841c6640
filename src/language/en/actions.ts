import {
  clear,
  conditional,
  dismissal,
  input,
  literal,
  opening,
  openLink,
  pressKey,
  scroll,
  scrollUntil,
  sequence,
  state,
  subjectOf,
  swipe,
  type Touch,
  toggle,
  touch,
  typing,
  wait,
  waitUntil,
} from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series, vocabulary } from '../form.ts';
import type { Action, Claim, Target } from '../intent.ts';
import { hasRole, inside } from '../targets.ts';
import { QUOTED, quotation, slice, toWords, type Words, without, written } from '../words.ts';
import { readEnglishClaim } from './claims.ts';
import { readTarget } from './target.ts';
import { DIRECTIONS, DURATION, doing, KEYS, numberOf, secondsOf, TIMES } from './vocabulary.ts';

const TOUCHES = vocabulary<Touch>({
  long_press: `long[ -]?${doing('press|tap|click')}|${doing('press|tap|touch|click')}[ -](?:and|&)[ -]holds?|${doing('hold down|hold')}`,
  double_tap: `double[ -]?${doing('tap|click')}`,
  tap: doing('tap|click|press|touch|hit|push|select|choose|pick'),
});
const TOUCH = `(?<touch>${TOUCHES.any})(?: on| at)?`;
const PRESS = doing('press|hit|push');
const HIT = `(?:${PRESS}|${doing('tap|click|use|send')})`;
const SYSTEM = "(?:device|system|hardware|android|phone)(?:'s)?";
const APP = '(?:the |my |our )?app(?:lication)?';

const FIXED = vocabulary<'back' | 'home' | 'hide_keyboard' | 'launch' | 'restart' | 'stop'>({
  back: [
    `(?:${doing('go|navigate')} )?back(?: one screen| once)?`,
    `${doing('go back|navigate back|return|go')} to the previous (?:screen|page)`,
    `${PRESS} (?:the )?back(?: button)?`,
    `${HIT} (?:the )?(?:${SYSTEM} back(?: button| key)?|back key)`,
  ].join('|'),
  home: [
    `${PRESS} (?:the )?home(?: button)?`,
    `${HIT} (?:the )?(?:${SYSTEM} home(?: button| key)?|home key)`,
    `${doing('send|put|move')} ${APP} (?:to|in|into) (?:the )?background`,
    `${doing('background|minimi[sz]e')} ${APP}`,
    `${doing('go|return|go back')} to the ${SYSTEM} home screen`,
  ].join('|'),
  hide_keyboard: `${doing('hide|dismiss|close|collapse')} (?:the )?(?:soft |on-?screen |virtual |software )?keyboard`,
  launch: `${doing('launch|open|start|run|resume|open up|start up')} ${APP}|${doing('bring')} ${APP} (?:back )?to the foreground`,
  restart: `re-?${doing('launch|start|open')} ${APP}`,
  stop: `(?:force[ -]?)?${doing('stop|close|quit|kill|terminate|exit|shut down')} ${APP}`,
});

const DEVICE = '(?:(?:the )?(?:device |screen |phone |display )?(?:orientation )?)';

const onDevice: Form<Action> = firstOf<Action>([
  (words) => {
    const kind = FIXED.meaning(words);
    return kind && { kind };
  },
  forms(
    [
      `${HIT} (?:the )?(?<key>${KEYS.any})(?: key(?: on the keyboard)?|(?: button)? on the keyboard)`,
      `${PRESS} (?:the )?(?<key>enter|return|backspace|escape|esc|tab|space ?bar|space)`,
      `${PRESS} (?:the )?(?<key>volume[ -](?:up|down)|recents|recent apps)(?: button)?`,
    ],
    (got) => pressKey(KEYS.meaning(got('key')), got('key')),
  ),
  form(`${HIT} (?:the )?(?<key>${QUOTED}) key`, (got) =>
    pressKey(KEYS.meaning(toWords(quotation(got('key')) ?? '')), got('key')),
  ),
  form(
    `${doing('rotate|turn|switch|change|set|put|flip')} ${DEVICE}(?:back )?(?:to |into |in )?(?<way>landscape|portrait)(?: mode| orientation| view)?`,
    (got) => ({ kind: 'rotate', orientation: got('way').text === 'portrait' ? 'portrait' : 'landscape' }),
  ),
  form(
    `${doing('open|visit|follow|launch|load|go to|navigate to')} (?:the )?(?:(?:deep[ -]?link|link|url):? )?{url}(?: deep[ -]?link| link)?`,
    (got) => openLink(got('url')),
  ),
]);

const WAIT = doing('wait');
const LIMIT = `(?:for )?(?:up to|at most|a maximum of|max(?:imum)?|no (?:more|longer) than|within|(?:with a )?timeout(?: of|:)?)? ?(?<limit>${DURATION})`;
const LOADED = form<Claim>(
  '(?:the )?(?<word>loading)(?: to| is| has)? (?:finish(?:es|ed)?|complete[sd]?|done|ends?|disappears?|gone)',
  (got) => state('absent', { role: 'progress', roleWord: written(got('word')) }),
);

function awaited(words: Words): Claim | undefined {
  return readEnglishClaim(words) ?? LOADED(words) ?? state('visible', readTarget(words));
}

const waiting: Form<Action> = firstOf<Action>([
  form(`${doing('wait|pause|sleep')} (?:for )?(?<time>${DURATION})`, (got) => wait(secondsOf(got('time')))),
  forms(
    [`${WAIT} (?:${LIMIT} )?(?:for|until|till) {claim}`, `${WAIT} (?:for|until|till) {claim},? \\(?${LIMIT}\\)?`],
    (got) => waitUntil(awaited(got('claim')), secondsOf(got('limit'))),
  ),
]);

const SCROLL = `(?:${doing('scroll')}|keeps? scrolling)`;
const SWIPE = doing('swipe|flick|fling');
const WAY = `(?<way>${DIRECTIONS.any})`;
const REPEAT = `(?: (?<times>${TIMES}))?`;
const END = '(?: back| all the way)?(?: down| up)? to (?:the )?(?:very )?(?<end>top|bottom|end|beginning|start)';
const SOUGHT = [
  ' (?:until|till) {item}(?: is| becomes| are)? (?:visible|displayed|shown|found|appears|shows up|on(?: the)? screen|in view|comes into view)',
  ' (?:(?:until|till) (?:i|you|we|the user) (?:can )?(?:sees?|finds?|reach(?:es)?)|to find|to reveal|to|until) {item}',
];

function gesture(got: Got): { on?: Target; times?: number } {
  return {
    ...(got('on').text !== '' && { on: readTarget(got('on')) }),
    ...(got('times').text !== '' && { times: numberOf(got('times').text) }),
  };
}

/** A gesture alone, and with the thing that is moved before or after its direction. */
function moving(verb: string, way: string, rest: string): string[] {
  return [
    `${verb}${way}${rest}`,
    `${verb}${way} (?:(?:on|in|through|across|of) )?{on}${rest}`,
    `${verb} (?:(?:on|in|through) )?{on}${way}${rest}`,
  ];
}

const gestures: Form<Action> = firstOf<Action>([
  forms(moving(SCROLL, ' all the way (?<end>up|down)', ''), (got) =>
    scroll(got('end').text === 'up' ? 'top' : 'bottom', gesture(got)),
  ),
  forms(moving(SCROLL, END, ''), (got) => scroll(/bottom|end/.test(got('end').text) ? 'bottom' : 'top', gesture(got))),
  forms([...SOUGHT.flatMap((sought) => moving(SCROLL, `(?: ${WAY})?`, sought)), `${SCROLL} {item} into view`], (got) =>
    scrollUntil(
      /^(?:the )?(?:left|right|middle|top|bottom|end)$/.test(got('item').text) ? undefined : readTarget(got('item')),
      DIRECTIONS.meaning(got('way')),
      gesture(got),
    ),
  ),
  forms(moving(SCROLL, `(?: back)? ${WAY}`, `${REPEAT}(?: a (?:little|bit))?`), (got) =>
    scroll(DIRECTIONS.meaning(got('way')), gesture(got)),
  ),
  forms(moving(SWIPE, ` ${WAY}`, REPEAT), (got) => swipe(DIRECTIONS.meaning(got('way')), gesture(got))),
]);

const TYPE = `(?:${doing('type in|type|enter|input|write|key in|put|fill in|fill')})`;
const TEXT = '(?:the (?:text|value|word|number) )?{text}';

/** "Title" and "message" are roles elsewhere, but here they are what a field is called. */
function fieldOf(words: Words): Target | undefined {
  const target = readTarget(words);
  if (!target || target.quoted || !hasRole(target, 'title', 'text', 'item', 'link')) return target;
  const { role: _role, roleWord, ...rest } = target;
  return { ...rest, label: [target.label, roleWord].join(' ').trim() };
}

const editing: Form<Action> = firstOf<Action>([
  form(`${TYPE} ${TEXT}`, (got) => typing(literal(got('text')))),
  forms(
    [
      `${TYPE} ${TEXT} (?:in|into|in to|as|for|on|to) {field}`,
      `${doing('fill in|fill out|fill|populate|replace|overwrite')} (?:the (?:text|value|contents?) (?:in|of) )?{field} with ${TEXT}`,
      `(?:in|into|for) {field},? ${TYPE} ${TEXT}`,
      `${TYPE} {field}(?: as|:)? (?<text>${QUOTED})`,
    ],
    (got) => input(literal(got('text')), fieldOf(got('field'))),
  ),
  form(`${doing('set|change|update')} {field} to ${TEXT}`, (got) => {
    const field = fieldOf(got('field'));
    return hasRole(field, 'dropdown') ? undefined : input(literal(got('text')), field);
  }),
  form(
    `${doing('clear|erase|delete|remove')} (?:all )?(?:the )?(?:text|contents?|value) (?:in|of|from) {field}`,
    (got) => {
      const field = fieldOf(got('field'));
      return clear(field && !field.role ? { ...field, role: 'field' } : field);
    },
  ),
  form(`${doing('clear|erase')} (?:the )?text`, () => ({ kind: 'clear' })),
  form(`(?:${doing('clear out|clear|empty|erase')}|empties) {field}`, (got) => clear(readTarget(got('field')))),
  form(`${doing('search')} (?:for )?(?<text>${QUOTED})`, (got) =>
    input(literal(got('text')), { label: 'search', role: 'field' }),
  ),
]);

const fieldBeforeColon = form<Target>(`${TYPE} {field}`, (got) => fieldOf(got('field')));

/** Enter password: x. All that follows the colon is the text, even a full stop. */
function inputAfterColon(words: Words): Action | undefined {
  const colon = words.text.indexOf(': ');
  if (colon < 0 || words.text.includes(QUOTED)) return undefined;
  return input(written(slice(words, colon + 1)), fieldBeforeColon(slice(words, 0, colon)));
}

const TURN = doing('turn|switch|toggle|set|flip');
const SWITCHES = vocabulary<'on' | 'off'>({
  on: `${TURN} on|${doing('enable|activate|check|tick')}`,
  off: `${TURN} off|${doing('disable|deactivate|un-?check|untick|deselect|unselect')}`,
});

function touching(target: Target | undefined, got: Got): Action | undefined {
  return touch(TOUCHES.meaning(got('touch')), target, secondsOf(got('time')));
}

/** A closed dropdown does not show its options, so choosing from one takes more than a tap. */
function reachable(target: Target | undefined): Target | undefined {
  return hasRole(target?.within, 'dropdown') ? undefined : target;
}

const touches: Form<Action> = firstOf<Action>([
  form(`(?<state>${SWITCHES.any}) {target}`, (got) => {
    const target = readTarget(got('target'));
    // "Check the total" means "look at it".
    const mayMeanLook =
      got('state').text.startsWith('check') &&
      !(target?.quoted && !target.role) &&
      !hasRole(target, 'checkbox', 'radio', 'item', 'field');
    return mayMeanLook
      ? undefined
      : toggle(target?.role === 'field' ? { ...target, role: 'checkbox' } : target, SWITCHES.meaning(got('state')));
  }),
  form(`${TURN} {target} (?:to |back )?(?<state>on|off)`, (got) =>
    toggle(readTarget(got('target')), got('state').text === 'on' ? 'on' : 'off'),
  ),
  form(`${doing('toggle|flip')} {target}`, (got) => toggle(readTarget(got('target')))),
  form(`${TOUCH} {target}(?: for (?<time>${DURATION})| once)?`, (got) =>
    touching(reachable(readTarget(got('target'))), got),
  ),
  form(`${PRESS} {target} and holds?(?: it)?(?: for (?<time>${DURATION}))?`, (got) =>
    touch('long_press', readTarget(got('target')), secondsOf(got('time'))),
  ),
  form(`${TOUCH} (?<first>${QUOTED}),? (?:and )?then (?<second>${QUOTED})`, (got) => {
    const [first, second] = ['first', 'second'].map((name) => touching(readTarget(got(name)), got));
    return first && second && sequence([first, second]);
  }),
  form(`(?:in|on|from) {scope}, ${TOUCH} {target}`, (got) =>
    touching(reachable(inside(readTarget(got('target')), readTarget(got('scope')))), got),
  ),
  form(`${doing('open up|open|go to|navigate to|switch to')} {target}`, (got) => {
    const target = readTarget(got('target'));
    // "Go to checkout" and "open the last order" are goals; a name has a capital, quotes, a role or an extension.
    const isName = target?.quoted || target?.role || /^[^a-z]|\.|menu$/.test(target?.label ?? '');
    return isName ? opening(target) : undefined;
  }),
]);

const ACTOR =
  /^(?:(?:given|when|and|then|now|next|first|finally|please),? ){0,2}(?:(?:i|we|you|(?:the )?(?:user|tester)) )?/;
const anySingle = firstOf([onDevice, waiting, gestures, editing, touches]);

function single(words: Words): Action | undefined {
  return anySingle(without(words, ACTOR));
}

function steps(words: Words): Action | undefined {
  return single(words) ?? sequence(series(words, /,? (?:and then|and|then|->|→) |[,;.] /g, single));
}

const IF = '(?:if|when|in case)';
const PRESENT =
  "(?:it(?:'s| is)? )?(?:shown|visible|displayed|present|there|available|appears|exists|shows up|pops up|on(?: the)? screen)";

function conditionOf(got: Got): Claim | undefined {
  return readEnglishClaim(got('claim'));
}

const conditionals: Form<Action> = firstOf<Action>([
  form(`${IF} {claim},? (?:then )?${TOUCH} it`, (got) =>
    conditional(conditionOf(got), touching(subjectOf(conditionOf(got)), got)),
  ),
  form(`${IF} {claim},? (?:then )?${TURN} it (?<state>on|off)`, (got) =>
    conditional(conditionOf(got), toggle(subjectOf(conditionOf(got)), got('state').text === 'on' ? 'on' : 'off')),
  ),
  form(`${IF} {claim},? (?:then )?(?:close|dismiss) it`, (got) => dismissal(conditionOf(got))),
  form(`(?:close|dismiss) {target},? if ${PRESENT}`, (got) => dismissal(state('visible', readTarget(got('target'))))),
  form(`{action},? (?:only )?if ${PRESENT}`, (got) => {
    const action = single(got('action'));
    return action && 'target' in action && action.target
      ? conditional({ kind: 'visible', target: action.target }, action)
      : undefined;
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
