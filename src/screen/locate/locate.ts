import { heightOf, holdsPoint } from '../../common/geometry.ts';
import type { Target } from '../../language/intent.ts';
import { listsOn, listUnder, rowsOf } from '../layout/lists.ts';
import { controlOf, entryOf, holds, inReadingOrder } from '../layout/screen-index.ts';
import { Grade } from '../text/label-match.ts';
import { isJapanese } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, shortId, subtree } from '../tree/node.ts';
import { isToggle } from '../tree/widget-kind.ts';
import { labelled, type Match, matchOf, ofRole, type Search, subjectOf } from './candidates.ts';
import { isName, suits } from './filters.ts';
import { bestAmong, innermost, onePerControl, peersAmong } from './ranking.ts';
import { isRegion, regionOf } from './regions.ts';
import { nameAlone, rewordings, wholeWordings } from './rewordings.ts';
import { furthest, inRowOf, inSectionOf, isAt, nextTo } from './scope.ts';
import { isOn } from './states.ts';

export interface Found {
  /** The equally good matches: none, one, or several. */
  best: Match[];
  /** Every match that the target's constraints allow, doubtful ones included. */
  all: Match[];
  /** The part of the target that could not be found, so that nothing is known of the rest. */
  lost?: Target;
  /** The matches were placed by nothing firmer than standing below a heading. */
  bySection?: boolean;
}

type Narrowed = Omit<Found, 'best'>;

const MAX_ANCHORS = 12;

/** What a target means on this screen. */
export function find(target: Target, search: Search): Found {
  return findWhole(target, search) ?? findReworded(target, search);
}

function findWhole(target: Target, search: Search): Found | undefined {
  for (const wording of wholeWordings(target)) {
    // As if quoted, since only the very words can justify this reading.
    const found = findAsWritten({ ...wording, quoted: true }, { ...search, strict: false });
    const [match] = found.best;
    const limit = isJapanese(wording.label ?? '') ? Grade.translated : Grade.line;
    if (match && match.grade <= limit && (match.control || search.purpose === 'see')) return found;
  }
  return undefined;
}

function findReworded(target: Target, search: Search): Found {
  let found = findWithToggles(target, search);
  for (const wording of found.best.length > 0 ? [] : rewordings(target, search.purpose)) {
    const other = findWithToggles(wording, search);
    if (
      found.best.length === 0 &&
      other.best[0] &&
      other.best[0].grade <= (wording.role === 'button' ? Grade.terms : Grade.part)
    )
      found = other;
  }
  const name = found.best.length === 0 && search.purpose !== 'field' ? nameAlone(target) : undefined;
  const named = name && findWithToggles(name, search);
  return named?.best[0] && named.best[0].grade <= Grade.line ? named : found;
}

/** A label that has no state of its own may name the row in which a switch stands. */
function findWithToggles(target: Target, search: Search): Found {
  const { ui, purpose } = search;
  const { label, quoted, role, within } = target;
  const found = findAsWritten(target, search);
  const wantsToggle =
    purpose === 'state' ? role !== 'tab' && role !== 'button' : role === 'switch' || role === 'checkbox';
  if (!wantsToggle || label === undefined || found.best.some((match) => isOn(ui, match) !== undefined)) return found;
  const names = findAsWritten({ label, quoted, within }, { ...search, purpose: 'see' }).best;
  if (!names.some((match) => isName(match, label))) return found;
  const inRow = findAsWritten({ within: { label, quoted, within } }, { ...search, purpose: 'state' });
  return inRow.best.length > 0 && !inRow.bySection ? inRow : found;
}

function findAsWritten(target: Target, search: Search): Found {
  const { ui } = search;
  const candidates = candidatesFor(target, search).filter((match) => suits(match, target, search));
  const narrowed = narrow(candidates, target, search);
  const usable = narrowed.all.filter((match) => match.grade < Grade.doubtful);
  const { position, ordinal } = target;
  if (ordinal !== undefined) {
    const peers = onePerControl(peersAmong(usable, target, search));
    const counted = inReadingOrder(peers, (match) => subjectOf(match).bounds);
    // In 最初の商品, the noun says what the rows are. It is not the one tab that is called 商品.
    const describesRows =
      target.label !== undefined && !target.quoted && (!target.role || target.role === 'item') && counted.length < 2;
    const nth = describesRows ? undefined : counted.at(ordinal > 0 ? ordinal - 1 : ordinal);
    return { ...narrowed, all: nth ? [nth] : [], best: nth ? [nth] : [] };
  }
  const best = bestAmong(usable, target, search);
  return { ...narrowed, best: innermost(position ? furthest(ui, best, position) : best, search) };
}

