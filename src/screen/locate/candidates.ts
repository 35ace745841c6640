import { heightOf, widthOf } from '../../common/geometry.ts';
import type { Role, Target } from '../../language/intent.ts';
import { captionsOf, impliedNames, takesCaption } from '../layout/captions.ts';
import { isTab, titlesOf } from '../layout/landmarks.ts';
import { controlOf, entryOf, inside, lowest, type ScreenIndex } from '../layout/screen-index.ts';
import { Grade, type Grader, graderFor, isExact, type Source } from '../text/label-match.ts';
import { isReadable, wordsOfIdentifier } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { shortId, textOf } from '../tree/node.ts';
import type { MatchOptions } from '../tree/results.ts';
import { isToggle, type Kind, kindOf } from '../tree/widget-kind.ts';

/** Why a target is sought: to touch it, to type in it, to read or set its state, or only to see it. */
export type Purpose = 'touch' | 'field' | 'state' | 'see';

export interface Search extends MatchOptions {
  ui: ScreenIndex;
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
  return search.ui.nodes.flatMap((node) => {
    const names = namesOf(node, target, search).filter(([, source]) => !textOnly || source !== 'description');
    const graded = names.flatMap(([words, source]): Match[] => {
      const grade = words ? gradeName(grader, node, words, source) : undefined;
      return grade === undefined ? [] : [{ node, control: controlOf(search.ui, node), grade, source, words }];
    });
    return lowest(graded, (match) => match.grade).slice(0, 1);
  });
}

export function matchOf(ui: ScreenIndex, node: UiNode): Match {
  return { node, control: controlOf(ui, node), grade: Grade.whole, source: 'text', words: textOf(node) };
}

export function subjectOf(match: Match): UiNode {
  return match.control ?? match.node;
}

/** The nodes that a role word means when it stands alone. */
export function ofRole(ui: ScreenIndex, role: Role): UiNode[] {
  const kinds = KINDS_OF_ROLE[role];
  if (kinds) return (kinds.includes('toggle') ? ui.controls : ui.nodes).filter((node) => kinds.includes(kindOf(node)));
  const buttons = ui.controls.filter((node) => kindOf(node) === 'button');
  if (role === 'tab') return ui.controls.filter((node) => isTab(ui, node));
  if (role === 'icon') return buttons.filter((node) => looksLikeIcon(ui, node));
  if (role === 'button' || role === 'link')
    return buttons.filter((node) => heightOf(node.bounds) * 3 < ui.screen.display.height);
  if (role === 'title') return titlesOf(ui);
  return role === 'text' ? ui.texts : [];
}

/** 0 when the node plainly has the role, 1 when a tester might call it that, undefined when nobody would. */
export function roleFit(ui: ScreenIndex, match: Match, role: Role | undefined): number | undefined {
  const { control, node } = match;
  if (role === 'button' || role === 'tab') return pressableFit(ui, match, role);
  if (role === 'icon' || role === 'image') return pictureFit(ui, match);
  if (role === 'title') return control ? undefined : Number(!titlesOf(ui).includes(node));
  if (role === 'link') return Number(control !== undefined && isTab(ui, control));
  if (role === 'item') return control?.editable ? undefined : Number(control !== undefined && isTab(ui, control));
  const kinds = role && KINDS_OF_ROLE[role];
  if (!kinds || kinds.includes(kindOf(subjectOf(match)))) return 0;
  return control && couldPassFor(ui, control, kinds) ? 1 : undefined;
}

function couldPassFor(ui: ScreenIndex, control: UiNode, kinds: readonly Kind[]): boolean {
  if (kinds.includes('toggle')) return isToggle(control);
  // A search bar is often a wide button that opens the real field.
  return !isTab(ui, control) && (!kinds.includes('field') || widthOf(control.bounds) * 3 > widthOf(ui.area));
}

function pressableFit(ui: ScreenIndex, { control, node }: Match, role: 'button' | 'tab'): number | undefined {
  // A web page's buttons and cards are often not marked as such.
  if (!control) return entryOf(ui, node).inWebView ? 1 : undefined;
  if (control.editable) return undefined;
  const tab = isTab(ui, control);
  return Number(role === 'tab' ? !tab : tab || kindOf(control) !== 'button');
}

function pictureFit(ui: ScreenIndex, { control, source, words }: Match): number | undefined {
  if (source === 'hint' || source === 'caption') return undefined;
  if (source === 'text' && isReadable(words)) return control && !control.editable ? 1 : undefined;
  return Number(control !== undefined && (control.editable || isTab(ui, control)));
}

export function looksLikeIcon(ui: ScreenIndex, control: UiNode): boolean {
  const compact =
    widthOf(control.bounds) < heightOf(control.bounds) * 1.6 && widthOf(control.bounds) * 5 < widthOf(ui.area);
  return compact && !inside(ui, ui.texts, control).some((text) => isReadable(text.text));
}

function namesOf(node: UiNode, target: Target, { ui, purpose, byId }: Search): Name[] {
  const seeing = purpose === 'see' && !(target.role && target.role in KINDS_OF_ROLE);
  const showsHint = !node.text || !seeing;
  const names: Name[] = [
    [node.password && !isReadable(node.text) ? '' : shownText(node), 'text'],
    [seeing && !target.role ? node.description : ownDescription(ui, node, target), 'description'],
    [showsHint ? node.hint : '', 'hint'],
    [seeing ? (node.error ?? '') : '', 'text'],
  ];
  // An id stands in for words only where the node shows none.
  const wordless =
    node.editable ||
    !inside(ui, ui.texts, node).some(
      (text) => (text.text || !PLACEHOLDER_NAME.test(text.description)) && !isToggle(text),
    );
  if (byId || (wordless && !(seeing && target.quoted))) names.push([shortId(node), 'id']);
  if (seeing || !takesCaption(node) || controlOf(ui, node) !== node) return names;
  return [
    ...names,
    ...captionsOf(ui, node).map((text): Name => [textOf(text), 'caption']),
    ...(node.editable ? impliedNames(ui, node) : []).map((name): Name => [name, 'id']),
  ];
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

function gradeName(grader: Grader, node: UiNode, words: string, source: Source): number | undefined {
  const grade = grader(words, source);
  if (grade !== undefined || source !== 'id' || !node.editable) return grade;
  // A field's id often names its screen too: `login_email`.
  const loose = grader(wordsOfIdentifier(words), 'description');
  return loose !== undefined && loose < Grade.doubtful ? Grade.id : undefined;
}
