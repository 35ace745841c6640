import type { Bounds, Size } from '../../common/geometry.ts';
import { areaOf, enclose, heightOf, widthOf } from '../../common/geometry.ts';
import type { UiNode } from './node.ts';
import { subtree, takesTouch } from './node.ts';
import { BAR_BACKGROUND } from './snapshot.ts';

/** The system bars and a cutout take less than the rest, in either direction. */
const MIN_FULL_SHARE = 0.85;

/** Whether a window leaves what is behind it in view, as a dialog, a menu or a sheet does. */
export function isOverlay(root: UiNode, display: Size): boolean {
  if (isFloating(root, display)) return true;
  // No tree says that a window is translucent, so one that fills the display is known by its structure.
  const nodes = subtree(root);
  return (nodes.some(isScrim) && nodes.some(isSheet)) || nodes.some(isComposeDialog);
}

/** Activities and dialogs have one. Menus and other pop-ups do not. */
export function hasContentView(root: UiNode): boolean {
  return subtree(root).some((node) => node.id === 'android:id/content');
}

/** The part of an overlay that hides what is behind it. The window is larger, by a transparent margin or a scrim. */
export function panelOf(root: UiNode, display: Size): Bounds | undefined {
  const parts = opaquePartsOf(root, display);
  return parts.length > 0 ? parts.reduce(enclose) : undefined;
}

/** The outermost nodes that are neither a mere wrapper nor as large as the display. */
export function opaquePartsOf(root: UiNode, display: Size): Bounds[] {
  const parts: Bounds[] = [];
  const pending = [root];
  for (const node of pending) {
    const children = node.children.filter(isDrawn);
    const isWrapper = children.length === 1 && !node.collection && !takesTouch(node);
    if (isWrapper || (children.length > 0 && fills(node.bounds, display))) pending.push(...children);
    else parts.push(node.bounds);
  }
  return parts;
}

/** An activity's window starts behind the status bar, and a floating one below it. */
function isFloating({ bounds }: UiNode, display: Size): boolean {
  return bounds.top > 0 || widthOf(bounds) < display.width * MIN_FULL_SHARE || heightOf(bounds) < display.height / 2;
}

function fills(bounds: Bounds, display: Size): boolean {
  return widthOf(bounds) >= display.width * MIN_FULL_SHARE && heightOf(bounds) >= display.height * MIN_FULL_SHARE;
}

function isDrawn(node: UiNode): boolean {
  return areaOf(node.bounds) > 0 && !BAR_BACKGROUND.test(node.id) && !isScrim(node);
}

/** An empty view behind its siblings, from the top of its parent and as wide. A tap on it closes the sheet. */
function isScrim({ className, text, bounds, children, parent, clickable }: UiNode): boolean {
  if (!parent || parent.children.length < 2 || parent.children[0]?.bounds !== bounds) return false;
  const isEmpty = className === 'android.view.View' && text === '' && children.length === 0;
  const spans = bounds.top === parent.bounds.top && widthOf(bounds) === widthOf(parent.bounds);
  return isEmpty && spans && (clickable || heightOf(bounds) === heightOf(parent.bounds));
}

/** Material's sheets have these ids, and Compose's a pane title. */
function isSheet(node: UiNode): boolean {
  return /:id\/(design_bottom|m3_side)_sheet$/.test(node.id) || Boolean(node.paneTitle);
}

/** An activity holds Compose's virtual views in a ComposeView. A dialog's own holder reports itself as a ViewGroup. */
function isComposeDialog({ className, parent, children: [only, ...others] }: UiNode): boolean {
  if (parent?.id !== 'android:id/content' || className !== 'android.view.ViewGroup' || others.length > 0) return false;
  return only?.className === 'android.view.View' && only.children.length > 0;
}
