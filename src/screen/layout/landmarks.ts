import type { Bounds } from '../../common/geometry.ts';
import { areaOf, boundsOf, centerOf, heightOf, overlaps, sameRow, widthOf } from '../../common/geometry.ts';
import { fold, wordsOfIdentifier } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, shortClass, shortId, textOf } from '../tree/node.ts';
import { isToggle, kindOf } from '../tree/widget-kind.ts';
import { isScroller } from './lists.ts';
import {
  around,
  controlOf,
  entryOf,
  holds,
  inReadingOrder,
  inside,
  isBackdrop,
  lowest,
  type ScreenIndex,
} from './screen-index.ts';

/** The fixed parts of a screen. Each function gives the nodes that make up the part, or none if it is not there. */

const SCRIM =
  /^(dismiss|scrim|close sheet|close navigation menu|閉じる|スクリム|シートを閉じる|ナビゲーション ?メニューを閉じる)$/;
const FLUTTER_TAB = /\n(tab \d+ of \d+|タブ: ?\d+\/\d+)/i;

export function isNamed(node: UiNode, pattern: RegExp): boolean {
  return pattern.test(wordsOfIdentifier(`${shortId(node)} ${shortClass(node)}`));
}

/** A toolbar that says it is one. */
export function toolbarsOf(ui: ScreenIndex): UiNode[] {
  const { height } = ui.screen.display;
  return ui.nodes.filter(
    (node) =>
      node.children.length > 0 &&
      node.bounds.top < ui.area.top + height * 0.15 &&
      heightOf(node.bounds) < height * 0.35 &&
      isNamed(node, /\b(tool ?bar|action bar|app ?bar|top bar|title bar|header)\b/) &&
      !closest(node.parent, (above) => kindOf(above) === 'list'),
  );
}

export function headerOf(ui: ScreenIndex): UiNode[] {
  const toolbars = toolbarsOf(ui);
  if (toolbars.length > 0) return toolbars;
  const limit = ui.area.top + Math.max(ui.screen.display.height, ui.screen.display.width) * 0.14;
  const high = [...ui.texts, ...ui.controls].filter(
    (node) =>
      centerOf(node.bounds).y < limit && !isBackdrop(ui, node) && !closest(node, (above) => kindOf(above) === 'list'),
  );
  const [first] = lowest(high, (node) => node.bounds.top);
  return high.filter((node) => first && node.bounds.top < first.bounds.bottom + heightOf(first.bounds) / 4);
}

export function footerOf(ui: ScreenIndex): UiNode[] {
  const named = ui.nodes.filter(
    (node) =>
      node.children.length > 0 &&
      node.bounds.top > ui.area.top + heightOf(ui.area) / 2 &&
      isNamed(node, /\b(bottom (nav|navigation|bar|app bar|tabs?)|footer|tab bar)\b/),
  );
  if (named.length > 0) return named;
  const parts = [...ui.controls, ...ui.texts].filter((node) => heightOf(node.bounds) < heightOf(ui.area) / 5);
  const fixed = parts.filter((node) => !closest(node.parent, (above) => isScroller(above) && above.scrollable));
  const [last] = lowest(fixed, (node) => -node.bounds.bottom);
  const row = fixed.filter(
    (node) => last && heightOf(last.bounds) + last.bounds.top > node.bounds.top && node.bounds.bottom > last.bounds.top,
  );
  const isLow = last && last.bounds.bottom > ui.area.top + heightOf(ui.area) * 0.85;
  return isLow || row.some((node) => isTab(ui, node)) ? row : [];
}

export function scrimOf(ui: ScreenIndex): UiNode | undefined {
  return ui.controls.find(
    (node) =>
      Math.max(widthOf(node.bounds) / widthOf(ui.area), heightOf(node.bounds) / heightOf(ui.area)) > 0.85 &&
      areaOf(node.bounds) > areaOf(ui.area) / 20 &&
      (SCRIM.test(fold(node.description)) || isNamed(node, /\b(touch outside|scrim|backdrop)\b/)),
  );
}

/** An unnamed clickable layer behind everything, as a home-made dialog has. */
export function backdropOf(ui: ScreenIndex): UiNode | undefined {
  return ui.controls.find(
    (node) => isBackdrop(ui, node) && kindOf(node) === 'button' && areaOf(node.bounds) > areaOf(ui.area) * 0.85,
  );
}

export function hasEmptyTop({ texts, area }: ScreenIndex): boolean {
  return !texts.some((node) => node.bounds.top < area.top + heightOf(area) / 4);
}

/** Whether the top window is smaller than an activity's would be. */
export function isFloating(ui: ScreenIndex): boolean {
  const { display } = ui.screen;
  const narrow = widthOf(ui.area) < display.width * 0.98 && heightOf(ui.area) < display.height * 0.95;
  return narrow || ui.area.top > display.height * 0.15;
}

