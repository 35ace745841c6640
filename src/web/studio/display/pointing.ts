import { computed, effect, signal } from '@preact/signals';
import { centerOf, heightOf, holdsPoint, type Point, widthOf } from '../../../common/geometry.ts';
import type { Picked, ScreenElement } from '../../../studio/protocol.ts';
import { warnOf } from '../notices.tsx';
import { current } from '../scenario/scenarios.ts';
import { call } from '../server.ts';
import { elements, isReady } from '../state.ts';

const PAUSE_MS = 120;
/** Where in an element to try, along each side, from the middle outwards. */
const SHARES = [0.5, 0.25, 0.75, 0.05, 0.95];

export function elementAt(point: Point): ScreenElement | undefined {
  return elements.value.findLast(({ bounds }) => holdsPoint(bounds, point));
}

/** A point of the element that no other covers. */
export function uncoveredPointOf(element: ScreenElement): Point {
  const { bounds } = element;
  const points = SHARES.flatMap((down) =>
    SHARES.map((across) => ({
      x: Math.floor(bounds.left + widthOf(bounds) * across),
      y: Math.floor(bounds.top + heightOf(bounds) * down),
    })),
  );
  return points.find((point) => elementAt(point) === element) ?? centerOf(bounds);
}

/** Where the mouse is, or where the arrow keys have led. */
export const pointer = signal<Point | undefined>(undefined);
export const pointed = computed(() => pointer.value && elementAt(pointer.value));
/** What a tap on it would record. */
export const pointedSentence = signal<string | undefined>(undefined);
export const picked = signal<Picked | undefined>(undefined);

let pickedAt: Point | undefined;

export async function pick(point: Point): Promise<void> {
  pickedAt = point;
  const reply = await call('pick', { point, draft: current.value?.draft }).catch(warnOf);
  if (pickedAt === point) picked.value = reply?.picked;
}

export function unpick(): void {
  pickedAt = undefined;
  picked.value = undefined;
}

// Its checks must be true of it as it is now. A clock stays picked while it ticks, so that it can be masked.
elements.subscribe(() => {
  const [was, now] = [picked.value?.element.bounds, pickedAt && elementAt(pickedAt)?.bounds];
  if (pickedAt && was && now && was.top === now.top && was.bottom === now.bottom) void pick(pickedAt);
  else if (was) unpick();
});

const pointedPlace = computed(() => JSON.stringify(pointed.value?.bounds));
pointedPlace.subscribe(() => {
  pointedSentence.value = undefined;
});

effect(() => {
  const [point, element] = [pointer.value, pointed.value];
  if (!point || !element || !isReady.value) return undefined;
  const timer = setTimeout(async () => {
    const reply = await call('pick', { point, draft: current.value?.draft }).catch(() => undefined);
    if (pointed.value === element) pointedSentence.value = reply?.picked?.actions[0]?.sentence;
  }, PAUSE_MS);
  return () => clearTimeout(timer);
});
