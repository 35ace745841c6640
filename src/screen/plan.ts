import type { Message } from '../common/message.ts';
import type { Action, Direction, Target } from '../language/intent.ts';
import type { MatchOptions, Plan, Refusal } from './answers.ts';
import { heightOf } from './bounds.ts';
import { describeNode, quote } from './describe.ts';
import { type Found, find } from './find.ts';
import { kindOf } from './kinds.ts';
import { Grade, isExact } from './labels.ts';
import { titlesOf } from './landmarks.ts';
import { cardOf, isScroller, scrollsSideways } from './lists.ts';
import { type Match, matchOf, ofRole, type Search, subjectOf } from './matches.ts';
import { closest } from './nodes.ts';
import { isRegion, regionOf } from './regions.ts';
import { isEnabled, isOn, lastTouchedOf, toggleOf } from './states.ts';
import { isSideways, mainScroller, NUDGE_SHARE, OPPOSITE, SCROLL_SHARE, SWIPE_SHARE, strokeOn } from './strokes.ts';
import { clippingOf, cutOff, reachOf } from './touch.ts';
import type { Screen, UiNode } from './tree.ts';
import { inside, lowest, type View, viewOf } from './view.ts';
import { about, listed, nearestTo } from './wording.ts';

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
type Of<Kind extends Action['kind']> = Extract<Action, { kind: Kind }>;

export function isScreenAction(action: Action): action is ScreenAction {
  return AIMED.some((kind) => kind === action.kind);
}

/** What an action comes to on this screen. It never picks among equals. */
export function planAction(action: ScreenAction, screen: Screen, options: MatchOptions): Plan {
  return planOnView(action, viewOf(screen), options);
}

export function planOnView(action: ScreenAction, view: View, options: MatchOptions): Plan {
  const search: Search = { ...options, view, purpose: 'touch' };
  switch (action.kind) {
    case 'input':
    case 'clear':
      return planTyping(action.target ?? { role: 'field' }, { ...search, purpose: 'field' });
    case 'toggle':
      return planToggle(action, { ...search, purpose: 'state' });
    case 'scroll': {
      const side = action.direction === 'top' ? 'up' : action.direction === 'bottom' ? 'down' : action.direction;
      return planStroke(action.container, OPPOSITE[side], SCROLL_SHARE, search);
    }
    case 'swipe':
      return planStroke(action.target, action.direction, SWIPE_SHARE, search);
    case 'scroll_until':
      return planScrollUntil(action, search);
    default:
      return planTouch(action.target, action.kind === 'tap' && action.opens === true, search);
  }
}

function planTouch(written: Target, opens: boolean, search: Search): Plan {
  if (written.point) return { outcome: 'touch', point: written.point };
  const target = written.role === 'screen' && written.label !== undefined ? { ...written, role: undefined } : written;
  const found = find(target, search);
  const best = target.label === undefined ? lastTouchedToggle(found.best, search) : found.best;
  const [match] = best;
  // A screen's own title, or a word in some longer label, is not the way to that screen.
  const leadsNowhere =
    !match ||
    titlesOf(search.view).includes(match.node) ||
    (written.role === 'screen' && match.grade > Grade.translated);
  if (opens && leadsNowhere && !isExact(target, search)) {
    return needsModel(
      about(
        written,
        'Nothing on this screen is labelled @, so the way there must be worked out.',
        'この画面に@がないため、開き方を判断する必要があります。',
      ),
    );
  }
  // A heading with the very words, and a control with more: neither is plainly the one.
  const rivals =
    match && !match.control ? found.all.filter((other) => other.control && other.grade === Grade.part) : [];
  if (rivals.length > 0 && match && titlesOf(search.view).includes(match.node))
    return unresolved({ ...found, best: [...best, ...rivals] }, target, search.view);
  return match && best.length === 1
    ? touch(match, target, search.view)
    : unresolved({ ...found, best }, target, search.view);
}

function lastTouchedToggle(matches: Match[], search: Search): Match[] {
  return matches.every((match) => subjectOf(match).checkable) ? lastTouchedOf(matches, search.lastTouched) : matches;
}

function planTyping(written: Target, search: Search): Plan {
  const { view } = search;
  // タイトル or メニュー in front of を入力 is a field's name.
  const named = written.label === undefined && written.role !== 'field' && written.role !== 'text' && written.roleWord;
  const target = named ? { ...written, label: named, role: undefined } : written;
  const found = find(target, search);
  const focused = found.best.filter((match) => subjectOf(match).focused);
  const best = target.label === undefined && focused.length === 1 ? focused : found.best;
  const [match] = best;
  if (match && best.length === 1) return touch({ ...match, node: subjectOf(match) }, target, view);
  const plan = unresolved(found, target, view);
  const fields = listed(ofRole(view, 'field').map((field) => matchOf(view, field)));
  return plan.outcome === 'refuse' && plan.reason === 'absent' ? { ...plan, nearest: fields } : plan;
}

function planToggle({ target, state }: Of<'toggle'>, search: Search): Plan {
  const { view } = search;
  const found = find(target, search);
  const best = target.label === undefined ? lastTouchedOf(found.best, search.lastTouched) : found.best;
  const [match] = best;
  if (!match || best.length > 1) return unresolved({ ...found, best }, target, view);
  const toggle = toggleOf(view, match);
  const on = isOn(view, match);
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
  return touch(toggle ? { ...match, node: toggle, control: toggle } : match, target, view);
}

