import { holdsPoint, type Point } from '../../common/geometry.ts';
import type { Target } from '../../language/intent.ts';
import { coverOf, reachOf } from '../layout/hit-test.ts';
import { controlOf, entryOf, indexScreen, type ScreenIndex } from '../layout/screen-index.ts';
import { locate } from '../locate/locate.ts';
import { fold, keyOf } from '../text/normalize.ts';
import { occurrenceFinder } from '../text/occurrence.ts';
import type { Screen, UiNode } from '../tree/node.ts';
import type { MatchOptions } from '../tree/results.ts';

const TEXT_CLASS = /(TextView|CheckBox|RadioButton|Switch)$/;

/** The texts in which a target's label may be a link. A span has no node, so the tree does not say where it is. */
export function textsHolding(target: Target, screen: Screen, options: MatchOptions): UiNode[] {
  const { label, role } = target;
  if (label === undefined || (role && !['link', 'text', 'button'].includes(role))) return [];
  const ui = indexScreen(screen);
  const occurrences = occurrenceFinder(fold(label));
  const isAmongWords = ({ text }: UiNode): boolean =>
    (!options.strict || text.includes(label)) &&
    keyOf(fold(text)) !== keyOf(fold(label)) &&
    occurrences(fold(text)).some(({ before, after }) => /\p{L}/u.test(before + after));
  const texts = ui.texts.filter((node) => mayHoldLink(ui, node) && isAmongWords(node) && !coverOf(ui, node));
  if (texts.length === 0 || !(target.within || target.near || target.position || target.ordinal)) return texts;
  const part = { ...target, role: undefined, roleWord: undefined, quoted: true, partial: true };
  const { matches } = locate(part, { ...options, strict: false, ui, purpose: 'see', use: 'check' });
  return texts.filter((text) => matches.some(({ node }) => node === text));
}

/** A text inside a control is only its label. In Compose, a text with links may be no control itself. */
function mayHoldLink(ui: ScreenIndex, node: UiNode): boolean {
  const control = controlOf(ui, node);
  const takesTouches = control === undefined || control === node || isLinked(node);
  return TEXT_CLASS.test(node.className) && node.enabled && takesTouches && !entryOf(ui, node).inWebView;
}

/** A text whose links work is focusable. Older Android versions also report it as clickable and long-clickable. */
export function isLinked(node: UiNode): boolean {
  return node.focusable === true && !node.checkable && node.clickable === node.longClickable;
}

/** Whether a touch at a point of a node would reach it, and not a bar, the keyboard or another control. */
export function isReachableAt(point: Point, node: UiNode, screen: Screen): boolean {
  const ui = indexScreen(screen);
  const spot = { ...node, bounds: { left: point.x, top: point.y, right: point.x + 1, bottom: point.y + 1 } };
  const reach = reachOf(ui, node, spot);
  return 'free' in reach && holdsPoint(reach.free, point);
}
