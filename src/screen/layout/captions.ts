import { gapBetween, heightOf, intersect, sameColumn, sameRow, shareInside, widthOf } from '../../common/geometry.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, textOf } from '../tree/node.ts';
import { isToggle, kindOf } from '../tree/widget-kind.ts';
import { titlesOf } from './landmarks.ts';
import { around, controlOf, entryOf, holds, inside, isBackdrop, lowest, type ScreenIndex } from './screen-index.ts';

/** Fields, switches, dropdowns and sliders are named by texts that are not their own. */
export function takesCaption(node: UiNode): boolean {
  return isToggle(node) || ['field', 'dropdown', 'slider'].includes(kindOf(node));
}

/** The texts that name a control from outside it. */
export function captionsOf(ui: ScreenIndex, control: UiNode): UiNode[] {
  const cached = ui.cache.captions.get(control);
  if (cached) return cached;
  const nearby = around(ui, ui.texts, control).filter((text) => canBeCaption(ui, text, control));
  const captions = isToggle(control) ? toggleCaptions(ui, control, nearby) : fieldCaptions(ui, control, nearby);
  ui.cache.captions.set(control, captions);
  return captions;
}

/** A text inside another control is that control's label. */
function canBeCaption(ui: ScreenIndex, text: UiNode, control: UiNode): boolean {
  if (holds(ui, control, text) || isBackdrop(ui, text)) return false;
  const owner = controlOf(ui, text);
  if (!owner || holds(ui, owner, control)) return true;
  // A toggle's label may be clickable itself: an HTML <label>, or a TextView with a link to the terms.
  return isToggle(control) && !takesCaption(owner) && sameRow(owner.bounds, control.bounds);
}

function toggleCaptions(ui: ScreenIndex, toggle: UiNode, nearby: readonly UiNode[]): UiNode[] {
  const row = settingRowOf(ui, toggle);
  if (row) return nearby.filter((text) => holds(ui, row, text));
  // A checkbox or radio button shows its own label, but a switch's own text is often just "ON".
  if (entryOf(ui, toggle).texts > 0 && kindOf(toggle) !== 'switch') return [];
  const beside = nearby.filter((text) => heightOf(intersect(text.bounds, toggle.bounds)) > 0);
  const [nearest] = lowest(beside, (text) => gapBetween(text.bounds, toggle.bounds));
  const above = textsOverToggle(toggle, nearby);
  // In a grid of tiles, the text beside a switch belongs to the next tile.
  const isTile = above.length > 1 && above.every((text) => widthOf(text.bounds) <= widthOf(toggle.bounds));
  if (!nearest || isTile) return above;
  const lines = beside.filter((text) => sameColumn(text.bounds, nearest.bounds));
  return lines.length === 1 ? [...nearby.filter((text) => isTitleOf(text, nearest)), ...lines] : lines;
}

/** In heights of the toggle. */
const MAX_SETTING_ROW_HEIGHT = 4;
const MAX_SETTING_ROW_TEXTS = 4;
const MAX_CONTROLS_SCANNED = 20;

/** The container of one toggle and a few texts, as a SwitchPreference has. */
function settingRowOf(ui: ScreenIndex, toggle: UiNode): UiNode | undefined {
  const row = closest(toggle.parent, (node) => entryOf(ui, node).texts > entryOf(ui, toggle).texts);
  if (!row || entryOf(ui, row).texts > MAX_SETTING_ROW_TEXTS) return undefined;
  const toggles = inside(ui, ui.controls, row).slice(0, MAX_CONTROLS_SCANNED).filter(isToggle);
  const isShort = heightOf(row.bounds) <= heightOf(toggle.bounds) * MAX_SETTING_ROW_HEIGHT;
  return toggles.length === 1 && isShort ? row : undefined;
}

/** In heights of the toggle. */
const MAX_GAP_OVER_TOGGLE = 1.2;

