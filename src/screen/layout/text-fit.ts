import { heightOf, sameRow, widthOf } from '../../common/geometry.ts';
import { closest, type UiNode } from '../tree/node.ts';
import type { ScreenIndex } from './screen-index.ts';

/** The largest size that is likely, in sp. A view that is taller has padding or more lines. */
const MAX_TEXT_SIZE = { button: 16, other: 36 };
/** The ellipsis itself takes the room of a character or two. */
const MIN_LENGTH = 4;
const USUAL_TEXT_SIZE = 16;
/** In text sizes. */
const LINE_HEIGHT = 1.33;
/** Of a view's width. A wide view may have padding, and a narrow one is often just as wide as its text. */
const FILL = { wide: 0.85, narrow: 1.05, over: 1.2 };
/** A view with this much free space beside it would have grown before it cut its text. */
const ROOM_TO_GROW_DP = 56;

/** Widths in text sizes, about those of Roboto and Noto Sans CJK. */
const CHARACTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ .,:;!'|ijlI]/, 0.25],
  [/[ftr()-]/, 0.34],
  [/[mwMW@%]/, 0.85],
  [/[A-Z]/, 0.64],
  [/[\u1100-\u11ff\u2e80-\uff60\p{Extended_Pictographic}]/u, 1],
];
const USUAL_WIDTH = 0.55;

function widthOfText(text: string): number {
  const widths = Array.from(text, (one) => CHARACTER_WIDTHS.find(([pattern]) => pattern.test(one))?.[1] ?? USUAL_WIDTH);
  return widths.reduce((sum, width) => sum + width, 0);
}

/** Whether a node's text may be too long for it. The tree holds the whole text, and does not give its size. */
export function mayOverflow(ui: ScreenIndex, node: UiNode, fontScale: number): boolean {
  if (node.text.length < MIN_LENGTH || node.editable || node.password) return false;
  const height = heightOf(node.bounds);
  const sp = ui.dp * fontScale;
  const maxSize = MAX_TEXT_SIZE[node.className.endsWith('Button') ? 'button' : 'other'] * sp;
  const lines = node.text.trim().split('\n');
  if (lines.length > 1 && lines.length * maxSize * LINE_HEIGHT > height) return true;
  const fillAt = (size: number): number =>
    (Math.max(...lines.map(widthOfText)) * Math.min(size, height / LINE_HEIGHT)) / widthOf(node.bounds);
  if (fillAt(USUAL_TEXT_SIZE * sp) > FILL.over) return true;
  const isWide = widthOf(node.bounds) > widthOf(ui.area) / 2;
  return fillAt(maxSize) > (isWide ? FILL.wide : FILL.narrow) && spaceBeside(ui, node) < ROOM_TO_GROW_DP * ui.dp;
}

/** The free width to the right of a node, within the control that holds it. */
function spaceBeside(ui: ScreenIndex, node: UiNode): number {
  const holder = closest(node.parent, (one) => one.clickable)?.bounds ?? ui.area;
  const neighbours = ui.nodes.filter(
    ({ children, bounds }) => children.length === 0 && bounds.left >= node.bounds.right && sameRow(bounds, node.bounds),
  );
  return Math.min(holder.right, ...neighbours.map(({ bounds }) => bounds.left)) - node.bounds.right;
}
