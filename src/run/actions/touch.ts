import type { Point } from '../../common/geometry.ts';
import type { Input } from '../../device/device.ts';
import type { Action } from '../../language/intent.ts';
import { describeNode } from '../../screen/tree/snapshot.ts';
import { locate, planOn } from './locate.ts';
import { type ActionResult, DONE, failure, type Task } from './result.ts';

type Touch = Extract<Action, { kind: 'tap' | 'long_press' | 'double_tap' | 'toggle' }>;

const LONG_PRESS_SECONDS = 1;

function inputFor(action: Touch, point: Point): Input {
  if (action.kind === 'long_press') {
    return { kind: 'long_press', point, ms: Math.round((action.seconds ?? LONG_PRESS_SECONDS) * 1000) };
  }
  return { kind: action.kind === 'double_tap' ? 'double_tap' : 'tap', point };
}

/** The look-up is retried; the touch never is. */
export async function touch(action: Touch, task: Task): Promise<ActionResult> {
  const { observer, memory } = task.session;
  const found = await locate(action, task);
  if ('status' in found) return found;
  memory.lastTouched = found.node;
  if (found.outcome !== 'touch') {
    return { ...DONE, message: { en: 'It was already in that state.', ja: 'すでにその状態でした。' } };
  }
  await observer.perform(inputFor(action, found.point));
  if (action.kind === 'toggle' && action.state) return confirmToggle(action, task);
  return { ...DONE, message: found.note };
}

/** A switch that a dialog now hides is left to the next steps; one still in sight must have moved. */
async function confirmToggle(action: Touch, task: Task): Promise<ActionResult> {
  const plan = await task.session.observer.poll(
    (screen) => planOn(screen, action, task),
    ({ outcome }) => outcome !== 'touch',
    { ms: task.timeoutMs },
  );
  if (plan.outcome !== 'touch') return DONE;
  return failure(
    { en: 'It was tapped once, but its state did not change.', ja: '1 回タップしましたが、状態が変わりませんでした。' },
    { actual: plan.node && describeNode(plan.node) },
  );
}
