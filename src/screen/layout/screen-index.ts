import type { Bounds } from '../../common/geometry.ts';
import { areaOf, boundsOf, intersect, sameRow } from '../../common/geometry.ts';
import { isReadable } from '../text/normalize.ts';
import type { Screen, UiNode } from '../tree/node.ts';
import { subtree, takesTouch, wordsOn } from '../tree/node.ts';
import { kindOf } from '../tree/widget-kind.ts';

interface Place {
  index: number;
  /** One past the index of its last descendant. */
  end: number;
  depth: number;
  /** How many readable texts it holds, its own included. */
  texts: number;
  control?: UiNode;
  inWebView: boolean;
}

/** A screen's top window, indexed once so that every question about it is cheap. */
export interface View {
  screen: Screen;
  /** The part of the display that the window takes. */
  area: Bounds;
  /** What is on screen, in the tree's order. */
  nodes: UiNode[];
  texts: UiNode[];
  controls: UiNode[];
  places: ReadonlyMap<UiNode, Place>;
  /** Answers that are asked for again and again. */
  known: { titles?: UiNode[]; captions: Map<UiNode, UiNode[]> };
}

const CONTROL_KINDS = new Set(['button', 'switch', 'checkbox', 'radio', 'dropdown', 'slider', 'tab']);

export function viewOf(screen: Screen): View {
  const area = intersect(screen.top.bounds, boundsOf(screen.display));
  const all = subtree(screen.top);
  const nodes = all.filter((node) => areaOf(intersect(node.bounds, boundsOf(screen.display))) > 0);
  const texts = nodes.filter((node) => !node.editable && isReadable(wordsOn(node)));
  const places = measure(all, new Set(texts));
  const view: View = { screen, area, nodes, texts, controls: [], places, known: { captions: new Map() } };
  for (const [node, place] of places) {
    const above = node.parent && places.get(node.parent);
    const inherited = above?.control && !isBackdrop(view, above.control) ? above.control : undefined;
    place.depth = above ? above.depth + 1 : 0;
    place.inWebView = Boolean(above?.inWebView) || kindOf(node) === 'webview';
    place.control = isControl(node, inherited) ? node : inherited;
  }
  view.controls = nodes.filter((node) => controlOf(view, node) === node);
  return view;
}

export function placeOf(view: View, node: UiNode): Place {
  return view.places.get(node) ?? { index: -1, end: -1, depth: 0, texts: 0, inWebView: false };
}

/** What reacts when this node is touched: itself or an ancestor. */
export function controlOf(view: View, node: UiNode): UiNode | undefined {
  return placeOf(view, node).control;
}

/** Whether `inner` is `outer` or lies below it in the tree. */
export function holds(view: View, outer: UiNode, inner: UiNode): boolean {
  const [{ index, end }, at] = [placeOf(view, outer), placeOf(view, inner).index];
  return at >= index && at < end;
}

/** A clickable page, list or scrim. Its texts are not its label. */
export function isBackdrop(view: View, node: UiNode): boolean {
  if (node.editable) return false;
  const large = areaOf(node.bounds) * 2 > areaOf(boundsOf(view.screen.display));
  return kindOf(node) === 'list' || (large && placeOf(view, node).texts !== 1) || (large && node.children.length === 0);
}

/** Those of `nodes` (in the tree's order) that lie inside `outer`. */
export function inside(view: View, nodes: readonly UiNode[], outer: UiNode): UiNode[] {
  const { index, end } = placeOf(view, outer);
  return nodes.slice(firstFrom(view, nodes, index), firstFrom(view, nodes, end));
}

/** Those of `nodes` that are close to `node` in the tree's order. The limit keeps pairwise searches linear. */
export function around(view: View, nodes: readonly UiNode[], node: UiNode): UiNode[] {
  const at = firstFrom(view, nodes, placeOf(view, node).index);
  return nodes.slice(Math.max(0, at - 30), at + 30).filter((other) => other !== node);
}

/** Top to bottom, and left to right within a row. */
export function inReadingOrder<T>(items: readonly T[], boundsFor: (item: T) => Bounds): T[] {
  const rows: T[][] = [];
  for (const item of items.toSorted((a, b) => boundsFor(a).top - boundsFor(b).top)) {
    const row = rows.at(-1);
    if (row?.[0] && sameRow(boundsFor(row[0]), boundsFor(item))) row.push(item);
    else rows.push([item]);
  }
  return rows.flatMap((row) => row.toSorted((a, b) => boundsFor(a).left - boundsFor(b).left));
}

/** The items that share the lowest score. */
export function lowest<T>(items: readonly T[], score: (item: T) => number, tolerance = 0): T[] {
  const scores = items.map(score);
  const least = scores.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return items.filter((_, index) => (scores[index] ?? 0) <= least + tolerance);
}

function measure(all: readonly UiNode[], texts: ReadonlySet<UiNode>): Map<UiNode, Place> {
  const places = new Map<UiNode, Place>(
    all.map((node, index) => [
      node,
      { index, end: index + 1, depth: 0, texts: texts.has(node) ? 1 : 0, inWebView: false },
    ]),
  );
  for (const node of all.toReversed()) {
    const [place, above] = [places.get(node), node.parent && places.get(node.parent)];
    if (!place || !above) continue;
    above.end = Math.max(above.end, place.end);
    above.texts += place.texts;
  }
  return places;
}

function isControl(node: UiNode, inherited?: UiNode): boolean {
  if (node.clickable || node.checkable || node.editable) return true;
  // Compose marks a control's role with an empty child, which is not a control of its own.
  if (inherited) return false;
  if (takesTouch(node) || CONTROL_KINDS.has(kindOf(node))) return true;
  // A selected tab and a disabled button often stop being clickable.
  if (node.selected) return node.parent?.children.slice(0, 12).some((sibling) => sibling.clickable) ?? false;
  return !node.enabled;
}

function firstFrom(view: View, nodes: readonly UiNode[], index: number): number {
  let [low, high] = [0, nodes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const node = nodes[middle];
    if (node && placeOf(view, node).index < index) low = middle + 1;
    else high = middle;
  }
  return low;
}
