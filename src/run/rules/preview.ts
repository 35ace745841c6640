import type { Message } from '../../common/message.ts';
import { factsOf } from '../../language/claim-parts.ts';
import { preconditionIn } from '../../language/grammar/markers.ts';
import type { Action, Target } from '../../language/intent.ts';
import type { DoStep, ThenStep } from '../../scenario/scenario.ts';
import { bind } from '../../scenario/variables.ts';
import { findLayer, noLayer } from '../../screen/actions/plan-dismiss.ts';
import { isActedOn } from '../../screen/actions/plan-touch.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Plan, Refusal } from '../../screen/tree/results.ts';
import { type Outcome, refusal, withoutFallback } from '../outcome.ts';
import { meaningOnScreen } from './app-control.ts';
import { asCondition } from './claim-traits.ts';
import {
  decideFromResult,
  decideFromVerdict,
  decideOpenStep,
  outcomeOfVerdict,
  type RuleDecision,
} from './decision.ts';
import { mayBeGoal, onlyPlaces, screenNamedBy } from './framing.ts';
import { judgeOnScreen, planOnScreen, type RuleOptions } from './on-screen.ts';
import { nowHolds, probeFor, rememberedFrom } from './remembering.ts';
import { type Strictness, strictnessOf } from './strictness.ts';

/** `why` is the rules' message, and then what became of each candidate. */
export type Preview = { why?: Message[] } & (
  | { kind: 'condition-not-met' }
  /** `plan` is undefined for an action that has no target on the screen. */
  | { kind: 'acts'; action: Action; plan?: Exclude<Plan, { outcome: 'refuse' | 'needs-model' }> }
  | { kind: 'refused'; reason: Refusal }
  | { kind: 'judged'; holds: boolean }
  /** The rules cannot decide. Without `allowsFallback`, nothing else is asked and the step stays undecided. */
  | { kind: 'undecided'; allowsFallback: boolean; needsScroll?: boolean; needsDevice?: boolean }
);

interface PreviewContext {
  screen: Screen;
  options: RuleOptions;
  strictness: Strictness;
  /** The sentence starts with "Given" or 前提. */
  isGiven: boolean;
}

function whyOf({ message, candidates = [] }: Pick<Outcome, 'message' | 'candidates'>): Message[] {
  return [...(message ? [message] : []), ...candidates];
}

function undecided({ kind, outcome }: RuleDecision): Preview {
  return { kind: 'undecided', allowsFallback: kind === 'pending', why: whyOf(outcome) };
}

/** Why a framed action would not start on this screen. */
function previewPrecondition(
  { before, action }: Action & { kind: 'framed' },
  context: PreviewContext,
): Preview | undefined {
  const verdict = before && judgeOnScreen(before, context.screen, context.options);
  if (!verdict || verdict.outcome === 'holds') return undefined;
  const why = whyOf(outcomeOfVerdict(verdict));
  const { allowsFallback } = context.strictness;
  if (verdict.outcome !== 'needs-model') {
    // A precondition that nothing has brought about says nothing of the app.
    const isUndecided = context.isGiven && allowsFallback;
    return isUndecided ? { kind: 'undecided', allowsFallback, why } : { kind: 'refused', reason: 'absent', why };
  }
  return onlyPlaces(before, action) ? undefined : { kind: 'undecided', allowsFallback, why };
}

function previewConditional(action: Action & { kind: 'conditional' }, context: PreviewContext): Preview {
  const { screen, options } = context;
  const verdict = judgeOnScreen(asCondition(action.condition), screen, options);
  if (verdict.outcome === 'holds') return previewAction(action.action, context, true);
  const why = whyOf(outcomeOfVerdict(verdict));
  return verdict.outcome === 'needs-model'
    ? { kind: 'undecided', allowsFallback: false, why }
    : { kind: 'condition-not-met', why };
}

function previewUntil({ action, claim }: Action & { kind: 'repeat_until' }, context: PreviewContext): Preview {
  const verdict = judgeOnScreen(asCondition(claim), context.screen, context.options);
  if (verdict.outcome === 'holds') return { kind: 'condition-not-met', why: [verdict.message] };
  const preview = previewAction(action, context, true);
  const isGuess = preview.kind === 'acts' && preview.plan?.landing?.guess !== undefined;
  return isGuess ? { kind: 'refused', reason: 'absent', why: preview.why } : preview;
}

