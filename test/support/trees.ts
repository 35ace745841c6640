import type { DeviceState, Screen } from '../../src/screen/tree/node.ts';
import { parseScreen } from '../../src/screen/tree/parse.ts';

/**
 * Builds UI-tree XML for tests, on a 1080x2400 display:
 *
 *     screenOf(header('ホーム'), field({ hint: 'メール' }), row(text('通知'), toggle({ checked: true })), button('保存'))
 *
 * A node with no `at` goes below its previous sibling, 150 px high; in a `row`, siblings share the width.
 */
export interface TreeNode {
  className: string;
  props: Props;
  children: TreeNode[];
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

export interface Props {
  at?: Box;
  height?: number;
  horizontal?: boolean;
  text?: string;
  desc?: string;
  hint?: string;
  /** Without a colon, it gets the package's prefix. */
  id?: string;
  package?: string;
  checkable?: boolean;
  checked?: boolean;
  clickable?: boolean;
  longClickable?: boolean;
  enabled?: boolean;
  focused?: boolean;
  password?: boolean;
  scrollable?: boolean;
  selected?: boolean;
  /** Any other attributes, as written: `{ 'pane-title': '設定' }`. */
  extra?: Readonly<Record<string, string>>;
}

/** `server` is the UiAutomator2 server's source, `dump` is `uiautomator dump`. */
export type Dialect = 'server' | 'dump';

type Part = string | Props | TreeNode;
type Builder = (...parts: Part[]) => TreeNode;

export const DISPLAY = { width: 1080, height: 2400 };
const PACKAGE = 'com.example.app';
const LINE_HEIGHT = 150;
const STATUS_BAR_HEIGHT = 72;
const FLAGS = ['checkable', 'checked', 'clickable', 'focused', 'password', 'scrollable', 'selected'] as const;

/** A string is the text, an object holds properties, and nodes are children. */
export function node(className: string, ...parts: Part[]): TreeNode {
  const built: TreeNode = {
    className: className.includes('.') ? className : `android.widget.${className}`,
    props: {},
    children: [],
  };
  for (const part of parts) {
    if (typeof part === 'string') built.props.text = part;
    else if ('className' in part) built.children.push(part);
    else Object.assign(built.props, part);
  }
  return built;
}

function builder(className: string, defaults: Props = {}): Builder {
  return (...parts) => node(className, defaults, ...parts);
}

export const text = builder('TextView');
export const button = builder('Button', { clickable: true });
export const field = builder('EditText', { clickable: true });
export const toggle = builder('Switch', { clickable: true, checkable: true });
export const checkbox = builder('CheckBox', { clickable: true, checkable: true });
export const radio = builder('RadioButton', { clickable: true, checkable: true });
export const image = builder('ImageView');
export const view = builder('android.view.View');
export const column = builder('LinearLayout');
export const row = builder('LinearLayout', { horizontal: true });
export const list = builder('androidx.recyclerview.widget.RecyclerView', { scrollable: true });
export const webView = builder('android.webkit.WebView');
export const progress = builder('ProgressBar');

export function icon(desc: string, props: Props = {}): TreeNode {
  return node('ImageButton', { clickable: true, desc }, props);
}

export function header(title: string, ...parts: Part[]): TreeNode {
  return node('android.view.ViewGroup', { id: 'toolbar', horizontal: true }, text(title), ...parts);
}

/** The app's full-screen window. */
export function appWindow(...parts: Part[]): TreeNode {
  return node('FrameLayout', { at: [0, 0, DISPLAY.width, DISPLAY.height] }, ...parts);
}

export function dialogWindow(...parts: Part[]): TreeNode {
  return node('FrameLayout', { at: [90, 800, 990, 1600] }, column({ id: 'android:id/content' }, ...parts));
}

export function keyboardWindow(top = 1500): TreeNode {
  const at: Box = [0, top, DISPLAY.width, DISPLAY.height];
  const keys = column({ at, id: 'android:id/inputArea' }, view({ desc: 'q', clickable: true }));
  return node('FrameLayout', { at, package: 'com.google.android.inputmethod.latin' }, keys);
}

export function statusBarWindow(time = '12:00'): TreeNode {
  const at: Box = [0, 0, DISPLAY.width, STATUS_BAR_HEIGHT];
  return node('FrameLayout', { at, package: 'com.android.systemui' }, text(time, { at }));
}

export function toast(words: string): TreeNode {
  return node('Toast', words, { package: 'com.android.settings' });
}

/** The XML of these windows, topmost first. */
export function windowsXml(windows: readonly TreeNode[], dialect: Dialect = 'server'): string {
  const size = dialect === 'server' ? ` width="${DISPLAY.width}" height="${DISPLAY.height}"` : '';
  const body = windows.map((root) => render(root, root.props.at ?? [0, 0, 0, 0], PACKAGE, dialect)).join('');
  return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0"${size}>${body}</hierarchy>`;
}

/** The XML of one app window that holds these nodes. */
export function treeXml(...nodes: TreeNode[]): string {
  return windowsXml([appWindow(...nodes)]);
}

export function screenOf(...nodes: TreeNode[]): Screen {
  return parseScreen(treeXml(...nodes));
}

export function screenOfWindows(windows: readonly TreeNode[], state?: DeviceState): Screen {
  return parseScreen(windowsXml(windows), state);
}

function render(tree: TreeNode, box: Box, inheritedPackage: string, dialect: Dialect): string {
  const packageName = tree.props.package ?? inheritedPackage;
  const tag = dialect === 'server' ? tree.className.replaceAll('$', '.') : 'node';
  const attributes = Object.entries(attributesOf(tree, box, packageName, dialect))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${String(value).replace(/[&<>"\n\r\t]/g, (c) => `&#${c.charCodeAt(0)};`)}"`);
  const children = layOut(tree, box).map(([child, at]) => render(child, at, packageName, dialect));
  return `<${tag}${attributes.join('')}>${children.join('')}</${tag}>`;
}

function attributesOf({ className, props }: TreeNode, box: Box, packageName: string, dialect: Dialect): object {
  const common = { package: packageName, class: className, text: props.text || props.hint || '' };
  if (className === 'android.widget.Toast') return common;
  return {
    ...common,
    'resource-id': props.id && (props.id.includes(':') ? props.id : `${packageName}:id/${props.id}`),
    'content-desc': props.desc,
    ...Object.fromEntries(FLAGS.map((flag) => [flag, props[flag] ?? false])),
    'long-clickable': props.longClickable ?? false,
    enabled: props.enabled ?? true,
    bounds: `[${box[0]},${box[1]}][${box[2]},${box[3]}]`,
    ...(dialect === 'server' && { hint: props.hint, 'showing-hint': !props.text && Boolean(props.hint) }),
    ...props.extra,
  };
}

function layOut({ props, children }: TreeNode, [left, top, right, bottom]: Box): [TreeNode, Box][] {
  const width = Math.floor((right - left) / children.length);
  let y = top === 0 && bottom === DISPLAY.height ? STATUS_BAR_HEIGHT : top;
  return children.map((child, index) => {
    const beside: Box = [left + index * width, top, left + (index + 1) * width, bottom];
    const box = child.props.at ?? (props.horizontal ? beside : [left, y, right, Math.min(bottom, y + heightOf(child))]);
    y = box[3];
    return [child, box];
  });
}

function heightOf({ props, children }: TreeNode): number {
  if (props.height !== undefined) return props.height;
  if (children.length === 0) return LINE_HEIGHT;
  const heights = children.map(heightOf);
  return props.horizontal ? Math.max(...heights) : heights.reduce((sum, height) => sum + height);
}
