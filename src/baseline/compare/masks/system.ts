import type { Bounds } from '../../../common/geometry.ts';
import { areaOf, boundsOf, enclose, sameRow } from '../../../common/geometry.ts';
import type { Screen, ScreenLine, UiNode } from '../../../screen/tree/node.ts';
import { subtree } from '../../../screen/tree/node.ts';
import type { Area } from '../../store/format.ts';
import { areaAt, BUILT_IN_MASKS } from './area.ts';

// In dp. A status bar is 24 high, and up to about 56 beside a camera cut-out.
const STATUS_BAR = 56;
const NAVIGATION_BAR = 48;
const SCROLLBAR = 4;
const CARET = 3;
const TOAST = { width: 340, nearest: 24, farthest: 140 };

/** System bars, scrollbars and the caret, which are masked even on a verdict's screen. `dp` is pixels per dp. */
export function systemUiAreas(screen: Screen, lines: readonly ScreenLine[], dp: number): Area[] {
  const nodes = subtree(screen.top).filter((node) => areaOf(node.bounds) > 0);
  const bars = screen.systemBars.length > 0 ? screen.systemBars : inferBars(screen, nodes, lines, dp);
  const fields = nodes.filter((node) => node.editable && node.focused);
  return [
    ...bars.filter((bar) => areaOf(bar) > 0).map((bar) => areaAt(BUILT_IN_MASKS.bars, bar)),
    ...nodes.filter((node) => node.scrollable).flatMap((node) => scrollbarAreas(node, Math.ceil(SCROLLBAR * dp))),
    ...fields.map(({ bounds }) => ({ ...areaAt(BUILT_IN_MASKS.caret, bounds), line: Math.ceil(CARET * dp) })),
  ];
}

/** The keyboard and toasts. */
export function overlayAreas({ keyboard, toasts, display }: Screen, dp: number): Area[] {
  const areas = keyboard ? [areaAt(BUILT_IN_MASKS.keyboard, keyboard)] : [];
  if (toasts.length === 0) return areas;
  // The tree gives a toast no bounds, so this is where Android puts one of up to two lines.
  const margin = Math.max(0, (display.width - TOAST.width * dp) / 2);
  const floor = keyboard?.top ?? display.height;
  const top = floor - (TOAST.farthest + (keyboard ? 0 : NAVIGATION_BAR)) * dp;
  const toast = { left: margin, top, right: display.width - margin, bottom: floor - TOAST.nearest * dp };
  return [...areas, areaAt(BUILT_IN_MASKS.toast, toast)];
}

/** Estimates the system bars, which a single-window tree omits, without covering any app content. */
function inferBars(screen: Screen, nodes: readonly UiNode[], lines: readonly ScreenLine[], dp: number): Bounds[] {
  const display = boundsOf(screen.display);
  const backdrop = (bar: string): Bounds | undefined =>
    nodes.find((node) => node.id === `android:id/${bar}BarBackground`)?.bounds;
  const content = lines.map(({ node }) => node).filter(({ bounds }) => areaOf(bounds) < areaOf(display) / 2);
  // A header often extends under the status bar, but its text and icons do not.
  const tops = content.filter((node) => node.children.length === 0 || node.text).map(({ bounds }) => bounds.top);
  const frame = screen.windows.map((root) => root.bounds).reduce(enclose, screen.top.bounds);
  const within = (margin: number, limit: number): number => (margin > 0 && margin <= limit * dp ? margin : 0);

  const top = within(frame.top, STATUS_BAR) || Math.min(STATUS_BAR * dp, ...tops);
  const bottom =
    within(display.bottom - frame.bottom, NAVIGATION_BAR + 1) ||
    Math.min(NAVIGATION_BAR * dp, ...content.map(({ bounds }) => display.bottom - bounds.bottom));
  // In landscape the navigation bar stands at one side. A dialog has a margin on both.
  const left = frame.right === display.right ? within(frame.left, STATUS_BAR) : 0;
  const right = frame.left === 0 ? within(display.right - frame.right, STATUS_BAR) : 0;
  return [
    backdrop('status') ?? { ...display, bottom: Math.floor(top) },
    backdrop('navigation') ?? { ...display, top: display.bottom - Math.floor(bottom) },
    { ...display, right: left },
    { ...display, left: display.right - right },
  ];
}

function scrollbarAreas({ bounds, children, className }: UiNode, thickness: number): Area[] {
  const rows = children.map((child) => child.bounds).filter((row) => areaOf(row) > 0);
  const [first] = rows;
  const sideBySide = first && rows.length > 1 && rows.every((row) => sameRow(row, first));
  if (className.includes('Horizontal') || sideBySide) {
    return [areaAt(BUILT_IN_MASKS.scrollbar, { ...bounds, top: bounds.bottom - thickness })];
  }
  const edge = areaAt(BUILT_IN_MASKS.scrollbar, { ...bounds, left: bounds.right - thickness });
  const right = Math.max(...rows.map((row) => row.right));
  if (!first || right >= bounds.right) return [edge];
  // In a padded list the scrollbar overlaps the rows, so only a thin vertical line may differ there.
  return [
    edge,
    { ...areaAt(BUILT_IN_MASKS.scrollbar, { ...bounds, left: right - thickness, right }), line: thickness },
  ];
}
