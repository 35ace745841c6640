import { type Bounds, enclose, heightOf, type Point, sameColumn, sameRow, widthOf } from '../../common/geometry.ts';
import { holds } from '../layout/screen-index.ts';
import type { Search } from '../locate/search.ts';
import type { Screen, UiNode } from '../tree/node.ts';

/** One screenful of a list that was scrolled. */
export interface ListPage {
  screen: Screen;
  /** The node that was scrolled. */
  list: UiNode;
  /** How far the list has moved since the page before, if that could be told. */
  shift?: number;
  /** It moved less far than the finger. */
  stoppedShort?: boolean;
}

/** A page, ready to be searched. `offset` is from the first page. With no `list`, it is a screen that was not scrolled. */
export interface IndexedPage {
  search: Search;
  offset?: Point;
  list?: UiNode;
}

export type ScrolledPage = IndexedPage & ListPage;

/** One thing in a list, as each page that shows it has it. */
export type Item = { node: UiNode; search: Search }[];

/** A thinner part of a row cannot be placed for sure, and the next page shows more of it. */
const MIN_SIZE_DP = 4;

/** Joins the nodes of every page by where they lie in the whole list. Undefined if some page cannot be placed. */
export function itemsAcross(
  pages: readonly IndexedPage[],
  nodesOn: (search: Search) => UiNode[] | undefined,
): Item[] | undefined {
  const placed: { bounds: Bounds; item: Item; isFixed: boolean }[] = [];
  for (const { search, offset, list } of pages) {
    const nodes = nodesOn(search);
    if (!nodes || !offset) return undefined;
    const earlier = [...placed];
    const isSliver = ({ bounds }: UiNode): boolean =>
      Math.min(widthOf(bounds), heightOf(bounds)) < MIN_SIZE_DP * search.ui.dp;
    for (const node of nodes.filter((one) => pages.length === 1 || !isSliver(one))) {
      const { left, top, right, bottom } = node.bounds;
      // What stands outside the list is on every page.
      const isFixed = list !== undefined && !holds(search.ui, list, node);
      const { x, y } = isFixed ? { x: 0, y: 0 } : offset;
      const bounds = { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
      const same = earlier.findLast(
        (other) => other.isFixed === isFixed && sameRow(other.bounds, bounds) && sameColumn(other.bounds, bounds),
      );
      if (same) {
        same.item.push({ node, search });
        same.bounds = enclose(same.bounds, bounds);
      } else {
        placed.push({ bounds, item: [{ node, search }], isFixed });
      }
    }
  }
  return placed.map(({ item }) => item);
}
