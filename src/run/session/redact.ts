import type { Capture } from '../../baseline/checkpoint.ts';
import type { Bounds } from '../../common/geometry.ts';
import { blackOut } from '../../image/pixels.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { subtree } from '../../screen/tree/node.ts';
import type { Secrets } from '../../secrets/secrets.ts';

export interface Privacy {
  secrets: Secrets;
  /** A password field shows each letter for a moment, and always its length. Set when the scenario has secrets of its own. */
  hidePasswords: boolean;
}

function showsSecret(node: UiNode, { secrets, hidePasswords }: Privacy): boolean {
  if (hidePasswords && node.password && node.text !== '') return true;
  return [node.text, node.description, node.hint, node.error ?? ''].some((text) => secrets.occurIn(text));
}

function secretAreas(screen: Screen, privacy: Privacy): Bounds[] {
  const nodes = screen.windows.flatMap((window) => subtree(window)).filter((node) => showsSecret(node, privacy));
  const areas = nodes.map((node) => node.bounds);
  const { width, height } = screen.display;
  // A toast has no bounds in the tree; it is drawn in the bottom quarter.
  const toastArea = { left: 0, top: Math.floor(height * 0.75), right: width, bottom: height };
  if (screen.toasts.some((toast) => privacy.secrets.occurIn(toast))) areas.push(toastArea);
  // The keyboard repeats what was typed among its suggestions.
  if (screen.keyboard && nodes.some((node) => node.focused)) areas.push(screen.keyboard);
  return areas;
}

export function redactScreen(screen: Screen, secrets: Secrets): Screen {
  const copies = new Map<UiNode, UiNode>();
  const copy = (node: UiNode, parent?: UiNode): UiNode => {
    const redacted: UiNode = {
      ...node,
      text: secrets.hide(node.text),
      description: secrets.hide(node.description),
      hint: secrets.hide(node.hint),
      error: node.error && secrets.hide(node.error),
      paneTitle: node.paneTitle && secrets.hide(node.paneTitle),
      parent,
    };
    redacted.children = node.children.map((child) => copy(child, redacted));
    copies.set(node, redacted);
    return redacted;
  };
  const windows = screen.windows.map((window) => copy(window));
  const toasts = screen.toasts.map((toast) => secrets.hide(toast));
  const covered = screen.covered.map((window) => copy(window));
  return { ...screen, windows, covered, top: copies.get(screen.top) ?? copy(screen.top), toasts };
}

/** The capture as it may be stored, shown or sent. `later` is the tree just after the picture was taken. */
export function redactCapture({ screen, picture }: Capture, later: Screen, privacy: Privacy): Capture {
  const areas = [...new Set([screen, later])].flatMap((seen) => secretAreas(seen, privacy));
  return {
    screen: redactScreen(screen, privacy.secrets),
    picture: areas.length > 0 ? blackOut(picture, areas) : picture,
  };
}
