import type { Target } from '../../language/intent.ts';
import { captionsOf, hasLabel, impliedNames, isNamedByContents, takesCaption } from '../layout/captions.ts';
import { controlOf, entryOf, inside, lowest, type ScreenIndex } from '../layout/screen-index.ts';
import { SHIPPED, termsOf } from '../text/glossary.ts';
import { isExact, matcherFor } from '../text/label-match.ts';
import type { Matcher, MatchKind, Prompted, Source } from '../text/match-kind.ts';
import { isReadable, wordsOfIdentifier } from '../text/normalize.ts';
import { shortId, textOf, type UiNode } from '../tree/node.ts';
import { isToggle } from '../tree/widget-kind.ts';
import { isAccepted, isName, rankOf } from './accept.ts';
import { iconMatches, namesPicture } from './icons.ts';
import { KINDS_OF_ROLE, ofRole } from './roles.ts';
import type { Match, Search } from './search.ts';

type Name = readonly [words: string, source: Source];

const PLACEHOLDER_NAME = /^(icon|image|button|touch|todo)$/i;

/** Every node that the label could mean, each with its closest match. */
export function labelled(target: Target, search: Search): Match[] {
  const { ui, released, purpose } = search;
  const matcher = matcherFor(target, search);
  const exact = isExact(target, search);
  const icons = exact || released || target.pattern || purpose === 'field' ? [] : iconMatches(target, search);
  const isPicture = !released && namesPicture(target.label ?? '');
  const readsTextOnly = exact && search.judging && purpose !== 'field';
  return ui.nodes.flatMap((node) => {
    const control = controlOf(ui, node);
    const prompted = isOnlySeen(target, search) ? undefined : promptedBy(control);
    const byWords = wordsNaming(node, target, search)
      .filter(([words, source]) => words !== '' && !(readsTextOnly && source === 'description'))
      .flatMap(([words, source]): Match[] => {
        const kind = matcher(words, source, prompted);
        return kind ? [{ node, control, kind, source, words }] : [];
      })
      .flatMap((match) => (isPicture ? asPicture(match) : isOtherSymbol(match) ? [] : match));
    const implied = node.editable && !isOnlySeen(target, search) ? impliedMatches(node, matcher, search) : [];
    return lowest([...byWords, ...implied, ...icons.filter((match) => match.node === node)], rankOf).slice(0, 1);
  });
}

/** "Plus" may stand for an icon that is described as "Add note", which icons.ts finds, but not for such a text. */
function asPicture(match: Match): Match {
  return isName(match.kind) || isAccepted(match.kind, 'check') ? match : { ...match, kind: 'part' };
}

/** A calculator's × is described as "multiply", so it does not mean "close". */
function isOtherSymbol({ node, kind, source, words }: Match): boolean {
  return kind.endsWith('translation') && source === 'text' && !isReadable(words) && isReadable(node.description);
}

/** Only what a person can read counts: no caption stands for its control. */
function isOnlySeen({ role }: Target, { purpose }: Search): boolean {
  return purpose === 'see' && !(role && role in KINDS_OF_ROLE);
}

function promptedBy(control: UiNode | undefined): Prompted | undefined {
  if (control?.editable) return 'field';
  return control && isToggle(control) ? 'switch' : undefined;
}

function wordsNaming(node: UiNode, target: Target, search: Search): Name[] {
  const { ui, byId } = search;
  const seeing = isOnlySeen(target, search);
  const showsHint = !node.text || !seeing;
  const names: Name[] = [
    [node.password && !isReadable(node.text) ? '' : shownText(node), 'text'],
    [seeing && !target.role ? node.description : ownDescription(ui, node, target), 'description'],
    [showsHint ? node.hint : '', 'hint'],
    [seeing ? (node.error ?? '') : '', 'text'],
  ];
  if (byId || (isWordless(ui, node) && !(seeing && target.quoted))) names.push([shortId(node), 'id']);
  if (seeing || !takesCaption(node) || controlOf(ui, node) !== node) return names;
  return [...names, ...captionsOf(ui, node).map((text): Name => [textOf(text), 'caption'])];
}

/** An id stands in for words only where the node shows none. */
function isWordless(ui: ScreenIndex, node: UiNode): boolean {
  const speaks = (text: UiNode): boolean =>
    (text.text !== '' || !PLACEHOLDER_NAME.test(text.description)) && !isToggle(text);
  return node.editable || !inside(ui, ui.texts, node).some(speaks);
}

/**
 * A field with no label may be named by a word of its id (`login_email`), by what it holds or by where it stands.
 * A screen's only field may be named by the end of its id, though its label has other words.
 */
function impliedMatches(field: UiNode, matcher: Matcher, { ui, released }: Search): Match[] {
  const match = (words: string, kind: MatchKind): Match => ({
    node: field,
    control: field,
    kind: released ? 'id' : kind,
    source: 'id',
    words,
  });
  const fits = (words: string): boolean =>
    matcher(words, 'id') !== undefined ||
    isAccepted(matcher(wordsOfIdentifier(words), 'description', 'field'), 'touch');
  const id = shortId(field);
  const byWord = (): boolean =>
    !hasLabel(ui, field) &&
    wordsOfIdentifier(id)
      .split(' ')
      .some((word) => matcher(word, 'id') !== undefined);
  // A label that holds the word says which kind it is ("Last name"), and so does an id such as `user_name`.
  const byLastWord = (): boolean =>
    ofRole(ui, 'field').length === 1 &&
    matcher(lastTermOf(id), 'id') !== undefined &&
    [field.hint, field.description, ...captionsOf(ui, field).map(textOf)].every((name) => !matcher(name, 'caption'));
  return [
    ...(id && (released ? fits(id) : byWord() || byLastWord()) ? [match(id, 'keyword')] : []),
    ...impliedNames(ui, field)
      .filter(fits)
      .map((name) => match(name, isNamedByContents(ui, field) ? 'id' : 'place')),
  ];
}

function lastTermOf(id: string): string {
  return termsOf(wordsOfIdentifier(id), SHIPPED).at(-1)?.[0] ?? '';
}

/** After a control's name, its description may list its other texts or tell of a badge. */
function ownDescription(ui: ScreenIndex, node: UiNode, { label }: Target): string {
  const { description } = node;
  if (entryOf(ui, node).texts <= 1 || description === label) return description;
  return description.split(', ', 10).find(isReadable) ?? description;
}

/** A password field's text is safe to read only when it is plainly the hint. */
function shownText(node: UiNode): string {
  return !node.password || (node.textMayBeHint && /pass|パスワード/i.test(node.text) && !/[•\d]/.test(node.text))
    ? node.text
    : '';
}
