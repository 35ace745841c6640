import type { Capture, Checkpoint, ScenarioBaseline } from '../../baseline/checkpoint.ts';
import type { Message } from '../../common/message.ts';
import type { CheckpointResult } from '../../events/schema.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import type { Layer } from '../../settings/masks.ts';
import type { Settings } from '../../settings/settings.ts';
import type { DecisionContext } from '../decisions/context.ts';
import { lookUpVerdict } from '../decisions/then-fallbacks.ts';
import { captureMatching, captureStable } from '../session/stable-capture.ts';

const NEVER_STABLE: Message = {
  en: 'The picture never came to rest here. Mask what moves, or leave the pixels layer out of this step.',
  ja: 'この画面は静止しませんでした。動く部分をマスクするか、このステップの layers から pixels を外してください。',
};

export interface CheckpointContext {
  /** Undefined with `--no-baselines`. */
  baseline?: Pick<ScenarioBaseline, 'storedVersion' | 'agrees' | 'compare'>;
  settings: Pick<Settings, 'layers' | 'masks' | 'maskDates'>;
  /** A checkpoint names its file only when that is another one. */
  scenarioFile?: string;
  /** The value of `(unique)`. */
  unique: string;
  warn: (message: Message, line: number) => void;
  onCompared: (result: CheckpointResult) => void;
}

export function layersOf(step: ThenStep, settings: Pick<Settings, 'layers'>): readonly Layer[] {
  return step.layers ?? settings.layers;
}

/** The checkpoint of the `then`s of one screen. There is none without a baseline, or if they are all live. */
export function checkpointOf(steps: readonly ThenStep[], context: CheckpointContext): Checkpoint | undefined {
  const { baseline, settings, scenarioFile, unique } = context;
  const recorded = steps.filter((step) => !step.live);
  const [first] = recorded;
  if (!first || !baseline) return undefined;
  return {
    key: first.key,
    section: first.section,
    sentence: first.sentence,
    line: first.line,
    file: first.file === scenarioFile ? undefined : first.file,
    layers: layersOf(first, settings),
    masks: [...new Set([...settings.masks, ...recorded.flatMap((step) => step.masks)])],
    maskDates: settings.maskDates,
    volatile: [unique],
  };
}

/**
 * The capture that the checkpoint and the pending checks share. One that matches what is recorded is used at once.
 * Otherwise it is retaken for a while, and then taken once the pixels are stable.
 */
export async function captureForChecks(
  checkpoint: Checkpoint | undefined,
  pending: readonly ThenStep[],
  { checkpoints: { baseline, warn }, decisions }: { checkpoints: CheckpointContext; decisions: DecisionContext },
): Promise<Capture> {
  if (!checkpoint && pending.length === 0) return decisions.watcher.capture();
  if (checkpoint && baseline?.storedVersion(checkpoint)) {
    const asRecorded = await captureMatching(decisions, async (capture) => {
      const lookups = await Promise.all(pending.map((step) => lookUpVerdict(step, capture, decisions)));
      return lookups.every(({ kind }) => kind !== 'stale') && baseline.agrees(checkpoint, capture);
    });
    if (asRecorded) return asRecorded;
  }
  const { capture, isStable } = await captureStable(decisions.watcher);
  if (!isStable && checkpoint?.layers.includes('pixels')) warn(NEVER_STABLE, checkpoint.line);
  return capture;
}
