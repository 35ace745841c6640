import type { Screen, UiNode } from './node.ts';

/** A copy of the screen with each node of its top window edited. A node edited to undefined goes, with all inside it. */
export function editTop(screen: Screen, edit: (node: UiNode) => UiNode | undefined): Screen {
  const top: UiNode = { ...screen.top, children: [] };
  const pending: [UiNode, UiNode][] = [[screen.top, top]];
  for (const [original, parent] of pending) {
    for (const child of original.children) {
      const edited = edit(child);
      if (!edited) continue;
      const copy: UiNode = { ...edited, parent, children: [] };
      parent.children.push(copy);
      pending.push([child, copy]);
    }
  }
  return { ...screen, top, windows: screen.windows.map((window) => (window === screen.top ? top : window)) };
}

/** The same screen if it has none of these nodes. */
export function withoutNodes(screen: Screen, nodes: readonly UiNode[]): Screen {
  return nodes.length === 0 ? screen : editTop(screen, (node) => (nodes.includes(node) ? undefined : node));
}
