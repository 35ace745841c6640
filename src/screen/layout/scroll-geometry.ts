import type { Bounds, Point } from '../../common/geometry.ts';
import { areaOf, heightOf, holdsPoint, intersect, overlaps, widthOf } from '../../common/geometry.ts';
import type { Direction } from '../../language/intent.ts';
import type { UiNode } from '../tree/node.ts';
import type { Stroke } from '../tree/results.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { isScroller, scrollsSideways } from './lists.ts';
import { holds, isBackdrop, lowest, type ScreenIndex } from './screen-index.ts';

/** A scroll moves this much of the viewport, so that every row is whole in at least one look. */
export const SCROLL_SHARE = 0.6;
/** Enough to bring a clipped row in. */
export const NUDGE_SHARE = 0.25;
export const SWIPE_SHARE = 0.75;

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export function isSideways(direction: Direction): boolean {
  return direction === 'left' || direction === 'right';
}

/** The largest node that scrolls that way (the innermost of equals), else the window. */
export function mainScroller(ui: ScreenIndex, direction: Direction): UiNode {
  const able = ui.nodes.filter(
    (node) => node.scrollable && isScroller(node) && scrollsSideways(node) === isSideways(direction),
  );
  return lowest(able, (node) => -areaOf(node.bounds)).at(-1) ?? ui.screen.top;
}

/** A stroke across `node` that ends on the `finger` side. */
export function strokeOn(ui: ScreenIndex, node: UiNode, finger: Direction, share: number): Stroke {
  const area = usableArea(ui, node);
  const obstacles = ui.controls.filter(
    (other) =>
      overlaps(other.bounds, area) &&
      !holds(ui, other, node) &&
      (holds(ui, node, other) ? kindOf(other) === 'slider' : !isBackdrop(ui, other)),
  );
  const sign = finger === 'down' || finger === 'right' ? 1 : -1;
  const at = (along: number, across: number): Point => {
    const [x, y] = isSideways(finger) ? [0.5 + sign * along, across] : [across, 0.5 + sign * along];
    return { x: Math.round(area.left + widthOf(area) * x), y: Math.round(area.top + heightOf(area) * y) };
  };
  const strokeFrom = (start: number, across: number): Stroke => ({
    from: at(-start, across),
    to: at(share / 2, across),
  });
  // A stroke that starts on a floating button or a bar moves nothing.
  const options = [share / 2, share / 4, 0].flatMap((start) =>
    [0.5, 0.3, 0.7].map((across) => strokeFrom(start, across)),
  );
  return (
    options.find(({ from }) => !obstacles.some((other) => holdsPoint(other.bounds, from))) ?? strokeFrom(share / 2, 0.5)
  );
}

/** Clear of the keyboard and of the edges where the system's own gestures begin. */
function usableArea(ui: ScreenIndex, node: UiNode): Bounds {
  const { display, keyboard } = ui.screen;
  const edge = Math.round(Math.min(display.width, display.height) * 0.06);
  const bottom = Math.min(display.height - edge, keyboard?.top ?? display.height);
  const area = intersect(node.bounds, { left: edge, top: edge, right: display.width - edge, bottom });
  return areaOf(area) > 0 ? area : node.bounds;
}
