import type { Bounds } from '../../common/geometry.ts';
import type { Action } from '../../language/intent.ts';
import { isWait } from '../../scenario/action-traits.ts';
import type { DoStep, JudgingStep, RunStep, Step } from '../../scenario/scenario.ts';
import type { ActionContext, ActionServices, ClaimContext } from '../actions/context.ts';
import { isDecidedByToast, waitForNoToast } from '../actions/expect.ts';
import { performAction } from '../actions/perform.ts';
import type { DecisionContext } from '../decisions/context.ts';
import { doFallbacks, type PendingDo } from '../decisions/do-fallbacks.ts';
import { BEFORE_RECORDED_MS, type Decision, decideStep, type PolicyOptions } from '../decisions/policy.ts';
import { isAboutChange } from '../decisions/then-fallbacks.ts';
import { isUnsuccessful, type Outcome, withoutFallback } from '../outcome.ts';
import { decideFromResult, decideOpenStep } from '../rules/decision.ts';
import { hasStages, sentencesDone } from '../rules/framing.ts';
import { isNewKind } from '../rules/released-kinds.ts';
import { strictnessOf } from '../rules/strictness.ts';
import type { Evidence } from '../session/evidence.ts';
import type { SessionMemory } from '../session/memory.ts';
import { captureStable } from '../session/stable-capture.ts';
import { runOptional } from './optional.ts';
import { holdsBySnackbar, touchesSnackbar, waitForNoSnackbar } from './snackbars.ts';

export interface DoContext {
  actions: ActionServices;
  claimsFor: (step: Step) => ClaimContext;
  decisions: DecisionContext;
  policy: PolicyOptions;
  evidence: Pick<Evidence, 'thumbnail'>;
  memory: Pick<SessionMemory, 'recordActionStart'>;
  strictByDefault: boolean;
  takesPicture: boolean;
}

/** Prepares for the `then`s that will judge an action. */
export async function prepareForChecks(
  step: DoStep | RunStep,
  checks: readonly JudgingStep[],
  context: DoContext,
): Promise<void> {
  const { actions, decisions, memory, strictByDefault } = context;
  const { watcher } = actions;
  const isDecidedByOldToast = (check: JudgingStep): boolean =>
    check.intent.kind !== 'open' &&
    isDecidedByToast(
      decisions.variables.bind(check.intent),
      strictnessOf(check, strictByDefault).exact,
      context.claimsFor(check),
    );
  // An earlier action's toast or snackbar must not be taken for this one's.
  const isOnSnackbar = step.kind === 'do' && touchesSnackbar(step, context);
  if (!isOnSnackbar && checks.some((check) => holdsBySnackbar(check, context))) await waitForNoSnackbar(watcher);
  if (checks.some(isDecidedByOldToast)) await waitForNoToast(watcher);
  watcher.history.snackbars.recordActionStart({ touchesSnackbar: isOnSnackbar });
  const needsBefore = checks.some(isAboutChange) && watcher.latest !== undefined;
  memory.recordActionStart(needsBefore ? await captureStable(watcher) : undefined);
}

async function byRule(
  step: DoStep,
  beforeTouch: ActionContext['beforeTouch'],
  { actions, decisions, strictByDefault }: DoContext,
): Promise<Decision<PendingDo>> {
  const { recordings, variables, stepTimeoutMs } = decisions;
  const ifEmpty = variables.outcomeIfEmpty(step);
  if (ifEmpty) return { kind: 'final', outcome: ifEmpty };
  const strictness = strictnessOf(step, strictByDefault);
  if (step.optional) {
    const context = { ...actions, step, exact: strictness.exact, timeoutMs: stepTimeoutMs, beforeTouch };
    return { kind: 'final', outcome: await runOptional(step, variables, context) };
  }
  if (step.intent.kind === 'open') return { ...decideOpenStep(step, strictness), step };

  const isRecorded = strictness.allowsFallback && !step.live && recordings?.recordedActs(step.key) !== undefined;
  const wasOpen = actions.matching.options.released && isNewKind(step.intent);
  if (isRecorded && (wasOpen || hasStages(step.intent))) return { ...decideOpenStep(step, strictness), step };
  const timeoutMs = isRecorded ? Math.min(BEFORE_RECORDED_MS, stepTimeoutMs) : stepTimeoutMs;
  const context = { ...actions, step, exact: strictness.exact, timeoutMs, mayScroll: !isRecorded, beforeTouch };
  const result = await performAction(variables.bind(step.intent), context);
  const { kind, outcome } = decideFromResult(result, strictness);
  if (kind === 'final') return { kind, outcome };
  if (typeof result.unresolved === 'object') {
    const done = sentencesDone(step, result.unresolved.partsDone);
    return done ? { kind, step, outcome, replayed: done } : { kind: 'final', outcome };
  }
  const isMissing = result.unresolved === 'absent' && !hasStages(step.intent);
  const targetMissing = isMissing ? { action: step.intent, ruleOutcome: outcome } : undefined;
  return { kind, step, outcome, targetMissing };
}

/** Runs a `do`. `checks` are the `then`s that follow it. */
export async function runDo(step: DoStep, checks: readonly JudgingStep[], context: DoContext): Promise<Outcome> {
  const { actions, decisions, evidence } = context;
  if (!isWait(step)) await prepareForChecks(step, checks, context);

  let thumbnail: Promise<Pick<Outcome, 'picture' | 'display' | 'touched'>> | undefined;
  const takeThumbnailOnce = async (touched?: Bounds): Promise<void> => {
    if (thumbnail || !context.takesPicture) return;
    const { picture, screen } = await actions.watcher.recentCapture();
    actions.watcher.capturer.lastScreen.markTouch(touched);
    // Encoded and saved while the step goes on. A failure shows where it is awaited.
    thumbnail = evidence.thumbnail(picture).then((path) => ({ picture: path, display: screen.display, touched }));
    thumbnail.catch(() => undefined);
  };
  const perform = async (action: Action, timeoutMs: number): Promise<Outcome> =>
    withoutFallback(
      await performAction(action, {
        ...actions,
        step,
        exact: false,
        timeoutMs,
        mayScroll: false,
        beforeTouch: takeThumbnailOnce,
      }),
    );
  const decided = await decideStep<PendingDo>(
    step,
    {
      byRule: () => byRule(step, takeThumbnailOnce, context),
      prepareFallbacks: async () => doFallbacks({ ...decisions, step, perform }),
    },
    context.policy,
  ).finally(() => thumbnail);
  const outcome = actions.matching.finish(decided);
  if (isUnsuccessful(outcome)) return outcome;

  await actions.watcher.watch(step.wait * 1000);
  // A step that touched nothing shows the screen after it.
  if (!actions.screenshot.taken) await takeThumbnailOnce();
  return { ...outcome, ...(await thumbnail), ...actions.screenshot.taken };
}
