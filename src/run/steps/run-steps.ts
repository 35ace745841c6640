import type { StepPlace, StepResult } from '../../events/schema.ts';
import type { Scenario, Step, ThenStep } from '../../scenario/scenario.ts';
import { awaitNoToast } from '../actions/expect.ts';
import { launchApp, startsApp } from '../actions/system.ts';
import { sharedSentence } from '../decisions/policy.ts';
import { throwOnIncident } from '../session/errors.ts';
import type { Outcome, Session } from '../session/session.ts';
import { type AbortReason, troubleOf } from './classify-error.ts';
import { isWait, runDo } from './do.ts';
import { withEvidence } from './failure-report.ts';
import { runThens } from './then.ts';

/** An app that dies this soon after the last input died of it. */
const AFTERMATH_MS = 1000;

export function placeOf(scenario: Scenario, step: Step): StepPlace {
  const { section, line, column, kind, sentence, replayedBy } = step;
  return {
    section,
    file: step.file === scenario.file ? undefined : step.file,
    line,
    column,
    kind,
    sentence,
    replayedBy,
  };
}

function thensFrom(steps: readonly Step[], start: number): ThenStep[] {
  const thens: ThenStep[] = [];
  for (let step = steps[start]; step?.kind === 'then'; step = steps[start + thens.length]) thens.push(step);
  return thens;
}

/** The `then`s from here that share one screen: a wait, a new section or other layers begin another. */
function oneScreenFrom(steps: readonly Step[], start: number): ThenStep[] {
  const thens = thensFrom(steps, start);
  const [first] = thens;
  const end = thens.findIndex(
    (step) =>
      step !== first &&
      (step.wait > 0 || step.section !== first?.section || step.layers?.join() !== first.layers?.join()),
  );
  return end < 0 ? thens : thens.slice(0, end);
}

/** The checks that will judge what the step at `index` does. */
function checksAfter(steps: readonly Step[], index: number): ThenStep[] {
  const next = steps.findIndex((step, at) => at > index && !isWait(step));
  return next < 0 ? [] : thensFrom(steps, next);
}

async function launchIfNoStepDoes(session: Session): Promise<void> {
  const first = session.scenario.steps.find((step) => step.kind !== 'wait');
  if (first?.kind === 'do' && first.intent.kind !== 'open' && startsApp(first.intent)) return;
  const message = {
    en: 'Launched the app, since the first step does not.',
    ja: '最初のステップの前にアプリを起動しました。',
  };
  session.note('notice', message, first?.line);
  await launchApp(session);
}

/** Runs the step at `index`, or the run of `then`s that begins there. */
async function advance(session: Session, index: number, outcomes: Outcome[]): Promise<void> {
  const { steps } = session.scenario;
  const { observer, deadline, app } = session;
  const step = steps[index];
  if (index === 0) await launchIfNoStepDoes(session);
  if (step?.kind === 'then') await runThens(session, oneScreenFrom(steps, index), outcomes);
  else if (step?.kind === 'do') outcomes.push(await runDo(session, step, checksAfter(steps, index)));
  else if (step) {
    await observer.watch(step.wait * 1000);
    outcomes.push({ status: 'passed', by: 'rule' });
  }
  if (index + outcomes.length === steps.length) {
    await awaitNoToast(session);
    await deadline.sleep(observer.lastInputAt + AFTERMATH_MS - deadline.now());
  }
  await throwOnIncident(app, deadline.signal);
}

/** The app's own trouble fails the step that was running. The rig's says nothing of any step. */
function blame(outcomes: Outcome[], trouble: AbortReason, stepCount: number): void {
  if (trouble.finding !== 'failed') return;
  const index = Math.min(outcomes.length, stepCount - 1);
  outcomes[index] = { status: 'failed', by: 'rule', message: trouble.message };
}

function endsScenario({ config }: Scenario, { kind, status }: StepResult): boolean {
  if (kind === 'then') return config.fastFail && status === 'failed';
  return status === 'failed' || status === 'undecided';
}

/** Runs a scenario's steps in order and emits each result. Steps that were not reached are `not-run`. */
export async function runSteps(session: Session): Promise<{ results: StepResult[]; trouble?: AbortReason }> {
  const { scenario, run, device, deadline, attempt } = session;
  const { steps } = scenario;
  const results: StepResult[] = [];
  const finish = (step: Step, outcome: Outcome, ms: number): void => {
    const result = { ...placeOf(scenario, step), ...outcome, ms };
    run.emit({ type: 'step-finished', scenario: scenario.id, attempt, index: results.length, step: result });
    results.push(result);
    session.memory.history.push(sharedSentence(session, step));
  };

  let trouble: AbortReason | undefined;
  while (results.length < steps.length && !trouble && !results.some((result) => endsScenario(scenario, result))) {
    const start = { index: results.length, at: deadline.now(), requests: device.requestCount };
    const outcomes: Outcome[] = [];
    try {
      await advance(session, start.index, outcomes);
    } catch (error) {
      trouble = troubleOf(error, session);
      blame(outcomes, trouble, Math.max(1, oneScreenFrom(steps, start.index).length));
    }
    // The steps of one screen share its cost.
    const share = (amount: number): number => Math.round(amount / outcomes.length);
    const cost = { ms: share(deadline.now() - start.at), adbRequests: share(device.requestCount - start.requests) };
    for (const [offset, step] of steps.slice(start.index, start.index + outcomes.length).entries()) {
      const outcome = { status: 'not-run' as const, ...outcomes[offset], adbRequests: cost.adbRequests };
      const needsEvidence = outcome.status === 'failed' || outcome.status === 'undecided';
      finish(
        step,
        needsEvidence ? await withEvidence(session, outcome, step.kind === 'do' && !trouble) : outcome,
        cost.ms,
      );
    }
  }
  for (const step of steps.slice(results.length)) finish(step, { status: 'not-run' }, 0);
  return { results, trouble };
}