function textsOverToggle({ bounds }: UiNode, nearby: readonly UiNode[]): UiNode[] {
  return nearby.filter(
    (text) =>
      sameColumn(text.bounds, bounds) &&
      text.bounds.bottom <= bounds.top &&
      bounds.top - text.bounds.bottom < heightOf(bounds) * MAX_GAP_OVER_TOGGLE,
  );
}

/** Both in heights of the title. */
const MIN_WRAPPED_SUMMARY_HEIGHT = 1.2;
const MAX_GAP_TO_SUMMARY = 1 / 3;

/** Compose and React Native omit a row's container, and a summary of several lines lifts the title above the switch. */
function isTitleOf({ bounds: title }: UiNode, { bounds: summary }: UiNode): boolean {
  return (
    title.left === summary.left &&
    title.top < summary.top &&
    heightOf(summary) > heightOf(title) * MIN_WRAPPED_SUMMARY_HEIGHT &&
    gapBetween(title, summary) < heightOf(title) * MAX_GAP_TO_SUMMARY
  );
}

/** A Material floating label straddles the field's outline, so only a part of it is inside. */
const MIN_FLOATING_LABEL_SHARE = 0.3;
/** How far a label's bounds may run into those of its field. */
const MAX_LABEL_OVERLAP_DP = 3;

function fieldCaptions(ui: ScreenIndex, field: UiNode, nearby: readonly UiNode[]): UiNode[] {
  // TextInputLayout reports the label as its own text, and is an ancestor of the field.
  const floating = nearby.filter(
    (text) => shareInside(text.bounds, field.bounds) > MIN_FLOATING_LABEL_SHARE || holds(ui, text, field),
  );
  const onTheLeft = nearby.filter((text) => sameRow(text.bounds, field.bounds) && endsLeftOf(ui, text, field));
  const nearestOnTheLeft = lowest(onTheLeft, (text) => gapBetween(text.bounds, field.bounds));
  const others = around(ui, ui.controls, field).filter((other) => takesCaption(other) && !holds(ui, other, field));
  return [...floating, ...nearestOnTheLeft, ...labelsAbove(ui, field, nearby)].filter(
    (text) => !others.some((other) => labelsOtherControl(ui, text, field, other)),
  );
}

function endsLeftOf(ui: ScreenIndex, text: UiNode, control: UiNode): boolean {
  return text.bounds.right <= control.bounds.left + MAX_LABEL_OVERLAP_DP * ui.dp;
}

/** Of the window's width. A leading icon indents a field from its label. */
const MAX_FIELD_INDENT_SHARE = 1 / 6;
/** A label may be this far above its field: in its own heights, or as a share of the window's width. */
const MAX_LABEL_GAP = { heights: 2, share: 1 / 12 };
const SAME_LINE_TOLERANCE_DP = 1.5;
/** Of the field's width. A text that starts further along the label's line is a link, such as "Forgot?". */
const MAX_LABEL_OFFSET_SHARE = 1 / 2;
/** A text such as "Balance: 1,200" already has its value, so it does not name the field below. */
const LABEL_WITH_VALUE = /[\n:：] ?[^\p{L}\s]?\d/u;

/** The texts at the start of the nearest line above a field. */
function labelsAbove(ui: ScreenIndex, { bounds: field }: UiNode, nearby: readonly UiNode[]): UiNode[] {
  const width = widthOf(ui.area);
  const above = nearby.filter(
    ({ bounds }) =>
      bounds.bottom <= field.top + MAX_LABEL_OVERLAP_DP * ui.dp &&
      bounds.left < field.right &&
      bounds.right > field.left - width * MAX_FIELD_INDENT_SHARE &&
      field.top - bounds.bottom < Math.max(heightOf(bounds) * MAX_LABEL_GAP.heights, width * MAX_LABEL_GAP.share),
  );
  const line = lowest(above, (text) => gapBetween(text.bounds, field), SAME_LINE_TOLERANCE_DP * ui.dp);
  const labels = line.filter((text) => !LABEL_WITH_VALUE.test(textOf(text)));
  return lowest(labels, (text) => Math.max(text.bounds.left, field.left), widthOf(field) * MAX_LABEL_OFFSET_SHARE);
}

