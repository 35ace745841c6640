import { heightOf, widthOf } from '../../common/geometry.ts';
import type { Role, Target } from '../../language/intent.ts';
import { captionsOf, impliedNames, takesCaption } from '../layout/captions.ts';
import { isTab, titlesOf } from '../layout/landmarks.ts';
import { controlOf, inside, lowest, placeOf, type View } from '../layout/screen-index.ts';
import { Grade, type Grader, graderFor, isExact, type Source } from '../text/label-match.ts';
import { isReadable, wordsOfIdentifier } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { shortId, wordsOn } from '../tree/node.ts';
import type { MatchOptions } from '../tree/results.ts';
import { isToggle, type Kind, kindOf } from '../tree/widget-kind.ts';

/** Why a target is sought: to touch it, to type in it, to read or set its state, or only to see it. */
export type Purpose = 'touch' | 'field' | 'state' | 'see';

export interface Search extends MatchOptions {
  view: View;
  purpose: Purpose;
  /** A strict `then` reads `text` alone. */
  judging?: boolean;
  /** A text's id may name it, as `price` names ¥1,000. */
  byId?: boolean;
}

export interface Match {
  /** The node with the words, or the control that a caption names. */
  node: UiNode;
  control?: UiNode;
  grade: number;
  source: Source;
  words: string;
}

type Name = readonly [words: string, source: Source];

const PLACEHOLDER_NAME = /^(icon|image|button|touch|todo)$/i;
const KINDS_OF_ROLE: Partial<Record<Role, readonly Kind[]>> = {
  field: ['field'],
  switch: ['switch', 'toggle'],
  checkbox: ['checkbox', 'toggle'],
  radio: ['radio', 'toggle'],
  dropdown: ['dropdown'],
  slider: ['slider'],
  progress: ['progress'],
  image: ['image'],
};

/** Every node that the label could mean. */
export function labelled(target: Target, search: Search): Match[] {
  const grader = graderFor(target, search);
  const textOnly = isExact(target, search) && search.judging === true;
  return search.view.nodes.flatMap((node) => {
    const names = namesOf(node, target, search).filter(([, source]) => !textOnly || source !== 'description');
    const graded = names.flatMap(([words, source]): Match[] => {
      const grade = words ? gradeName(grader, node, words, source) : undefined;
      return grade === undefined ? [] : [{ node, control: controlOf(search.view, node), grade, source, words }];
    });
    return lowest(graded, (match) => match.grade).slice(0, 1);
  });
}

export function matchOf(view: View, node: UiNode): Match {
  return { node, control: controlOf(view, node), grade: Grade.whole, source: 'text', words: wordsOn(node) };
}

export function subjectOf(match: Match): UiNode {
  return match.control ?? match.node;
}

/** The nodes that a role word means when it stands alone. */
export function ofRole(view: View, role: Role): UiNode[] {
  const kinds = KINDS_OF_ROLE[role];
  if (kinds)
    return (kinds.includes('toggle') ? view.controls : view.nodes).filter((node) => kinds.includes(kindOf(node)));
  const buttons = view.controls.filter((node) => kindOf(node) === 'button');
  if (role === 'tab') return view.controls.filter((node) => isTab(view, node));
  if (role === 'icon') return buttons.filter((node) => looksLikeIcon(view, node));
  if (role === 'button' || role === 'link')
    return buttons.filter((node) => heightOf(node.bounds) * 3 < view.screen.display.height);
  if (role === 'title') return titlesOf(view);
  return role === 'text' ? view.texts : [];
}

/** 0 when the node plainly has the role, 1 when a tester might call it that, undefined when nobody would. */
export function roleFit(view: View, match: Match, role: Role | undefined): number | undefined {
  const { control, node } = match;
  if (role === 'button' || role === 'tab') return pressableFit(view, match, role);
  if (role === 'icon' || role === 'image') return pictureFit(view, match);
  if (role === 'title') return control ? undefined : Number(!titlesOf(view).includes(node));
  if (role === 'link') return Number(control !== undefined && isTab(view, control));
  if (role === 'item') return control?.editable ? undefined : Number(control !== undefined && isTab(view, control));
  const kinds = role && KINDS_OF_ROLE[role];
  if (!kinds || kinds.includes(kindOf(subjectOf(match)))) return 0;
  return control && couldPassFor(view, control, kinds) ? 1 : undefined;
}

