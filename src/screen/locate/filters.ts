import type { Target } from '../../language/intent.ts';
import { captionsOf } from '../layout/captions.ts';
import { entryOf, type ScreenIndex } from '../layout/screen-index.ts';
import { fold } from '../text/normalize.ts';
import { hasDestructiveVerb } from '../text/same-thing.ts';
import { textOf } from '../tree/node.ts';
import { isToggle } from '../tree/widget-kind.ts';
import { isAccepted, isName } from './accept.ts';
import { suitedRelease } from './released-filters.ts';
import { isSummary, roleFit } from './roles.ts';
import type { Match, Search } from './search.ts';
import type { Rejection } from './trace.ts';

/** A longer text above a field is a paragraph, which may be about anything. */
const MAX_CAPTION_LENGTH = 50;

/** Why a node is not the kind of thing that is sought, however well its words match. */
export function whyUnsuited(match: Match, target: Target, search: Search): Rejection | undefined {
  const { label, role } = target;
  const isField = search.purpose === 'field';
  if (isField && !match.control?.editable) return 'role';
  if (label === undefined) return undefined;
  if (isField && isTyped(match)) return 'typed';
  if (!isField && !roleFit(search.ui, match, role)) return 'role';
  if (search.purpose === 'touch' && !search.released && hidesDestructiveWords(match)) return 'prose';
  // A match that no use accepts is kept, since it still casts doubt on a check.
  const isLoose = !isName(match.kind) && (search.released || isAccepted(match.kind, 'touch'));
  return isLoose ? whyTooLoose(match, { ...target, label }, search) : undefined;
}

function whyTooLoose(match: Match, target: Target & { label: string }, search: Search): Rejection | undefined {
  const { ui, purpose, released } = search;
  const { role } = target;
  const isInert = !match.control && !entryOf(ui, match.node).inWebView && match.source !== 'id';
  if (isInert && purpose !== 'see') return 'inert';
  if (released) return suitedRelease(match, target, search) ? undefined : 'prose';
  if (match.source === 'caption' && match.words.length > MAX_CAPTION_LENGTH) return 'prose';
  if (match.source === 'caption' && isToggle(match.node) && !isTitle(ui, match)) return 'summary';
  const isPressed =
    purpose === 'touch' || purpose === 'state' || role === 'button' || role === 'icon' || role === 'tab';
  const isSureOfQuote =
    purpose === 'touch' && !search.judging && target.quoted && !role && isAccepted(match.kind, 'check');
  return isPressed && !isSureOfQuote && isSummary(ui, match) ? 'summary' : undefined;
}

function isTitle(ui: ScreenIndex, { node, words }: Match): boolean {
  const [title] = captionsOf(ui, node);
  return title !== undefined && textOf(title) === words;
}

/** A button's line or clause is no name for it if the whole says more, and destroys: "Delete⏎Account". */
function hidesDestructiveWords({ kind, source, words }: Match): boolean {
  if (source !== 'text' || (kind !== 'line' && kind !== 'clause')) return false;
  const pieces = fold(words)
    .split(/\n|[:,、] ?| - /)
    .filter((piece) => /\p{L}/u.test(piece));
  return pieces.length > 1 && hasDestructiveVerb(fold(words));
}

/** What was typed in a field names it only as a whole, unless the tree may be showing the hint. */
function isTyped({ node, source, kind }: Match): boolean {
  return node.editable && source === 'text' && !node.textMayBeHint && kind !== 'whole';
}
