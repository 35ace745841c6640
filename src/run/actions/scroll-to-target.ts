import type { Message } from '../../common/message.ts';
import type { Target } from '../../language/intent.ts';
import { findListAgain } from '../../screen/layout/list-position.ts';
import { closest, type Screen, type UiNode } from '../../screen/tree/node.ts';
import type { Plan } from '../../screen/tree/results.ts';
import { quote } from '../../screen/tree/snapshot.ts';
import type { ClaimContext } from './context.ts';
import { ListScroller, type PageWait, type Position, SILENT_PAGE_MS } from './list-scroller.ts';

/** `refusal` is set when the list has several guesses and no sure match. */
export interface ListSearch {
  tried: Message;
  refusal?: Plan;
}

const FOUND: Message = { en: 'Scrolled the list to it.', ja: '対象までリストをスクロールしました。' };
const NOT_FOUND: Message = {
  en: 'Scrolled through the list for a sure match, and back.',
  ja: '確実な一致を探してリストをスクロールし、元の位置に戻しました。',
};

/** A number or a position counts what is on screen, so it would mean something else after a scroll. */
export function canScrollTo(target: Target | undefined): boolean {
  if (!target || target.ordinal !== undefined || target.position || target.point) return false;
  return target.label !== undefined || target.id !== undefined || canScrollTo(target.within ?? target.near?.target);
}

export function isAbsent(plan: Plan): boolean {
  return plan.outcome === 'refuse'
    ? plan.reason === 'absent'
    : plan.outcome === 'needs-model' && plan.isAbsent === true;
}

/** Whether a sure match further along the list would take its place. */
export function isProvisional(plan: Plan): boolean {
  return plan.landing?.guess === 'words' || (plan.outcome === 'refuse' && plan.amongGuesses === true);
}

/** Leaves the list where a sure match shows. Failing that it goes to the only guess, or back to where it was. */
export async function scrollToTarget(
  planOn: (screen: Screen) => Plan,
  { screen, list }: { screen: Screen; list: UiNode },
  { watcher, stepTimeoutMs }: ClaimContext,
): Promise<ListSearch> {
  const scroller = new ListScroller(watcher, screen, list);
  const start = scroller.position;
  const guesses = new Map<string, Position | undefined>();
  const noteGuess = (plan: Plan): void => {
    const words = plan.landing?.words;
    if (isProvisional(plan) && !guesses.has(words ?? '')) guesses.set(words ?? '', scroller.position);
  };
  const first = planOn(screen);
  noteGuess(first);
  // With a guess at hand, only the pages that announce themselves are waited for.
  const wait = { loadingMs: stepTimeoutMs, silentMs: isAbsent(first) ? Math.min(SILENT_PAGE_MS, stepTimeoutMs) : 0 };
  for await (const now of screensAlong(scroller, isAbsent(first), wait)) {
    const plan = planOn(now);
    noteGuess(plan);
    if (isAbsent(plan) || isProvisional(plan)) continue;
    // A target outside the list came by itself, and needed no scrolling.
    if (start && 'node' in plan && plan.node && !isInside(plan.node, list, now)) await scroller.returnTo(start);
    return { tried: FOUND };
  }
  const [only, ...others] = guesses.values();
  const destination = others.length === 0 ? (only ?? start) : start;
  if (destination) await scroller.returnTo(destination);
  return { tried: NOT_FOUND, refusal: others.length > 0 ? severalGuesses([...guesses.keys()]) : undefined };
}

/** The screens from here to the list's end, and then, if asked, those from here to its start. */
async function* screensAlong(scroller: ListScroller, bothWays: boolean, wait: PageWait): AsyncGenerator<Screen> {
  const start = scroller.position;
  for await (const { screen } of scroller.scroll(1, wait)) yield screen;
  if (!bothWays || !start) return;
  await scroller.returnTo(start);
  yield scroller.screen;
  for await (const { screen } of scroller.scroll(-1, wait)) yield screen;
}

function isInside(node: UiNode, list: UiNode, screen: Screen): boolean {
  const now = findListAgain(list, screen);
  return closest(node, (above) => above === now) !== undefined;
}

function severalGuesses(words: readonly string[]): Plan {
  const message = {
    en: 'The list has no sure match, and several texts that may be meant. Write the whole text.',
    ja: 'リストに確実な一致がなく、候補が複数あります。テキスト全体を書いてください。',
  };
  return { outcome: 'refuse', reason: 'ambiguous', message, nearest: words.filter(Boolean).map(quote) };
}
