import type { Message } from '../../common/message.ts';
import type { StepPlace, StepResult } from '../../events/schema.ts';
import { isWait, startsApp } from '../../scenario/action-traits.ts';
import type { Scenario, Step, ThenStep } from '../../scenario/scenario.ts';
import type { RunContext } from '../context.ts';
import { isUnsuccessful } from '../outcome.ts';
import type { AbortReason } from '../session/abort-reason.ts';
import { groupOf, type Session, type StepGroup, type TimedOutcome } from '../session.ts';

const LAUNCHED_FIRST: Message = {
  en: 'Launched the app, since the first step does not.',
  ja: '最初のステップの前にアプリを起動しました。',
};

export interface StepsResult {
  results: StepResult[];
  abort?: AbortReason;
}

export function stepPlaceOf(scenario: Scenario, step: Step): StepPlace {
  const { section, line, column, kind, sentence, replayedBy } = step;
  const file = step.file === scenario.file ? undefined : step.file;
  return { section, file, line, column, kind, sentence, replayedBy };
}

function thensFrom(steps: readonly Step[], start: number): ThenStep[] {
  const thens: ThenStep[] = [];
  for (let step = steps[start]; step?.kind === 'then'; step = steps[start + thens.length]) thens.push(step);
  return thens;
}

/** The checks that will judge what the step at `index` does. */
function checksAfter(steps: readonly Step[], index: number): ThenStep[] {
  const next = steps.findIndex((step, at) => at > index && !isWait(step));
  return next < 0 ? [] : thensFrom(steps, next);
}

/** A wait, a new section or other layers begin a new group. */
function sharesScreen(first: ThenStep, step: ThenStep): boolean {
  return step.wait === 0 && step.section === first.section && step.layers?.join() === first.layers?.join();
}

function groupAt(steps: readonly Step[], index: number): StepGroup | undefined {
  const first = steps[index];
  if (first?.kind !== 'then') return first && groupOf(first, checksAfter(steps, index));
  const thens = thensFrom(steps, index);
  const end = thens.findIndex((step) => step !== first && !sharesScreen(first, step));
  return { kind: 'then', steps: end < 0 ? thens : thens.slice(0, end) };
}

function endsScenario({ config }: Scenario, result: StepResult): boolean {
  return result.kind === 'then' ? config.fastFail && result.status === 'failed' : isUnsuccessful(result);
}

/** Runs a scenario's steps in order and emits each result. Steps that were not reached are `not-run`. */
export async function runSteps(
  session: Pick<Session, 'runGroup'>,
  { scenario, attempt, emit }: { scenario: Scenario; attempt: number; emit: RunContext['emit'] },
): Promise<StepsResult> {
  const { steps } = scenario;
  const results: StepResult[] = [];
  const finishNext = (outcome: TimedOutcome): void => {
    const step = steps[results.length];
    if (!step) return;
    const result = { ...stepPlaceOf(scenario, step), ...outcome };
    emit({ type: 'step-finished', scenario: scenario.id, attempt, index: results.length, step: result });
    results.push(result);
  };

  const first = steps.find((step) => step.kind !== 'wait');
  const needsLaunch = first === undefined || !startsApp(first);
  if (needsLaunch)
    emit({ type: 'note', level: 'notice', message: LAUNCHED_FIRST, scenario: scenario.id, line: first?.line });

  let abort: AbortReason | undefined;
  for (let group = groupAt(steps, 0); group; group = groupAt(steps, results.length)) {
    const launchFirst = needsLaunch && results.length === 0;
    const laterSteps = steps.slice(results.length + group.steps.length);
    const finished = await session.runGroup(group, { launchFirst, laterSteps });
    finished.outcomes.forEach(finishNext);
    abort = finished.abort;
    if (abort || results.some((result) => endsScenario(scenario, result))) break;
  }
  while (results.length < steps.length) finishNext({ status: 'not-run', ms: 0 });
  return { results, abort };
}
