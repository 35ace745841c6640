import type { Point } from '../common/geometry.ts';
import type { Adb } from './adb/adb.ts';
import type { Input } from './device.ts';
import { doubleTap, pressKeys, swipe, tap } from './tools/input.ts';
import type { ServerSupervisor } from './uiautomator2/supervisor.ts';

const SWIPE_MS = 200;
const DRAG_MS = 150;
/** Android forgets a finger's speed after 40 ms of rest. */
const REST_MS = 60;
/** Without the server a finger cannot rest, so it moves slowly enough to fling only a little. */
const SLOW_DRAG_MS = 2000;

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };

export function performGesture(
  adb: Adb,
  server: ServerSupervisor,
  input: Exclude<Input, { kind: 'text' }>,
  signal: AbortSignal,
): Promise<void> {
  // What needs exact timing goes through the server, which plays the whole gesture on the device.
  const play = (actions: object[], without: () => Promise<void>): Promise<void> => {
    const finger = { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions };
    return server.use(
      {
        kind: 'input',
        withServer: async (session) => {
          await session.send('/actions', { actions: [finger] }, signal);
        },
        without,
      },
      signal,
    );
  };
  switch (input.kind) {
    case 'tap':
      return tap(adb, input.point, signal);
    case 'long_press':
      return swipe(adb, input.point, input.point, input.ms, signal);
    case 'swipe':
      return swipe(adb, input.from, input.to, SWIPE_MS, signal);
    case 'key':
      return pressKeys(adb, [input.code], signal);
    case 'double_tap':
      return play(doubleTapActions(input.point), () => doubleTap(adb, input.point, signal));
    case 'drag':
      return play(dragActions(input.from, input.to), () => swipe(adb, input.from, input.to, SLOW_DRAG_MS, signal));
  }
}

/** The second touch must come 40 to 300 ms after the first has lifted. */
function doubleTapActions(point: Point): object[] {
  return [move(point, 0), DOWN, pause(30), UP, pause(80), DOWN, pause(30), UP];
}

/** Older releases notice a rest only at the next move, so the last pixel is moved after it. */
function dragActions(from: Point, to: Point): object[] {
  const almost = { x: to.x - Math.sign(to.x - from.x), y: to.y - Math.sign(to.y - from.y) };
  return [move(from, 0), DOWN, move(almost, DRAG_MS), pause(REST_MS), move(to, 10), pause(REST_MS), UP];
}

function move({ x, y }: Point, duration: number): object {
  return { type: 'pointerMove', duration, x: Math.round(x), y: Math.round(y) };
}

function pause(duration: number): object {
  return { type: 'pause', duration };
}
