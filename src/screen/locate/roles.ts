import { heightOf, widthOf } from '../../common/geometry.ts';
import type { Role } from '../../language/intent.ts';
import { isTab, titlesOf } from '../layout/landmarks.ts';
import { entryOf, inside, type ScreenIndex } from '../layout/screen-index.ts';
import { isReadable } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { isToggle, type Kind, kindOf } from '../tree/widget-kind.ts';
import { type Match, subjectOf } from './search.ts';

/** `exact` when the node plainly has the role, `loose` when a tester might call it that. */
export type RoleFit = 'exact' | 'loose';

/** As shares of the window. */
const MAX_BUTTON_HEIGHT = 1 / 3;
const MIN_SEARCH_BAR_WIDTH = 1 / 3;
const MAX_ICON_WIDTH = 1 / 5;
/** Width over height. */
const MAX_ICON_ASPECT = 1.6;

export const KINDS_OF_ROLE: Partial<Record<Role, readonly Kind[]>> = {
  field: ['field'],
  switch: ['switch', 'toggle'],
  checkbox: ['checkbox', 'toggle'],
  radio: ['radio', 'toggle'],
  dropdown: ['dropdown'],
  slider: ['slider'],
  progress: ['progress'],
  image: ['image'],
};

/** The nodes that a role word means when it stands alone. */
export function ofRole(ui: ScreenIndex, role: Role): UiNode[] {
  const kinds = KINDS_OF_ROLE[role];
  if (kinds) return (kinds.includes('toggle') ? ui.controls : ui.nodes).filter((node) => kinds.includes(kindOf(node)));
  const buttons = ui.controls.filter((node) => kindOf(node) === 'button');
  if (role === 'tab') return ui.controls.filter((node) => isTab(ui, node));
  if (role === 'icon') return buttons.filter((node) => looksLikeIcon(ui, node));
  if (role === 'button' || role === 'link')
    return buttons.filter((node) => heightOf(node.bounds) < ui.screen.display.height * MAX_BUTTON_HEIGHT);
  if (role === 'title') return titlesOf(ui);
  return role === 'text' ? ui.texts : [];
}

/** Undefined when nobody would give the node that role. */
export function roleFit(ui: ScreenIndex, match: Match, role: Role | undefined): RoleFit | undefined {
  const { control, node } = match;
  const inTab = (): boolean => control !== undefined && isTab(ui, control);
  if (role === 'button' || role === 'tab') return pressableFit(ui, match, role);
  if (role === 'icon' || role === 'image') return pictureFit(ui, match);
  if (role === 'title') return control ? undefined : exactIf(titlesOf(ui).includes(node));
  if (role === 'link') return exactIf(!inTab());
  if (role === 'item') return control?.editable ? undefined : exactIf(!inTab());
  const kinds = role && KINDS_OF_ROLE[role];
  if (!kinds || kinds.includes(kindOf(subjectOf(match)))) return 'exact';
  return control && couldPassFor(ui, control, kinds) ? 'loose' : undefined;
}

export function looksLikeIcon(ui: ScreenIndex, control: UiNode): boolean {
  const width = widthOf(control.bounds);
  const compact = width < heightOf(control.bounds) * MAX_ICON_ASPECT && width < widthOf(ui.area) * MAX_ICON_WIDTH;
  return compact && !showsWords(ui, control);
}

export function isPictureShaped(ui: ScreenIndex, node: UiNode): boolean {
  return node.className.includes('Image') || looksLikeIcon(ui, node);
}

export function showsWords(ui: ScreenIndex, control: UiNode): boolean {
  return inside(ui, ui.texts, control).some((text) => isReadable(text.text));
}

function exactIf(condition: boolean): RoleFit {
  return condition ? 'exact' : 'loose';
}

function couldPassFor(ui: ScreenIndex, control: UiNode, kinds: readonly Kind[]): boolean {
  if (kinds.includes('toggle')) return isToggle(control);
  // A search bar is often a wide button that opens the real field.
  const isWide = widthOf(control.bounds) > widthOf(ui.area) * MIN_SEARCH_BAR_WIDTH;
  return !isTab(ui, control) && (!kinds.includes('field') || isWide);
}

function pressableFit(ui: ScreenIndex, { control, node }: Match, role: 'button' | 'tab'): RoleFit | undefined {
  // A web page's buttons and cards are often not marked as such.
  if (!control) return entryOf(ui, node).inWebView ? 'loose' : undefined;
  if (control.editable) return undefined;
  const tab = isTab(ui, control);
  return exactIf(role === 'tab' ? tab : !tab && kindOf(control) === 'button');
}

/** Words on screen name an icon only as its caption: in a tab, a launcher's tile or a control that holds a picture. */
function pictureFit(ui: ScreenIndex, { node, control, source, words }: Match): RoleFit | undefined {
  if (source === 'hint' || source === 'caption') return undefined;
  // Flutter gives every text as a description.
  if (source === 'description' && !control && !isPictureShaped(ui, node)) return undefined;
  if (source !== 'text' || !isReadable(words)) return exactIf(!control || !(control.editable || isTab(ui, control)));
  if (!control || control.editable) return undefined;
  const isPicture = (node: UiNode): boolean =>
    node.description !== '' || node.className.includes('Image') || (node.text !== '' && !isReadable(node.text));
  return isTab(ui, control) || inside(ui, ui.nodes, control).some(isPicture) ? 'loose' : undefined;
}

/** A text that follows the one that names its row or card. */
export function isSummary(ui: ScreenIndex, { node, control, source }: Match): boolean {
  if (!control || source !== 'text') return false;
  const first = inside(ui, ui.texts, control).find((text) => /\p{L}/u.test(text.text));
  return first !== undefined && first !== node;
}
