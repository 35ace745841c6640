import { areaOf, boundsOf, intersect } from '../../common/geometry.ts';
import type { Screen, ScreenLine, UiNode } from './node.ts';
import { shortId, textOf } from './node.ts';
import { isToggle, type Kind, kindOf } from './widget-kind.ts';

/** Characters that a reader cannot see, or that would break or reorder a line. */
const UNSEEN =
  /[\p{Cc}\p{Co}\p{Cs}\p{Zl}\p{Zp}\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[^\P{Zs} \u3000]/gu;
const BAR_BACKGROUND = /^android:id\/(status|navigation)BarBackground$/;

interface Visit {
  node: UiNode;
  /** The nearest line above it in the tree. */
  under?: ScreenLine;
}

/** The top window's meaningful nodes, in the tree's order. */
export function describeScreen(screen: Screen): ScreenLine[] {
  const display = boundsOf(screen.display);
  const lines: ScreenLine[] = [];
  const pending: Visit[] = [{ node: screen.top }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    const { node, under } = visit;
    const shown = areaOf(intersect(node.bounds, display)) > 0 && !BAR_BACKGROUND.test(node.id);
    const line = shown && isMeaningful(node, under) ? lineOf(node, under) : undefined;
    if (line) lines.push(line);
    for (const child of node.children.toReversed()) pending.push({ node: child, under: line ?? under });
  }
  return lines;
}

export function formatLine({ depth, role, text, id, states }: ScreenLine): string {
  const parts = [role, text && quote(text), id && `id=${quote(id).slice(1, -1)}`];
  if (states.length > 0) parts.push(`(${states.join(', ')})`);
  return '  '.repeat(depth) + parts.filter(Boolean).join(' ');
}

/** One node as a line, for a message. */
export function describeNode(node: UiNode): string {
  return formatLine(lineOf(node));
}

/** In double quotes, on one line, with nothing invisible left in it. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(UNSEEN, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0');
    return code.length > 4 ? `\\u{${code}}` : `\\u${code}`;
  });
}

function isMeaningful(node: UiNode, under?: ScreenLine): boolean {
  const kind = kindOf(node);
  if (kind === 'group') return node.selected && !under?.node.selected;
  if (kind === 'image') return Boolean(textOf(node) || node.id);
  if (kind === 'text') return textOf(node) !== under?.text || node.selected !== under.node.selected;
  // Compose marks a role with an empty child of the clickable node.
  if (kind === 'button') return node.clickable || Boolean(textOf(node)) || !under;
  return true;
}

function lineOf(node: UiNode, under?: ScreenLine): ScreenLine {
  const kind = kindOf(node);
  return {
    depth: under ? under.depth + 1 : 0,
    role: kind,
    text: kind === 'field' && !node.password ? node.text : textOf(node),
    id: shortId(node),
    states: statesOf(node, kind, under?.node),
    node,
  };
}

function statesOf(node: UiNode, kind: Kind, above?: UiNode): string[] {
  const states: string[] = [];
  if (kind === 'field' && node.description && !node.password) states.push(`label ${quote(node.description)}`);
  if (kind === 'field' && node.hint) states.push(`hint ${quote(node.hint)}`);
  if (node.password) states.push('password');
  if (node.error) states.push(`error ${quote(node.error)}`);
  if (node.checked) states.push(kind === 'switch' ? 'on' : 'checked');
  // Views hand these two states down to every child.
  if (node.selected && !above?.selected) states.push('selected');
  if (!node.enabled && (above?.enabled !== false || isToggle(node))) states.push('disabled');
  return states;
}
