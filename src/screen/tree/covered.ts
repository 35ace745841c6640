import type { Screen, UiNode } from './node.ts';
import { hasContentView, isOverlay } from './overlay.ts';

/**
 * The app's windows that show behind those of `screen`, from the screen that was read before it. Android lists windows
 * for accessibility from the front, and stops at the first modal one, since nothing behind that can be touched.
 */
export function coveredWindows(screen: Screen, previous: Screen | undefined, packageName: string): UiNode[] {
  // After a rotation the windows behind are laid out anew.
  if (previous?.display.width !== screen.display.width) return [];
  const ownWindows = ({ windows }: Screen): UiNode[] => windows.filter((root) => root.packageName === packageName);
  const shown = [screen.top, ...ownWindows(screen)];
  if (!shown.every((root) => isOverlay(root, screen.display))) return [];

  const known = [...ownWindows(previous), ...previous.covered];
  // The windows that were in front of one that is in the tree again have closed.
  const lastShown = known.findLastIndex((old) => shown.some((root) => isSameWindow(old, root)));
  // A dialog may stay open behind the next one, but a menu closes when an item is chosen.
  return known.slice(lastShown + 1).filter((root) => !isPopup(root, screen));
}

function isSameWindow(a: UiNode, b: UiNode): boolean {
  if (a.windowId && b.windowId) return a.windowId === b.windowId;
  // A dialog keeps its width when its text changes or the keyboard moves it.
  const isAsWide = a.bounds.left === b.bounds.left && a.bounds.right === b.bounds.right;
  return a.packageName === b.packageName && isAsWide && a.bounds.top > 0 === b.bounds.top > 0;
}

function isPopup(root: UiNode, { display }: Screen): boolean {
  return isOverlay(root, display) && !hasContentView(root);
}
