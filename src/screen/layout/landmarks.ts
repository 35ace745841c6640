import type { Bounds } from '../../common/geometry.ts';
import { areaOf, boundsOf, centerOf, heightOf, overlaps, sameRow, widthOf } from '../../common/geometry.ts';
import { fold, wordsOfIdentifier } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, shortClass, shortId, wordsOn } from '../tree/node.ts';
import { isToggle, kindOf } from '../tree/widget-kind.ts';
import { isScroller } from './lists.ts';
import {
  around,
  controlOf,
  holds,
  inReadingOrder,
  inside,
  isBackdrop,
  lowest,
  placeOf,
  type View,
} from './screen-index.ts';

/** The fixed parts of a screen. Each function gives the nodes that make up the part, or none if it is not there. */

const SCRIM =
  /^(dismiss|scrim|close sheet|close navigation menu|閉じる|スクリム|シートを閉じる|ナビゲーション ?メニューを閉じる)$/;
const FLUTTER_TAB = /\n(tab \d+ of \d+|タブ: ?\d+\/\d+)/i;

export function isNamed(node: UiNode, pattern: RegExp): boolean {
  return pattern.test(wordsOfIdentifier(`${shortId(node)} ${shortClass(node)}`));
}

/** A toolbar that says it is one. */
export function toolbarsOf(view: View): UiNode[] {
  const { height } = view.screen.display;
  return view.nodes.filter(
    (node) =>
      node.children.length > 0 &&
      node.bounds.top < view.area.top + height * 0.15 &&
      heightOf(node.bounds) < height * 0.35 &&
      isNamed(node, /\b(tool ?bar|action bar|app ?bar|top bar|title bar|header)\b/) &&
      !closest(node.parent, (above) => kindOf(above) === 'list'),
  );
}

export function headerOf(view: View): UiNode[] {
  const toolbars = toolbarsOf(view);
  if (toolbars.length > 0) return toolbars;
  const limit = view.area.top + Math.max(view.screen.display.height, view.screen.display.width) * 0.14;
  const high = [...view.texts, ...view.controls].filter(
    (node) =>
      centerOf(node.bounds).y < limit && !isBackdrop(view, node) && !closest(node, (above) => kindOf(above) === 'list'),
  );
  const [first] = lowest(high, (node) => node.bounds.top);
  return high.filter((node) => first && node.bounds.top < first.bounds.bottom + heightOf(first.bounds) / 4);
}

export function footerOf(view: View): UiNode[] {
  const named = view.nodes.filter(
    (node) =>
      node.children.length > 0 &&
      node.bounds.top > view.area.top + heightOf(view.area) / 2 &&
      isNamed(node, /\b(bottom (nav|navigation|bar|app bar|tabs?)|footer|tab bar)\b/),
  );
  if (named.length > 0) return named;
  const parts = [...view.controls, ...view.texts].filter((node) => heightOf(node.bounds) < heightOf(view.area) / 5);
  const fixed = parts.filter((node) => !closest(node.parent, (above) => isScroller(above) && above.scrollable));
  const [last] = lowest(fixed, (node) => -node.bounds.bottom);
  const row = fixed.filter(
    (node) => last && heightOf(last.bounds) + last.bounds.top > node.bounds.top && node.bounds.bottom > last.bounds.top,
  );
  const isLow = last && last.bounds.bottom > view.area.top + heightOf(view.area) * 0.85;
  return isLow || row.some((node) => isTab(view, node)) ? row : [];
}

export function scrimOf(view: View): UiNode | undefined {
  return view.controls.find(
    (node) =>
      Math.max(widthOf(node.bounds) / widthOf(view.area), heightOf(node.bounds) / heightOf(view.area)) > 0.85 &&
      areaOf(node.bounds) > areaOf(view.area) / 20 &&
      (SCRIM.test(fold(node.description)) || isNamed(node, /\b(touch outside|scrim|backdrop)\b/)),
  );
}

/** An unnamed clickable layer behind everything, as a home-made dialog has. */
export function backdropOf(view: View): UiNode | undefined {
  return view.controls.find(
    (node) => isBackdrop(view, node) && kindOf(node) === 'button' && areaOf(node.bounds) > areaOf(view.area) * 0.85,
  );
}

export function hasEmptyTop({ texts, area }: View): boolean {
  return !texts.some((node) => node.bounds.top < area.top + heightOf(area) / 4);
}

/** Whether the top window is smaller than an activity's would be. */
export function isFloating(view: View): boolean {
  const { display } = view.screen;
  const narrow = widthOf(view.area) < display.width * 0.98 && heightOf(view.area) < display.height * 0.95;
  return narrow || view.area.top > display.height * 0.15;
}

