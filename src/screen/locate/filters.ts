import type { Target } from '../../language/intent.ts';
import { entryOf } from '../layout/screen-index.ts';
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
  const isPressed =
    purpose === 'touch' || purpose === 'state' || role === 'button' || role === 'icon' || role === 'tab';
  const isSureOfQuote = target.quoted && !role && isAccepted(match.kind, 'check');
  return isPressed && !isSureOfQuote && isSummary(ui, match) ? 'summary' : undefined;
}

/** What was typed in a field names it only as a whole, unless the tree may be showing the hint. */
function isTyped({ node, source, kind }: Match): boolean {
  return node.editable && source === 'text' && !node.textMayBeHint && kind !== 'whole';
}
