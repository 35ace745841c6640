import type { Message } from '../../common/message.ts';
import type { Action, Direction } from '../../language/intent.ts';
import { contentsOf } from '../../screen/layout/list-position.ts';
import { OPPOSITE } from '../../screen/layout/scroll-geometry.ts';
import { subtree } from '../../screen/tree/node.ts';
import type { Plan } from '../../screen/tree/results.ts';
import { type ActionResult, candidatesOf, DONE, failure, type Outcome, refusal, withoutFallback } from '../outcome.ts';
import type { ActionContext } from './context.ts';
import { findTarget, planFor } from './find-target.ts';
import { SILENT_PAGE_MS, waitForNextPage } from './list-scroller.ts';

type Gesture = Extract<Action, { kind: 'scroll' | 'swipe' }>;
type ScrollUntil = Extract<Action, { kind: 'scroll_until' }>;

type StrokeResult = { kind: 'moved' } | { kind: 'unmoved' } | { kind: 'failed'; result: ActionResult };
/** `strokes` counts those that moved the list. */
type ListSearch =
  { kind: 'finished'; outcome: Outcome } | { kind: 'end-of-list'; strokes: number; candidates: Message[] };

const IN_JAPANESE: Record<Direction, string> = { up: '上', down: '下', left: '左', right: '右' };
/** A list may load more at its end, so it takes this many strokes without movement to count as ended. */
const STROKES_AT_THE_END = 2;
const MAX_CANDIDATES = 6;

async function strokeOnce(action: Gesture, context: ActionContext): Promise<StrokeResult> {
  const search = await findTarget(action, context);
  if (search.kind === 'failed') return search;
  const { plan } = search;
  if (plan.outcome !== 'stroke') return { kind: 'unmoved' };
  const screen = await context.watcher.perform({ kind: action.kind === 'swipe' ? 'swipe' : 'drag', ...plan.stroke });
  const after = planFor(action, screen, context);
  const isUnchanged = after.outcome === 'stroke' && contentsOf(after.node) === contentsOf(plan.node);
  return { kind: isUnchanged ? 'unmoved' : 'moved' };
}

/** Scrolling at the end of a list is no failure. Going all the way is bounded by the scenario's timeout. */
export async function performScroll(action: Gesture, context: ActionContext): Promise<ActionResult> {
  const allTheWay = action.direction === 'top' || action.direction === 'bottom';
  for (let count = 0; allTheWay || count < (action.times ?? 1); count += 1) {
    const stroke = await strokeOnce(action, context);
    if (stroke.kind === 'failed') return count === 0 ? stroke.result : withoutFallback(stroke.result);
    if (allTheWay && stroke.kind === 'unmoved') break;
  }
  return DONE;
}

/** The outcome if the current screen ends the search. A clipped target is first scrolled into full view. */
async function outcomeIfFinished(plan: Plan, context: ActionContext): Promise<Outcome | undefined> {
  const { watcher } = context;
  if (plan.outcome === 'clipped') await watcher.perform({ kind: 'drag', ...plan.stroke });
  if (plan.outcome === 'already' || plan.outcome === 'clipped') {
    context.matching.recordLanding(plan.landing);
    return DONE;
  }
  const cannotSucceed = plan.outcome === 'needs-model' || (plan.outcome === 'refuse' && plan.reason === 'ambiguous');
  return cannotSucceed ? withoutFallback(refusal(plan)) : undefined;
}

/** Scrolls in one direction until the target is in view or the list ends. */
async function searchList(action: ScrollUntil, direction: Direction, context: ActionContext): Promise<ListSearch> {
  const { watcher, stepTimeoutMs: loadingMs } = context;
  const silentMs = direction === 'down' || direction === 'right' ? Math.min(SILENT_PAGE_MS, loadingMs) : 0;
  let strokes = 0;
  const candidates = new Map<string, Message>();
  for (let unmoved = 0; ; ) {
    const plan = planFor({ ...action, direction }, await watcher.waitForStable(), context);
    const outcome = await outcomeIfFinished(plan, context);
    if (outcome) return { kind: 'finished', outcome };
    for (const candidate of plan.trace ?? []) candidates.set(candidate.en, candidate);
    if (unmoved === STROKES_AT_THE_END) return { kind: 'end-of-list', strokes, candidates: [...candidates.values()] };
    const stroke = await strokeOnce({ kind: 'scroll', direction, container: action.container }, context);
    if (stroke.kind === 'failed') return { kind: 'finished', outcome: withoutFallback(stroke.result) };
    strokes += stroke.kind === 'moved' ? 1 : 0;
    unmoved = stroke.kind === 'moved' ? 0 : unmoved + 1;
    if (unmoved === 1) await waitForNextPage(watcher, { loadingMs, silentMs });
  }
}

function reachedTheEnd(direction: Direction, strokes: number): Message {
  return {
    en: `Scrolled ${direction} ${strokes} times and reached the end of the list.`,
    ja: `${IN_JAPANESE[direction]}に ${strokes} 回スクロールし、リストの端に達しました。`,
  };
}

/** A list that is still loading would seem to end at once. */
async function waitForList(action: ScrollUntil, context: ActionContext): Promise<void> {
  await context.watcher.poll(
    (screen) =>
      planFor(action, screen, context).outcome === 'already' || subtree(screen.top).some((node) => node.scrollable),
    (ready) => ready,
    { ms: context.timeoutMs },
  );
}

export async function performScrollUntil(action: ScrollUntil, context: ActionContext): Promise<Outcome> {
  const first = action.direction ?? 'down';
  const tried: Message[] = [];
  const candidates = new Map<string, Message>();
  await waitForList(action, context);
  for (const direction of [first, OPPOSITE[first]]) {
    const search = await searchList(action, direction, context);
    if (search.kind === 'finished') return search.outcome;
    tried.push(reachedTheEnd(direction, search.strokes));
    for (const candidate of search.candidates) candidates.set(candidate.en, candidate);
  }
  const label = action.target.label ?? action.target.roleWord ?? '';
  return failure(
    {
      en: `"${label}" is nowhere in the list, which was scrolled to both ends.`,
      ja: `リストの両端までスクロールしましたが、「${label}」は見つかりませんでした。`,
    },
    { tried, ...candidatesOf({ trace: [...candidates.values()].slice(0, MAX_CANDIDATES) }) },
  );
}
