import { signal } from '@preact/signals';
import type { Point, Size } from '../../../common/geometry.ts';
import { send } from './inputs.ts';
import { mode } from './mode.ts';
import { pick, pointer } from './pointing.ts';
import { keptOnDisplay, slide, touch } from './touches.ts';

const LONG_PRESS_MS = 500;
/** In the page's pixels: a hand that moves less meant to tap. */
const TAP_DISTANCE = 6;
const [MIN_STROKE_MS, MAX_STROKE_MS] = [100, 2000];
const WHEEL_PAUSE_MS = 120;
/** The pixels of one line, where a wheel counts in lines. */
const WHEEL_LINE = 32;
/** Shares of the display. A shorter stroke might be taken for a tap. */
const [SHORTEST_SCROLL, LONGEST_SCROLL] = [0.08, 0.6];

export interface Press {
  from: Point;
  downAt: number;
  /** Set once it has moved. */
  to?: Point;
  movedAt?: number;
  /** It has stayed still for long enough to be shown as a long press. */
  isHeld: boolean;
}

export const press = signal<Press | undefined>(undefined);

let holdTimer: ReturnType<typeof setTimeout> | undefined;
let wheel: { by: Point; timer: ReturnType<typeof setTimeout> } | undefined;
let scrolling: Promise<unknown> = Promise.resolve();

type On<Kind> = Kind & { currentTarget: HTMLElement };

function scaleOf(display: Size, event: On<MouseEvent>): number {
  return display.width / event.currentTarget.getBoundingClientRect().width;
}

function pointOf(display: Size, event: On<MouseEvent>): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  const scale = scaleOf(display, event);
  return keptOnDisplay(display, { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale });
}

/** By the events' own times, since a busy page may run its timer before an event that came earlier. */
function wasHeld({ downAt, movedAt }: Press, endedAt: number): boolean {
  return (movedAt ?? endedAt) - downAt >= LONG_PRESS_MS;
}

function endPress(): Press | undefined {
  const ended = press.value;
  clearTimeout(holdTimer);
  press.value = undefined;
  return ended;
}

/** Turns of the wheel add up until it pauses and the device has answered, so that none are left to follow. */
function turnWheel(display: Size, from: Point, turn: Point): void {
  clearTimeout(wheel?.timer);
  const by = { x: (wheel?.by.x ?? 0) - turn.x, y: (wheel?.by.y ?? 0) - turn.y };
  const length = (distance: number, size: number) =>
    Math.sign(distance) * Math.min(Math.max(Math.abs(distance), size * SHORTEST_SCROLL), size * LONGEST_SCROLL);
  const timer = setTimeout(async () => {
    await scrolling;
    if (wheel?.timer !== timer) return;
    wheel = undefined;
    const isSideways = Math.abs(by.x) > Math.abs(by.y);
    const stroke = isSideways ? { x: length(by.x, display.width), y: 0 } : { x: 0, y: length(by.y, display.height) };
    if (stroke.x !== 0 || stroke.y !== 0) scrolling = slide(display, from, stroke);
  }, WHEEL_PAUSE_MS);
  wheel = { by, timer };
}

/** The handlers that make a picture of the display answer to the mouse as the display does to a finger. */
export function mouseOn(display: Size) {
  return {
    onPointerDown(event: On<PointerEvent>) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.value = { from: pointOf(display, event), downAt: event.timeStamp, isHeld: false };
      holdTimer = setTimeout(() => {
        if (press.value && !press.value.to) press.value = { ...press.value, isHeld: true };
      }, LONG_PRESS_MS);
    },
    onPointerMove(event: On<PointerEvent>) {
      const point = pointOf(display, event);
      pointer.value = point;
      if (!press.value) return;
      const { from, to, movedAt = event.timeStamp } = press.value;
      const hasMoved = to || Math.hypot(point.x - from.x, point.y - from.y) > TAP_DISTANCE * scaleOf(display, event);
      if (hasMoved) press.value = { ...press.value, to: point, movedAt };
    },
    onPointerUp(event: On<PointerEvent>) {
      const ended = endPress();
      if (!ended) return;
      const { from, to, movedAt = event.timeStamp } = ended;
      const isHeld = wasHeld(ended, event.timeStamp);
      const ms = Math.round(Math.min(Math.max(event.timeStamp - movedAt, MIN_STROKE_MS), MAX_STROKE_MS));
      if (to && mode.value !== 'pick') void send({ kind: 'stroke', from, to, ms, held: isHeld });
      else if (isHeld) touch('long_press', from);
      else touch(event.altKey ? 'double_tap' : 'tap', from);
    },
    onPointerCancel: endPress,
    onPointerLeave() {
      pointer.value = undefined;
    },
    onContextMenu(event: On<MouseEvent>) {
      event.preventDefault();
      if (event.button === 2 || event.ctrlKey) void pick(pointOf(display, event));
    },
    onWheel(event: On<WheelEvent>) {
      if (event.ctrlKey) return;
      event.preventDefault();
      const scale = scaleOf(display, event) * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
      turnWheel(display, pointOf(display, event), { x: event.deltaX * scale, y: event.deltaY * scale });
    },
  };
}
