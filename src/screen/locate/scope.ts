import { heightOf } from '../../common/geometry.ts';
import type { Target } from '../../language/intent.ts';
import { listUnder } from '../layout/lists.ts';
import { controlOf, entryOf, holds, type ScreenIndex } from '../layout/screen-index.ts';
import { closest, type UiNode } from '../tree/node.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { onePerControl } from './ranking.ts';
import { isList, isRegion, regionOf } from './regions.ts';
import { inRowOf, inSectionOf, isAt, nextTo } from './relations.ts';
import { type Match, type Search, subjectOf } from './search.ts';

/** Finds the nodes that another target means, such as the row in 「牛乳」の「削除」. */
export type FindAnchors = (target: Target) => { nodes: UiNode[] };

export interface Scoped {
  candidates: Match[];
  /** The part of the target that could not be found, so that nothing is known of the rest. */
  lost?: Target;
  /** The candidates were placed by nothing firmer than standing below a heading. */
  bySection?: boolean;
}

/** A list under a heading is that heading's own only if it takes less than this share of the window. */
const MAX_SHELF_HEIGHT = 0.5;

/** Keeps the candidates that are where the target says: in a region or row, near another, at a position. */
export function narrow(all: Match[], target: Target, search: Search, findAnchors: FindAnchors): Scoped {
  const { within, near, position } = target;
  let scoped: Scoped = within ? narrowWithin(all, within, search, findAnchors) : { candidates: all };
  if (near && !scoped.lost) {
    const { nodes } = findAnchors(near.target);
    const candidates = nodes.flatMap((anchor) => nextTo(search, anchor, near.relation, scoped.candidates));
    scoped = { ...scoped, candidates: [...new Set(candidates)], lost: nodes.length === 0 ? near.target : undefined };
  }
  if (!position) return scoped;
  const placed = scoped.candidates.filter((match) => isAt(search.ui, subjectOf(match).bounds, position));
  // Of two like things, "the lower one" may still be in the upper half, and a row has its own left and right.
  const areAlike = target.label !== undefined && onePerControl(scoped.candidates).length > 1;
  const isRelative = !search.judging && (within || near || areAlike);
  return placed.length === 0 && isRelative ? scoped : { ...scoped, candidates: placed };
}

function narrowWithin(all: Match[], within: Target, search: Search, findAnchors: FindAnchors): Scoped {
  if (isRegion(within) && within.ordinal === undefined) return narrowToRegion(all, within, search);
  const { ui, judging } = search;
  const { nodes: anchors } = findAnchors(within);
  if (anchors.length === 0) return { candidates: [], lost: within };
  const each = (select: (anchor: UiNode) => Match[]): Match[] => [...new Set(anchors.flatMap(select))];
  const heldBy = (holder: UiNode): Match[] => all.filter((match) => holds(ui, holder, match.node));
  const own = each((anchor) => heldBy(controlOf(ui, anchor) ?? anchor));
  if (within.role === 'field' || within.role === 'button' || within.role === 'tab') {
    if (own.length > 0 || judging) return { candidates: own };
  }
  // "The cart" is not the button that opens the cart, so what stands beside that button is not in it.
  const isButtonOnly = !within.role && own.length === 0 && anchors.every((anchor) => isPlainButton(ui, anchor));
  if (judging && isButtonOnly) return { candidates: [], lost: within };
  const inRow = each((anchor) => inRowOf(ui, anchor, all));
  if (inRow.length > 0 || within.role === 'item' || within.label === undefined) return { candidates: inRow };
  const listed = each((anchor) => {
    const list = listUnder(ui, anchor);
    return list && heightOf(list.bounds) < heightOf(ui.area) * MAX_SHELF_HEIGHT ? heldBy(list) : [];
  });
  if (listed.length > 0) return { candidates: listed };
  return { candidates: each((anchor) => inSectionOf(ui, anchor, all)), bySection: true };
}

function isPlainButton(ui: ScreenIndex, anchor: UiNode): boolean {
  const control = controlOf(ui, anchor);
  return control !== undefined && ['button', 'tab'].includes(kindOf(control)) && entryOf(ui, control).texts <= 1;
}

function narrowToRegion(all: Match[], region: Target, search: Search): Scoped {
  const { ui, purpose } = search;
  const { role, position } = region;
  const parts = new Set(
    regionOf(region, search).filter((part) => !position || role === 'screen' || isAt(ui, part.bounds, position)),
  );
  if (parts.size === 0) return { candidates: [], lost: region };
  const candidates = all.filter(
    (match) =>
      closest(match.node, (node) => parts.has(node)) &&
      !(isList(region) && match.control?.editable && purpose === 'see') &&
      (role !== 'screen' || !position || isAt(ui, match.node.bounds, position)),
  );
  return { candidates };
}