export function isPopupMenu(ui: ScreenIndex): boolean {
  // Each row of a menu has a view of that id too.
  const isFrame = (node: UiNode): boolean =>
    node.id === 'android:id/content' && !closest(node, (above) => kindOf(above) === 'list');
  return isFloating(ui) && !ui.nodes.some(isFrame);
}

export function dialogOf(ui: ScreenIndex): UiNode[] {
  if (isFloating(ui)) return [ui.screen.top];
  const named = ui.nodes.filter(
    (node) =>
      entryOf(ui, node).texts > 0 &&
      node.children.length > 0 &&
      isNamed(node, /\b(dialog|parent panel|bottom sheet|modal)\b/),
  );
  if (named.length > 0 || drawerOf(ui).length > 0) return named;
  const scrim = scrimOf(ui) ?? (hasEmptyTop(ui) && ui.texts.length > 0 ? backdropOf(ui) : undefined);
  return scrim ? [...ui.texts, ...ui.controls].filter((node) => !holds(ui, node, scrim)) : [];
}

export function drawerOf(ui: ScreenIndex): UiNode[] {
  const scrim = scrimOf(ui);
  // What shows of a drawer's scrim is a strip down one side.
  if (scrim && widthOf(scrim.bounds) * 2 < widthOf(ui.area)) {
    return [...ui.texts, ...ui.controls].filter((node) => !overlaps(node.bounds, scrim.bounds));
  }
  return ui.nodes.filter((node) => {
    const { bounds } = node;
    const panel =
      heightOf(bounds) > heightOf(ui.area) * 0.7 &&
      widthOf(bounds) < widthOf(ui.area) * 0.95 &&
      widthOf(bounds) > widthOf(ui.area) * 0.25 &&
      (bounds.left <= ui.area.left || bounds.right >= ui.area.right);
    if (!panel || entryOf(ui, node).texts === 0) return false;
    const inDrawerLayout = node.parent?.className.endsWith('DrawerLayout') ?? false;
    return inDrawerLayout || isNamed(node, /\b(drawer|navigation view|nav ui)\b/) || Boolean(node.paneTitle || scrim);
  });
}

export function snackbarsOf(ui: ScreenIndex): UiNode[] {
  return ui.nodes.filter((node) => isNamed(node, /\b(snack ?bar|toast|banner)\b/));
}

export function isTab(ui: ScreenIndex, control: UiNode): boolean {
  if (controlOf(ui, control) !== control || isToggle(control) || control.editable) return false;
  if (kindOf(control) === 'tab' || FLUTTER_TAB.test(control.description)) return true;
  const peers = peersOf(ui, control).filter((peer) => sameRow(peer.bounds, control.bounds));
  if (peers.length === 0) return false;
  if ([control, ...peers].some((node) => node.selected)) return true;
  const atBottom = control.bounds.top > ui.area.top + heightOf(ui.area) * 0.85;
  return (
    (atBottom && peers.length > 1) || [control, control.parent ?? control].some((node) => isNamed(node, /\btabs?\b/))
  );
}

/** The controls of the same build beside or below this one: the other tabs, chips or options. */
export function peersOf(ui: ScreenIndex, control: UiNode): UiNode[] {
  const alike = (a: Bounds, b: Bounds): boolean => Math.abs(heightOf(a) - heightOf(b)) <= heightOf(a) / 3;
  return around(ui, ui.controls, control).filter(
    (other) =>
      other.className === control.className &&
      entryOf(ui, other).depth === entryOf(ui, control).depth &&
      alike(control.bounds, other.bounds) &&
      (other.parent === control.parent ||
        other.parent?.parent === control.parent?.parent ||
        sameRow(other.bounds, control.bounds)),
  );
}

/** The text that heads the screen or the dialog. */
export function titlesOf(ui: ScreenIndex): UiNode[] {
  ui.known.titles ??= findTitles(ui);
  return ui.known.titles;
}

function findTitles(ui: ScreenIndex): UiNode[] {
  const dialog = dialogOf(ui);
  const parts = dialog.length > 0 ? dialog : headerOf(ui);
  const texts = [...new Set(parts.flatMap((part) => inside(ui, ui.texts, part)))].filter(
    (node) =>
      !controlOf(ui, node) && kindOf(node) === 'text' && areaOf(node.bounds) < areaOf(boundsOf(ui.screen.display)) / 4,
  );
  const marked = texts.filter((node) => node.heading || isNamed(node, /\btitle\b/));
  const [first = loneHeading(ui)] = inReadingOrder(marked.length > 0 ? marked : texts, (node) => node.bounds);
  const collapsing = toolbarsOf(ui).filter((bar) => textOf(bar) && isNamed(bar, /\bcollapsing\b/));
  return [...collapsing, ...(first ? [first] : [])];
}

/** A page with no header may still mark its first text as its title. */
function loneHeading(ui: ScreenIndex): UiNode | undefined {
  const [first] = ui.texts.filter((node) => node.text);
  return first && !controlOf(ui, first) && (first.heading || isNamed(first, /^title\b/)) ? first : undefined;
}
