import type { Bounds } from '../../common/geometry.ts';
import { centerOf, gapBetween, heightOf, intersect, sameRow, widthOf } from '../../common/geometry.ts';
import type { Position, Relation } from '../../language/intent.ts';
import { cardOf } from '../layout/lists.ts';
import { around, controlOf, holds, lowest, placeOf, type View } from '../layout/screen-index.ts';
import type { UiNode } from '../tree/node.ts';
import { closest } from '../tree/node.ts';
import { type Match, type Search, subjectOf } from './candidates.ts';

/** The matches in the anchor's own row or card. */
export function inRowOf(view: View, anchor: UiNode, matches: readonly Match[]): Match[] {
  const card = cardOf(view, anchor);
  const level = (match: Match): boolean => sameRow(match.node.bounds, anchor.bounds);
  const inCard = matches.filter(
    (match) => holds(view, card, match.node) && (level(match) || !hasOwnHeading(view, match, anchor)),
  );
  if (inCard.length > 0) {
    const shared = (match: Match): UiNode => closest(anchor, (node) => holds(view, node, match.node)) ?? card;
    return lowest(inCard, (match) => -placeOf(view, shared(match)).depth);
  }
  // Compose, Flutter and React Native often leave the row itself out of the tree.
  return matches.filter((match) => {
    const own = cardOf(view, match.node);
    const inOtherCard = placeOf(view, own).texts > 2 && placeOf(view, card).texts > 1;
    return (
      heightOf(intersect(subjectOf(match).bounds, card.bounds)) > 0 &&
      !inOtherCard &&
      (level(match) || !hasOwnHeading(view, match, anchor))
    );
  });
}

/** The matches below a heading and before the next one like it. */
export function inSectionOf(view: View, heading: UiNode, matches: readonly Match[]): Match[] {
  if (controlOf(view, heading)) return [];
  const next = view.texts.filter((text) => text.bounds.top >= heading.bounds.bottom && isLike(view, text, heading));
  const end = lowest(next, (text) => text.bounds.top)[0]?.bounds.top ?? view.area.bottom;
  return matches.filter(({ node }) => centerOf(node.bounds).y > heading.bounds.bottom && centerOf(node.bounds).y < end);
}

/** The closest matches on that side of the anchor. */
export function nextTo(
  { view, purpose }: Search,
  anchor: UiNode,
  relation: Relation,
  matches: readonly Match[],
): Match[] {
  const own = controlOf(view, anchor);
  // Two texts of one row can be seen apart, but a touch on either is the same touch.
  const others = matches.filter((match) => match.node !== anchor && (purpose === 'see' || subjectOf(match) !== own));
  const boundsFor = (match: Match): Bounds => (match.control === own ? match.node : subjectOf(match)).bounds;
  const placed = others.filter((match) => isOnSide(boundsFor(match), anchor.bounds, relation));
  const found = placed.length === 0 && relation === 'beside' ? inRowOf(view, anchor, others) : placed;
  return lowest(found, (match) => gapBetween(boundsFor(match), anchor.bounds), 2);
}

/** Whether something lies in that part of the window. */
export function isAt(view: View, bounds: Bounds, position: Position): boolean {
  const { x, y } = relativeCenter(view, bounds);
  if (position === 'center') return Math.abs(x - 0.5) < 0.25 && Math.abs(y - 0.5) < 0.25;
  const sides: Record<string, boolean> = { top: y < 0.4, bottom: y > 0.6, left: x < 0.45, right: x > 0.55 };
  return position.split('-').every((side) => sides[side]);
}

/** The matches that lie furthest towards that side or corner. */
export function furthest(view: View, matches: readonly Match[], position: Position): Match[] {
  const distance = (match: Match): number => {
    const { x, y } = relativeCenter(view, subjectOf(match).bounds);
    if (position === 'center') return Math.hypot(x - 0.5, y - 0.5);
    const sides: Record<string, number> = { top: y * 2, bottom: (1 - y) * 2, left: x, right: 1 - x };
    return position.split('-').reduce((sum, side) => sum + (sides[side] ?? 0), 0);
  };
  return lowest(matches, distance, 0.03);
}

function relativeCenter({ area }: View, bounds: Bounds): { x: number; y: number } {
  const { x, y } = centerOf(bounds);
  return { x: (x - area.left) / widthOf(area), y: (y - area.top) / heightOf(area) };
}

function isOnSide(bounds: Bounds, anchor: Bounds, relation: Relation): boolean {
  const { x, y } = centerOf(bounds);
  const level = heightOf(intersect(bounds, anchor)) > 0;
  if (relation === 'above') return y < anchor.top;
  if (relation === 'below') return y > anchor.bottom;
  if (relation === 'beside') return sameRow(bounds, anchor);
  return level && (relation === 'left-of' ? x < centerOf(anchor).x : x > centerOf(anchor).x);
}

/** A match that stands level with another text like the anchor belongs to that text's row. */
function hasOwnHeading(view: View, { node }: Match, anchor: UiNode): boolean {
  return around(view, view.texts, node).some(
    (text) => text !== anchor && sameRow(text.bounds, node.bounds) && isLike(view, text, anchor),
  );
}

function isLike(view: View, text: UiNode, model: UiNode): boolean {
  return (
    text.className === model.className &&
    text.id === model.id &&
    text.bounds.left === model.bounds.left &&
    Math.abs(heightOf(text.bounds) - heightOf(model.bounds)) <= 2 &&
    Boolean(controlOf(view, text)) === Boolean(controlOf(view, model))
  );
}