function planStroke(target: Target | undefined, finger: Direction, share: number, search: Search): Plan {
  const { view } = search;
  const stroke = (node: UiNode): Plan => ({ outcome: 'stroke', node, stroke: strokeOn(view, node, finger, share) });
  const along = (node: UiNode): boolean => isScroller(node) && scrollsSideways(node) === isSideways(finger);
  const main = mainScroller(view, finger);
  if (!target || target.role === 'screen') return stroke(main);
  if (isRegion(target) && target.ordinal === undefined) {
    const parts = regionOf(target, search);
    const [scroller] = parts
      .flatMap((part) => [...inside(view, view.nodes, part), closest(part, along)])
      .filter((node) => node?.scrollable && along(node));
    const anyList = target.role === 'list' || target.role === 'results';
    if (scroller) return stroke(scroller);
    if (parts.length > 0 || (anyList && !target.quoted))
      return stroke(parts.length === 1 && parts[0] ? parts[0] : main);
    return unresolved({ best: [], all: [], lost: target }, target, view);
  }
  const found = find(target, { ...search, purpose: target.role === 'slider' ? 'touch' : 'see' });
  const [match] = found.best;
  if (!match || found.best.length > 1) return unresolved(found, target, view);
  if (
    share === SWIPE_SHARE &&
    (match.control || !isSideways(finger) || closest(match.node, (node) => kindOf(node) === 'list'))
  ) {
    return stroke(isSideways(finger) ? swipedPart(view, match) : (closest(match.node, along) ?? main));
  }
  const below = view.nodes.filter((node) => along(node) && node.bounds.top >= match.node.bounds.top);
  return stroke(closest(match.node, along) ?? lowest(below, (node) => node.bounds.top)[0] ?? main);
}

function swipedPart(view: View, match: Match): UiNode {
  if (kindOf(subjectOf(match)) === 'slider') return subjectOf(match);
  return (
    closest(
      match.node,
      (node) =>
        isScroller(node) && node.scrollable && scrollsSideways(node) && heightOf(node.bounds) * 2 < heightOf(view.area),
    ) ?? cardOf(view, match.node)
  );
}

function planScrollUntil({ target, direction = 'down', container }: Of<'scroll_until'>, search: Search): Plan {
  const { view } = search;
  // A looser match now would stop the search short of the real one.
  const matches = find(target, { ...search, purpose: 'see' }).best.filter((match) => match.grade <= Grade.part);
  for (const match of matches.slice(0, 10)) {
    const node = subjectOf(match);
    const reach = reachOf(view, node, match.node);
    if ('blockedBy' in reach) continue;
    const clipping = clippingOf(view, node, reach.free) ?? cutOff(node);
    if (!clipping) return { outcome: 'already', node: match.node };
    const stroke = strokeOn(view, clipping.scroller, OPPOSITE[clipping.side], NUDGE_SHARE);
    return { outcome: 'clipped', node, point: reach.point, stroke };
  }
  return planStroke(container, OPPOSITE[direction], SCROLL_SHARE, search);
}

function touch(match: Match, target: Target, view: View): Plan {
  const node = subjectOf(match);
  if (!isEnabled(match))
    return refuse('disabled', about(target, '@ is disabled.', '@は無効になっています。'), listed([match]));
  const reach = reachOf(view, node, match.node);
  if ('blockedBy' in reach) return covered(target, reach.blockedBy);
  const { point, free } = reach;
  const clipping = clippingOf(view, node, free);
  if (clipping) {
    return {
      outcome: 'clipped',
      node,
      point,
      stroke: strokeOn(view, clipping.scroller, OPPOSITE[clipping.side], NUDGE_SHARE),
    };
  }
  if (match.grade <= Grade.line) return { outcome: 'touch', node, point };
  const words = quote(match.words);
  return {
    outcome: 'touch',
    node,
    point,
    note: about(target, `@ was taken to mean ${words}.`, `@を ${words} と解釈しました。`),
  };
}

function covered(target: Target, by: UiNode | 'keyboard' | 'system bar'): Plan {
  if (by === 'keyboard') {
    const message = about(target, '@ is under the keyboard.', '@はキーボードに隠れています。');
    return { outcome: 'refuse', reason: 'covered', byKeyboard: true, message, nearest: [] };
  }
  return refuse(
    'covered',
    about(target, '@ is covered by something else.', '@はほかの要素に隠れています。'),
    by === 'system bar' ? [] : [describeNode(by)],
  );
}

function unresolved({ best, lost }: Found, target: Target, view: View): Plan {
  if (best.length > 1) {
    const message = about(
      target,
      `@ matches ${best.length} things. Say which: by its row, its position or its number.`,
      `@に当てはまる要素が${best.length}個あります。行、位置、何番目かのいずれかで指定してください。`,
    );
    return refuse('ambiguous', message, listed(best));
  }
  if (lost && isRegion(lost))
    return needsModel(about(lost, 'The tree does not show where the @ is.', 'UIツリーでは@の場所がわかりません。'));
  const missing = lost ?? target;
  return refuse(
    'absent',
    about(missing, 'Nothing on screen matches @.', '@が画面に見つかりません。'),
    nearestTo(view, missing.label),
  );
}

function refuse(reason: Refusal, message: Message, nearest: string[]): Plan {
  return { outcome: 'refuse', reason, message, nearest };
}

function needsModel(message: Message): Plan {
  return { outcome: 'needs-model', message };
}
