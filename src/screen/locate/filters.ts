import type { Target } from '../../language/intent.ts';
import { captionsOf, takesCaption } from '../layout/captions.ts';
import { entryOf, inside, type ScreenIndex } from '../layout/screen-index.ts';
import { SHIPPED, termsOf } from '../text/glossary.ts';
import { Grade } from '../text/label-match.ts';
import { actsOn, fold, isJapanese, segmentsOf } from '../text/normalize.ts';
import { textOf } from '../tree/node.ts';
import { type Match, roleFit, type Search, subjectOf } from './candidates.ts';

const PICTURE_NAME =
  /^(プラス|マイナス|ハート|星|スター|歯車|ギア|鉛筆|ペン|ゴミ箱|ベル|虫眼鏡|バツ|目|plus|minus|heart|star|gear|cog|pencil|trash|bell|eye|[+＋×])$/i;
const POSTAL = /^(address|住所)$/i;
const LONGEST_CAPTION = 50;

/** Whether a match will do for what the target is sought for. */
export function suits(match: Match, target: Target, search: Search): boolean {
  const { ui, purpose } = search;
  if (purpose === 'field') return match.control?.editable === true && namesField(match, target);
  if (target.label === undefined) return true;
  if (roleFit(ui, match, target.role) === undefined) return false;
  const loose = match.grade > Grade.translated && !target.partial;
  if (loose && isStrained(match, target, search)) return false;
  if (purpose === 'see') return true;
  if (loose && !match.control && !entryOf(ui, match.node).inWebView && match.source !== 'id') return false;
  if (loose && match.source !== 'id' && actsOnLabel(match, target.label)) return false;
  return !isInProse(match, target.label) || isTitleOfSetting(ui, match);
}

/** A loose match that no tester would call by that name. */
function isStrained(match: Match, { label = '', role, quoted }: Target, { ui, purpose }: Search): boolean {
  // "Plus" may stand for "Create list" on an icon, but not on a button that spells it out.
  const isSpeltOut = (): boolean => inside(ui, ui.texts, subjectOf(match)).some((node) => node.text);
  if (match.grade === Grade.terms && PICTURE_NAME.test(label) && isSpeltOut()) return true;
  const isPressable = role === 'button' || role === 'icon' || role === 'tab';
  const isOneWord = purpose === 'touch' && !quoted && /^[a-z]+$/i.test(label);
  return (isPressable || isOneWord) && isSummary(ui, match);
}

/** Whether the label names what the text is about, as against only occurring in it. */
export function isName(match: Match, label: string): boolean {
  return match.grade <= Grade.translated || !(isInProse(match, label) || actsOnLabel(match, label));
}

/** A text that follows the one that names its row or card. */
function isSummary(ui: ScreenIndex, { node, control, source }: Match): boolean {
  if (!control || source !== 'text') return false;
  const first = inside(ui, ui.texts, control).find((text) => /\p{L}/u.test(text.text));
  return first !== undefined && first !== node;
}

function actsOnLabel({ words, grade }: Match, label: string): boolean {
  const meanings = grade === Grade.terms ? termsOf(fold(label), SHIPPED).flat().join(' ') : fold(label);
  return actsOn(meanings, fold(words));
}

/** A switch goes by any part of its title, however long, but not by a word in its summary. */
function isTitleOfSetting(ui: ScreenIndex, match: Match): boolean {
  const subject = subjectOf(match);
  if (!takesCaption(subject)) return false;
  const [title] = match.source === 'caption' ? captionsOf(ui, subject) : inside(ui, ui.texts, subject);
  return !title || textOf(title) === match.words;
}

function namesField(match: Match, { label }: Target): boolean {
  const { node, source, grade, words } = match;
  if (label === undefined || grade === Grade.whole) return true;
  // What was typed in a field is not its name, unless the tree may be showing the hint.
  if (node.editable && source === 'text' && !node.textMayBeHint) return false;
  if (POSTAL.test(label) && /mail|\bip\b|メール/i.test(words)) return false;
  // A paragraph above a field may be about anything.
  return source !== 'caption' || grade <= Grade.translated || words.length <= LONGEST_CAPTION;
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
