import type { Action, Target } from '../../language/intent.ts';
import { titlesOf } from '../layout/landmarks.ts';
import { entryOf, indexScreen, type ScreenIndex } from '../layout/screen-index.ts';
import { OPPOSITE } from '../layout/scroll-geometry.ts';
import { type Match, matchOf, ofRole, type Search, subjectOf } from '../locate/candidates.ts';
import { type Found, find } from '../locate/locate.ts';
import { about, listed } from '../locate/messages.ts';
import { onePerControl } from '../locate/ranking.ts';
import { isOn, lastTouchedOf, toggleOf } from '../locate/states.ts';
import { Grade, isExact } from '../text/label-match.ts';
import type { Screen } from '../tree/node.ts';
import type { MatchOptions, Plan } from '../tree/results.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { planGesture, planScrollUntil } from './plan-scroll.ts';
import { needsModel, touch, unresolved } from './plan-touch.ts';

const AIMED = [
  'tap',
  'long_press',
  'double_tap',
  'input',
  'clear',
  'toggle',
  'scroll',
  'swipe',
  'scroll_until',
] as const;

/** The actions that are aimed at something on screen. */
export type ScreenAction = Extract<Action, { kind: (typeof AIMED)[number] }>;

export function isScreenAction(action: Action): action is ScreenAction {
  return AIMED.some((kind) => kind === action.kind);
}

/** What an action comes to on this screen. It never picks among equals. */
export function planAction(action: ScreenAction, screen: Screen, options: MatchOptions): Plan {
  return planOnIndex(action, indexScreen(screen), options);
}

export function planOnIndex(action: ScreenAction, ui: ScreenIndex, options: MatchOptions): Plan {
  const search: Search = { ...options, ui, purpose: 'touch' };
  switch (action.kind) {
    case 'input':
    case 'clear':
      return planTyping(action.target ?? { role: 'field' }, { ...search, purpose: 'field' });
    case 'toggle':
      return planToggle(action, { ...search, purpose: 'state' });
    case 'scroll': {
      const side = action.direction === 'top' ? 'up' : action.direction === 'bottom' ? 'down' : action.direction;
      return planGesture({ kind: 'scroll', finger: OPPOSITE[side] }, action.container, search);
    }
    case 'swipe':
      return planGesture({ kind: 'swipe', finger: action.direction }, action.target, search);
    case 'scroll_until':
      return planScrollUntil(action, search);
    default:
      return planTouch(action.target, action.kind === 'tap' && action.opens === true, search);
  }
}

function planTouch(written: Target, opens: boolean, search: Search): Plan {
  const { ui } = search;
  if (written.point) return { outcome: 'touch', point: written.point };
  const target = written.role === 'screen' && written.label !== undefined ? { ...written, role: undefined } : written;
  const found = find(target, search);
  const best = target.label === undefined ? lastTouchedToggle(found.best, search) : withLongerLabels(found, target, ui);
  const [match] = best;
  const isTitle = match !== undefined && titlesOf(ui).includes(match.node) && !entryOf(ui, match.node).inWebView;
  // A screen's own title, or a word in some longer label, is not the way to that screen.
  const leadsNowhere = match
    ? isTitle || (written.role === 'screen' && match.grade > Grade.translated)
    : !isName(written);
  // Nothing happens on a title, so "Tap Login" on the Login screen means a button that is called something else.
  const meansOther = isTitle && !target.quoted && !target.role;
  if (((opens && leadsNowhere) || meansOther) && !isExact(target, search)) {
    return needsModel(
      about(
        written,
        'No control on this screen is labelled @, so the way there must be worked out.',
        'この画面に@という操作対象がないため、どこを操作するか判断する必要があります。',
      ),
    );
  }
  return match && best.length === 1 ? touch(match, target, ui) : unresolved({ ...found, best }, target, ui);
}

/** Quotes, or a word such as "tab", say that the thing is on this screen. */
function isName({ quoted, role }: Target): boolean {
  return role === undefined ? quoted === true : ['tab', 'button', 'icon', 'link', 'item'].includes(role);
}

/** A heading may have the very words and a control more. A title gives way; with any other, neither is plainly the one. */
function withLongerLabels({ best, all }: Found, target: Target, ui: ScreenIndex): Match[] {
  const [match] = best;
  if (!match || match.control || target.role === 'title' || target.role === 'text') return best;
  if (entryOf(ui, match.node).inWebView) return best;
  const rivals = onePerControl(all.filter((other) => other.control && other.grade === Grade.part));
  return rivals.length > 0 && titlesOf(ui).includes(match.node) ? rivals : [...best, ...rivals];
}

function lastTouchedToggle(matches: Match[], search: Search): Match[] {
  return matches.every((match) => subjectOf(match).checkable) ? lastTouchedOf(matches, search.lastTouched) : matches;
}

function planTyping(written: Target, search: Search): Plan {
  const { ui } = search;
  // タイトル or メニュー in front of を入力 is a field's name.
  const named = written.label === undefined && written.role !== 'field' && written.role !== 'text' && written.roleWord;
  const target = named ? { ...written, label: named, role: undefined } : written;
  const found = find(target, search);
  const focused = found.best.filter((match) => subjectOf(match).focused);
  const best = target.label === undefined && focused.length === 1 ? focused : found.best;
  const [match] = best;
  if (match && best.length === 1) return touch({ ...match, node: subjectOf(match) }, target, ui);
  const plan = unresolved(found, target, ui);
  const fields = listed(ofRole(ui, 'field').map((field) => matchOf(ui, field)));
  return plan.outcome === 'refuse' && plan.reason === 'absent' ? { ...plan, nearest: fields } : plan;
}

function planToggle({ target, state }: Extract<Action, { kind: 'toggle' }>, search: Search): Plan {
  const { ui } = search;
  const found = find(target, search);
  const best = target.label === undefined ? lastTouchedOf(found.best, search.lastTouched) : found.best;
  const [match] = best;
  if (!match || best.length > 1) return unresolved({ ...found, best }, target, ui);
  const toggle = toggleOf(ui, match);
  const on = isOn(ui, match);
  if (state && on === (state === 'on')) return { outcome: 'already', node: toggle ?? subjectOf(match) };
  const cannotUndo = state === 'off' && (!toggle || kindOf(toggle) === 'radio');
  if ((state && on === undefined) || cannotUndo || !match.control) {
    return needsModel(
      about(
        target,
        'The tree shows no switch or checkbox for @.',
        'UIツリーでは@のスイッチやチェックボックスがわかりません。',
      ),
    );
  }
  return touch(toggle ? { ...match, node: toggle, control: toggle } : match, target, ui);
}
