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
  /** The texts of pop-ups that only inform, such as a field's error bubble. */
  notices: string[];
};

const KEYBOARD_PACKAGE = /inputmethod|honeyboard|swiftkey|\.iwnnime|\.simeji|\.atokmobile/;
/** The launcher draws the taskbar of a tablet. */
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
    keyboard: keyboards.map(({ root }) => keyAreaOf(root)).find((keys) => keys !== undefined),
    systemBars: bars.map(({ root }) => root.bounds),
    notices: others.slice(0, others.indexOf(top)).flatMap(subtree).map(textOf),
  };
}

function isKeyboard({ root, type }: Window, isOnlyWindow: boolean): boolean {
  // 2 is AccessibilityWindowInfo.TYPE_INPUT_METHOD.
  if (type) return /INPUT_METHOD|^2$/.test(type);
  if (isOnlyWindow) return false;
  const ids = new Set(subtree(root).map((node) => node.id));
  // A keyboard app's own settings screen has the package too, but also a preference list.
  return (
    ids.has('android:id/inputArea') ||
    (KEYBOARD_PACKAGE.test(root.packageName) && !ids.has('android:id/list_container'))
  );
}

/** Of the way down to the window's bottom. An input area that starts higher is more than the keys. */
const MIN_KEYBOARD_TOP_SHARE = 1 / 4;

/** The keyboard's window can span the display, with the keys in only a part of it. */
function keyAreaOf(root: UiNode): Bounds | undefined {
  const nodes = subtree(root).filter((node) => areaOf(node.bounds) > 0);
  const inputArea = nodes.find((node) => node.id === 'android:id/inputArea') ?? nodes[0];
  const keys = nodes.filter((node) => node.children.length === 0 && (takesTouch(node) || textOf(node)));
  if (!inputArea || inputArea.bounds.top > root.bounds.bottom * MIN_KEYBOARD_TOP_SHARE || keys.length === 0)
    return inputArea?.bounds;
  return { ...inputArea.bounds, top: keys.map((key) => key.bounds).reduce(enclose).top };
}

/** Of the display's height or width. The notification shade and the launcher's own screen are thicker. */
const MAX_BAR_THICKNESS_SHARE = 1 / 6;

function isSystemBar({ bounds, packageName }: UiNode, display: Size): boolean {
  if (!BAR_PACKAGE.test(packageName)) return false;
  return (
    heightOf(bounds) < display.height * MAX_BAR_THICKNESS_SHARE ||
    widthOf(bounds) < display.width * MAX_BAR_THICKNESS_SHARE
  );
}

/** Of the display's area. */
const MAX_PASSIVE_AREA_SHARE = 1 / 8;

/** A caret handle, tooltip or error bubble: small, with nothing to touch, and not a dialog. */
function isPassive(root: UiNode, display: Size): boolean {
  if (areaOf(root.bounds) > display.width * display.height * MAX_PASSIVE_AREA_SHARE) return false;
  return !subtree(root).some(
    (node) => takesTouch(node) || node.id === 'android:id/content' || node.className.endsWith('ProgressBar'),
  );
}
