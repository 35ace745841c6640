import type { UiNode } from './tree.ts';

/** A node and all below it, in document order. Not recursive, since trees can be hundreds deep. */
export function subtree(root: UiNode): UiNode[] {
  const nodes: UiNode[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    nodes.push(node);
    for (const child of node.children.toReversed()) pending.push(child);
  }
  return nodes;
}

/** The node itself or its nearest ancestor that passes the test. */
export function closest(start: UiNode | undefined, test: (node: UiNode) => boolean): UiNode | undefined {
  let node = start;
  while (node && !test(node)) node = node.parent;
  return node;
}

export function shortId(node: UiNode): string {
  return node.id.slice(node.id.indexOf(':id/') < 0 ? 0 : node.id.indexOf(':id/') + 4);
}

export function shortClass(node: UiNode): string {
  return node.className.slice(node.className.lastIndexOf('.') + 1);
}

export function takesTouch(node: UiNode): boolean {
  return node.clickable || node.longClickable || node.checkable || node.editable;
}

/** What a node says. A password field says nothing of its contents. */
export function wordsOn(node: UiNode): string {
  return (node.password || !node.text.trim() ? '' : node.text) || (node.description.trim() && node.description);
}