function previewRemember(action: Extract<Action, { kind: 'remember' }>, { screen, options }: PreviewContext): Preview {
  const { target, name } = action;
  const found = rememberedFrom(judgeOnScreen(probeFor(target), screen, options), target);
  if (found.kind === 'value') return { kind: 'acts', action, why: [nowHolds(name, found.value)] };
  const why = [found.message];
  return found.kind === 'refused'
    ? { kind: 'refused', reason: found.reason, why }
    : { kind: 'undecided', allowsFallback: false, why };
}

/** It comes to a touch, a swipe or the Back key. */
function previewDismissal(target: Target, { screen, options }: PreviewContext): Preview {
  const layer = findLayer(target, screen, options);
  const plan = layer ? layer.plan : noLayer(target);
  if (!plan) return { kind: 'acts', action: { kind: 'back' } };
  if (!isActedOn(plan))
    return { kind: 'refused', reason: 'reason' in plan ? plan.reason : 'absent', why: [plan.message] };
  const action: Action = plan.outcome === 'stroke' ? { kind: 'swipe', direction: 'right' } : { kind: 'tap', target };
  return { kind: 'acts', action, plan };
}

function previewAction(written: Action, context: PreviewContext, isPart: boolean): Preview {
  const { action, note } = meaningOnScreen(written, context.screen, context.options);
  const preview = previewMeaning(action, context, isPart);
  return note ? { ...preview, why: [...(preview.why ?? []), note] } : preview;
}

function previewMeaning(action: Action, context: PreviewContext, isPart: boolean): Preview {
  const { screen, options, strictness } = context;
  const elsewhere = previewPrecondition(
    { kind: 'framed', before: screenNamedBy(action), action },
    { ...context, isGiven: false },
  );
  if (elsewhere) return elsewhere;
  switch (action.kind) {
    case 'compound': {
      // Only the first part acts on this screen.
      const [first] = action.parts;
      return first ? previewAction(first, context, isPart || !mayBeGoal(first)) : { kind: 'acts', action };
    }
    case 'framed':
      return previewPrecondition(action, context) ?? previewAction(action.action, context, isPart);
    case 'repeat':
      return previewAction(action.action, context, true);
    case 'repeat_until':
      return previewUntil(action, context);
    case 'remember':
      return previewRemember(action, context);
    case 'conditional':
      return previewConditional(action, context);
    case 'dismiss':
      return previewDismissal(action.target, context);
    case 'tap':
    case 'long_press':
    case 'double_tap':
    case 'toggle':
    case 'input':
    case 'clear':
    case 'select':
    case 'set':
    case 'set_date':
    case 'set_time':
    case 'scroll':
    case 'swipe':
    case 'pull_to_refresh':
    case 'drag':
    case 'pinch':
    case 'swipe_between':
    case 'scroll_until': {
      const plan = planOnScreen(action, screen, options);
      const why = whyOf({ message: 'message' in plan ? plan.message : undefined, candidates: plan.trace });
      if (plan.outcome === 'refuse') return { kind: 'refused', reason: plan.reason, why };
      if (plan.outcome !== 'needs-model') return { kind: 'acts', action, plan, why };
      const result = isPart || action.kind === 'scroll_until' ? withoutFallback(refusal(plan)) : refusal(plan);
      const decision = decideFromResult(result, strictness);
      return decision.outcome.status === 'failed' ? { kind: 'refused', reason: 'absent', why } : undecided(decision);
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
    case 'network':
    case 'location':
    case 'clock':
    case 'language':
    case 'theme':
    case 'copy':
    case 'paste':
    case 'add_file':
    case 'screenshot':
    case 'kill':
    case 'clear_data':
    case 'open_notifications':
    case 'close_notifications':
    case 'install':
    case 'uninstall':
    case 'upgrade':
    case 'launch_with':
    case 'permission':
    case 'tap_notification':
    case 'observe':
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
  if (step.kind === 'do') {
    const isGiven = preconditionIn(step.sentence) !== undefined;
    return previewAction(bind(step.intent, {}), { screen, options, strictness, isGiven }, false);
  }
  const verdict = judgeOnScreen(bind(step.intent, {}), screen, { ...options, ignoresOldSnackbars: true });
  const decision = decideFromVerdict(verdict, strictness);
  const { status, message } = decision.outcome;
  const why = whyOf({ message, candidates: verdict.trace });
  if (status !== 'undecided') return { kind: 'judged', holds: status === 'passed', why };
  if (factsOf(step.intent).length > 0) return { kind: 'undecided', allowsFallback: false, needsDevice: true, why };
  const needsScroll = verdict.outcome === 'needs-model' && verdict.list !== undefined;
  return { kind: 'undecided', allowsFallback: decision.kind === 'pending', needsScroll, why };
}
