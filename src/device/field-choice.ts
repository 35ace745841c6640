import { type Bounds, heightOf, widthOf } from '../common/geometry.ts';
import { type Screen, subtree, type UiNode } from '../screen/tree/node.ts';

export interface FieldChoice {
  field?: UiNode;
  /** False when the focus may still be moving, so that a later tree could give another result. */
  settled: boolean;
}

/** Finds the field that the caller tapped at these bounds. Opening the keyboard may have moved it since. */
export function chooseField({ windows }: Screen, tappedAt: Bounds): FieldChoice {
  const nodes = windows.flatMap(subtree);
  const focused = nodes.find((node) => node.focused && node.editable);
  const inPlace = nodes.filter((node) => boundsText(node.bounds) === boundsText(tappedAt));
  if (focused && inPlace.includes(focused)) return { field: focused, settled: true };
  const fieldInPlace = inPlace.find((node) => node.editable);
  if (fieldInPlace) {
    // Either the tap gave no focus, or the form scrolled by exactly one row. If the focused field has the same size,
    // the two cases look alike.
    const isAmbiguous = focused && sameSize(focused.bounds, tappedAt);
    return { field: isAmbiguous ? undefined : fieldInPlace, settled: false };
  }
  if (focused && overlap(focused.bounds, tappedAt)) return { field: focused, settled: true };
  // The tapped node has not moved and is not a field, so the focus is still on an earlier one.
  if (inPlace.length > 0) return { settled: false };
  const movedVertically = focused?.bounds.left === tappedAt.left && focused.bounds.right === tappedAt.right;
  return movedVertically ? { field: focused, settled: true } : { settled: false };
}

export function boundsText({ left, top, right, bottom }: Bounds): string {
  return `[${left},${top}][${right},${bottom}]`;
}

function sameSize(a: Bounds, b: Bounds): boolean {
  return widthOf(a) === widthOf(b) && heightOf(a) === heightOf(b);
}

function overlap(a: Bounds, b: Bounds): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
