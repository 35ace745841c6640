import type { Bounds, Size } from '../../common/geometry.ts';
import { areaOf, enclose, heightOf, widthOf } from '../../common/geometry.ts';
import type { Screen, UiNode } from './node.ts';
import { subtree, takesTouch, textOf } from './node.ts';

export interface Window {
  root: UiNode;
  /** Only `dump --windows` states it. */
  type?: string;
}

type Arrangement = Pick<Screen, 'top' | 'keyboard' | 'systemBars'> & {
  /** The words of pop-ups that only inform, such as a field's error bubble. */
  notices: string[];
};

const KEYBOARD_PACKAGE = /inputmethod|honeyboard|swiftkey|\.iwnnime|\.simeji|\.atokmobile/;
const BAR_PACKAGE = /systemui|launcher/;

/** Tells the app's top window from the keyboard, the system bars and passive pop-ups. */
export function arrangeWindows(windows: readonly Window[], display: Size): Arrangement | undefined {
  const keyboards = windows.filter((window) => isKeyboard(window, windows.length === 1));
  const bars = windows.filter((window) => !keyboards.includes(window) && isSystemBar(window.root, display));
  const others = windows
    .filter((window) => !keyboards.includes(window) && !bars.includes(window))
    .map((window) => window.root)
    .filter((root) => areaOf(root.bounds) > 0);
  const top = others.find((root, index) => index === others.length - 1 || !isPassive(root, display));
  if (!top) return undefined;
  return {
    top,
    keyboard: keyboards.map(({ root }) => keysOf(root)).find((keys) => keys !== undefined),
    systemBars: bars.map(({ root }) => root.bounds),
    notices: others.slice(0, others.indexOf(top)).flatMap(subtree).map(textOf),
  };
}

function isKeyboard({ root, type }: Window, alone: boolean): boolean {
  if (type) return /INPUT_METHOD|^2$/.test(type);
  if (alone) return false;
  const ids = new Set(subtree(root).map((node) => node.id));
  // A keyboard app's own settings screen has the package too, but also an activity's action bar or list.
  return (
    ids.has('android:id/inputArea') ||
    (KEYBOARD_PACKAGE.test(root.packageName) && !ids.has('android:id/list_container'))
  );
}

/** The keyboard's window can span the display, with the keys in only a part of it. */
function keysOf(root: UiNode): Bounds | undefined {
  const nodes = subtree(root).filter((node) => areaOf(node.bounds) > 0);
  const inputArea = nodes.find((node) => node.id === 'android:id/inputArea') ?? nodes[0];
  const keys = nodes.filter((node) => node.children.length === 0 && (takesTouch(node) || textOf(node)));
  if (!inputArea || inputArea.bounds.top > root.bounds.bottom / 4 || keys.length === 0) return inputArea?.bounds;
  return { ...inputArea.bounds, top: keys.map((key) => key.bounds).reduce(enclose).top };
}

function isSystemBar({ bounds, packageName }: UiNode, display: Size): boolean {
  if (!BAR_PACKAGE.test(packageName)) return false;
  return heightOf(bounds) < display.height / 6 || widthOf(bounds) < display.width / 6;
}

/** A caret handle, tooltip or error bubble: small, with nothing to touch, and not a dialog. */
function isPassive(root: UiNode, display: Size): boolean {
  if (areaOf(root.bounds) > (display.width * display.height) / 8) return false;
  return !subtree(root).some(
    (node) => takesTouch(node) || node.id === 'android:id/content' || node.className.endsWith('ProgressBar'),
  );
}
