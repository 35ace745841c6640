import { gapBetween, heightOf, intersect, sameColumn, sameRow, shareInside, widthOf } from '../../common/geometry.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, textOf } from '../tree/node.ts';
import { isToggle, kindOf } from '../tree/widget-kind.ts';
import { titlesOf } from './landmarks.ts';
import { around, controlOf, entryOf, holds, inside, isBackdrop, lowest, type ScreenIndex } from './screen-index.ts';

const LONGEST_LABEL = 30;
const HAS_OWN_VALUE = /[\n:：] ?[^\p{L}\s]?\d/u;

/** Fields, switches, dropdowns and sliders are named by texts that are not their own. */
export function takesCaption(node: UiNode): boolean {
  return isToggle(node) || ['field', 'dropdown', 'slider'].includes(kindOf(node));
}

/** The texts that name a control from outside it. */
export function captionsOf(ui: ScreenIndex, control: UiNode): UiNode[] {
  const known = ui.known.captions.get(control);
  if (known) return known;
  const nearby = around(ui, ui.texts, control).filter((text) => mayName(ui, text, control));
  const captions = isToggle(control) ? toggleCaptions(ui, control, nearby) : fieldCaptions(ui, control, nearby);
  ui.known.captions.set(control, captions);
  return captions;
}

/** A text that belongs to some other control names that one. */
function mayName(ui: ScreenIndex, text: UiNode, control: UiNode): boolean {
  if (holds(ui, control, text) || isBackdrop(ui, text)) return false;
  const owner = controlOf(ui, text);
  return (
    !owner ||
    holds(ui, owner, control) ||
    (isToggle(control) && !takesCaption(owner) && sameRow(owner.bounds, control.bounds))
  );
}

function toggleCaptions(ui: ScreenIndex, toggle: UiNode, nearby: readonly UiNode[]): UiNode[] {
  const row = closest(toggle.parent, (node) => entryOf(ui, node).texts > entryOf(ui, toggle).texts);
  const alone = row && inside(ui, ui.controls, row).slice(0, 20).filter(isToggle).length === 1;
  if (row && alone && heightOf(row.bounds) <= heightOf(toggle.bounds) * 4 && entryOf(ui, row).texts <= 4) {
    return nearby.filter((text) => holds(ui, row, text));
  }
  // With words of its own, a box or a radio button needs no caption.
  if (entryOf(ui, toggle).texts > 0 && kindOf(toggle) !== 'switch') return [];
  const beside = nearby.filter((text) => heightOf(intersect(text.bounds, toggle.bounds)) > 0);
  const [nearest] = lowest(beside, (text) => gapBetween(text.bounds, toggle.bounds));
  const tile = stackAbove(toggle, nearby);
  const isTile = tile.length > 1 && tile.every((text) => widthOf(text.bounds) <= widthOf(toggle.bounds));
  if (!nearest || isTile) return tile;
  const stack = beside.filter((text) => sameColumn(text.bounds, nearest.bounds));
  // A long summary can push the title above the switch.
  const title = nearby.filter(
    (text) =>
      !stack.includes(text) &&
      text.bounds.left === nearest.bounds.left &&
      stack.length === 1 &&
      heightOf(nearest.bounds) > heightOf(text.bounds) * 1.2 &&
      text.bounds.top < nearest.bounds.top &&
      gapBetween(text.bounds, nearest.bounds) < heightOf(text.bounds) / 3,
  );
  return [...title, ...stack];
}

/** A tile has its title and summary over its switch. */
function stackAbove({ bounds }: UiNode, nearby: readonly UiNode[]): UiNode[] {
  return nearby.filter(
    (text) =>
      sameColumn(text.bounds, bounds) &&
      text.bounds.bottom <= bounds.top &&
      bounds.top - text.bounds.bottom < heightOf(bounds) * 1.2,
  );
}

