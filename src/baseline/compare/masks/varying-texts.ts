import type { Bounds } from '../../../common/geometry.ts';
import { areaOf, heightOf, intersect, overlaps, shareInside, widthOf } from '../../../common/geometry.ts';
import type { UiNode } from '../../../screen/tree/node.ts';
import { closest, shortClass, subtree, textOf } from '../../../screen/tree/node.ts';
import { kindOf } from '../../../screen/tree/widget-kind.ts';
import type { Masking } from '../../checkpoint.ts';
import type { DeviceTime, VaryingText } from '../../store/format.ts';
import { holdsDate, mayTick } from '../dates/match.ts';
import { BUILT_IN_MASKS, boxOf, DATES_MASK } from './area.ts';
import { elementsIn } from './content.ts';
import { hiddenPartsOf, type ShownWindow } from './windows.ts';
import { applyRules, MASKED, textRules } from './words.ts';

// In dp. They are generous, since the tree does not state the size of a text.
const LINE_HEIGHT = 32;
const CHARACTER_WIDTH = 12;
const PADDING = 64;
/** How far a shadow, or a background that has no node, may reach beyond a node. */
const OVERHANG = 16;
const WINDOW_SHADOW = 48;
const MAX_PARENTS = 20;
const MAX_NODES_OVER = 200;

interface Context {
  masking: Masking;
  time?: DeviceTime;
  dp: number;
}

/** The texts of a window that may differ between runs, and where they are drawn. */
export function varyingTextsIn(window: ShownWindow, { masking, time, dp }: Context): VaryingText[] {
  const nodes = subtree(window.root).filter((node) => overlaps(node.bounds, window.root.bounds));
  const elements = new Map(elementsIn(window.root, masking).map(({ node, mask }) => [node, mask]));
  const rules = textRules(masking);
  const texts = nodes
    .filter((node) => !closest(node, (each) => elements.has(each)))
    .flatMap((node) => {
      const words = drawnWords(node);
      const isChanging = node.keepsChanging && words !== '';
      const { text, masks } = isChanging
        ? { text: MASKED, masks: [BUILT_IN_MASKS.changing] }
        : applyRules(words, rules);
      const isImage = !node.text && shortClass(node).includes('Image');
      const isDated = masking.maskDates && time && words !== '' && !isImage && holdsDate(text, time);
      const mask = masks[0] ?? (isDated ? DATES_MASK : undefined);
      const maxHeight = maxHeightOf(words, node.bounds, dp);
      const isHuge = heightOf(node.bounds) > maxHeight;
      // A large view with only a description is a picture or a card.
      if (!mask || (isHuge && !node.text && !node.editable)) return [];
      const isStale = mask === DATES_MASK && window.isRemembered && time && mayTick(text, time);
      return {
        mask,
        text,
        ...placeOf(node, nodes, window, dp),
        maxHeight: isHuge ? maxHeight : undefined,
        stale: isStale || undefined,
      };
    });
  // An element is masked as an area. It is listed for the sake of its neighbours.
  const wholes = [...elements].filter(([node]) => nodes.includes(node));
  return [...texts, ...wholes.map(([node, mask]) => ({ mask, text: MASKED, ...placeOf(node, [], window, dp) }))];
}

/** A container's description is never drawn. That of a view without children may be: Flutter reports every text so. */
function drawnWords(node: UiNode): string {
  if (node.editable) return node.password ? '' : node.text || node.hint;
  return node.text.trim() || node.children.length === 0 ? textOf(node) : '';
}

function maxHeightOf(words: string, bounds: Bounds, dp: number): number {
  const linesOf = (paragraph: string): number => {
    const wide = paragraph.match(/[\u2e80-\uffef]/gu)?.length ?? 0;
    return Math.max(1, Math.ceil(((paragraph.length + wide) * CHARACTER_WIDTH * dp) / widthOf(bounds)));
  };
  const lines = words.split('\n').reduce((sum, paragraph) => sum + linesOf(paragraph), 0);
  return Math.ceil((lines * LINE_HEIGHT + PADDING) * dp);
}

function placeOf(
  node: UiNode,
  nodes: readonly UiNode[],
  window: ShownWindow,
  dp: number,
): Pick<VaryingText, 'at' | 'room' | 'rows' | 'except' | 'crossed'> {
  const { bounds } = node;
  const inside = new Set(subtree(node));
  const leaves = nodes.filter((other) => other !== node && other.children.length === 0);
  const later = new Set(nodes.slice(nodes.indexOf(node)));
  const over = leaves.filter(
    (other) =>
      later.has(other) &&
      shareInside(other.bounds, bounds) === 1 &&
      (areaOf(other.bounds) < areaOf(bounds) || (inside.has(other) && kindOf(other) !== 'button')),
  );
  const reach = WINDOW_SHADOW * dp;
  const front = hiddenPartsOf(window, dp).filter(
    ({ top, bottom }) => top - reach < bounds.bottom && bottom + reach > bounds.top,
  );
  const except = [...over.slice(0, MAX_NODES_OVER).map((other) => other.bounds), ...front];
  const neighbours = leaves.filter((other) => kindOf(other) !== 'group').map((other) => other.bounds);
  return {
    at: boxOf(bounds),
    room: boxOf(neighbours.reduce((room, other) => clearOfNeighbour(room, bounds, other), window.root.bounds)),
    rows: rowsOf(node, window.root, dp).map(boxOf),
    except: except.length > 0 ? except.map(boxOf) : undefined,
    crossed: front.length > 0 || undefined,
  };
}

function clearOfNeighbour(room: Bounds, text: Bounds, other: Bounds): Bounds {
  const shared = intersect(text, other);
  if (areaOf(shared) > 0) return room;
  if (heightOf(shared) > 0)
    return intersect(room, other.left >= text.right ? { ...room, right: other.left } : { ...room, left: other.right });
  if (widthOf(shared) > 0)
    return intersect(room, other.top >= text.bottom ? { ...room, bottom: other.top } : { ...room, top: other.bottom });
  return room;
}

/** A parent as wide as the window does not wrap its content. */
function rowsOf(text: UiNode, root: UiNode, dp: number): Bounds[] {
  const rows: Bounds[] = [];
  for (let node: UiNode | undefined = text; node && rows.length < MAX_PARENTS; node = node.parent) {
    const { bounds } = node;
    if (node !== text && node !== root && widthOf(bounds) >= widthOf(root.bounds)) continue;
    if (node === root && root.bounds.left === 0) break;
    const beside = (node.parent?.children ?? [])
      .map((sibling) => sibling.bounds)
      .filter((other) => heightOf(intersect(other, bounds)) > 0 && !overlaps(other, bounds));
    const row = {
      ...bounds,
      top: Math.min(bounds.top, ...beside.map(({ top }) => top)) - OVERHANG * dp,
      bottom: Math.max(bounds.bottom, ...beside.map(({ bottom }) => bottom)) + OVERHANG * dp,
    };
    rows.push(row);
  }
  return rows;
}
