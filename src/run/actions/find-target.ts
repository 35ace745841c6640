import type { Message } from '../../common/message.ts';
import type { ScreenAction } from '../../screen/actions/plan.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Plan } from '../../screen/tree/results.ts';
import { type ActionResult, refusal, waitedFor } from '../outcome.ts';
import { planOnScreen } from '../rules/on-screen.ts';
import type { ActionContext } from './context.ts';
import { closeKeyboard } from './system.ts';

const MAX_ADJUSTMENTS = 3;

export type TargetSearch =
  | { kind: 'found'; plan: Extract<Plan, { outcome: 'touch' | 'stroke' | 'already' }> }
  | { kind: 'failed'; result: ActionResult };

export function planFor(action: ScreenAction, screen: Screen, { ruleOptions, exact }: ActionContext): Plan {
  return planOnScreen(action, screen, ruleOptions(exact));
}

function isUnderKeyboard(plan: Plan): boolean {
  return plan.outcome === 'refuse' && plan.byKeyboard === true;
}

function isActionable(plan: Plan): boolean {
  return (plan.outcome !== 'refuse' && plan.outcome !== 'needs-model') || isUnderKeyboard(plan);
}

/** Waits for an action's target. Closes a keyboard that covers it, and scrolls it into view if it is clipped. */
async function revealTarget(action: ScreenAction, context: ActionContext): Promise<TargetSearch> {
  const { watcher, timeoutMs } = context;
  const tried: Message[] = [];
  const wait = (): Promise<Plan> =>
    watcher.poll((screen) => planFor(action, screen, context), isActionable, { ms: timeoutMs });

  let plan = await wait();
  for (let adjustment = 0; adjustment < MAX_ADJUSTMENTS; adjustment += 1) {
    if (plan.outcome === 'clipped') {
      const before = watcher.latest;
      if ((await watcher.perform({ kind: 'drag', ...plan.stroke })) === before) break;
      tried.push({ en: 'Scrolled to bring it into full view.', ja: '全体が見えるようにスクロールしました。' });
    } else if (isUnderKeyboard(plan)) {
      await closeKeyboard(context);
      tried.push({ en: 'Closed the keyboard.', ja: 'キーボードを閉じました。' });
    } else {
      break;
    }
    plan = await wait();
  }

  if (plan.outcome === 'refuse' || plan.outcome === 'needs-model') {
    return { kind: 'failed', result: refusal(plan, [...new Set(tried), waitedFor(timeoutMs)]) };
  }
  if (plan.outcome !== 'clipped') return { kind: 'found', plan };
  return { kind: 'found', plan: { outcome: 'touch', node: plan.node, point: plan.point } };
}

/** Finds where to touch, and takes the step's picture. A picture can take a second, in which the target can move. */
export async function findTarget(action: ScreenAction, context: ActionContext): Promise<TargetSearch> {
  const search = await revealTarget(action, context);
  if (search.kind === 'failed') return search;
  const seen = context.watcher.latest;
  await context.beforeTouch(search.plan.node?.bounds);
  return (await context.watcher.recent()) === seen ? search : revealTarget(action, context);
}