/** Whether a text is better placed as the label of `other` than of `field`. */
function labelsOtherControl(ui: ScreenIndex, text: UiNode, field: UiNode, other: UiNode): boolean {
  if (sameRow(text.bounds, other.bounds) && !sameRow(text.bounds, field.bounds)) return endsLeftOf(ui, text, other);
  const followsText =
    other.bounds.top >= text.bounds.top - heightOf(other.bounds) && other.bounds.bottom > text.bounds.bottom;
  return followsText && gapBetween(text.bounds, other.bounds) < gapBetween(text.bounds, field.bounds);
}

/** A longer text is an instruction. */
const MAX_LABEL_LENGTH = 30;

/** Whether a field has a name of its own. The screen's title counts only when it is right next to the field. */
export function hasLabel(ui: ScreenIndex, field: UiNode, isName: (hint: string) => boolean = Boolean): boolean {
  const hints = [field.hint, field.textMayBeHint ? field.text : ''];
  if (hints.some(isName) || field.description || entryOf(ui, field).texts > 0) return true;
  const isLabel = (text: UiNode): boolean =>
    textOf(text).length <= MAX_LABEL_LENGTH &&
    (!titlesOf(ui).includes(text) || gapBetween(text.bounds, field.bounds) < heightOf(text.bounds));
  return captionsOf(ui, field).some(isLabel);
}

const EMAIL_ADDRESS = /^[^\s@]+@[^\s@.]+\.\S+$/;
const INTERNATIONAL_PHONE_NUMBER = /^\+\d[\d ()-]{7,18}$/;

/** Whether a field's type or contents are all that names it. A hint that is only a sample value is no label. */
export function isNamedByContents(ui: ScreenIndex, field: UiNode): boolean {
  const isName = (hint: string): boolean => /\p{L}/u.test(hint) && !EMAIL_ADDRESS.test(hint);
  return (field.password || field.text !== '' || field.hint !== '') && !hasLabel(ui, field, isName);
}

/** Names that follow from a field's type, contents or position. */
export function impliedNames(ui: ScreenIndex, field: UiNode): string[] {
  if (field.password) return ['password'];
  // A React Native TextInput is often labelled only by a sample value as its placeholder.
  if (EMAIL_ADDRESS.test(field.text || field.hint)) return ['email'];
  if (INTERNATIONAL_PHONE_NUMBER.test(field.text || field.hint)) return ['phone number'];
  if (field.text || hasLabel(ui, field)) return [];
  const [other, ...more] = around(ui, ui.controls, field).filter((control) => control.editable);
  // A sign-in form whose fields are marked by icons only, or Flutter's in a dump, which lacks the hints.
  if (other)
    return more.length === 0 && other.password && other.bounds.top > field.bounds.top ? ['email', 'username'] : [];
  const headings = headingsAbove(ui, field);
  return isAboveLongList(ui, field) ? [...headings, 'search'] : headings;
}

/** A page's only field is named by its headings. Under "Forgot password", though, a plain field asks for something else. */
function headingsAbove(ui: ScreenIndex, field: UiNode): string[] {
  return around(ui, ui.texts, field)
    .filter((text) => !controlOf(ui, text) && text.bounds.bottom <= field.bounds.top)
    .map(textOf)
    .filter((words) => words.length <= MAX_LABEL_LENGTH && !/password|パスワード/i.test(words));
}

/** Of the window's height. */
const MIN_LONG_LIST_SHARE = 1 / 2;

/** Such a field filters the list. A dump of Flutter's TextField has no hint to say so. */
function isAboveLongList(ui: ScreenIndex, { bounds }: UiNode): boolean {
  return ui.nodes.some(
    (node) =>
      node.scrollable &&
      node.bounds.top >= bounds.bottom &&
      node.bounds.top - bounds.bottom < heightOf(bounds) &&
      heightOf(node.bounds) > heightOf(ui.area) * MIN_LONG_LIST_SHARE,
  );
}
