import { centerOf, gapBetween, sameRow } from '../common/geometry.ts';
import type { Action, Claim, Role, Target } from '../language/intent.ts';
import { planOnIndex, type ScreenAction } from './actions/plan.ts';
import { judgeOnIndex } from './checks/check.ts';
import { captionsOf, takesCaption } from './layout/captions.ts';
import { isTab, titlesOf } from './layout/landmarks.ts';
import { cardOf } from './layout/lists.ts';
import { around, controlOf, indexScreen, inside, isBackdrop, type ScreenIndex } from './layout/screen-index.ts';
import { isSelected } from './locate/states.ts';
import { isReadable } from './text/normalize.ts';
import type { Screen, UiNode } from './tree/node.ts';
import { shortId, textOf } from './tree/node.ts';
import { isToggle, type Kind, kindOf } from './tree/widget-kind.ts';

export type TargetKind = 'tap' | 'long_press' | 'double_tap' | 'input' | 'clear' | 'toggle';

const MAX_LABEL = 60;
const MAX_ORDINAL = 12;
const MAX_SUGGESTIONS = 40;
/** Each suggestion costs searches of the whole tree, so a huge tree gets fewer of them. */
const SEARCH_BUDGET = 12_000;
const ROLE_OF_KIND: Partial<Record<Kind, Role>> = {
  field: 'field',
  switch: 'switch',
  toggle: 'switch',
  checkbox: 'checkbox',
  radio: 'radio',
  dropdown: 'dropdown',
  slider: 'slider',
  button: 'button',
};

/** The most readable target that an action of this kind resolves back to the node, or to the control that holds it. */
export function targetFor(node: UiNode, screen: Screen, kind: TargetKind): Target {
  return targetOnIndex(indexScreen(screen), node, kind);
}

/** What could be done and checked on this screen. */
export function whatIsHere(screen: Screen): { actions: Action[]; claims: Claim[] } {
  const ui = indexScreen(screen);
  const limit = Math.min(MAX_SUGGESTIONS, Math.ceil(SEARCH_BUDGET / (ui.nodes.length + 1)));
  const controls = ui.controls.filter((control) => !isBackdrop(ui, control)).slice(0, limit);
  const actions: Action[] = [];
  const claims: Claim[] = titlesOf(ui).flatMap((title) =>
    labelOf(title).map((label) => visible({ label, quoted: true, role: 'screen' })),
  );
  for (const control of controls) {
    const suggestion = suggestFor(ui, control);
    if (suggestion.action) actions.push(suggestion.action);
    if (suggestion.claim) claims.push(suggestion.claim);
  }
  const texts = ui.texts.filter((text) => !controlOf(ui, text)).slice(0, limit);
  const labels = new Set([...screen.toasts, ...texts.flatMap((text) => labelOf(text).slice(0, 1))]);
  claims.push(...[...labels].map((label) => visible({ label, quoted: true })));
  return { actions, claims: claims.filter((claim) => judgeOnIndex(claim, ui, { strict: false }).outcome === 'holds') };
}

function visible(target: Target): Claim {
  return { kind: 'visible', target };
}

function suggestFor(ui: ScreenIndex, control: UiNode): { action?: Action; claim?: Claim } {
  if (!control.enabled) {
    const [label] = labelsOf(ui, control);
    return label ? { claim: { kind: 'disabled', target: { label, quoted: true } } } : {};
  }
  const kind = control.editable ? 'input' : control.checkable && kindOf(control) !== 'radio' ? 'toggle' : 'tap';
  const target = targetOnIndex(ui, control, kind);
  if (target.point) return {};
  if (kind === 'input') {
    const claim: Claim | undefined = control.password ? undefined : { kind: 'value', target, value: control.text };
    return { action: { kind, target, text: '…' }, claim };
  }
  const hasState = isToggle(control) || isSelected(ui, control);
  const claim: Claim | undefined = hasState
    ? { kind: isSelected(ui, control) ? 'checked' : 'unchecked', target }
    : undefined;
  return {
    action: kind === 'toggle' ? { kind, target, state: control.checked ? 'off' : 'on' } : { kind, target },
    claim,
  };
}

