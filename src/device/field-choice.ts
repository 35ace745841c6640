import { XMLParser } from 'fast-xml-parser';
import type { Bounds } from '../common/geometry.ts';

/** As much of a node as text entry needs. */
export interface Field {
  className: string;
  bounds: Bounds;
  focused: boolean;
  editable: boolean;
  text: string;
}

export interface FieldChoice {
  field?: Field;
  /** False when the focus may still be on its way, so that a later tree could say otherwise. */
  settled: boolean;
}

/** The field that the caller saw at these bounds and then tapped. Opening the keyboard may have moved it since. */
export function chooseField(xml: string, seenAt: Bounds): FieldChoice {
  const nodes = nodesOf(xml);
  const focused = nodes.find((node) => node.focused && node.editable);
  const inPlace = nodes.filter((node) => boundsText(node.bounds) === boundsText(seenAt));
  if (focused && inPlace.includes(focused)) return { field: focused, settled: true };
  const fieldInPlace = inPlace.find((node) => node.editable);
  if (fieldInPlace) {
    // Either the tap gave no focus, or the form has slid by exactly one row. A twin with the focus leaves that open.
    const hasTwin = focused && sameSize(focused.bounds, seenAt);
    return { field: hasTwin ? undefined : fieldInPlace, settled: false };
  }
  if (focused && overlap(focused.bounds, seenAt)) return { field: focused, settled: true };
  // What was tapped has not moved and is no field, so the focus is still on some earlier one.
  if (inPlace.length > 0) return { settled: false };
  const slid = focused?.bounds.left === seenAt.left && focused.bounds.right === seenAt.right;
  return slid ? { field: focused, settled: true } : { settled: false };
}

export function boundsText({ left, top, right, bottom }: Bounds): string {
  return `[${left},${top}][${right},${bottom}]`;
}

function sameSize(a: Bounds, b: Bounds): boolean {
  return a.right - a.left === b.right - b.left && a.bottom - a.top === b.bottom - b.top;
}

function overlap(a: Bounds, b: Bounds): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

type Attributes = Partial<Record<string, string>>;

/** In document order, so the topmost window comes first. */
function nodesOf(xml: string): Field[] {
  const nodes: Field[] = [];
  new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    htmlEntities: true,
    trimValues: false,
    maxNestedTags: 1000,
    updateTag(name, _path, attributes?: Attributes) {
      if (attributes?.bounds) nodes.push(nodeOf(attributes));
      return name;
    },
  }).parse(xml);
  return nodes;
}

function nodeOf(attributes: Attributes): Field {
  const [left = 0, top = 0, right = 0, bottom = 0] = attributes.bounds?.match(/-?\d+/g)?.map(Number) ?? [];
  const className = attributes.class ?? '';
  return {
    className,
    bounds: { left, top, right, bottom },
    focused: attributes.focused === 'true',
    // Neither dialect has an attribute for it.
    editable: /EditText|AutoComplete/.test(className) || Number(attributes['input-type'] ?? 0) !== 0,
    text: attributes.text ?? '',
  };
}
