import type { Action } from '../../language/intent.ts';
import type { DoStep, ThenStep } from '../../scenario/scenario.ts';
import { bind } from '../../scenario/variables.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Plan, Refusal } from '../../screen/tree/results.ts';
import { refusal, withoutFallback } from '../outcome.ts';
import { decideFromResult, decideFromVerdict, decideOpenStep, type RuleDecision } from './decision.ts';
import { judgeOnScreen, planOnScreen, type RuleOptions } from './on-screen.ts';
import { type Strictness, strictnessOf } from './strictness.ts';

export type Preview =
  /** `plan` is undefined for an action that has no target on the screen. */
  | { kind: 'acts'; action: Action; plan?: Exclude<Plan, { outcome: 'refuse' | 'needs-model' }> }
  | { kind: 'condition-not-met' }
  | { kind: 'refused'; reason: Refusal }
  | { kind: 'judged'; holds: boolean }
  /** The rules cannot decide. Without `allowsFallback`, nothing else is asked and the step stays undecided. */
  | { kind: 'undecided'; allowsFallback: boolean };

interface PreviewContext {
  screen: Screen;
  options: RuleOptions;
  strictness: Strictness;
}

function undecided({ kind }: RuleDecision): Preview {
  return { kind: 'undecided', allowsFallback: kind === 'pending' };
}

function previewAction(action: Action, context: PreviewContext, isPart: boolean): Preview {
  const { screen, options, strictness } = context;
  switch (action.kind) {
    case 'compound': {
      // Only the first part acts on this screen.
      const [first] = action.parts;
      return first ? previewAction(first, context, true) : { kind: 'acts', action };
    }
    case 'conditional': {
      const { outcome } = judgeOnScreen(action.condition, screen, options);
      if (outcome === 'needs-model') return { kind: 'undecided', allowsFallback: false };
      return outcome === 'holds' ? previewAction(action.action, context, true) : { kind: 'condition-not-met' };
    }
    case 'tap':
    case 'long_press':
    case 'double_tap':
    case 'toggle':
    case 'input':
    case 'clear':
    case 'scroll':
    case 'swipe':
    case 'scroll_until': {
      const plan = planOnScreen(action, screen, options);
      if (plan.outcome === 'refuse') return { kind: 'refused', reason: plan.reason };
      if (plan.outcome !== 'needs-model') return { kind: 'acts', action, plan };
      const result = isPart || action.kind === 'scroll_until' ? withoutFallback(refusal(plan)) : refusal(plan);
      const decision = decideFromResult(result, strictness);
      return decision.outcome.status === 'failed' ? { kind: 'refused', reason: 'absent' } : undecided(decision);
    }
    case 'back':
    case 'home':
    case 'key':
    case 'hide_keyboard':
    case 'rotate':
    case 'launch':
    case 'restart':
    case 'stop':
    case 'open_link':
    case 'wait':
    case 'wait_for':
    case 'wait_gone':
      return { kind: 'acts', action };
  }
}

/**
 * What a run would do with a step if the screen never changed. It makes the same calls to the rules as a run, without
 * the waiting and the inputs. `given.strict` is the run's setting, which the step may override.
 */
export function previewStep(step: DoStep | ThenStep, screen: Screen, given: RuleOptions): Preview {
  const strictness = strictnessOf(step, given.strict);
  const options = { ...given, strict: strictness.exact };
  if (step.intent.kind === 'open') return undecided(decideOpenStep(step, strictness));
  if (step.kind === 'do') return previewAction(bind(step.intent, {}), { screen, options, strictness }, false);
  const decision = decideFromVerdict(judgeOnScreen(bind(step.intent, {}), screen, options), strictness);
  const { status } = decision.outcome;
  return status === 'undecided' ? undecided(decision) : { kind: 'judged', holds: status === 'passed' };
}