function targetOnIndex(ui: ScreenIndex, node: UiNode, kind: TargetKind): Target {
  const subject = controlOf(ui, node) ?? node;
  const planFor = (target: Target): ReturnType<typeof planOnIndex> =>
    planOnIndex(actionOn(target, kind), ui, { strict: false });
  for (const target of wordings(ui, subject, node)) {
    const plan = planFor(target);
    if ((plan.outcome === 'touch' || plan.outcome === 'clipped') && plan.node === subject && !plan.landing?.guess)
      return target;
  }
  return { point: centerOf(node.bounds) };
}

function actionOn(target: Target, kind: TargetKind): ScreenAction {
  return kind === 'input' ? { kind, target, text: '' } : { kind, target };
}

/** Ways to name a control, the most readable first. */
function wordings(ui: ScreenIndex, subject: UiNode, node: UiNode): Target[] {
  const role = isTab(ui, subject) ? 'tab' : ROLE_OF_KIND[kindOf(subject)];
  const labels = [...new Set([...(node === subject ? [] : labelOf(node)), ...labelsOf(ui, subject)])].slice(0, 3);
  const roles: (Role | undefined)[] = role === 'field' ? [role] : [undefined, role];
  if (role === 'button' && !subject.text) roles.push('icon');
  const named = labels.flatMap((label) =>
    [...new Set(roles)].map((one): Target => ({ label, quoted: true, ...(one && { role: one }) })),
  );
  // "The third button" would break with any change of layout; "the third switch" is what people say.
  const plain = named.length === 0 && takesCaption(subject) ? [{ role }] : named;
  const base = plain[0] ?? { role };
  const inRow = rowLabels(ui, subject).map((label): Target => ({ ...base, within: { label, quoted: true } }));
  const counted = Array.from({ length: plain.length > 0 ? MAX_ORDINAL : 0 }, (_, index) => ({
    ...base,
    ordinal: index + 1,
  }));
  const ids = [shortId(subject), shortId(node)].filter(Boolean).map((id) => ({ id }));
  return [...plain, ...(base.label || base.role ? inRow : []), ...counted, ...ids];
}

function labelsOf(ui: ScreenIndex, control: UiNode): string[] {
  const own = inside(ui, ui.texts, control).filter((text) => (controlOf(ui, text) ?? text) === control);
  // A Compose row's own words come before an icon's description.
  const texts = own
    .toSorted((a, b) => Number(!a.text) - Number(!b.text))
    .slice(0, 4)
    .flatMap(labelOf);
  if (!takesCaption(control)) return texts.length > 0 ? texts : shortLines(control.description || control.text, false);
  const captions = captionsOf(ui, control).flatMap(labelOf);
  if (!control.editable)
    return /^(on|off|オン|オフ)$/i.test(control.text) || kindOf(control) === 'dropdown'
      ? [...captions, ...texts]
      : [...texts, ...captions];
  return [...shortLines(control.hint), ...shortLines(control.description), ...texts, ...captions];
}

function rowLabels(ui: ScreenIndex, subject: UiNode): string[] {
  const card = inside(
    ui,
    ui.texts,
    cardOf(ui, subject.parent && controlOf(ui, subject.parent) ? subject.parent : subject),
  );
  const level = around(ui, ui.texts, subject)
    .filter((text) => sameRow(text.bounds, subject.bounds))
    .toSorted((a, b) => gapBetween(a.bounds, subject.bounds) - gapBetween(b.bounds, subject.bounds));
  const others = [...card, ...level].filter((text) => controlOf(ui, text) !== subject);
  return [...new Set(others.slice(0, 4).flatMap((text) => labelOf(text).slice(0, 1)))];
}

function labelOf(node: UiNode): string[] {
  return shortLines(textOf(node));
}

/** The lines of a text that would make a label, without an icon font's glyphs. */
function shortLines(text: string, wordsOnly = true): string[] {
  return text
    .split('\n')
    .map((line) =>
      line
        .replace(/\p{Co}/gu, '')
        .replace(/^[\s,]+/, '')
        .trim()
        .replace(/,$/, ''),
    )
    .filter((line) => line && line.length <= MAX_LABEL && (!wordsOnly || isReadable(line)))
    .slice(0, 2);
}
