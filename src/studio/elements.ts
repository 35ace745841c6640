import { isDeepStrictEqual } from 'node:util';
import type { Point } from '../common/geometry.ts';
import { elementsOn, pickAt } from '../record/elements.ts';
import type { DescribedElement, WrittenStep as RecordedStep, Writing } from '../record/types.ts';
import { subtree, takesTouch, type UiNode } from '../screen/tree/node.ts';
import { formatLine } from '../screen/tree/snapshot.ts';
import type { Scene } from './editor.ts';
import type { Picked, ScreenElement, WrittenStep } from './protocol.ts';

/** Without the value of its secret, which must not reach the page. */
export function plainStep({ kind, sentence }: RecordedStep): WrittenStep {
  return { kind, sentence };
}

function describe(
  { bounds, role, label, id, editable, password }: DescribedElement,
  nodes: readonly UiNode[],
  { holdsSecret }: Writing,
): ScreenElement {
  const own = nodes.filter((node) => isDeepStrictEqual(node.bounds, bounds));
  const field = editable ? own.find((node) => node.editable) : undefined;
  return {
    bounds,
    summary: formatLine({ depth: 0, role, text: label, id, states: [] }),
    touchable: own.some(takesTouch),
    field: field && {
      value: password || holdsSecret?.(field.text) ? '' : field.text,
      password,
      focused: field.focused,
    },
  };
}

export function screenElements({ screen, writing }: Scene): ScreenElement[] {
  const nodes = screen.windows.flatMap(subtree);
  return elementsOn(screen, writing).map((element) => describe(element, nodes, writing));
}

export function pick(point: Point, { screen, writing }: Scene): Picked {
  const { actions, checks, mask, ...element } = pickAt(screen, point, writing);
  const described = describe(element, screen.windows.flatMap(subtree), writing);
  return { element: described, actions: actions.map(plainStep), checks: checks.map(plainStep), mask };
}
