import { computed } from '@preact/signals';
import { boundsOf, centerOf, type Point, type Size } from '../../../common/geometry.ts';
import { elements } from '../state.ts';
import { send } from './inputs.ts';
import { elementAt, pick, pointed, pointer, uncoveredPointOf, unpick } from './pointing.ts';
import { slide, touch } from './touches.ts';
import { resumeTyping } from './typing.tsx';

const SWIPE_MS = 200;
/** How much of the display a swipe or a scroll crosses. */
const STROKE_SHARE = { width: 0.6, height: 0.4 };
const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** As they are read: from the top, and then from the left. */
export const inReadingOrder = computed(() =>
  elements.value.toSorted((a, b) => a.bounds.top - b.bounds.top || a.bounds.left - b.bounds.left),
);

/** Those that others cover wholly cannot be touched, and are passed over. */
function moveTo(index: (now: number) => number): void {
  const order = inReadingOrder.value.filter((element) => elementAt(uncoveredPointOf(element)) === element);
  const next = order.at(index(pointed.value ? order.indexOf(pointed.value) : -1) % order.length);
  pointer.value = next && uncoveredPointOf(next);
}

/** A swipe crosses the element that was reached, or else the middle of the display. */
function swipe(display: Size, { x, y }: Point): void {
  const over = pointer.value ?? centerOf(boundsOf(display));
  const by = { x: x * display.width * STROKE_SHARE.width, y: y * display.height * STROKE_SHARE.height };
  const from = x === 0 ? over : { x: Math.round((display.width - by.x) / 2), y: over.y };
  void slide(display, from, by, SWIPE_MS);
}

function scroll(display: Size, pages: number): void {
  const by = { x: 0, y: -pages * display.height * STROKE_SHARE.height };
  void slide(display, { x: Math.round(display.width / 2), y: Math.round((display.height - by.y) / 2) }, by);
}

function actionOf(display: Size, { key, shiftKey, altKey }: KeyboardEvent): (() => unknown) | undefined {
  const arrow = ARROWS[key];
  const point = pointer.value;
  if (key === 'ArrowLeft' && altKey) return () => send({ kind: 'key', key: 'back' });
  if (arrow && shiftKey) return () => swipe(display, arrow);
  if (arrow) return () => moveTo((now) => (arrow.x + arrow.y > 0 ? now + 1 : Math.max(now, 0) - 1));
  const plain = shiftKey ? 'long_press' : 'tap';
  return {
    Home: () => moveTo(() => 0),
    End: () => moveTo(() => -1),
    PageDown: () => scroll(display, 1),
    PageUp: () => scroll(display, -1),
    Enter: () => point && touch(altKey ? 'double_tap' : plain, point),
    ' ': () => point && pick(point),
    Escape: unpick,
  }[key];
}

export function onScreenKey(display: Size, event: KeyboardEvent): void {
  const hasCommand = event.ctrlKey || event.metaKey;
  const action = hasCommand ? undefined : actionOf(display, event);
  if (action) {
    event.preventDefault();
    // A key that is held down moves on, but does not pile up touches.
    if (!event.repeat || (event.key in ARROWS && !event.shiftKey && !event.altKey)) action();
  } else if (hasCommand ? event.key === 'v' : event.key.length === 1 || event.key === 'Backspace') {
    // The key then goes to the text box, which has taken the focus.
    resumeTyping();
  }
}
