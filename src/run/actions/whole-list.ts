import { joinMessages, type Message } from '../../common/message.ts';
import type { Claim } from '../../language/intent.ts';
import type { ListPage } from '../../screen/checks/whole-list.ts';
import { alongAxis, contentsOf } from '../../screen/layout/list-position.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import { judgeOnPages, judgeOnScreen, type RuleOptions } from '../rules/on-screen.ts';
import type { ClaimContext } from './context.ts';
import { ListScroller, MAX_STROKES, type PageWait, type ScrollEnd, SILENT_PAGE_MS } from './list-scroller.ts';

const UNFINISHED: Readonly<Record<Exclude<ScrollEnd, 'end'>, Message>> = {
  endless: {
    en: `The list had not ended after ${MAX_STROKES} scrolls, so nothing is proved of all of it.`,
    ja: `${MAX_STROKES} 回スクロールしてもリストが終わらないため、リスト全体については確認できません。`,
  },
  loading: {
    en: 'The list was still loading at its end, so nothing is proved of all of it.',
    ja: 'リストの端で読み込みが終わらないため、リスト全体については確認できません。',
  },
  gone: {
    en: 'The list went off the screen while it was scrolled, so nothing is proved of all of it.',
    ja: 'スクロール中にリストが画面からなくなったため、リスト全体については確認できません。',
  },
};
const AFTER_SCROLLING: Message = { en: 'After scrolling the list:', ja: 'リストをスクロールした結果:' };

/** The list that must be scrolled through to settle a verdict. */
export function listToScroll(verdict: Verdict): UiNode | undefined {
  return verdict.outcome === 'needs-model' ? verdict.list : undefined;
}

/** Judges a claim on the current screen, scrolling through its list and back if that is needed. */
export async function judgeWholeClaim(claim: Claim, exact: boolean, context: ClaimContext): Promise<Verdict> {
  const first = await scrollAndJudge(claim, exact, context);
  // A row that came or went in the meantime may have been passed by.
  const isStale = first.hasChanged && first.verdict.outcome !== 'needs-model';
  const { verdict, start } = isStale ? await scrollAndJudge(claim, exact, context) : first;
  context.matching.recordVerdict(verdict, start);
  return verdict;
}

async function scrollAndJudge(
  claim: Claim,
  exact: boolean,
  { watcher, ruleOptions, stepTimeoutMs }: ClaimContext,
): Promise<{ verdict: Verdict; start: Screen; hasChanged: boolean }> {
  const start = await watcher.waitForStable();
  const options = ruleOptions(exact);
  const onScreen = judgeOnScreen(claim, start, options);
  const list = listToScroll(onScreen);
  if (!list) return { verdict: onScreen, start, hasChanged: false };

  const scroller = new ListScroller(watcher, start, list);
  const { position } = scroller;
  const wait = { loadingMs: stepTimeoutMs, silentMs: Math.min(SILENT_PAGE_MS, stepTimeoutMs) };
  const verdict = await readList(claim, start, scroller, wait, options);
  if (position) await scroller.returnTo(position);
  const now = scroller.position?.list;
  return { verdict, start, hasChanged: now !== undefined && contentsOf(now) !== contentsOf(list) };
}

async function readList(
  claim: Claim,
  start: Screen,
  scroller: ListScroller,
  wait: PageWait,
  options: RuleOptions,
): Promise<Verdict> {
  let pages: ListPage[] = [];
  for (const way of [-1, 1] as const) {
    let offset: number | undefined = 0;
    pages = [{ screen: scroller.screen, offset: alongAxis(0, scroller.sideways) }];
    const screens = scroller.scroll(way, wait);
    let next = await screens.next();
    for (; !next.done; next = await screens.next()) {
      const { screen, shift } = next.value;
      const settled = settledOn(claim, screen, options);
      if (settled) return settled;
      offset = shift === undefined || offset === undefined ? undefined : offset + shift;
      // The same place, seen again once its loading has ended.
      if (shift === 0) pages.pop();
      pages.push({ screen, offset: offset === undefined ? undefined : alongAxis(offset, scroller.sideways) });
    }
    if (next.value !== 'end') return { outcome: 'needs-model', message: UNFINISHED[next.value] };
  }
  return judgeOnPages(claim, start, pages, options);
}

/** One page can show that a row is there. The parts of a compound claim may be about different pages. */
function settledOn(claim: Claim, screen: Screen, options: RuleOptions): Verdict | undefined {
  if (claim.kind === 'compound') return undefined;
  const verdict = judgeOnScreen(claim, screen, options);
  const showsRow = verdict.outcome === (claim.kind === 'absent' ? 'disproved' : 'holds');
  const isMonotonic = claim.kind === 'absent' || claim.kind === 'contains' || (claim.kind === 'visible' && !claim.only);
  const isAboutLast = (claim.target.ordinal ?? claim.target.within?.ordinal ?? 0) < 0;
  return showsRow && isMonotonic && !isAboutLast
    ? { ...verdict, message: joinMessages([AFTER_SCROLLING, verdict.message]) }
    : undefined;
}
