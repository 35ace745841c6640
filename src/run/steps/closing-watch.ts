import type { Capture, Checkpoint, Masking, WatchRecord } from '../../baseline/checkpoint.ts';
import { comparedLines } from '../../baseline/watch.ts';
import { isInProgress } from '../../screen/layout/loading.ts';
import { editTop, withoutNodes } from '../../screen/tree/edit.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { formatLine } from '../../screen/tree/snapshot.ts';
import type { DecisionContext } from '../decisions/context.ts';
import type { AppController } from '../session/app-controller.ts';
import { textsByPlace } from '../session/changing-texts.ts';
import { redactScreen } from '../session/redact.ts';
import { captureStable, retakeUntil } from '../session/stable-capture.ts';
import { type CheckpointContext, recordCheckpoint, type TakenCheckpoint } from './checkpoint.ts';
import { waitForLoading } from './loading.ts';
import { waitForNoSnackbar } from './snackbars.ts';

const INTERVAL_MS = 150;
/** A text that shows for less may fall between two reads of the run that becomes the baseline. */
const MIN_PASSING_MS = 500;

export interface ClosingContext {
  decisions: DecisionContext;
  checkpoints: CheckpointContext;
  app: Pick<AppController, 'isShowing' | 'throwUnlessAnswering'>;
  settleMs: number;
}

/** The last step's checkpoint, which has no capture yet if that step is not a `then`. */
export type LastCheckpoint = TakenCheckpoint | { checkpoint: Checkpoint; capture?: undefined };

/** Watches the app without touching it, and throws if it crashes or hangs. */
export async function watchForFaults({ decisions, app, settleMs }: ClosingContext, wasChecked: boolean): Promise<void> {
  const mustStay = wasChecked && app.isShowing;
  await app.throwUnlessAnswering(() => decisions.watcher.watch(settleMs, INTERVAL_MS), { mustStay });
}

function nodesAt(screen: Screen, places: readonly string[]): UiNode[] {
  const texts = places.length > 0 ? textsByPlace(screen) : undefined;
  return places.flatMap((place) => texts?.get(place) ?? []);
}

/**
 * The watch after the last step, and that step's checkpoint. If the text changes meanwhile, the checkpoint is the
 * screen as it settles, and what was seen on the way is compared as a set of words.
 */
class Closing {
  readonly #last: LastCheckpoint;
  readonly #record: WatchRecord;
  readonly #context: ClosingContext;
  #start?: Screen;
  #startedAt = 0;
  #isExtended = false;

  constructor(last: LastCheckpoint, record: WatchRecord, context: ClosingContext) {
    this.#last = last;
    this.#record = record;
    this.#context = context;
  }

