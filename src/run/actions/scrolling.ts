import type { Message } from '../../common/message.ts';
import type { Action, Direction } from '../../language/intent.ts';
import { OPPOSITE } from '../../screen/layout/scroll-geometry.ts';
import type { UiNode } from '../../screen/tree/node.ts';
import { subtree } from '../../screen/tree/node.ts';
import { locate, planOn } from './locate.ts';
import { type ActionResult, DONE, failure, refusal, type Task } from './result.ts';

type Scroll = Extract<Action, { kind: 'scroll' }>;
type Swipe = Extract<Action, { kind: 'swipe' }>;
type ScrollUntil = Extract<Action, { kind: 'scroll_until' }>;

const IN_JAPANESE: Record<Direction, string> = { up: '上', down: '下', left: '左', right: '右' };
/** A list that loads more at its end gets a second stroke before the end is believed. */
const STROKES_AT_THE_END = 2;

/** What a list shows. The rest of the screen is left out, since a timer there never rests. */
function contentsOf(list: UiNode): string {
  return JSON.stringify(subtree(list).map(({ text, description, bounds }) => [text, description, bounds]));
}

/** One stroke. Gives whether the list moved. */
async function stroke(action: Scroll | Swipe, task: Task): Promise<boolean | ActionResult> {
  const found = await locate(action, task);
  if ('status' in found) return found;
  if (found.outcome !== 'stroke') return false;
  const kind = action.kind === 'swipe' ? 'swipe' : 'drag';
  const after = planOn(await task.session.observer.perform({ kind, ...found.stroke }), action, task);
  return after.outcome !== 'stroke' || contentsOf(after.node) !== contentsOf(found.node);
}

/** Scrolling at the end of a list is no failure. Going all the way is bounded by the scenario's time. */
export async function scroll(action: Scroll | Swipe, task: Task): Promise<ActionResult> {
  const allTheWay = action.direction === 'top' || action.direction === 'bottom';
  for (let count = 0; allTheWay || count < (action.times ?? 1); count += 1) {
    const moved = await stroke(action, task);
    if (typeof moved !== 'boolean') return count === 0 ? moved : { ...moved, unresolved: undefined };
    if (allTheWay && !moved) break;
  }
  return DONE;
}

/** The result if this screen settles the search. A sliver of the target is first brought into view. */
async function sight(action: ScrollUntil, task: Task): Promise<ActionResult | undefined> {
  const { observer } = task.session;
  const plan = planOn(await observer.still(), action, task);
  if (plan.outcome === 'clipped') await observer.perform({ kind: 'drag', ...plan.stroke });
  if (plan.outcome === 'already' || plan.outcome === 'clipped') return DONE;
  const hopeless = plan.outcome === 'needs-model' || (plan.outcome === 'refuse' && plan.reason === 'ambiguous');
  return hopeless ? { ...refusal(plan), unresolved: undefined } : undefined;
}

/** Scrolls one way until the target is in view (a result) or the list ends (the strokes that moved it). */
async function search(action: ScrollUntil, direction: Direction, task: Task): Promise<ActionResult | number> {
  let strokes = 0;
  for (let idle = 0; ; ) {
    const result = await sight({ ...action, direction }, task);
    if (result) return result;
    if (idle === STROKES_AT_THE_END) return strokes;
    const moved = await stroke({ kind: 'scroll', direction, container: action.container }, task);
    if (typeof moved !== 'boolean') return { ...moved, unresolved: undefined };
    strokes += moved ? 1 : 0;
    idle = moved ? 0 : idle + 1;
  }
}

function reachedTheEnd(direction: Direction, strokes: number): Message {
  return {
    en: `Scrolled ${direction} ${strokes} times and reached the end of the list.`,
    ja: `${IN_JAPANESE[direction]}に ${strokes} 回スクロールし、リストの端に達しました。`,
  };
}

/** A list that is still loading would seem to end at once. */
async function awaitList(action: ScrollUntil, task: Task): Promise<void> {
  await task.session.observer.poll(
    (screen) =>
      planOn(screen, action, task).outcome === 'already' || subtree(screen.top).some((node) => node.scrollable),
    (ready) => ready,
    { ms: task.timeoutMs },
  );
}

export async function scrollUntil(action: ScrollUntil, task: Task): Promise<ActionResult> {
  const first = action.direction ?? 'down';
  const tried: Message[] = [];
  await awaitList(action, task);
  for (const direction of [first, OPPOSITE[first]]) {
    const result = await search(action, direction, task);
    if (typeof result !== 'number') return result;
    tried.push(reachedTheEnd(direction, result));
  }
  const label = action.target.label ?? action.target.roleWord ?? '';
  return failure(
    {
      en: `"${label}" is nowhere in the list, which was scrolled to both ends.`,
      ja: `リストの両端までスクロールしましたが、「${label}」は見つかりませんでした。`,
    },
    { tried },
  );
}
