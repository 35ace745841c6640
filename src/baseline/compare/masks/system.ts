import { areaOf, sameRow } from '../../../common/geometry.ts';
import type { Screen, UiNode } from '../../../screen/tree/node.ts';
import { subtree } from '../../../screen/tree/node.ts';
import type { Area } from '../../store/format.ts';
import { areaAt, BUILT_IN_MASKS } from './area.ts';
import { NAVIGATION_BAR, systemBarsOf } from './bars.ts';
import { shownWindows, uncovered } from './windows.ts';

// In dp.
const SCROLLBAR = 4;
const CARET = 3;
const TOAST = { width: 340, nearest: 24, farthest: 140 };

/** System bars, scrollbars and the caret, which are masked even on a verdict's screen. `dp` is pixels per dp. */
export function systemUiAreas(screen: Screen, dp: number): Area[] {
  const inWindows = shownWindows(screen).flatMap((window) => {
    // A field behind a dialog keeps drawing its caret, whatever its last tree said of the focus.
    const areas = caretAndScrollbarAreas(window.root, dp, (field) => field.focused || window.root !== screen.top);
    return uncovered(areas, window, dp);
  });
  return [...systemBarsOf(screen, dp).map((bar) => areaAt(BUILT_IN_MASKS.bars, bar)), ...inWindows];
}

export function caretAndScrollbarAreas(root: UiNode, dp: number, hasCaret: (field: UiNode) => boolean): Area[] {
  const nodes = subtree(root).filter((node) => areaOf(node.bounds) > 0);
  const fields = nodes.filter((node) => node.editable && hasCaret(node));
  return [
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
