import { peersOf } from '../layout/landmarks.ts';
import { inside, type ScreenIndex } from '../layout/screen-index.ts';
import { fold } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { closest, shortId } from '../tree/node.ts';
import { isToggle, kindOf } from '../tree/widget-kind.ts';
import { type Match, subjectOf } from './search.ts';

/** A control is disabled when it or what holds it says so: Compose and React Native leave the label enabled. */
export function isEnabled(match: Match): boolean {
  const subject = subjectOf(match);
  if (subject.clickable && subject.enabled) return match.node.enabled || match.node === subject;
  return !closest(match.node, (node) => !node.enabled);
}

/** The switch, box or radio button that a match is, or that its row holds. */
export function toggleOf(ui: ScreenIndex, match: Match): UiNode | undefined {
  const subject = subjectOf(match);
  if (subject.checkable) return subject;
  const toggles = inside(ui, ui.nodes, subject).filter((node) => node.checkable);
  return toggles.length === 1 ? toggles[0] : undefined;
}

/** On, checked or selected. Undefined where the toolkit shows it by colour alone. */
export function isOn(ui: ScreenIndex, match: Match): boolean | undefined {
  const toggle = toggleOf(ui, match);
  if (toggle) return toggle.checked || (toggle.selected && kindOf(toggle) === 'radio');
  const { control } = match;
  if (!control) return undefined;
  if (isSelected(ui, control)) return true;
  if (kindOf(control) === 'dropdown' && match.source === 'text') return true;
  // "Not selected" is only known where the tree marks some other choice as selected.
  return peersOf(ui, control).some((peer) => isSelected(ui, peer)) ? false : undefined;
}

/** A settings row with no switch may spell its state out in its summary. */
export function saysOn(ui: ScreenIndex, { control }: Match): boolean | undefined {
  const texts = control && !control.selected ? inside(ui, ui.texts, control).map((node) => fold(node.text)) : [];
  const state =
    texts.length === 2
      ? /^(?:((?:turned )?on|enabled|オン|有効)|(?:turned )?off|disabled|オフ|無効)$/.exec(texts[1] ?? '')
      : null;
  return state ? state[1] !== undefined : undefined;
}

export function isSelected(ui: ScreenIndex, control: UiNode): boolean {
  if (
    control.selected ||
    control.checked ||
    /(^|, |\n)(selected|選択済み|選択中)($|, |\n)/.test(fold(control.description))
  )
    return true;
  const parent = control.parent;
  return (
    (parent?.selected === true && parent.children.length === 1) ||
    inside(ui, ui.nodes, control).some((node) => node.selected && node.className.includes('Image'))
  );
}

/** Of several switches, the one that the last step touched. */
export function lastTouchedOf(matches: readonly Match[], last: UiNode | undefined): Match[] {
  if (!last) return [...matches];
  const within = (node: UiNode, { bounds }: UiNode): boolean =>
    node.bounds.top >= bounds.top &&
    node.bounds.bottom <= bounds.bottom &&
    node.bounds.left >= bounds.left &&
    node.bounds.right <= bounds.right;
  const same = matches.filter((match) => {
    const node = subjectOf(match);
    return within(node, last) && (!isToggle(last) || shortId(node) === shortId(last));
  });
  return same.length === 1 ? same : [...matches];
}