function fieldCaptions(ui: ScreenIndex, field: UiNode, nearby: readonly UiNode[]): UiNode[] {
  const { bounds } = field;
  const gap = (text: UiNode): number => gapBetween(text.bounds, bounds);
  const floating = nearby.filter((text) => shareInside(text.bounds, bounds) > 0.3 || holds(ui, text, field));
  const left = nearby.filter((text) => sameRow(text.bounds, bounds) && text.bounds.right <= bounds.left + 8);
  const above = nearby.filter(
    (text) =>
      text.bounds.bottom <= bounds.top + 8 &&
      text.bounds.left < bounds.right &&
      text.bounds.right > bounds.left - widthOf(ui.area) / 6 &&
      bounds.top - text.bounds.bottom < Math.max(heightOf(text.bounds) * 2, widthOf(ui.area) / 12),
  );
  const others = around(ui, ui.controls, field).filter(takesCaption);
  const takes = (other: UiNode, text: UiNode): boolean => {
    const between = gapBetween(text.bounds, other.bounds);
    // A text level with a control and close to it is that control's label, not a heading for the next.
    if (sameRow(text.bounds, other.bounds) && !sameRow(text.bounds, bounds))
      return other.bounds.left >= text.bounds.right - 8;
    return (
      other.bounds.top >= text.bounds.top - heightOf(other.bounds) &&
      other.bounds.bottom > text.bounds.bottom &&
      between < gap(text)
    );
  };
  const isOurs = (text: UiNode): boolean => !others.some((other) => !holds(ui, other, field) && takes(other, text));
  const line = lowest(above, gap, 4).filter((text) => !HAS_OWN_VALUE.test(textOf(text)));
  // At the far end of the label's line there may be a link, such as "Forgot?".
  const heading = lowest(line, (text) => Math.max(text.bounds.left, bounds.left), widthOf(bounds) / 2);
  return [...floating, ...lowest(left, gap), ...heading].filter(isOurs);
}

export function hasLabel(ui: ScreenIndex, field: UiNode): boolean {
  if (field.hint || field.description || (field.text && field.textMayBeHint) || entryOf(ui, field).texts > 0)
    return true;
  const isLabel = (text: UiNode): boolean =>
    textOf(text).length <= LONGEST_LABEL &&
    (!titlesOf(ui).includes(text) || gapBetween(text.bounds, field.bounds) < heightOf(text.bounds));
  return captionsOf(ui, field).some(isLabel);
}

/** What a field gives away without a label: by hiding its contents, by holding an address, or by where it stands. */
export function impliedNames(ui: ScreenIndex, field: UiNode): string[] {
  if (field.password) return ['password'];
  if (/^[^\s@]+@[^\s@.]+\.\S+$/.test(field.text || field.hint)) return ['email'];
  if (/^\+\d[\d ()-]{7,18}$/.test(field.text || field.hint)) return ['phone number'];
  if (field.text || hasLabel(ui, field)) return [];
  const others = around(ui, ui.controls, field).filter((other) => other.editable);
  if (others.length === 1 && others[0]?.password && others[0].bounds.top > field.bounds.top)
    return ['email', 'username'];
  if (others.length > 0) return [];
  // The only field of a page is what the page's heading or instruction speaks of.
  const above = around(ui, ui.texts, field).filter(
    (text) => !controlOf(ui, text) && text.bounds.bottom <= field.bounds.top,
  );
  const headings = above
    .map(textOf)
    .filter((words) => words.length <= LONGEST_LABEL && !/password|パスワード/i.test(words));
  return headsList(ui, field) ? [...headings, 'search'] : headings;
}

/** A field fixed at the top of a page, with a long list right under it, filters that list. */
function headsList(ui: ScreenIndex, { bounds }: UiNode): boolean {
  const isList = (node: UiNode): boolean =>
    node.scrollable &&
    node.bounds.top >= bounds.bottom &&
    node.bounds.top - bounds.bottom < heightOf(bounds) &&
    heightOf(node.bounds) * 2 > heightOf(ui.area);
  return ui.nodes.some(isList);
}
