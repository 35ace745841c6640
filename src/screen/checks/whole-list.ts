import type { Point } from '../../common/geometry.ts';
import type { Target } from '../../language/intent.ts';
import { scrollerOf } from '../layout/list-position.ts';
import { holds } from '../layout/screen-index.ts';
import { mainScroller } from '../layout/scroll-geometry.ts';
import { isAccepted } from '../locate/accept.ts';
import { labelled } from '../locate/candidates.ts';
import { about } from '../locate/messages.ts';
import { isList, regionOf } from '../locate/regions.ts';
import type { Match, Search } from '../locate/search.ts';
import { type Screen, subtree, textOf, type UiNode } from '../tree/node.ts';
import type { Verdict } from '../tree/results.ts';
import { quote } from '../tree/snapshot.ts';
import { isLowerBound, judgeCount, listCountedBy, mainListOf, rowsIn } from './count.ts';
import { type IndexedPage, type Item, itemsAcross } from './list-items.ts';
import { cannotTell, disproved, proved, type SimpleClaim, undecided } from './verdict.ts';

/** One screenful of a list. `offset` is how far the list has moved from the first page, if that could be told. */
export interface ListPage {
  screen: Screen;
  offset?: Point;
}

type Judge = (claim: SimpleClaim, search: Search) => Verdict;

/** An undecided verdict if the claim is about a whole list, and the rows that are out of sight could change it. */
export function pendingList(claim: SimpleClaim, onScreen: Verdict, search: Search): Verdict | undefined {
  const named = listOf(claim);
  if (!named || isSettled(claim, onScreen)) return undefined;
  const { ui } = search;
  const main = mainListOf(named, search);
  const lists = main ? [main] : regionOf(named, search);
  const isUnnamed = named.label === undefined && lists.length === 0;
  const scrollers = (isUnnamed ? [mainScroller(ui, 'down')] : lists).flatMap((list) => scrollerOf(list) ?? []);
  const [list, ...others] = new Set(scrollers);
  if (!list) return undefined;
  if (others.length > 0) {
    return undecided({
      en: 'Several lists here go on past the screen. Say which one, by its heading.',
      ja: '画面の外に続くリストが複数あります。見出しでどのリストかを指定してください。',
    });
  }
  const message = {
    en: 'The list goes on past the screen, and this check is about all of it.',
    ja: 'リストが画面の外に続いており、この確認はリスト全体についてのものです。',
  };
  return { outcome: 'needs-model', message, list, trace: onScreen.trace };
}

/** The verdict of a list's pages, which go from its start to its end. */
export function judgeAcrossPages(claim: SimpleClaim, pages: readonly IndexedPage[], judge: Judge): Verdict {
  if (claim.kind === 'count' && pages.length > 1) return judgeCount(claim, pages);
  const verdicts = (isAboutLast(claim.target) ? pages.slice(-1) : pages).map(({ search }) => judge(claim, search));
  const order = claim.kind === 'absent' ? ['disproved', 'needs-model'] : ['holds', 'needs-model'];
  const [telling] = order.flatMap((outcome) => verdicts.filter((verdict) => verdict.outcome === outcome));
  const verdict = telling ?? verdicts[0] ?? cannotTell(claim.target);
  if (verdict.outcome === 'holds' && 'only' in claim && claim.only) return judgeOnly(claim.target, pages, verdict);
  if (telling || pages.length === 1 || isAboutLast(claim.target)) return verdict;
  return {
    ...verdict,
    message: about(claim.target, '@ is nowhere in the whole list.', '@はリストのどこにもありません。'),
  };
}

/** The list that a claim is about as a whole. */
function listOf(claim: SimpleClaim): Target | undefined {
  const { target } = claim;
  const holder = holderList(target);
  if (claim.kind === 'count') return listCountedBy(target) ?? holder;
  const isWhole = 'wholeList' in claim && claim.wholeList;
  return isWhole || isAboutLast(target) ? (holder ?? { role: 'list' }) : undefined;
}

function holderList(target: Target | undefined): Target | undefined {
  if (!target) return undefined;
  return isList(target) ? { ...target, ordinal: undefined } : holderList(target.within);
}

function isAboutLast(target: Target | undefined): boolean {
  return target !== undefined && ((target.ordinal ?? 0) < 0 || isAboutLast(target.within));
}

/** Whether more rows could not change the verdict. */
function isSettled(claim: SimpleClaim, verdict: Verdict): boolean {
  if (isAboutLast(claim.target)) return false;
  if (claim.kind === 'count') {
    if (isLowerBound(claim.comparison)) return verdict.outcome === 'holds';
    return verdict.outcome === 'disproved' && Number(verdict.actual) >= claim.count;
  }
  if (claim.kind === 'absent') return verdict.outcome === 'disproved';
  return 'only' in claim && claim.only
    ? verdict.outcome === 'disproved' && verdict.actual !== undefined
    : verdict.outcome === 'holds';
}

/** Every row of the list has the label. */
function judgeOnly(target: Target, pages: readonly IndexedPage[], found: Verdict): Verdict {
  const list = holderList(target) ?? { role: 'list' };
  const rows = itemsAcross(pages, (search) => rowsIn(list, search));
  if (!rows) return cannotTell(target);
  const matches = new Map(pages.map(({ search }) => [search, labelled(target, search)]));
  const matchesIn = (row: Item): Match[] =>
    row.flatMap(({ node, search }) => matches.get(search)?.filter((match) => holds(search.ui, node, match.node)) ?? []);
  const wordsIn = (row: Item): string | undefined => row.flatMap(({ node }) => subtree(node).map(textOf)).find(Boolean);
  const others = rows.filter((row) => !matchesIn(row).some((match) => isAccepted(match.kind, 'check')));
  if (others.length === 0)
    return { ...found, ...proved(about(target, 'Every row of the list has @.', 'リストのすべての行に@があります。')) };
  // A row that the list's edge cuts may have the label in the part that is hidden.
  const isWhole = (row: Item): boolean => row.some(({ node }) => !isAtEdge(node));
  const [words] = others
    .filter((row) => isWhole(row) && matchesIn(row).length === 0)
    .flatMap((row) => wordsIn(row) ?? []);
  if (words === undefined) return cannotTell(target);
  const message = { en: `The list also has ${quote(words)}.`, ja: `リストには ${quote(words)} もあります。` };
  return disproved(message, { actual: words });
}

function isAtEdge(row: UiNode): boolean {
  const scroller = row.parent && scrollerOf(row.parent);
  return (
    scroller !== undefined && (row.bounds.top <= scroller.bounds.top || row.bounds.bottom >= scroller.bounds.bottom)
  );
}
