import { type Bounds, enclose, heightOf, type Point, sameColumn, sameRow, widthOf } from '../../common/geometry.ts';
import type { Search } from '../locate/search.ts';
import type { UiNode } from '../tree/node.ts';

/** A `ListPage`, ready to be searched. */
export interface IndexedPage {
  search: Search;
  offset?: Point;
}

/** One thing in a list, as each page that shows it has it. */
export type Item = { node: UiNode; search: Search }[];

/** A thinner part of a row cannot be placed for sure, and the next page shows more of it. */
const MIN_SIZE_DP = 4;

/** Joins the nodes of every page by where they lie in the whole list. Undefined if some page cannot be placed. */
export function itemsAcross(
  pages: readonly IndexedPage[],
  nodesOn: (search: Search) => UiNode[] | undefined,
): Item[] | undefined {
  const placed: { bounds: Bounds; item: Item }[] = [];
  for (const { search, offset } of pages) {
    const nodes = nodesOn(search);
    if (!nodes || !offset) return undefined;
    const earlier = [...placed];
    const isSliver = ({ bounds }: UiNode): boolean =>
      Math.min(widthOf(bounds), heightOf(bounds)) < MIN_SIZE_DP * search.ui.dp;
    for (const node of nodes.filter((one) => pages.length === 1 || !isSliver(one))) {
      const { left, top, right, bottom } = node.bounds;
      const bounds = { left: left + offset.x, top: top + offset.y, right: right + offset.x, bottom: bottom + offset.y };
      const same = earlier.findLast((other) => sameRow(other.bounds, bounds) && sameColumn(other.bounds, bounds));
      if (same) {
        same.item.push({ node, search });
        same.bounds = enclose(same.bounds, bounds);
      } else {
        placed.push({ bounds, item: [{ node, search }] });
      }
    }
  }
  return placed.map(({ item }) => item);
}
