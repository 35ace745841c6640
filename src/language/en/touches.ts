import { opening, sequence, type Touch, toggle, touch } from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series, vocabulary } from '../form.ts';
import type { Action, Target } from '../intent.ts';
import { hasRole, inside, isLoose } from '../targets.ts';
import { QUOTED, written } from '../words.ts';
import { wholeName } from './names.ts';
import { readTarget } from './target.ts';
import { DURATION, doing, secondsOf } from './vocabulary.ts';

const TOUCHES = vocabulary<Touch>({
  long_press: `(?:${doing('do|perform')} a )?long[ -]?${doing('press|tap|click|touch|hold')}|${doing('press|tap|touch|click')}[ -](?:and|&)[ -]holds?(?: down)?|${doing('hold down|hold')}`,
  double_tap: `(?:${doing('do|perform')} a )?double[ -]?${doing('tap|click|press')}`,
  tap: `(?:single[ -])?${doing('tap|click|press|touch|hit|push|select|choose|pick')}|chose`,
});

export const TOUCH = `(?<touch>${TOUCHES.any})(?: on| at)?`;
export const TURN = doing('turn|switch|toggle|set|flip');

export const SWITCHES = vocabulary<'on' | 'off'>({
  on: `${TURN} on|${doing('enable|activate|check|tick')}`,
  off: `${TURN} off|${doing('disable|deactivate|un-?check|un-?tick|deselect|unselect')}`,
});

/** "Select payment method" leaves the method to be chosen. */
const TO_BE_CHOSEN =
  /(?:^| )(?:method|address|date|time|slot|seat|size|colou?r|category|country|language|file|plan|quantity)$/;

export function touching(target: Target | undefined, got: Got): Action | undefined {
  const isChoice = /^(?:select|cho|pick)/.test(got('touch').text) && isLoose(target) && !/[A-Z]/.test(target.label);
  if (isChoice && TO_BE_CHOSEN.test(target.label)) return undefined;
  // A closed dropdown does not show its options, so choosing from one takes more than a tap.
  if (hasRole(target?.within, 'dropdown')) return undefined;
  return touch(TOUCHES.meaning(got('touch')), target, secondsOf(got('time')));
}

/** "The box" that is ticked is a check box. */
function switchOf(got: Got): Target | undefined {
  const target = wholeName(got('target')) ?? readTarget(got('target'));
  return target?.role === 'field' ? { ...target, role: 'checkbox' } : target;
}

const CONSENT = /^(?:remember|(?:i )?agree|(?:i )?accept|keep me|stay|subscribe)\b/;

const switches: Form<Action> = firstOf<Action>([
  form(`(?<state>${SWITCHES.any}) {target}`, (got) => {
    const target = switchOf(got);
    // "Check the total" means "look at it".
    const isBox =
      (target?.quoted && !target.role) ||
      hasRole(target, 'checkbox', 'radio', 'item') ||
      CONSENT.test(got('target').text);
    const mayMeanLook = got('state').text.startsWith('check') && (!isBox || /field|input/.test(target?.roleWord ?? ''));
    return mayMeanLook ? undefined : toggle(target, SWITCHES.meaning(got('state')));
  }),
  form(
    `(?:${TURN}|${doing('slide')}) {target} (?:to |back )?(?<state>on|off|enabled|disabled|checked|unchecked)`,
    (got) => toggle(readTarget(got('target')), /^(?:on|en|ch)/.test(got('state').text) ? 'on' : 'off'),
  ),
  form(`${doing('toggle|flip')} {target}`, (got) => toggle(readTarget(got('target')))),
]);

/** What a touch is for, when the touch is all that it takes. */
const PURPOSE = `${doing('reload|refresh|close|dismiss|open|submit|send|save|go back')}(?: it| the (?:page|screen|dialog|menu|drawer|form|banner|popup|list|message))?`;

function inScope(got: Got): Action | undefined {
  return touching(inside(readTarget(got('target')), readTarget(got('scope'))), got);
}

export const touches: Form<Action> = firstOf<Action>([
  switches,
  form('(?<verb>cancel) the (?<role>dialog|popup|prompt)', (got) =>
    opening({ label: written(got('verb')), within: { role: 'dialog', roleWord: written(got('role')) } }),
  ),
  form(`(?=select|cho|pick)${TOUCH} {target} (?:as(?= the| my)|for) {scope}`, inScope),
  form(`${TOUCH} {target}(?: for (?<time>${DURATION})| once(?: more)?|(?<=${QUOTED}|button|icon) again)?`, (got) =>
    touching(wholeName(got('target')) ?? readTarget(got('target')), got),
  ),
  // "Try again" is a name and "Save again" is a second tap, so the words are tapped only if they are on screen.
  form(`${TOUCH} (?<label>[a-z]+ again)`, (got) =>
    TOUCHES.meaning(got('touch')) === 'tap' && /^[A-Z][a-z]/.test(written(got('label')))
      ? opening({ label: written(got('label')) })
      : undefined,
  ),
  form(`${doing('press|tap|touch')} {target} and holds?(?: it)?(?: for (?<time>${DURATION}))?`, (got) =>
    touch('long_press', readTarget(got('target')), secondsOf(got('time'))),
  ),
  form(`${doing('tap|click')} (?:on )?{target} twice (?:quickly|in quick succession)`, (got) =>
    touch('double_tap', readTarget(got('target'))),
  ),
  form(`${TOUCH} (?=${QUOTED}){path}`, (got) =>
    sequence(
      series(got('path'), /,? (?:and then|then|and|followed by|>|->|→) |, /g, (words) =>
        words.text === QUOTED ? touching(readTarget(words), got) : undefined,
      ),
    ),
  ),
  form(`(?:in|on|from|under|for) {scope}, (?:i )?${TOUCH} {target}`, inScope),
  forms(
    [
      `${PURPOSE} (?:with|using|via|by (?:tapping|pressing|clicking)) {target}`,
      `${doing('tap|click|press')} (?:on )?{target} to (?:${PURPOSE}|continue|proceed|confirm)`,
    ],
    (got) => {
      const target = readTarget(got('target'));
      return target?.quoted || hasRole(target, 'button', 'icon') || /^[A-Z]\w+$/.test(target?.label ?? '')
        ? touch('tap', target)
        : undefined;
    },
  ),
  form(
    `(?:${doing('open up|open|expand|go to|switch to|move to')}|(?<far>${doing('navigate to')})) {target}`,
    (got) => {
      const target = readTarget(got('target'));
      // "Go to checkout" and "open the last order" are goals; a name has a capital, quotes, a role or an extension.
      const isName = target?.quoted || target?.role || /^[^a-z]|\.|menu$| view$/.test(target?.label ?? '');
      if (got('far').text !== '' && isLoose(target)) return undefined;
      return isName ? opening(target) : undefined;
    },
  ),
]);
