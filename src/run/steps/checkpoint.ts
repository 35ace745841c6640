import type { Capture, Checkpoint, ScenarioBaseline } from '../../baseline/checkpoint.ts';
import type { Message } from '../../common/message.ts';
import type { CheckpointResult } from '../../events/schema.ts';
import type { Step, ThenStep } from '../../scenario/scenario.ts';
import type { Layer, Mask } from '../../settings/masks.ts';
import type { Settings } from '../../settings/settings.ts';
import { lookUpVerdict } from '../decisions/then-fallbacks.ts';
import type { Evidence } from '../session/evidence.ts';
import { captureStable, retakeUntil, type StableCapture } from '../session/stable-capture.ts';
import { isAboutLoading, waitForLoading } from './loading.ts';
import type { RuleCheckContext } from './rule-check.ts';
import { touchesSnackbar, waitForNoSnackbar } from './snackbars.ts';

const NEVER_STABLE: Message = {
  en: 'The picture never came to rest here. Mask what moves, or leave the pixels layer out of this step.',
  ja: 'この画面は静止しませんでした。動く部分をマスクするか、このステップの layers から pixels を外してください。',
};

export interface CheckpointContext {
  /** Undefined with `--no-baselines`. */
  baseline?: Pick<ScenarioBaseline, 'storedVersion' | 'agrees' | 'compare' | 'keep' | 'watch'>;
  settings: Pick<Settings, 'layers' | 'masks' | 'maskDates'>;
  /** A checkpoint names its file only when that is another one. */
  scenarioFile?: string;
  /** The value of `(unique)`. */
  unique: string;
  evidence: Pick<Evidence, 'picture'>;
  warn: (message: Message, line: number) => void;
  onCompared: (result: CheckpointResult) => void;
  /** Hands the toasts and snackbars that have appeared to the baseline, and returns them. */
  keepMessages: () => string[];
}

export interface CaptureForChecksContext extends RuleCheckContext {
  checkpoints: CheckpointContext;
  /** The steps after these checks. */
  laterSteps: readonly Step[];
}

/** A checkpoint with its capture, not yet compared. */
export interface TakenCheckpoint {
  checkpoint: Checkpoint;
  capture: Capture;
  /** Where the capture is saved, if it is. */
  picture?: string;
  isAboutLoading: boolean;
}

export function layersOf(step: ThenStep, settings: Pick<Settings, 'layers'>): readonly Layer[] {
  return step.layers ?? settings.layers;
}

export function checkpointAt(
  { key, section, sentence, line, file }: Step,
  own: { layers?: readonly Layer[]; masks: readonly Mask[] },
  { settings, scenarioFile, unique }: CheckpointContext,
): Checkpoint {
  return {
    key,
    section,
    sentence,
    line,
    file: file === scenarioFile ? undefined : file,
    layers: own.layers ?? settings.layers,
    masks: [...new Set([...settings.masks, ...own.masks])],
    maskDates: settings.maskDates,
    volatile: [unique],
  };
}

/** The checkpoint of the `then`s of one screen. There is none without a baseline, or if they are all live. */
function checkpointOf(steps: readonly ThenStep[], context: CheckpointContext): Checkpoint | undefined {
  const recorded = steps.filter((step) => !step.live);
  const [first] = recorded;
  if (!first || !context.baseline) return undefined;
  return checkpointAt(first, { layers: first.layers, masks: recorded.flatMap((step) => step.masks) }, context);
}

/** Compares the checkpoint with its baseline, and adds it to the candidate. */
export async function recordCheckpoint(
  { checkpoint, capture, picture }: Omit<TakenCheckpoint, 'isAboutLoading'>,
  { baseline, evidence, onCompared }: CheckpointContext,
): Promise<void> {
  if (!baseline) return;
  const saved = picture ?? (await evidence.picture(capture.picture));
  const version = baseline.storedVersion(checkpoint);
  // Version 1 has been compared on its own capture, and has no checkpoint after a last `do`.
  const isUpgrade = version === 1 || (version === undefined && checkpoint.isClosing && baseline.watch.isOutdated);
  if (isUpgrade) await baseline.keep(checkpoint, capture, saved);
  else onCompared(await baseline.compare(checkpoint, capture, saved));
}