export function isPopupMenu(view: View): boolean {
  // Each row of a menu has a view of that id too.
  const isFrame = (node: UiNode): boolean =>
    node.id === 'android:id/content' && !closest(node, (above) => kindOf(above) === 'list');
  return isFloating(view) && !view.nodes.some(isFrame);
}

export function dialogOf(view: View): UiNode[] {
  if (isFloating(view)) return [view.screen.top];
  const named = view.nodes.filter(
    (node) =>
      placeOf(view, node).texts > 0 &&
      node.children.length > 0 &&
      isNamed(node, /\b(dialog|parent panel|bottom sheet|modal)\b/),
  );
  if (named.length > 0 || drawerOf(view).length > 0) return named;
  const scrim = scrimOf(view) ?? (hasEmptyTop(view) && view.texts.length > 0 ? backdropOf(view) : undefined);
  return scrim ? [...view.texts, ...view.controls].filter((node) => !holds(view, node, scrim)) : [];
}

export function drawerOf(view: View): UiNode[] {
  const scrim = scrimOf(view);
  // What shows of a drawer's scrim is a strip down one side.
  if (scrim && widthOf(scrim.bounds) * 2 < widthOf(view.area)) {
    return [...view.texts, ...view.controls].filter((node) => !overlaps(node.bounds, scrim.bounds));
  }
  return view.nodes.filter((node) => {
    const { bounds } = node;
    const panel =
      heightOf(bounds) > heightOf(view.area) * 0.7 &&
      widthOf(bounds) < widthOf(view.area) * 0.95 &&
      widthOf(bounds) > widthOf(view.area) * 0.25 &&
      (bounds.left <= view.area.left || bounds.right >= view.area.right);
    if (!panel || placeOf(view, node).texts === 0) return false;
    const inDrawerLayout = node.parent?.className.endsWith('DrawerLayout') ?? false;
    return inDrawerLayout || isNamed(node, /\b(drawer|navigation view|nav view)\b/) || Boolean(node.paneTitle || scrim);
  });
}

export function snackbarsOf(view: View): UiNode[] {
  return view.nodes.filter((node) => isNamed(node, /\b(snack ?bar|toast|banner)\b/));
}

export function isTab(view: View, control: UiNode): boolean {
  if (controlOf(view, control) !== control || isToggle(control) || control.editable) return false;
  if (kindOf(control) === 'tab' || FLUTTER_TAB.test(control.description)) return true;
  const peers = peersOf(view, control).filter((peer) => sameRow(peer.bounds, control.bounds));
  if (peers.length === 0) return false;
  if ([control, ...peers].some((node) => node.selected)) return true;
  const atBottom = control.bounds.top > view.area.top + heightOf(view.area) * 0.85;
  return (
    (atBottom && peers.length > 1) || [control, control.parent ?? control].some((node) => isNamed(node, /\btabs?\b/))
  );
}

/** The controls of the same build beside or below this one: the other tabs, chips or options. */
export function peersOf(view: View, control: UiNode): UiNode[] {
  const alike = (a: Bounds, b: Bounds): boolean => Math.abs(heightOf(a) - heightOf(b)) <= heightOf(a) / 3;
  return around(view, view.controls, control).filter(
    (other) =>
      other.className === control.className &&
      placeOf(view, other).depth === placeOf(view, control).depth &&
      alike(control.bounds, other.bounds) &&
      (other.parent === control.parent ||
        other.parent?.parent === control.parent?.parent ||
        sameRow(other.bounds, control.bounds)),
  );
}

/** The text that heads the screen or the dialog. */
export function titlesOf(view: View): UiNode[] {
  view.known.titles ??= findTitles(view);
  return view.known.titles;
}

function findTitles(view: View): UiNode[] {
  const dialog = dialogOf(view);
  const parts = dialog.length > 0 ? dialog : headerOf(view);
  const texts = [...new Set(parts.flatMap((part) => inside(view, view.texts, part)))].filter(
    (node) =>
      !controlOf(view, node) &&
      kindOf(node) === 'text' &&
      areaOf(node.bounds) < areaOf(boundsOf(view.screen.display)) / 4,
  );
  const marked = texts.filter((node) => node.heading || isNamed(node, /\btitle\b/));
  const [first = loneHeading(view)] = inReadingOrder(marked.length > 0 ? marked : texts, (node) => node.bounds);
  const collapsing = toolbarsOf(view).filter((bar) => wordsOn(bar) && isNamed(bar, /\bcollapsing\b/));
  return [...collapsing, ...(first ? [first] : [])];
}

/** A page with no header may still mark its first text as its title. */
function loneHeading(view: View): UiNode | undefined {
  const [first] = view.texts.filter((node) => node.text);
  return first && !controlOf(view, first) && (first.heading || isNamed(first, /^title\b/)) ? first : undefined;
}
