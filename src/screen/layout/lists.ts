import { areaOf, heightOf, sameColumn, sameRow, widthOf } from '../../common/geometry.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, shortClass } from '../tree/node.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { around, controlOf, entryOf, holds, inReadingOrder, inside, type ScreenIndex } from './screen-index.ts';

export function isScroller(node: UiNode): boolean {
  if (node.editable || kindOf(node) === 'dropdown') return false;
  return (
    kindOf(node) === 'list' ||
    /ScrollView$|Pager2?$/.test(node.className) ||
    (node.scrollable && node.children.length > 0)
  );
}

export function isPager(node: UiNode): boolean {
  return (
    /Pager2?$/.test(node.className) ||
    (/Pager2?$/.test(node.parent?.className ?? '') && kindOf(node) === 'list' && isOnePage(node))
  );
}

/** The tree does not say which way a node scrolls, so its class and its children's layout must. */
export function scrollsSideways(node: UiNode): boolean {
  if (isPager(node) || shortClass(node) === 'HorizontalScrollView') return true;
  if (shortClass(node).endsWith('ScrollView')) return false;
  const [first, ...others] = node.children.filter((child) => areaOf(child.bounds) > 0);
  if (!first || others.length === 0) return false;
  const flat =
    heightOf(node.bounds) * 3 < widthOf(node.bounds) && others.some((child) => child.bounds.right >= node.bounds.right);
  return (
    flat ||
    others.every((child) => sameRow(child.bounds, first.bounds) && heightOf(child.bounds) * 2 > heightOf(node.bounds))
  );
}

/** The lists on screen, the largest first. Without a real one, whatever holds a run of like rows. */
export function listsOn(ui: ScreenIndex): UiNode[] {
  const real = ui.nodes.filter((node) => kindOf(node) === 'list' && !isPager(node) && !isTabStrip(node));
  const ofRows = (): UiNode[] => ui.nodes.filter((node) => likeRows(ui, node).length >= (isScroller(node) ? 2 : 3));
  const loose = real.length > 0 ? real : ofRows();
  const found = loose.some(isScroller) ? loose.filter((node) => closest(node, isScroller)) : loose;
  const fallback = ui.nodes.filter((node) => node.scrollable && isScroller(node) && !scrollsSideways(node));
  return (found.length > 0 ? found : fallback).toSorted((a, b) => areaOf(b.bounds) - areaOf(a.bounds));
}

/** A list's rows now on screen, without its headings. Undefined when its children do not fall into rows. */
export function rowsOf(ui: ScreenIndex, list: UiNode): UiNode[] | undefined {
  if (kindOf(list) !== 'list') {
    if (scrollsSideways(list) && list.children.every((child) => child.clickable)) return contentsOf(ui, list);
    const rows = likeRows(ui, list);
    return rows.length > 0 ? rows : undefined;
  }
  const children = contentsOf(ui, list);
  const active = children.filter((child) => inside(ui, ui.controls, child).length > 0);
  const isHeading = (child: UiNode): boolean =>
    active.length > 0 && !active.includes(child) && entryOf(ui, child).texts <= 1;
  const rows = active.length === children.length ? children : children.filter((child) => !isHeading(child));
  // Compose leaves out a row's container unless it is clickable, so its parts arrive side by side.
  const flattened =
    shortClass(list) === 'View' && rows.some((row) => row.children.length === 0 && shortClass(row) === 'TextView');
  if (
    flattened &&
    rows.some((row) => row.bounds.left !== rows[0]?.bounds.left || heightOf(row.bounds) > heightOf(rows[0].bounds))
  )
    return undefined;
  return inReadingOrder(rows, (row) => row.bounds);
}

/** The list or carousel that starts right under a heading. */
export function listUnder(ui: ScreenIndex, heading: UiNode): UiNode | undefined {
  const { bottom } = heading.bounds;
  const follows = (node: UiNode): boolean =>
    isScroller(node) && node.bounds.top >= bottom - 2 && node.bounds.top - bottom < heightOf(heading.bounds);
  return around(ui, ui.nodes, heading).find(follows);
}

/** The card or row that a node stands in: its largest ancestor that holds no neighbouring row. */
export function cardOf(ui: ScreenIndex, start: UiNode): UiNode {
  let card = start;
  for (let parent = card.parent; parent; parent = card.parent) {
    const tall = heightOf(parent.bounds) > ui.screen.display.height * 0.45;
    if (isScroller(parent) || parent === ui.screen.top || tall || hasTwin(ui, card)) break;
    card = parent;
  }
  return card;
}

function hasTwin(ui: ScreenIndex, node: UiNode): boolean {
  if (entryOf(ui, node).texts < 2 && controlOf(ui, node) !== node && node.children.length < 2) return false;
  return (node.parent?.children ?? [])
    .slice(0, 40)
    .some(
      (other) =>
        other !== node &&
        other.className === node.className &&
        other.clickable === node.clickable &&
        entryOf(ui, other).texts > 0 &&
        Math.abs(widthOf(other.bounds) - widthOf(node.bounds)) < 8 &&
        other.children[0]?.className === node.children[0]?.className &&
        other.children[0]?.id === node.children[0]?.id,
    );
}

/** The most numerous set of children that are stacked, wide and alike. */
function likeRows(ui: ScreenIndex, parent: UiNode): UiNode[] {
  const groups = new Map<string, UiNode[]>();
  for (const child of contentsOf(ui, parent)) {
    const isRow =
      child.clickable || child.checkable || child.description.includes('\n') || entryOf(ui, child).texts > 1;
    const fits =
      widthOf(child.bounds) * 2 >= widthOf(ui.area) && heightOf(child.bounds) * 5 < ui.screen.display.height * 2;
    // A column of plain buttons is a form or a dialog, not a list.
    const isButton = shortClass(child) === 'Button' && !child.description.includes('\n');
    if (!isRow || !fits || isButton || child.editable) continue;
    const shape = [child.className, child.bounds.left, child.bounds.right].join();
    const group = groups.get(shape) ?? [];
    if (!group[0] || (sameColumn(group[0].bounds, child.bounds) && !sameRow(group[0].bounds, child.bounds)))
      group.push(child);
    groups.set(shape, group);
  }
  const [rows = []] = [...groups.values()].toSorted((a, b) => b.length - a.length);
  return inReadingOrder(rows, (row) => row.bounds);
}

function contentsOf(ui: ScreenIndex, parent: UiNode): UiNode[] {
  return parent.children.filter(
    (child) =>
      areaOf(child.bounds) > 0 &&
      holds(ui, parent, child) &&
      (entryOf(ui, child).texts > 0 || child.clickable || child.children.length > 0),
  );
}

function isOnePage(node: UiNode): boolean {
  return node.children.every((child) => heightOf(child.bounds) >= heightOf(node.bounds) * 0.9);
}

function isTabStrip(node: UiNode): boolean {
  const [first] = node.children;
  return (
    node.children.some((child) => child.selected) &&
    node.children.length > 1 &&
    node.children.every((child) => first && sameRow(child.bounds, first.bounds))
  );
}
