import type { Target } from '../../language/intent.ts';
import { coverOf } from '../layout/hit-test.ts';
import { isTab } from '../layout/landmarks.ts';
import { entryOf, holds, isBackdrop, lowest } from '../layout/screen-index.ts';
import { Grade, isExact } from '../text/label-match.ts';
import type { UiNode } from '../tree/node.ts';
import { isToggle } from '../tree/widget-kind.ts';
import { type Match, type Purpose, roleFit, type Search, subjectOf } from './candidates.ts';

type Score = (match: Match) => number;

const MAX_COVER_CHECKS = 30;
const SOURCE_ORDER: readonly string[] = ['text', 'description', 'hint', 'caption'];

/** The matches that are equally good in the ways that a tester sees, which is what an ordinal counts. */
export function peersAmong(matches: readonly Match[], target: Target, search: Search): Match[] {
  const { ui, purpose } = search;
  const isInert = (match: Match): boolean => !match.control || isBackdrop(ui, match.control);
  const hasState = (match: Match): boolean => isToggle(subjectOf(match)) || isTab(ui, subjectOf(match));
  const peers = keepBest(matches, [
    (match) => closeness(match, purpose, isInert(match)),
    (match) => (target.label === undefined || purpose === 'field' ? 0 : (roleFit(ui, match, target.role) ?? 2)),
    (match) => Number(isInert(match)),
    (match) => Number(purpose === 'state' && !hasState(match)),
    (match) => Number(purpose === 'touch' && !target.role && subjectOf(match).editable),
  ]);
  const isCovered: Score = (match) => Number(coverOf(ui, match.node) !== undefined);
  return peers.length > MAX_COVER_CHECKS ? peers : keepBest(peers, [isCovered]);
}

/** What is left after every preference: one match, or a tie. */
export function bestAmong(matches: readonly Match[], target: Target, search: Search): Match[] {
  const peers = peersAmong(matches, target, search);
  // Among loose matches, none has a better claim than another.
  if (peers.some((match) => match.grade > Grade.translated)) return onePerControl(peers);
  const bySource: Score = ({ source }) =>
    search.purpose === 'field' ? Number(source === 'caption') : SOURCE_ORDER.indexOf(source);
  // A line of a merged text is as whole on screen as a text of its own.
  const byGrade: Score = ({ grade, words }) => (grade === Grade.line && words.includes('\n') ? Grade.whole : grade);
  const best = keepBest(peers, [bySource, byGrade]);
  return onePerControl([
    ...best,
    ...namesakes(best, peers, target, search),
    ...rivalsInRole(best, matches, target, search),
  ]);
}

/** A text and some other icon of the same name are a tie, unless the sentence is strict or says which kind it means. */
function namesakes([first]: readonly Match[], peers: readonly Match[], target: Target, search: Search): Match[] {
  if (first?.source !== 'text' || search.purpose !== 'touch' || target.role || isExact(target, search)) return [];
  const { ui } = search;
  const isApart = (node: UiNode): boolean =>
    !isToggle(node) && !holds(ui, subjectOf(first), node) && !holds(ui, node, subjectOf(first));
  return peers.filter(
    (peer) => peer.source === 'description' && peer.grade === first.grade && isApart(subjectOf(peer)),
  );
}

/** A tab that only translates "heart" has no better claim than the real icons that say "Add to favorites". */
function rivalsInRole(best: readonly Match[], all: readonly Match[], { role }: Target, search: Search): Match[] {
  const misfit = (match: Match): number | undefined => roleFit(search.ui, match, role);
  const isWeak = (match: Match): boolean => match.grade === Grade.translated && misfit(match) !== 0;
  return role === 'icon' && best.every(isWeak) ? all.filter((match) => match.control && misfit(match) === 0) : [];
}

/** The grade, with a handicap for a text that takes no touch and for what was only typed into a field. */
function closeness({ grade, node, source }: Match, purpose: Purpose, inert: boolean): number {
  const whole = Math.max(grade, Grade.line);
  if (purpose === 'field' && source === 'text' && node.editable && !node.textMayBeHint) return Grade.id + 0.5;
  // A control's translated label beats an inert text's very words, which beat a part of a control's label.
  return purpose !== 'see' && inert ? whole + 1.5 : whole;
}

function keepBest(matches: readonly Match[], scores: readonly Score[]): Match[] {
  return scores.reduce((kept: Match[], score) => (kept.length > 1 ? lowest(kept, score) : kept), [...matches]);
}

export function onePerControl(matches: readonly Match[]): Match[] {
  const first = new Map<UiNode, Match>();
  for (const match of matches) if (!first.has(subjectOf(match))) first.set(subjectOf(match), match);
  return [...first.values()];
}

/** A button inside a card with the same words is one target, not two. */
export function innermost(matches: Match[], { ui }: Search): Match[] {
  const ordered = matches.toSorted((a, b) => entryOf(ui, subjectOf(a)).index - entryOf(ui, subjectOf(b)).index);
  return ordered.filter((match, index) => {
    const next = ordered[index + 1];
    return !next || !holds(ui, subjectOf(match), subjectOf(next));
  });
}
