import { areaOf, type Bounds, heightOf, overlaps, subtract, widthOf } from '../../../common/geometry.ts';
import type { Screen, UiNode } from '../../../screen/tree/node.ts';
import { isOverlay, panelOf } from '../../../screen/tree/overlay.ts';
import type { Area } from '../../store/format.ts';
import { boundsAt, boxOf } from './area.ts';

/** In dp. The radius of a Material dialog's corners. */
const CORNER = 28;

export interface ShownWindow {
  root: UiNode;
  /** The panels of the windows in front of it. */
  front: Bounds[];
  /** Whether its tree is only remembered. */
  isRemembered: boolean;
}

/** The top window and those that show behind it, front first. */
export function shownWindows({ top, windows, covered, systemBars, keyboard, display }: Screen): ShownWindow[] {
  const isKeyboard = (root: UiNode): boolean => keyboard !== undefined && root.packageName !== top.packageName;
  const behind = windows
    .slice(windows.indexOf(top) + 1)
    .filter((root) => root !== top && !systemBars.includes(root.bounds) && !isKeyboard(root));
  const shown: ShownWindow[] = [];
  const front: Bounds[] = [];
  for (const root of [top, ...behind, ...covered].filter(({ bounds }) => areaOf(bounds) > 0)) {
    shown.push({ root, front: [...front], isRemembered: covered.includes(root) });
    if (!isOverlay(root, display)) break;
    front.push(panelOf(root, display) ?? root.bounds);
  }
  return shown;
}

/** What the windows in front hide of this one. It shows through their rounded corners. */
export function hiddenPartsOf({ front }: ShownWindow, dp: number): Bounds[] {
  return front.flatMap((panel) => {
    const corner = Math.floor(Math.min(CORNER * dp, widthOf(panel) / 4, heightOf(panel) / 4));
    return [
      { ...panel, left: panel.left + corner, right: panel.right - corner },
      { ...panel, top: panel.top + corner, bottom: panel.bottom - corner },
    ];
  });
}

/** The parts of a window's areas that no window in front hides. */
export function uncovered(areas: readonly Area[], window: ShownWindow, dp: number): Area[] {
  const hidden = hiddenPartsOf(window, dp);
  return areas.flatMap((area) => {
    const parts = area.line ? largestParts(boundsAt(area), hidden) : subtract(boundsAt(area), hidden);
    return parts.map((part) => ({ ...area, at: boxOf(part) }));
  });
}

/** The parts overlap, so that a vertical line lies whole in one of them. */
function largestParts(whole: Bounds, holes: readonly Bounds[]): Bounds[] {
  const around = (area: Bounds, hole: Bounds): Bounds[] => {
    if (!overlaps(area, hole)) return [area];
    const sides = [{ right: hole.left }, { left: hole.right }, { bottom: hole.top }, { top: hole.bottom }];
    return sides.map((side) => ({ ...area, ...side })).filter((part) => areaOf(part) > 0);
  };
  return holes.reduce((parts, hole) => parts.flatMap((part) => around(part, hole)), [whole]);
}
