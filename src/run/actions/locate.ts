import type { Message } from '../../common/message.ts';
import { planAction, type ScreenAction } from '../../screen/actions/plan.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Plan } from '../../screen/tree/results.ts';
import { isHomeScreen } from '../session/foreground.ts';
import { matchOptions } from '../session/session.ts';
import { type ActionResult, refusal, type Task, waitedFor } from './result.ts';

const MAX_ADJUSTMENTS = 3;
const NOT_THE_APP: Plan = {
  outcome: 'refuse',
  reason: 'covered',
  message: { en: 'Nothing on the home screen was touched.', ja: '端末のホーム画面は操作していません。' },
  nearest: [],
};

export type Located = Extract<Plan, { outcome: 'touch' | 'stroke' | 'already' }>;

export function planOn(screen: Screen, action: ScreenAction, { session, strict }: Task): Plan {
  if (!session.memory.leftOnPurpose && isHomeScreen(screen, session.packageName)) return NOT_THE_APP;
  return planAction(action, screen, matchOptions(session, strict));
}

function isUnderKeyboard(plan: Plan): boolean {
  return plan.outcome === 'refuse' && plan.byKeyboard === true;
}

function isActionable(plan: Plan): boolean {
  return (plan.outcome !== 'refuse' && plan.outcome !== 'needs-model') || isUnderKeyboard(plan);
}

/** Waits for an action's target, and clears the way to it: closes the keyboard, scrolls a sliver into view. */
async function clearWayTo(action: ScreenAction, task: Task): Promise<Located | ActionResult> {
  const { observer, device, deadline } = task.session;
  const tried: Message[] = [];
  const wait = (): Promise<Plan> =>
    observer.poll((screen) => planOn(screen, action, task), isActionable, { ms: task.timeoutMs });

  let plan = await wait();
  for (let adjustment = 0; adjustment < MAX_ADJUSTMENTS; adjustment += 1) {
    if (plan.outcome === 'clipped') {
      const before = observer.latest;
      if ((await observer.perform({ kind: 'drag', ...plan.stroke })) === before) break;
      tried.push({ en: 'Scrolled to bring it into full view.', ja: '全体が見えるようにスクロールしました。' });
    } else if (isUnderKeyboard(plan)) {
      await observer.after(() => device.hideKeyboard(deadline.signal));
      tried.push({ en: 'Closed the keyboard.', ja: 'キーボードを閉じました。' });
    } else {
      break;
    }
    plan = await wait();
  }

  if (plan.outcome === 'clipped') return { outcome: 'touch', node: plan.node, point: plan.point };
  if (plan.outcome === 'refuse' || plan.outcome === 'needs-model') {
    return refusal(plan, [...new Set(tried), waitedFor(task.timeoutMs)]);
  }
  return plan;
}

/** Finds where to touch, and takes the step's picture. A picture can take a second, in which the target can move. */
export async function locate(action: ScreenAction, task: Task): Promise<Located | ActionResult> {
  const { observer } = task.session;
  const found = await clearWayTo(action, task);
  if ('status' in found) return found;
  const seen = observer.latest;
  await task.beforeTouch(found.node?.bounds);
  return (await observer.recent()) === seen ? found : clearWayTo(action, task);
}
