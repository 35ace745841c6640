import type { RecordedActs } from '../../baseline/checkpoint.ts';
import type { Bounds } from '../../common/geometry.ts';
import { joinMessages, type Message } from '../../common/message.ts';
import { adviceFor } from '../../language/advice.ts';
import type { Action } from '../../language/intent.ts';
import { ModelUnavailableError } from '../../model/model.ts';
import type { DoStep, Step, ThenStep } from '../../scenario/scenario.ts';
import { bind } from '../../scenario/variables.ts';
import { outwaitToasts } from '../actions/expect.ts';
import { perform } from '../actions/perform.ts';
import type { ActionResult, Task } from '../actions/result.ts';
import { ModelDo } from '../decisions/ask-model.ts';
import { isBarredFromModel, NO_KEY, STRICT_NEEDS_RULES } from '../decisions/policy.ts';
import { replayActs } from '../decisions/replay.ts';
import { isStrict, type Outcome, type Session, stepTimeoutMs } from '../session/session.ts';
import { steadyCapture } from '../session/stable-capture.ts';

/** How long rules look for a target that they have not found before, before the recorded decision is used. */
const BEFORE_RECORDED_MS = 1000;

export function isWait(step: Step): boolean {
  return step.kind === 'wait' || (step.kind === 'do' && step.intent.kind.startsWith('wait'));
}

function withMore(result: ActionResult, more: Message): ActionResult {
  return { ...result, message: result.message ? joinMessages([result.message, more]) : more };
}

/** A recorded decision if it still fits, else the model. With neither, the step stays as the rules left it. */
async function resolve(byRule: ActionResult, recorded: RecordedActs | undefined, task: Task): Promise<ActionResult> {
  const { model } = task.session.run;
  const replay = recorded && (await replayActs(recorded, task));
  const fallback: ActionResult = replay
    ? { ...replay.result, by: 'recorded', resolvedInto: recorded.sentences }
    : byRule;
  if (fallback.status === 'passed') return fallback;
  if (!model) return fallback.status === 'undecided' ? withMore(fallback, NO_KEY) : fallback;
  try {
    const { intent } = task.step;
    const unfound = byRule.unresolved === 'absent' && intent.kind !== 'open' ? intent : undefined;
    const result = await new ModelDo(model, task, replay?.done ?? [], unfound).run();
    // What the rules wanted, and what came closest, still explain a target that nobody found.
    return unfound && result.status === 'failed' && result.message
      ? withMore({ ...byRule, ...result, message: byRule.message }, result.message)
      : result;
  } catch (error) {
    if (!(error instanceof ModelUnavailableError)) throw error;
    return withMore(fallback, error.words);
  }
}

async function carryOut(action: Action | undefined, task: Task): Promise<ActionResult> {
  const { session, step } = task;
  const barred = isBarredFromModel(session, step);
  const recorded = barred || step.live ? undefined : session.baseline?.recordedActs(step.key);
  if (!action) {
    const open: ActionResult = { status: 'undecided', message: adviceFor(step.sentence, 'do') };
    return barred ? withMore(open, STRICT_NEEDS_RULES) : resolve(open, recorded, task);
  }
  const timeoutMs = recorded ? Math.min(BEFORE_RECORDED_MS, task.timeoutMs) : task.timeoutMs;
  const result: ActionResult = { ...(await perform(action, { ...task, timeoutMs })), by: 'rule' };
  if (!result.unresolved) return result;
  if (barred) return result.unresolved === 'needs-model' ? { ...result, status: 'failed' } : result;
  return resolve(result, recorded, task);
}

/** Runs a `do`. `checks` are the `then`s that follow it. */
export async function runDo(session: Session, step: DoStep, checks: readonly ThenStep[]): Promise<Outcome> {
  const { observer, evidence, memory } = session;
  const action = step.intent.kind === 'open' ? undefined : bind(step.intent, session.variables.values);
  if (!isWait(step)) {
    await outwaitToasts(session, checks);
    memory.before = undefined;
    const comparesScreens = checks.some(({ intent }) => intent.kind === 'open' && intent.aboutChange);
    if (comparesScreens && observer.latest) memory.before = (await steadyCapture(session)).capture;
  }

  let shown: Pick<Outcome, 'picture' | 'display' | 'touched'> | undefined;
  const beforeTouch = async (touched?: Bounds): Promise<void> => {
    if (shown) return;
    const { picture, screen } = await observer.capture();
    shown = { picture: await evidence.thumbnail(picture), display: screen.display, touched };
  };
  const task = { session, step, strict: isStrict(session, step), timeoutMs: stepTimeoutMs(session), beforeTouch };
  const { unresolved: _, ...outcome } = await carryOut(action, task);
  if (outcome.status === 'failed' || outcome.status === 'undecided') return outcome;

  await observer.watch(step.wait * 1000);
  // A step that touches nothing shows what came of it.
  await beforeTouch();
  return { ...outcome, ...shown };
}
