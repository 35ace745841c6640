import { shareInside } from '../../../common/geometry.ts';
import type { ScreenLine, UiNode } from '../../../screen/tree/node.ts';
import { shortId, subtree } from '../../../screen/tree/node.ts';
import type { Masking } from '../../checkpoint.ts';
import type { Area } from '../../store/format.ts';
import { boundsAt, DATES_MASK } from './area.ts';
import { applyRules, MASKED, nameOfMask, type TextRule, textRules } from './words.ts';

export interface MaskedNode {
  mask: string;
  node: UiNode;
}

/** The names of a checkpoint's configured masks. */
export function maskNames({ masks, maskDates }: Masking): string[] {
  return [...new Set([...(maskDates ? [DATES_MASK] : []), ...masks.map(nameOfMask)])].sort();
}

export function regionAreas({ masks }: Masking): Area[] {
  return masks.flatMap((mask) => ('region' in mask ? [{ mask: nameOfMask(mask), at: mask.region }] : []));
}

/** The nodes of a window that an `element` mask names. */
export function elementsIn(root: UiNode, { masks }: Masking): MaskedNode[] {
  return masks.flatMap((mask) => {
    const nodes = 'element' in mask ? subtree(root).filter((node) => isNamed(node, mask.element)) : [];
    return nodes.map((node) => ({ mask: nameOfMask(mask), node }));
  });
}

/** Replaces masked text with placeholders. `hits` are the nodes in whose lines a rule matched. */
export function maskContent(
  top: UiNode,
  lines: readonly ScreenLine[],
  masking: Masking,
  rules: readonly TextRule[] = textRules(masking),
): { lines: ScreenLine[]; hits: MaskedNode[] } {
  const regions = regionAreas(masking).map(boundsAt);
  const elements = new Set(elementsIn(top, masking).map(({ node }) => node));
  const hidden = new Set([...elements].flatMap((node) => node.children.flatMap(subtree)));
  const hits: MaskedNode[] = [];
  const masked = lines.flatMap((line) => {
    const share = Math.max(0, ...regions.map((region) => shareInside(line.node.bounds, region)));
    if (hidden.has(line.node) || share === 1) return [];
    if (elements.has(line.node) || (share >= 0.5 && line.text)) return [{ ...line, text: MASKED, states: [] }];
    if (line.node.keepsChanging) return [{ ...line, text: MASKED }];
    const matched = new Set<string>();
    const maskText = (words: string): string => {
      const { text, masks } = applyRules(words, rules);
      for (const mask of masks) matched.add(mask);
      return text;
    };
    const text = maskText(line.text);
    const states = line.states.map((state) => state.replace(/(?<=").*(?="$)/u, maskText));
    for (const mask of matched) hits.push({ mask, node: line.node });
    return [{ ...line, text, states }];
  });
  return { lines: masked, hits };
}

function isNamed(node: UiNode, name: string): boolean {
  return name !== '' && [node.id, shortId(node), node.text, node.description].includes(name);
}