function candidatesFor(target: Target, search: Search): Match[] {
  const { ui, purpose } = search;
  const { id, point, label, role } = target;
  const plain = (nodes: readonly UiNode[]): Match[] => nodes.map((node) => matchOf(ui, node));
  if (point)
    return plain(
      ui.nodes.filter((node) => holdsPoint(node.bounds, point) && (purpose !== 'field' || node.editable)).slice(-1),
    );
  const withId = (node: UiNode): boolean => id === undefined || node.id === id || shortId(node) === id;
  if (label !== undefined) return labelled(target, search).filter((match) => withId(match.node));
  if (id !== undefined) return plain(ui.nodes.filter(withId));
  if (purpose === 'field') return plain(ofRole(ui, 'field'));
  if (role === 'item' || (target.ordinal !== undefined && (!role || role === 'results' || role === 'list')))
    return rowsFor(target, search);
  if (!role) return plain(purpose === 'state' ? ui.controls.filter(isToggle) : ui.controls);
  const nodes = ofRole(ui, role);
  return plain(
    nodes.length === 0 && isRegion(target) && purpose === 'see' ? regionOf(target, search).slice(0, 1) : nodes,
  );
}

function rowsFor(target: Target, search: Search): Match[] {
  const { ui } = search;
  const region = target.within?.role === 'list' || target.within?.role === 'results' ? target.within : target;
  const named = region.role === 'list' || region.role === 'results';
  const headings = !named && target.within && !isRegion(target.within) ? anchorsFor(target.within, search) : [];
  const lists = named
    ? regionOf(region, search)
    : [...headings.flatMap((one) => listUnder(ui, one) ?? []), ...listsOn(ui)];
  const list = lists.find((one) => rowsOf(ui, one)?.length);
  const rows = ((list && rowsOf(ui, list)) ?? []).filter((row) => !headings.some((one) => holds(ui, row, one)));
  return rows.map((row) => {
    // The clickable part of a row is often a card just inside it.
    const card = subtree(row).find(
      (node) => controlOf(ui, node) === node && entryOf(ui, node).texts === entryOf(ui, row).texts,
    );
    return matchOf(ui, card ?? row);
  });
}

function narrow(candidates: Match[], target: Target, search: Search): Narrowed {
  const { within, near, position } = target;
  let result: Narrowed = within ? narrowWithin(candidates, within, search) : { all: candidates };
  if (near && !result.lost) {
    const anchors = anchorsFor(near.target, search);
    const all = anchors.flatMap((anchor) => nextTo(search, anchor, near.relation, result.all));
    result = { ...result, all: [...new Set(all)], lost: anchors.length === 0 ? near.target : undefined };
  }
  if (!position) return result;
  const placed = result.all.filter((match) => isAt(search.ui, subjectOf(match).bounds, position));
  // Of two like things, "the lower one" may still be in the upper half, and a row has its own left and right.
  const relative =
    !search.judging && (within || near || (target.label !== undefined && onePerControl(result.all).length > 1));
  return { ...result, all: placed.length === 0 && relative ? result.all : placed };
}

function narrowWithin(candidates: Match[], within: Target, search: Search): Narrowed {
  const { ui } = search;
  if (isRegion(within) && within.ordinal === undefined) {
    const parts = new Set(
      regionOf(within, search).filter(
        (part) => !within.position || within.role === 'screen' || isAt(ui, part.bounds, within.position),
      ),
    );
    if (parts.size === 0) return { all: [], lost: within };
    const isList = within.role === 'list' || within.role === 'results';
    const all = candidates.filter(
      (match) =>
        closest(match.node, (node) => parts.has(node)) &&
        !(isList && match.control?.editable && search.purpose === 'see') &&
        (within.role !== 'screen' || !within.position || isAt(ui, match.node.bounds, within.position)),
    );
    return { all };
  }
  const anchors = anchorsFor(within, search);
  if (anchors.length === 0) return { all: [], lost: within };
  const each = (select: (anchor: UiNode) => Match[]): Match[] => [...new Set(anchors.flatMap(select))];
  if (within.role === 'field' || within.role === 'button' || within.role === 'tab') {
    const own = each((anchor) => candidates.filter((match) => holds(ui, controlOf(ui, anchor) ?? anchor, match.node)));
    if (own.length > 0 || search.judging) return { all: own };
  }
  const inRow = each((anchor) => inRowOf(ui, anchor, candidates));
  if (inRow.length > 0 || within.role === 'item' || within.label === undefined) return { all: inRow };
  const listed = each((anchor) => {
    const list = listUnder(ui, anchor);
    return list && heightOf(list.bounds) * 2 < heightOf(ui.area)
      ? candidates.filter((match) => holds(ui, list, match.node))
      : [];
  });
  if (listed.length > 0) return { all: listed };
  return { all: each((anchor) => inSectionOf(ui, anchor, candidates)), bySection: true };
}

function anchorsFor(target: Target, search: Search): UiNode[] {
  const purpose = target.role === 'field' ? 'field' : 'see';
  const row = target.role === 'item' && target.label !== undefined ? { ...target, role: undefined } : target;
  const { all, best } = find(row, { ...search, purpose });
  const grade = best[0]?.grade;
  // A heading names a row as well as a clickable text does.
  const equal = target.position || target.ordinal ? best : all.filter((match) => match.grade === grade);
  return equal.slice(0, MAX_ANCHORS).map((match) => (purpose === 'field' ? subjectOf(match) : match.node));
}
