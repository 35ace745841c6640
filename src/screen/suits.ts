import type { Target } from '../language/intent.ts';
import { captionsOf, takesCaption } from './captions.ts';
import { SHIPPED, termsOf } from './glossary.ts';
import { Grade } from './labels.ts';
import { type Match, roleFit, type Search, subjectOf } from './matches.ts';
import { wordsOn } from './nodes.ts';
import { inside, placeOf, type View } from './view.ts';
import { fold, isJapanese, segmentsOf, undoes } from './words.ts';

/** Whether a match will do for what the target is sought for. */
export function suits(match: Match, target: Target, search: Search): boolean {
  const { view, purpose } = search;
  if (purpose === 'field') return match.control?.editable === true && !isContents(match, target);
  if (target.label === undefined) return true;
  if (roleFit(view, match, target.role) === undefined) return false;
  const loose = match.grade > Grade.translated && !target.partial;
  const isPressable = target.role === 'button' || target.role === 'icon' || target.role === 'tab';
  const isOneWord = purpose === 'touch' && !target.quoted && /^[a-z]+$/i.test(target.label);
  if (loose && (isPressable || isOneWord) && isSummary(view, match)) return false;
  if (purpose === 'see') return true;
  if (loose && !match.control && !placeOf(view, match.node).inWebView && match.source !== 'id') return false;
  if (loose && match.source !== 'id' && undoesLabel(match, target.label)) return false;
  return !isInProse(match, target.label) || isTitleOfSetting(view, match);
}

/** Whether the label names what the text is about, as against only occurring in it. */
export function isName(match: Match, label: string): boolean {
  return match.grade <= Grade.translated || !(isInProse(match, label) || undoesLabel(match, label));
}

/** A text that follows the one that names its row or card. */
function isSummary(view: View, { node, control, source }: Match): boolean {
  if (!control || source !== 'text') return false;
  const first = inside(view, view.texts, control).find((text) => /\p{L}/u.test(text.text));
  return first !== undefined && first !== node;
}

function undoesLabel({ words, grade }: Match, label: string): boolean {
  const meanings = grade === Grade.terms ? termsOf(fold(label), SHIPPED).flat().join(' ') : fold(label);
  return undoes(meanings, fold(words));
}

/** A switch goes by any part of its title, however long, but not by a word in its summary. */
function isTitleOfSetting(view: View, match: Match): boolean {
  const subject = subjectOf(match);
  if (!takesCaption(subject)) return false;
  const [title] = match.source === 'caption' ? captionsOf(view, subject) : inside(view, view.texts, subject);
  return !title || wordsOn(title) === match.words;
}

/** What was typed in a field is not its name, unless the tree may be showing the hint. */
function isContents({ node, source, grade }: Match, target: Target): boolean {
  return (
    target.label !== undefined && node.editable && source === 'text' && !node.textMayBeHint && grade !== Grade.whole
  );
}

/** A word in the middle of a sentence is not that sentence's label, so it is nothing to touch. */
function isInProse({ grade, words, source }: Match, label: string): boolean {
  if (grade !== Grade.part) return false;
  const wanted = fold(label);
  const clauses = segmentsOf(fold(words), source === 'description').flatMap((segment) => segment.split(/[?!。] ?|\. /));
  const clause = clauses.find((one) => one.includes(wanted)) ?? wanted;
  const short = isJapanese(clause)
    ? clause.length <= 14 && !/(ます|ました|ください|ですか?|ますか)$/.test(clause)
    : clause.split(' ').length <= 4;
  const leads =
    clause.startsWith(wanted) &&
    (wanted.includes(' ') || wanted.length * (isJapanese(wanted) ? 3 : 4) >= clause.length);
  return !short && !leads && wanted.length * 2 < clause.length;
}