/** Captures the screen of consecutive `then`s. `shown` is what a judge and the report get, and is saved as `picture`. */
export async function captureForChecks(
  steps: readonly ThenStep[],
  pending: readonly ThenStep[],
  context: CaptureForChecksContext,
): Promise<{ shown: Capture; picture: string; taken?: TakenCheckpoint }> {
  const { decisions, checkpoints } = context;
  const { watcher } = decisions;
  const { baseline, evidence, warn } = checkpoints;
  const checkpoint = checkpointOf(steps, checkpoints);
  const stable = (): Promise<StableCapture> => captureStable(watcher);
  const hasNoStaleVerdict = async (capture: Capture): Promise<boolean> => {
    const lookups = await Promise.all(pending.map((step) => lookUpVerdict(step, capture, decisions)));
    return lookups.every(({ kind }) => kind !== 'stale');
  };
  if (!checkpoint || !baseline) {
    const shown = await (pending.length > 0 ? stable() : watcher.capture());
    return { shown, picture: await evidence.picture(shown.picture) };
  }

  const version = baseline.storedVersion(checkpoint);
  const agrees = (capture: Capture): Promise<boolean> => baseline.agrees(checkpoint, capture);
  const isAsRecorded = async (capture: Capture): Promise<boolean> =>
    (await hasNoStaleVerdict(capture)) && agrees(capture);
  const save = async (shown: Capture): Promise<{ shown: Capture; picture: string }> => ({
    shown,
    picture: await evidence.picture(shown.picture),
  });
  const aboutLoading = steps.some((step) => watcher.latest && isAboutLoading(step, watcher.latest, context));

  let judged: { shown: Capture; picture: string } | undefined;
  if (version === 1) {
    // As release 1.0.0 did: the first capture that matches is used, with no rest and no wait for loading.
    const { capture, isMatch } = await retakeUntil(decisions, () => watcher.capture({ keep: true }), isAsRecorded);
    judged = await save(isMatch ? capture : await stable());
    checkpoints.onCompared(await baseline.compare(checkpoint, judged.shown, judged.picture));
  }

  const loaded = async (): Promise<StableCapture> => {
    const warning = aboutLoading ? undefined : await waitForLoading(checkpoint, decisions);
    if (warning) warn(warning, checkpoint.line);
    return stable();
  };
  const isNeededLater = (): boolean =>
    context.laterSteps.some((step) => step.kind === 'do' && touchesSnackbar(step, context));
  const clearOfSnackbars = async (): Promise<StableCapture> => {
    const capture = await loaded();
    // A later checkpoint of version 1 may hold the snackbar.
    if (!watcher.history.snackbars.isAnyLeaving || version === 1 || isNeededLater()) return capture;
    judged ??= await save(
      pending.length > 0 ? (await retakeUntil(decisions, stable, hasNoStaleVerdict)).capture : capture,
    );
    await waitForNoSnackbar(watcher);
    return loaded();
  };
  const { capture, isMatch } = await retakeUntil(decisions, clearOfSnackbars, async (taken) => {
    if (version !== 2) return true;
    return judged ? agrees(taken) : isAsRecorded(taken);
  });
  if (!capture.isStable && !(version === 2 && isMatch) && checkpoint.layers.includes('pixels')) {
    warn(NEVER_STABLE, checkpoint.line);
  }
  const taken = { checkpoint, capture, isAboutLoading: aboutLoading };
  if (judged) return { ...judged, taken };
  const saved = await save(capture);
  return { ...saved, taken: { ...taken, picture: saved.picture } };
}
