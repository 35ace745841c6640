import type { Capture, Checkpoint } from '../../baseline/checkpoint.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import type { Layer } from '../../settings/masks.ts';
import { judgeOpenChecks, type OpenCheck, recordedVerdictOn } from '../decisions/verdicts.ts';
import { type Outcome, type Session, stepTimeoutMs } from '../session/session.ts';
import { captureThatFits, steadyCapture } from '../session/stable-capture.ts';
import { checkByRule } from './rule-check.ts';

/** Once one check has waited in vain, the screen has had its time. */
const AFTER_A_MISS_MS = 1000;

export function layersOf(session: Session, step: ThenStep): readonly Layer[] {
  return step.layers ?? session.run.settings.layers;
}

function checkpointOf(session: Session, steps: readonly ThenStep[]): Checkpoint | undefined {
  const kept = steps.filter((step) => !step.live);
  const [first] = kept;
  if (!first || !session.baseline) return undefined;
  const { settings } = session.run;
  return {
    key: first.key,
    section: first.section,
    sentence: first.sentence,
    line: first.line,
    file: first.file === session.scenario.file ? undefined : first.file,
    layers: layersOf(session, first),
    masks: [...new Set([...settings.masks, ...kept.flatMap((step) => step.masks)])],
    maskDates: settings.maskDates,
    volatile: [session.variables.unique],
  };
}

/** A screen that is just as recorded needs no more waiting. Any other is retaken, and then taken at rest. */
async function captureFor(
  session: Session,
  checkpoint: Checkpoint | undefined,
  open: readonly OpenCheck[],
): Promise<Capture> {
  const { baseline } = session;
  if (!checkpoint && open.length === 0) return session.observer.capture();
  const isAsRecorded = async (capture: Capture): Promise<boolean> => {
    const verdicts = await Promise.all(open.map(({ step }) => recordedVerdictOn(session, step, capture)));
    return (
      !verdicts.includes('stale') && checkpoint !== undefined && (await baseline?.agrees(checkpoint, capture)) === true
    );
  };
  const known = checkpoint !== undefined && baseline?.has(checkpoint) === true;
  const recorded = known ? await captureThatFits(session, isAsRecorded) : undefined;
  if (recorded) return recorded;

  const { capture, steady } = await steadyCapture(session);
  if (!steady && checkpoint?.layers.includes('pixels')) {
    const message = {
      en: 'The picture never came to rest here. Mask what moves, or leave the pixels layer out of this step.',
      ja: 'この画面は静止しませんでした。動く部分をマスクするか、このステップの layers から pixels を外してください。',
    };
    session.note('warning', message, checkpoint.line);
  }
  return capture;
}

/**
 * Runs consecutive `then`s on one screen, and its checkpoint. Outcomes go into `decided` as they come, so that a
 * crash or a time-out loses none. With `fast_fail` the steps after a failure get none.
 */
export async function runThens(session: Session, steps: readonly ThenStep[], decided: Outcome[]): Promise<void> {
  await session.observer.watch((steps[0]?.wait ?? 0) * 1000);
  const open = new Map<number, OpenCheck>();
  let timeoutMs = stepTimeoutMs(session);
  for (const [index, step] of steps.entries()) {
    const { outcome, forJudge } = await checkByRule(session, step, timeoutMs);
    decided.push(outcome);
    if (forJudge) open.set(index, { step, outcome });
    if (outcome.status !== 'failed') continue;
    if (session.scenario.config.fastFail && !forJudge) break;
    timeoutMs = Math.min(timeoutMs, AFTER_A_MISS_MS);
  }

  const checkpoint = checkpointOf(session, steps);
  const capture = await captureFor(session, checkpoint, [...open.values()]);
  const picture = await session.evidence.picture(capture.picture);
  await judgeOpenChecks(session, [...open.values()], capture);
  for (const [index, outcome] of decided.entries()) {
    decided[index] = { ...(open.get(index)?.outcome ?? outcome), picture, display: capture.screen.display };
  }
  if (!checkpoint || !session.baseline) return;
  const result = await session.baseline.compare(checkpoint, capture, picture);
  session.run.emit({
    type: 'checkpoint',
    scenario: session.scenario.id,
    attempt: session.attempt,
    checkpoint: result,
  });
}
