import { areaOf, boundsOf, intersect, type Point } from '../common/geometry.ts';
import type { Target } from '../language/intent.ts';
import type { ScreenAction } from '../screen/actions/plan.ts';
import { wordsShownBy } from '../screen/controls/parts.ts';
import { coverOf } from '../screen/layout/hit-test.ts';
import { controlOf, type ScreenIndex } from '../screen/layout/screen-index.ts';
import { labelsOf } from '../screen/suggest/labels.ts';
import { type Screen, shortId, subtree, textOf, type UiNode } from '../screen/tree/node.ts';
import { kindOf } from '../screen/tree/widget-kind.ts';
import type { Mask } from '../settings/masks.ts';
import { aimAt, isSeenAlone, nodeAt } from './aim.ts';
import { checksOf } from './checks.ts';
import { choosing, isDropdown, setting, valueControlAt, valueHeld } from './controls.ts';
import { distinct, indexOf, plainStep } from './sentences.ts';
import { actionOf, meaningsOf, type Touch, takesNoTouch } from './touches.ts';
import type { DescribedElement, PickedElement, Writing, WrittenStep } from './types.ts';

/** Stands for a value that the person is yet to write. */
const BLANK = '…';
const POINT_RADIUS_DP = 12;

/** Everything worth pointing at, the largest first: the last one that holds a point is the one under it. */
export function elementsOn(screen: Screen, writing: Writing): DescribedElement[] {
  const ui = indexOf(screen);
  return ui.nodes
    .filter((node) => (controlOf(ui, node) === node || isSeenAlone(ui, node)) && !coverOf(ui, node))
    .toSorted((a, b) => areaOf(b.bounds) - areaOf(a.bounds))
    .map((node) => elementOf(ui, node, writing));
}

function elementOf(ui: ScreenIndex, node: UiNode, { holdsSecret }: Writing): DescribedElement {
  const { bounds, editable, password } = node;
  const shown = (text: string | undefined): string => (text && !holdsSecret?.(text) ? text : '');
  const own = editable || kindOf(node) === 'slider' ? '' : textOf(node);
  const { lasting, passing } = own ? { lasting: [own], passing: [] } : labelsOf(ui, node);
  return {
    bounds,
    role: kindOf(node),
    label: shown(lasting[0] ?? passing[0]),
    id: shown(shortId(node)),
    editable,
    password,
  };
}

/** What is under a point, with its actions and checks. Where there is nothing, it is the point. */
export function pickAt(screen: Screen, { x, y }: Point, writing: Writing): PickedElement {
  const point = { x: Math.max(0, Math.round(x)), y: Math.max(0, Math.round(y)) };
  const ui = indexOf(screen);
  const node = nodeAt(ui, point);
  const element = node
    ? elementOf(ui, node, writing)
    : { bounds: spotAt(ui, point), role: 'point', label: '', id: '', editable: false, password: false };
  const { left, top, right, bottom } = intersect(element.bounds, boundsOf(screen.display));
  return {
    ...element,
    actions: actionsAt(ui, point, writing),
    checks: node ? checksOf(ui, node, writing) : [],
    mask: (node && maskByName(ui, node, writing)) ?? { region: [left, top, right, bottom] },
  };
}

export function spotAt({ dp }: ScreenIndex, { x, y }: Point): DescribedElement['bounds'] {
  const radius = Math.round(POINT_RADIUS_DP * dp);
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

function touchStep(touch: Touch, ui: ScreenIndex, node: UiNode | undefined, writing: Writing): WrittenStep {
  for (const meaning of node ? meaningsOf(touch, ui, node, undefined, writing) : []) {
    const aimed = aimAt(ui, meaning.node, meaning.aim, writing);
    if (aimed) return aimed.step;
  }
  return plainStep(actionOf(touch, { point: touch.point }), writing);
}

/** What can be done at a point, the usual thing first. */
export function actionsAt(ui: ScreenIndex, point: Point, writing: Writing): WrittenStep[] {
  const node = nodeAt(ui, point);
  if (node && takesNoTouch(node)) return [];
  const on = (action: (target: Target) => ScreenAction): WrittenStep | undefined =>
    node && aimAt(ui, node, { on: action }, writing)?.step;
  const control = valueControlAt(ui, point);
  const value = control && valueHeld(control, ui, ui, point);
  return distinct([
    control && value !== undefined
      ? aimAt(ui, control.node, setting(ui, control, value, writing), writing)?.step
      : undefined,
    node && isDropdown(ui, node) ? on(choosing(wordsShownBy(ui, node)[0] || BLANK)) : undefined,
    node?.editable ? on((target) => ({ kind: 'input', target, text: BLANK })) : undefined,
    touchStep({ kind: 'tap', point }, ui, node, writing),
    node?.editable && node.text !== '' ? on((target) => ({ kind: 'clear', target })) : undefined,
    node?.longClickable && !node.editable ? touchStep({ kind: 'long_press', point }, ui, node, writing) : undefined,
  ]);
}

/** By a name that only this node has, and that is not the very text that changes. */
function maskByName(ui: ScreenIndex, node: UiNode, writing: Writing): Mask | undefined {
  const names = [shortId(node), labelsOf(ui, node).lasting.includes(node.description) ? node.description : ''];
  const isOwn = (name: string): boolean =>
    subtree(ui.screen.top).every(
      (other) => other === node || ![shortId(other), other.text, other.description].includes(name),
    );
  const element = names.find((name) => name !== '' && isOwn(name) && !writing.holdsSecret?.(name));
  return element === undefined ? undefined : { element };
}
