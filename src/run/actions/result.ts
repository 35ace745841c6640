import type { Bounds } from '../../common/geometry.ts';
import type { Message } from '../../common/message.ts';
import type { DoStep } from '../../scenario/scenario.ts';
import type { Plan } from '../../screen/tree/results.ts';
import type { Outcome, Session } from '../session/session.ts';

/** One action on its way to the device. */
export interface Task {
  session: Session;
  step: DoStep;
  strict: boolean;
  /** How long its target is waited for. */
  timeoutMs: number;
  /** Called just before a touch, while the screen still shows what is touched. */
  beforeTouch(area?: Bounds): Promise<void>;
}

export interface ActionResult extends Outcome {
  /** Nothing was done, and only because the tree does not show the target: a model may still find it. */
  unresolved?: 'absent' | 'needs-model';
}

export const DONE: ActionResult = { status: 'passed' };

export function failure(message: Message, details: Partial<ActionResult> = {}): ActionResult {
  return { status: 'failed', message, ...details };
}

export function refusal(plan: Extract<Plan, { outcome: 'refuse' | 'needs-model' }>, tried?: Message[]): ActionResult {
  if (plan.outcome === 'needs-model') return { status: 'undecided', message: plan.message, unresolved: 'needs-model' };
  return failure(plan.message, {
    nearest: plan.nearest,
    tried,
    unresolved: plan.reason === 'absent' ? 'absent' : undefined,
  });
}

export function waitedFor(ms: number): Message {
  const seconds = ms / 1000;
  return { en: `Watched the screen for ${seconds} s.`, ja: `画面を ${seconds} 秒間監視しました。` };
}
