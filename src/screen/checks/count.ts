import { areaOf } from '../../common/geometry.ts';
import type { Claim, Comparison, Target } from '../../language/intent.ts';
import { rowsOf } from '../layout/lists.ts';
import { entryOf, holds, inReadingOrder, inside, nth, type ScreenIndex } from '../layout/screen-index.ts';
import { isAccepted, rankOf } from '../locate/accept.ts';
import { locate, locateAnchors } from '../locate/locate.ts';
import { about } from '../locate/messages.ts';
import { isList, regionOf } from '../locate/regions.ts';
import { narrow } from '../locate/scope.ts';
import { type Match, matchOf, type Search, subjectOf } from '../locate/search.ts';
import type { UiNode } from '../tree/node.ts';
import type { Verdict } from '../tree/results.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { type IndexedPage, type Item, itemsAcross } from './list-items.ts';
import { isBlind } from './presence.ts';
import { cannotTell, disproved, isLiteral, proved, undecided } from './verdict.ts';

type CountClaim = Extract<Claim, { kind: 'count' }>;

export const COMPARE: Readonly<Record<Comparison, (actual: number, stated: number) => boolean>> = {
  exactly: (actual, stated) => actual === stated,
  'at-least': (actual, stated) => actual >= stated,
  'at-most': (actual, stated) => actual <= stated,
  'more-than': (actual, stated) => actual > stated,
  'fewer-than': (actual, stated) => actual < stated,
};

export const SIGNS: Readonly<Record<Comparison, string>> = {
  exactly: '',
  'at-least': '≥ ',
  'at-most': '≤ ',
  'more-than': '> ',
  'fewer-than': '< ',
};

/** A list that is this many times smaller than another is not "the list". */
const MINOR_LIST_RATIO = 4;

/** Counts across every page of a list, or on the one screen. */
export function judgeCount({ target, comparison, count }: CountClaim, pages: readonly IndexedPage[]): Verdict {
  const list = listCountedBy(target);
  // What may be there, and what surely is.
  const most = itemsAcross(pages, (search) => (list ? rowsIn(list, search) : matchesOf(target, search, 'possible')));
  const least = list ? most && withoutOddOnes(most) : itemsAcross(pages, (search) => matchesOf(target, search, 'sure'));
  const fits = (items: readonly Item[]): boolean => COMPARE[comparison](items.length, count);
  const isBetween = comparison === 'exactly' && least && most && least.length < count && count < most.length;
  if (!most || !least || fits(most) !== fits(least) || isBetween)
    return undecided(
      about(target, 'The tree does not show what to count for @.', 'UIツリーでは@の件数を数えられません。'),
    );
  const items = list ? most : least;
  const actual = items.length;
  const message =
    pages.length > 1
      ? about(target, `@: ${actual} in the whole list.`, `@はリスト全体で${actual}件あります。`)
      : about(target, `@: ${actual} on screen.`, `@は画面上に${actual}件あります。`);
  if (!fits(items)) return disproved(message, { expected: `${SIGNS[comparison]}${count}`, actual: String(actual) });
  if (!isLowerBound(comparison) && pages.some(({ search }) => isBlind(search.ui))) return cannotTell(target);
  return proved(
    message,
    items.flatMap(([first]) => first?.node ?? []),
    list ? [] : undefined,
  );
}

export function isLowerBound(comparison: Comparison): boolean {
  return comparison === 'at-least' || comparison === 'more-than';
}

/** Whether even one would be too many. */
export function allowsNone({ comparison, count }: CountClaim): boolean {
  return !isLowerBound(comparison) && count < (comparison === 'fewer-than' ? 2 : 1);
}

/** The list whose rows a count is about. Undefined when it counts the nodes that have a label or a role. */
export function listCountedBy(target: Target): Target | undefined {
  const { role, label, within, near, position, quoted, partial } = target;
  if (isList(target) && !partial) return target;
  if (role && role !== 'item') return undefined;
  if (label === undefined)
    return isList(within) && !near && !position ? within : { role: 'list', within, near, position };
  // "5 products" counts rows, not the word.
  return quoted ? undefined : { ...target, role: 'list' };
}

/** The one list that a target means, or failing that the one that it would mean if it did not say where. */
export function mainListOf(target: Target, search: Search): UiNode | undefined {
  return placedListOf(target, search) ?? mainAmong(regionOf(target, search), search.ui);
}

function placedListOf(target: Target, search: Search): UiNode | undefined {
  const { ui, released } = search;
  const lists = regionOf(target, search);
  if (released) return mainAmong(lists, ui);
  const matches = lists.map((list) => matchOf(ui, list));
  const placed = narrow(matches, target, search, (anchor) => locateAnchors(anchor, search)).candidates;
  const nodes = inReadingOrder(placed, ({ node }) => node.bounds).map(({ node }) => node);
  if (target.ordinal !== undefined) return nth(nodes, target.ordinal)[0];
  return mainAmong(
    lists.filter((list) => nodes.includes(list)),
    ui,
  );
}

function mainAmong(lists: readonly UiNode[], ui: ScreenIndex): UiNode | undefined {
  // A list that only wraps another is not the one meant.
  const [list, ...others] = lists.filter(
    (one) => !(one.children.length === 1 && lists.some((other) => other !== one && holds(ui, one, other))),
  );
  const isMinor = (other: UiNode): boolean =>
    list !== undefined && (holds(ui, list, other) || areaOf(other.bounds) * MINOR_LIST_RATIO < areaOf(list.bounds));
  return others.every(isMinor) ? list : undefined;
}

export function rowsIn(target: Target, search: Search): UiNode[] | undefined {
  const { ui } = search;
  const list = placedListOf(target, search);
  const isSpinner = (row: UiNode): boolean =>
    entryOf(ui, row).texts === 0 && inside(ui, ui.nodes, row).some((node) => kindOf(node) === 'progress');
  return list && rowsOf(ui, list)?.filter((row) => !isSpinner(row));
}

/** A row with far less to say than the others may be a heading, a divider or a sliver. */
function withoutOddOnes(rows: readonly Item[]): Item[] {
  const textsIn = (row: Item): number => Math.max(...row.map(({ node, search }) => entryOf(search.ui, node).texts));
  const usual = rows.map(textsIn).toSorted((a, b) => a - b)[rows.length >> 1] ?? 0;
  return rows.filter((row) => textsIn(row) * 3 > usual || usual === 0);
}

function matchesOf(target: Target, search: Search, which: 'sure' | 'possible'): UiNode[] | undefined {
  const { matches, candidates, lost, bySection } = locate(target, search);
  if (lost || bySection || (candidates.length === 0 && !isLiteral(target, search))) return undefined;
  const closest = Math.max(rankOf(matches[0] ?? { kind: 'line' }), rankOf({ kind: 'line' }));
  const isSure = (match: Match): boolean => isAccepted(match.kind, 'check') && rankOf(match) <= closest;
  return [...new Set((which === 'sure' || search.released ? candidates.filter(isSure) : candidates).map(subjectOf))];
}
