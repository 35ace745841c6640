import { centerOf, gapBetween, sameRow } from '../common/geometry.ts';
import type { Action, Claim, Role, Target } from '../language/intent.ts';
import { planOnView, type ScreenAction } from './actions/plan.ts';
import { judgeOnView } from './checks/check.ts';
import { captionsOf, takesCaption } from './layout/captions.ts';
import { isTab, titlesOf } from './layout/landmarks.ts';
import { cardOf } from './layout/lists.ts';
import { around, controlOf, inside, isBackdrop, type View, viewOf } from './layout/screen-index.ts';
import { isSelected } from './locate/states.ts';
import { isReadable } from './text/normalize.ts';
import type { Screen, UiNode } from './tree/node.ts';
import { shortId, wordsOn } from './tree/node.ts';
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
  return targetOnView(viewOf(screen), node, kind);
}

/** What could be done and checked on this screen. */
export function whatIsHere(screen: Screen): { actions: Action[]; claims: Claim[] } {
  const view = viewOf(screen);
  const limit = Math.min(MAX_SUGGESTIONS, Math.ceil(SEARCH_BUDGET / (view.nodes.length + 1)));
  const controls = view.controls.filter((control) => !isBackdrop(view, control)).slice(0, limit);
  const actions: Action[] = [];
  const claims: Claim[] = titlesOf(view).flatMap((title) =>
    labelOf(title).map((label) => visible({ label, quoted: true, role: 'screen' })),
  );
  for (const control of controls) {
    const suggestion = suggestFor(view, control);
    if (suggestion.action) actions.push(suggestion.action);
    if (suggestion.claim) claims.push(suggestion.claim);
  }
  const texts = view.texts.filter((text) => !controlOf(view, text)).slice(0, limit);
  const labels = new Set([...screen.toasts, ...texts.flatMap((text) => labelOf(text).slice(0, 1))]);
  claims.push(...[...labels].map((label) => visible({ label, quoted: true })));
  return { actions, claims: claims.filter((claim) => judgeOnView(claim, view, { strict: false }).outcome === 'holds') };
}

function visible(target: Target): Claim {
  return { kind: 'visible', target };
}

function suggestFor(view: View, control: UiNode): { action?: Action; claim?: Claim } {
  if (!control.enabled) {
    const [label] = labelsOf(view, control);
    return label ? { claim: { kind: 'disabled', target: { label, quoted: true } } } : {};
  }
  const kind = control.editable ? 'input' : control.checkable && kindOf(control) !== 'radio' ? 'toggle' : 'tap';
  const target = targetOnView(view, control, kind);
  if (target.point) return {};
  if (kind === 'input') {
    const claim: Claim | undefined = control.password ? undefined : { kind: 'value', target, value: control.text };
    return { action: { kind, target, text: '…' }, claim };
  }
  const hasState = isToggle(control) || isSelected(view, control);
  const claim: Claim | undefined = hasState
    ? { kind: isSelected(view, control) ? 'checked' : 'unchecked', target }
    : undefined;
  return {
    action: kind === 'toggle' ? { kind, target, state: control.checked ? 'off' : 'on' } : { kind, target },
    claim,
  };
}

function targetOnView(view: View, node: UiNode, kind: TargetKind): Target {
  const subject = controlOf(view, node) ?? node;
  const planFor = (target: Target): ReturnType<typeof planOnView> =>
    planOnView(actionOn(target, kind), view, { strict: false });
  for (const target of wordings(view, subject, node)) {
    const plan = planFor(target);
    if ((plan.outcome === 'touch' || plan.outcome === 'clipped') && plan.node === subject) return target;
  }
  return { point: centerOf(node.bounds) };
}

function actionOn(target: Target, kind: TargetKind): ScreenAction {
  return kind === 'input' ? { kind, target, text: '' } : { kind, target };
}

/** Ways to name a control, the most readable first. */
function wordings(view: View, subject: UiNode, node: UiNode): Target[] {
  const role = isTab(view, subject) ? 'tab' : ROLE_OF_KIND[kindOf(subject)];
  const labels = [...new Set([...(node === subject ? [] : labelOf(node)), ...labelsOf(view, subject)])].slice(0, 3);
  const roles: (Role | undefined)[] = role === 'field' ? [role] : [undefined, role];
  if (role === 'button' && !subject.text) roles.push('icon');
  const named = labels.flatMap((label) =>
    [...new Set(roles)].map((one): Target => ({ label, quoted: true, ...(one && { role: one }) })),
  );
  // "The third button" would break with any change of layout; "the third switch" is what people say.
  const plain = named.length === 0 && takesCaption(subject) ? [{ role }] : named;
  const base = plain[0] ?? { role };
  const inRow = rowLabels(view, subject).map((label): Target => ({ ...base, within: { label, quoted: true } }));
  const counted = Array.from({ length: plain.length > 0 ? MAX_ORDINAL : 0 }, (_, index) => ({
    ...base,
    ordinal: index + 1,
  }));
  const ids = [shortId(subject), shortId(node)].filter(Boolean).map((id) => ({ id }));
  return [...plain, ...(base.label || base.role ? inRow : []), ...counted, ...ids];
}

function labelsOf(view: View, control: UiNode): string[] {
  const own = inside(view, view.texts, control).filter((text) => (controlOf(view, text) ?? text) === control);
  // A Compose row's own words come before an icon's description.
  const texts = own
    .toSorted((a, b) => Number(!a.text) - Number(!b.text))
    .slice(0, 4)
    .flatMap(labelOf);
  if (!takesCaption(control)) return texts.length > 0 ? texts : shortLines(control.description || control.text, false);
  const captions = captionsOf(view, control).flatMap(labelOf);
  if (!control.editable)
    return /^(on|off|オン|オフ)$/i.test(control.text) || kindOf(control) === 'dropdown'
      ? [...captions, ...texts]
      : [...texts, ...captions];
  return [...shortLines(control.hint), ...shortLines(control.description), ...texts, ...captions];
}

function rowLabels(view: View, subject: UiNode): string[] {
  const card = inside(
    view,
    view.texts,
    cardOf(view, subject.parent && controlOf(view, subject.parent) ? subject.parent : subject),
  );
  const level = around(view, view.texts, subject)
    .filter((text) => sameRow(text.bounds, subject.bounds))
    .toSorted((a, b) => gapBetween(a.bounds, subject.bounds) - gapBetween(b.bounds, subject.bounds));
  const others = [...card, ...level].filter((text) => controlOf(view, text) !== subject);
  return [...new Set(others.slice(0, 4).flatMap((text) => labelOf(text).slice(0, 1)))];
}

function labelOf(node: UiNode): string[] {
  return shortLines(wordsOn(node));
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
