import type { Point } from '../common/geometry.ts';
import type { Adb } from './adb/adb.ts';
import type { Input } from './device.ts';
import { inputDoubleTap, inputKeys, inputSwipe, inputTap } from './tools/input.ts';
import type { ServerSupervisor } from './uiautomator2/supervisor.ts';

const SWIPE_MS = 200;
const DRAG_MS = 150;
/** Android resets a pointer's velocity after 40 ms without movement. */
const HOLD_MS = 60;
/** `input swipe` cannot pause, so without the server a drag is slow enough to barely fling. */
const SLOW_DRAG_MS = 2000;

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };

export function performGesture(
  adb: Adb,
  server: ServerSupervisor,
  input: Exclude<Input, { kind: 'text' }>,
  signal: AbortSignal,
): Promise<void> {
  // Gestures that need exact timing go through the server, which runs them on the device.
  const performActions = (actions: object[], fallback: () => Promise<void>): Promise<void> => {
    const finger = { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions };
    return server.use(
      {
        kind: 'input',
        withServer: async (session) => {
          await session.send('/actions', { actions: [finger] }, signal);
        },
        fallback,
      },
      signal,
    );
  };
  switch (input.kind) {
    case 'tap':
      return inputTap(adb, input.point, signal);
    case 'long_press':
      return inputSwipe(adb, input.point, input.point, input.ms, signal);
    case 'swipe':
      return inputSwipe(adb, input.from, input.to, SWIPE_MS, signal);
    case 'key':
      return inputKeys(adb, [input.code], signal);
    case 'double_tap':
      return performActions(doubleTapActions(input.point), () => inputDoubleTap(adb, input.point, signal));
    case 'drag':
      return performActions(dragActions(input.from, input.to), () =>
        inputSwipe(adb, input.from, input.to, SLOW_DRAG_MS, signal),
      );
  }
}

/** The second touch must come 40 to 300 ms after the first has lifted. */
function doubleTapActions(point: Point): object[] {
  return [move(point, 0), DOWN, pause(30), UP, pause(80), DOWN, pause(30), UP];
}

/** Older Android versions detect a pause only at the next move, so the last pixel is moved after it. */
function dragActions(from: Point, to: Point): object[] {
  const almost = { x: to.x - Math.sign(to.x - from.x), y: to.y - Math.sign(to.y - from.y) };
  return [move(from, 0), DOWN, move(almost, DRAG_MS), pause(HOLD_MS), move(to, 10), pause(HOLD_MS), UP];
}

function move({ x, y }: Point, duration: number): object {
  return { type: 'pointerMove', duration, x: Math.round(x), y: Math.round(y) };
}

function pause(duration: number): object {
  return { type: 'pause', duration };
}
