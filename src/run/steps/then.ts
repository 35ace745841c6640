import type { Capture } from '../../baseline/checkpoint.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import { decideSteps, type Fallbacks, type PolicyOptions, type Sources } from '../decisions/policy.ts';
import { type PendingThen, thenFallbacks } from '../decisions/then-fallbacks.ts';
import type { Outcome } from '../outcome.ts';
import type { Evidence } from '../session/evidence.ts';
import type { ScreenWatcher } from '../session/screen-watcher.ts';
import { type CheckpointContext, captureForChecks, checkpointOf } from './checkpoint.ts';
import { checkByRule, type RuleCheckContext } from './rule-check.ts';

/** After one check has timed out, the later checks of that screen need little more time. */
const TIMEOUT_AFTER_FAILURE_MS = 1000;

export interface ThenContext extends RuleCheckContext {
  watcher: Pick<ScreenWatcher, 'watch'>;
  checkpoints: CheckpointContext;
  /** Called as soon as the rules have looked at a step, since the screen may change before its evidence is saved. */
  onJudged: (step: ThenStep) => void;
  policy: PolicyOptions;
  evidence: Pick<Evidence, 'picture'>;
}

/** `picture` is the path of the saved capture. */
type FallbacksWithCapture = Fallbacks<PendingThen> & { capture: Capture; picture: string };

/** Runs consecutive `then`s on one screen, and their checkpoint. Each yield is all the outcomes so far. */
export async function* runThens(steps: readonly ThenStep[], context: ThenContext): AsyncGenerator<Outcome[]> {
  const { watcher, decisions, checkpoints, evidence } = context;
  const { stepTimeoutMs } = decisions;
  await watcher.watch((steps[0]?.wait ?? 0) * 1000);
  const checkpoint = checkpointOf(steps, checkpoints);
  const sources: Sources<PendingThen, FallbacksWithCapture> = {
    async byRule(step, earlier) {
      const hasFailed = earlier.some(({ status }) => status === 'failed');
      const timeoutMs = hasFailed ? Math.min(stepTimeoutMs, TIMEOUT_AFTER_FAILURE_MS) : stepTimeoutMs;
      const decision = await checkByRule(step, timeoutMs, context);
      context.onJudged(step);
      return { ...decision, step };
    },
    async prepareFallbacks(pending) {
      const pendingSteps = pending.map(({ step }) => step);
      const capture = await captureForChecks(checkpoint, pendingSteps, context);
      return { ...thenFallbacks(capture, decisions), capture, picture: await evidence.picture(capture.picture) };
    },
  };

  const { outcomes, fallbacks } = yield* decideSteps(steps, sources, context.policy);
  const { capture, picture } = fallbacks;
  yield outcomes.map((outcome) => ({ ...outcome, picture, display: capture.screen.display }));
  if (checkpoint && checkpoints.baseline) {
    checkpoints.onCompared(await checkpoints.baseline.compare(checkpoint, capture, picture));
  }
}