  async run(): Promise<void> {
    const { decisions, checkpoints, app, settleMs } = this.#context;
    const { checkpoint, capture: first } = this.#last;
    if (!first) await this.#waitForLoading();
    this.#start = await decisions.watcher.waitForStable();
    this.#startedAt = decisions.deadline.now();
    await watchForFaults(this.#context, first !== undefined);
    if (!first && !app.isShowing) return;

    let capture = await this.#capture();
    checkpoints.keepMessages();
    if (settleMs > 0 && !(await this.#isAsStored(capture))) {
      // This run may become the baseline. Watching on keeps a change that comes just as the watch ends from showing
      // in later runs only.
      await watchForFaults(this.#context, first !== undefined);
      this.#isExtended = true;
      ({ capture } = await retakeUntil(
        () => this.#capture(),
        (taken) => this.#agrees(taken),
        decisions,
      ));
    }
    const picture = first && capture === first ? this.#last.picture : undefined;
    await recordCheckpoint({ ...this.#last, capture, picture }, checkpoints);
    if (checkpoint.layers.includes('text')) this.#keepWords(capture);
  }

  async #waitForLoading(): Promise<void> {
    const { decisions, checkpoints } = this.#context;
    const warning = await waitForLoading(this.#last.checkpoint, decisions);
    if (warning && !this.#isAboutLoading) checkpoints.warn(warning, this.#last.checkpoint.line);
  }

  get #isAboutLoading(): boolean {
    return this.#last.capture !== undefined && this.#last.isAboutLoading;
  }

  /** The texts that are left out, by their place in the tree. */
  get #changing(): { all: string[]; new: string[] } {
    const { changing } = this.#context.decisions.watcher.history;
    const known = [...(this.#record.changing ?? []), ...changing.fromBeforeInput];
    const others = this.#isExtended ? changing.sinceInput.filter((place) => !known.includes(place)) : [];
    // A masked text needs no exception.
    const screen = this.#context.decisions.watcher.latest;
    const compared = screen && others.length > 0 ? comparedLines(screen, this.#last.checkpoint) : [];
    const isCompared = (place: string): boolean =>
      screen !== undefined &&
      nodesAt(screen, [place]).some((node) =>
        compared.some((line) => line.node.bounds === node.bounds && [node.text, node.description].includes(line.text)),
      );
    const added = others.filter(isCompared);
    return { all: [...known, ...added], new: added };
  }

  #linesOf(screen: Screen): ReturnType<typeof comparedLines> {
    return comparedLines(withoutNodes(screen, nodesAt(screen, this.#changing.all)), this.#last.checkpoint);
  }

  #hasTextChanged(): boolean {
    const [before, now] = [this.#start, this.#context.decisions.watcher.latest].map(
      (screen) => screen && this.#linesOf(screen).map(formatLine).join('\n'),
    );
    return before !== now;
  }

  /** The capture from before the watch, for as long as it still shows the screen. */
  async #capture(): Promise<Capture> {
    const { watcher } = this.#context.decisions;
    const first = this.#last.capture;
    await this.#waitForLoading();
    if (first && (this.#isAboutLoading || (!this.#hasTextChanged() && (await this.#agrees(first))))) return first;

    await waitForNoSnackbar(watcher);
    const capture = await captureStable(watcher);
    const changing = nodesAt(capture.screen, this.#changing.all);
    const screen = editTop(capture.screen, (node) =>
      changing.includes(node) ? { ...node, keepsChanging: true } : node,
    );
    const settled = { ...capture, screen };
    return first && !this.#hasTextChanged() && !(await this.#agrees(settled)) ? first : settled;
  }

  async #agrees(capture: Capture): Promise<boolean> {
    const { baseline } = this.#context.checkpoints;
    const { checkpoint } = this.#last;
    return baseline?.storedVersion(checkpoint) !== 2 || baseline.agrees(checkpoint, capture);
  }

  async #isAsStored(capture: Capture): Promise<boolean> {
    const isStored = this.#context.checkpoints.baseline?.storedVersion(this.#last.checkpoint) === 2;
    return isStored && (await this.#agrees(capture)) && this.#passingTexts(capture).unexpected.length === 0;
  }

  /** The texts since the last input that the capture lacks, and those of them that need review. */
  #passingTexts(capture: Capture): { passing: string[]; unexpected: string[] } {
    const { watcher, secrets } = this.#context.decisions;
    const masking: Masking = this.#last.checkpoint;
    const textsOf = (screen: Screen): string[] => this.#linesOf(screen).map(({ text }) => text);
    const captured = new Set(['', '<masked>', ...textsOf(capture.screen)]);
    const spans = new Map<string, { from: number; to: number }>();
    for (const { screen, from, to } of watcher.history.sightings) {
      for (const text of textsOf(redactScreen(screen, secrets))) {
        if (captured.has(text) || isInProgress(text) || this.#record.isAmong(text, captured, masking)) continue;
        spans.set(text, { from: spans.get(text)?.from ?? from, to });
      }
    }
    const endedAt = watcher.history.sightings.at(-1)?.to;
    const lasting = [...spans].filter(
      ([, { from, to }]) => to > this.#startedAt && (to - from >= MIN_PASSING_MS || to === endedAt),
    );
    const unexpected = lasting.map(([text]) => text).filter((text) => !this.#record.isExpected(text, masking));
    return { passing: [...spans.keys()], unexpected };
  }

  #keepWords(capture: Capture): void {
    const { checkpoint } = this.#last;
    const { passing, unexpected } = this.#passingTexts(capture);
    // A message that came after the usual watch is allowed in later runs, which do not drop it for having missed it.
    const late = this.#context.checkpoints.keepMessages();
    const closing = { passing: [...passing, ...late], unexpected, changing: this.#changing };
    this.#record.keepClosing({ ...closing, isExtended: this.#isExtended, line: checkpoint.line }, checkpoint);
  }
}

/** Watches the app after the last step. With a checkpoint, it also compares what the screen comes to. */
export async function runClosingWatch(
  last: LastCheckpoint | undefined,
  wasChecked: boolean,
  context: ClosingContext,
): Promise<void> {
  const { baseline } = context.checkpoints;
  if (last && baseline) await new Closing(last, baseline.watch, context).run();
  else await watchForFaults(context, wasChecked);
}