function couldPassFor(view: View, control: UiNode, kinds: readonly Kind[]): boolean {
  if (kinds.includes('toggle')) return isToggle(control);
  // A search bar is often a wide button that opens the real field.
  return !isTab(view, control) && (!kinds.includes('field') || widthOf(control.bounds) * 3 > widthOf(view.area));
}

function pressableFit(view: View, { control, node }: Match, role: 'button' | 'tab'): number | undefined {
  // A web page's buttons and cards are often not marked as such.
  if (!control) return placeOf(view, node).inWebView ? 1 : undefined;
  if (control.editable) return undefined;
  const tab = isTab(view, control);
  return Number(role === 'tab' ? !tab : tab || kindOf(control) !== 'button');
}

function pictureFit(view: View, { control, source, words }: Match): number | undefined {
  if (source === 'hint' || source === 'caption') return undefined;
  if (source === 'text' && isReadable(words)) return control && !control.editable ? 1 : undefined;
  return Number(control !== undefined && (control.editable || isTab(view, control)));
}

export function looksLikeIcon(view: View, control: UiNode): boolean {
  const compact =
    widthOf(control.bounds) < heightOf(control.bounds) * 1.6 && widthOf(control.bounds) * 5 < widthOf(view.area);
  return compact && !inside(view, view.texts, control).some((text) => isReadable(text.text));
}

function namesOf(node: UiNode, target: Target, { view, purpose, byId }: Search): Name[] {
  const seeing = purpose === 'see' && !(target.role && target.role in KINDS_OF_ROLE);
  const showsHint = !node.text || !seeing;
  const names: Name[] = [
    [node.password && !isReadable(node.text) ? '' : shownText(node), 'text'],
    [seeing && !target.role ? node.description : ownDescription(view, node, target), 'description'],
    [showsHint ? node.hint : '', 'hint'],
    [seeing ? (node.error ?? '') : '', 'text'],
  ];
  // An id stands in for words only where the node shows none.
  const wordless =
    node.editable ||
    !inside(view, view.texts, node).some(
      (text) => (text.text || !PLACEHOLDER_NAME.test(text.description)) && !isToggle(text),
    );
  if (byId || (wordless && !(seeing && target.quoted))) names.push([shortId(node), 'id']);
  if (seeing || !takesCaption(node) || controlOf(view, node) !== node) return names;
  return [
    ...names,
    ...captionsOf(view, node).map((text): Name => [wordsOn(text), 'caption']),
    ...(node.editable ? impliedNames(view, node) : []).map((name): Name => [name, 'id']),
  ];
}

/** After a control's name, its description may list its other texts or tell of a badge. */
function ownDescription(view: View, node: UiNode, { label }: Target): string {
  const { description } = node;
  if (placeOf(view, node).texts <= 1 || description === label) return description;
  return description.split(', ', 10).find(isReadable) ?? description;
}

/** A password field's text is safe to read only when it is plainly the hint. */
function shownText(node: UiNode): string {
  return !node.password || (node.textMayBeHint && /pass|パスワード/i.test(node.text) && !/[•\d]/.test(node.text))
    ? node.text
    : '';
}

function gradeName(grader: Grader, node: UiNode, words: string, source: Source): number | undefined {
  const grade = grader(words, source);
  if (grade !== undefined || source !== 'id' || !node.editable) return grade;
  // A field's id often names its screen too: `login_email`.
  const loose = grader(wordsOfIdentifier(words), 'description');
  return loose !== undefined && loose < Grade.doubtful ? Grade.id : undefined;
}
