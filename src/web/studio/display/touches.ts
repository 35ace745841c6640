import type { Point, Size } from '../../../common/geometry.ts';
import { send } from './inputs.ts';
import { mode } from './mode.ts';
import { elementAt, pick, unpick } from './pointing.ts';
import { beginTyping } from './typing.tsx';

/** Slow enough for a list to stop where the finger does. */
const SCROLL_MS = 400;

export function touch(kind: 'tap' | 'double_tap' | 'long_press', point: Point): void {
  if (mode.value === 'pick') {
    void pick(point);
    return;
  }
  unpick();
  void send({ kind, point });
  const element = elementAt(point);
  // Typing can begin at once: it waits its turn behind the tap.
  if (kind === 'tap' && element?.field) beginTyping(element);
}

export function keptOnDisplay({ width, height }: Size, { x, y }: Point): Point {
  const clamp = (value: number, size: number) => Math.round(Math.max(0, Math.min(size - 1, value)));
  return { x: clamp(x, width), y: clamp(y, height) };
}

/** Moves a finger from a point by a distance, as far as the display goes. */
export function slide(display: Size, from: Point, by: Point, ms = SCROLL_MS): Promise<unknown> {
  return send({ kind: 'stroke', from, to: keptOnDisplay(display, { x: from.x + by.x, y: from.y + by.y }), ms });
}
