import type { Bounds, Point } from '../../common/geometry.ts';
import {
  areaOf,
  boundsOf,
  centerOf,
  heightOf,
  holdsPoint,
  intersect,
  overlaps,
  shareInside,
  widthOf,
} from '../../common/geometry.ts';
import type { UiNode } from '../tree/node.ts';
import { closest } from '../tree/node.ts';
import { isTab } from './landmarks.ts';
import { isScroller, scrollsSideways } from './lists.ts';
import { holds, lowest, type ScreenIndex } from './screen-index.ts';

/** Where a node can be touched, or what is in the way. */
export type Reach = { free: Bounds; point: Point } | { blockedBy: UiNode | 'keyboard' | 'system bar' };

interface Clipping {
  scroller: UiNode;
  side: 'up' | 'down';
}

const MAX_PIECES = 24;

/** A point on `node` that no other control, key or bar would take. It is on `aim` if that can be. */
export function reachOf(ui: ScreenIndex, node: UiNode, aim: UiNode = node): Reach {
  const { keyboard, systemBars, display } = ui.screen;
  const shown = intersect(node.bounds, boundsOf(display));
  const clearOfBars = subtract([shown], systemBars);
  if (clearOfBars.length === 0) return { blockedBy: 'system bar' };
  const open = subtract(clearOfBars, keyboard ? [keyboard] : []);
  if (!open.some((piece) => heightOf(piece) * 3 >= Math.min(heightOf(shown), 150))) {
    if (keyboard && overlaps(keyboard, shown)) return { blockedBy: 'keyboard' };
  }
  const rivals = ui.controls.filter(
    (other) => other.clickable && overlaps(other.bounds, shown) && !holds(ui, other, node),
  );
  const covers = rivals.filter((other) => liesOver(ui, other, node));
  // A tap beside a dialog is a tap on its scrim; a tap on the dialog's text is not.
  const content =
    node.children.length > 0 && areaOf(shown) * 2 > areaOf(ui.area) && aim === node ? contentOf(ui, node) : [];
  const attempts = [[...rivals.filter((other) => shareInside(shown, other.bounds) < 1), ...covers, ...content], covers];
  for (const obstacles of attempts) {
    const pieces = subtract(
      open,
      obstacles.map((other) => (covers.includes(other) ? shadowOf(ui, other) : other.bounds)),
    );
    const [free] = lowest(pieces, (piece) => -areaOf(piece));
    if (free) return { free, point: pointIn(free, centerOf(aim.bounds)) };
  }
  return { blockedBy: covers[0] ?? 'system bar' };
}

/** The control that hides all of a node, such as a sheet or a page laid over it. */
export function coverOf(ui: ScreenIndex, node: UiNode): UiNode | undefined {
  return ui.controls.find(
    (other) =>
      other.clickable &&
      shareInside(node.bounds, other.bounds) > 0.95 &&
      !holds(ui, other, node) &&
      liesOver(ui, other, node),
  );
}

/** The scroller whose edge has cut `free` down to a sliver, and the side on which the rest is hidden. */
export function clippingOf(ui: ScreenIndex, node: UiNode, free: Bounds): Clipping | undefined {
  const scroller = closest(
    node.parent,
    (above) =>
      above.scrollable &&
      isScroller(above) &&
      !scrollsSideways(above) &&
      heightOf(above.bounds) > heightOf(node.bounds) * 3,
  );
  const { width, height } = ui.screen.display;
  if (!scroller || heightOf(free) >= Math.min(width, height) * 0.04) return undefined;
  if (free.bottom >= scroller.bounds.bottom || free.bottom < node.bounds.bottom) return { scroller, side: 'down' };
  return free.top <= scroller.bounds.top || free.top > node.bounds.top ? { scroller, side: 'up' } : undefined;
}

