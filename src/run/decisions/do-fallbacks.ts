import type { Action } from '../../language/intent.ts';
import type { Model } from '../../model/model.ts';
import type { DoStep } from '../../scenario/scenario.ts';
import { appendMessage, type Outcome } from '../outcome.ts';
import { ModelDo } from './ask-model.ts';
import type { DoDecisionContext } from './context.ts';
import type { Decision, Fallbacks, PendingStep } from './policy.ts';
import { replayActs } from './replay.ts';

export interface PendingDo extends PendingStep {
  step: DoStep;
  /** Set when the rules read the sentence, but its target is not in the tree. */
  targetMissing?: { action: Action; ruleOutcome: Outcome };
  /** The sentences of a recorded decision that ran before it stopped fitting. */
  replayed?: readonly string[];
}

async function byRecording(pending: PendingDo, context: DoDecisionContext): Promise<Decision<PendingDo>> {
  const recorded = context.recordings?.recordedActs(pending.step.key);
  if (!recorded) return pending;
  const replay = await replayActs(recorded, context);
  const outcome: Outcome = { ...replay.outcome, by: 'recorded', resolvedInto: recorded.sentences };
  if (outcome.status === 'passed') return { kind: 'final', outcome };
  return { ...pending, outcome, staleRecording: true, replayed: replay.done };
}

async function byModel(model: Model, pending: PendingDo, context: DoDecisionContext): Promise<Outcome> {
  const { targetMissing, replayed = [] } = pending;
  const outcome = await new ModelDo(model, context, replayed, targetMissing?.action).run();
  if (!targetMissing || outcome.status !== 'failed' || !outcome.message) return outcome;
  // The rules' message and nearest matches still explain a target that the model did not find either.
  const { ruleOutcome } = targetMissing;
  return appendMessage({ ...ruleOutcome, ...outcome, message: ruleOutcome.message }, outcome.message);
}

/** A person cannot carry out a `do` after the run, so there is no `leaveToPerson`. */
export function doFallbacks(context: DoDecisionContext): Fallbacks<PendingDo> {
  return {
    byRecording: (pending) => byRecording(pending, context),
    byModel: async (model, [pending]) => (pending ? [await byModel(model, pending, context)] : []),
  };
}