/** A row at the edge of its list that is shorter than its neighbour is only partly in view. */
export function cutOff(node: UiNode): Clipping | undefined {
  const row = closest(node, (one) => one.parent?.scrollable === true);
  const scroller = row?.parent;
  if (!row || !scroller) return undefined;
  const side = node.bounds.bottom >= scroller.bounds.bottom ? 'down' : 'up';
  const neighbour = scroller.children[scroller.children.indexOf(row) + (side === 'down' ? -1 : 1)];
  const atEdge = side === 'down' || node.bounds.top <= scroller.bounds.top;
  const shorter = neighbour?.className === row.className && heightOf(row.bounds) < heightOf(neighbour.bounds) * 0.9;
  return atEdge && shorter ? { scroller, side } : undefined;
}

/** Whether `upper` is drawn over `lower`, as far as the tree tells. */
function liesOver(ui: ScreenIndex, upper: UiNode, lower: UiNode): boolean {
  if (holds(ui, lower, upper)) return false;
  const upperBranch = closest(upper, (node) => !node.parent || holds(ui, node.parent, lower));
  const lowerBranch = closest(lower, (node) => node.parent === upperBranch?.parent);
  if (!upperBranch?.parent || !lowerBranch) return false;
  const [upperOrder, lowerOrder] = [upperBranch.drawingOrder ?? 0, lowerBranch.drawingOrder ?? 0];
  // What stands still lies over what scrolls beneath it.
  const scrolls = (node: UiNode, branch: UiNode): boolean => {
    const scroller = closest(node.parent, (above) => above.scrollable);
    return scroller !== undefined && holds(ui, branch, scroller);
  };
  const small = areaOf(upper.bounds) * 4 < areaOf(ui.area);
  if (small && scrolls(upper, upperBranch) !== scrolls(lower, lowerBranch)) return scrolls(lower, lowerBranch);
  if (upperOrder !== lowerOrder) return upperOrder > lowerOrder;
  // Without that, only a large later layer is known to be on top: small siblings are listed by position.
  return !small && (ui.entries.get(upperBranch)?.index ?? 0) > (ui.entries.get(lowerBranch)?.index ?? 0);
}

/** A floating tab is part of a bar, and the tree shows neither the bar's gaps nor its margins. */
function shadowOf(ui: ScreenIndex, cover: UiNode): Bounds {
  const isLow = cover.bounds.top > ui.area.top + heightOf(ui.area) * 0.8;
  return isLow && isTab(ui, cover) ? { ...ui.area, top: cover.bounds.top } : cover.bounds;
}

function contentOf(ui: ScreenIndex, backdrop: UiNode): UiNode[] {
  const panel = closest(
    ui.texts.find((text) => text !== backdrop && holds(ui, backdrop, text)),
    (node) => node.parent !== undefined && areaOf(node.parent.bounds) >= areaOf(backdrop.bounds) * 0.9,
  );
  return panel ? [panel] : [];
}

function pointIn(free: Bounds, wanted: Point): Point {
  const margin = Math.min(widthOf(free), heightOf(free)) / 5;
  const inner = {
    left: free.left + margin,
    top: free.top + margin,
    right: free.right - margin,
    bottom: free.bottom - margin,
  };
  return holdsPoint(inner, wanted) ? wanted : centerOf(free);
}

/** The largest rectangles that remain of `areas` once the obstacles are cut out. They may overlap. */
function subtract(areas: readonly Bounds[], obstacles: readonly Bounds[]): Bounds[] {
  let pieces = areas.filter((area) => areaOf(area) > 0);
  for (const cut of obstacles) {
    pieces = pieces
      .flatMap((piece) =>
        overlaps(piece, cut)
          ? [
              { ...piece, bottom: cut.top },
              { ...piece, top: cut.bottom },
              { ...piece, right: cut.left },
              { ...piece, left: cut.right },
            ].filter((rest) => widthOf(rest) > 3 && heightOf(rest) > 3)
          : [piece],
      )
      .toSorted((a, b) => areaOf(b) - areaOf(a))
      .slice(0, MAX_PIECES);
  }
  return pieces;
}
