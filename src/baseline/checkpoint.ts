import type { CheckpointResult, OutcomeChange, StepResult } from '../events/schema.ts';
import type { Picture } from '../image/picture.ts';
import type { Screen } from '../screen/tree/node.ts';
import type { Layer, Mask } from '../settings/masks.ts';

/** One still moment. Secrets are already replaced in the tree and blacked out of the picture. */
export interface Capture {
  screen: Screen;
  picture: Picture;
}

/** A run of `then`s on one screen, known by the first of them. */
export interface Checkpoint {
  /** That step's key. */
  key: string;
  section: string;
  sentence: string;
  line: number;
  file?: string;
  layers: readonly Layer[];
  masks: readonly Mask[];
  /** Whether dates and times are masked. */
  maskDates: boolean;
  /** Strings that are new in each run, such as the value of `(unique)`. */
  volatile: readonly string[];
}

/** What a verdict on an open `then` is tied to. */
export interface Question {
  /** The step's key, or `KEY#N` for a screen that a part of a recorded `do` is tied to. */
  key: string;
  /** With its variables filled in, secrets excepted. */
  sentence: string;
  capture: Capture;
  /** For a claim about a change. */
  before?: Capture;
}

export interface RecordedVerdict {
  by: 'model' | 'person';
  model?: string;
  reason: string;
}

export interface RecordedActs {
  model: string;
  /** The step's sentence with the values that `sentences` do not follow by name, if there are any. */
  premise?: string;
  /** Ordinary sentences that the rules can run. */
  sentences: string[];
}

/** One step in the outcome layer. */
export interface StepOutcome extends Pick<StepResult, 'section' | 'kind' | 'sentence' | 'status' | 'line'> {
  key: string;
  /** How hard a `then` checks, so that a weakened one shows. */
  rigour?: { strict: boolean; verify: 'uitree' | 'ai' | 'screenshot'; live: boolean; layers: readonly Layer[] };
}

/** One attempt's view of its scenario's baseline. It reads the stored one and writes only a candidate, in the run's folder. */
export interface ScenarioBaseline {
  /** Whether there is a stored checkpoint to compare with. */
  has(checkpoint: Checkpoint): boolean;
  /** Whether the capture would count as unchanged (true when there is nothing to differ from). It writes nothing. */
  agrees(checkpoint: Checkpoint, capture: Capture): Promise<boolean>;
  /** Compares, and adds the capture to the candidate. `picture` is where the run has saved it already. */
  compare(checkpoint: Checkpoint, capture: Capture, picture: string): Promise<CheckpointResult>;
  recordedActs(key: string): RecordedActs | undefined;
  /** Only a pass is ever recorded. `stale` when there is one, but for another screen. */
  recordedVerdict(question: Question): Promise<RecordedVerdict | 'stale' | undefined>;
  /** Puts a decision, fresh or replayed, into the candidate. */
  keepActs(key: string, acts: RecordedActs): void;
  keepVerdict(question: Question, verdict: RecordedVerdict): Promise<void>;
  /** Leaves an undecided `then` for `dothen accept --confirm`. */
  leaveToPerson(question: Question): Promise<void>;
  /**
   * Completes the candidate and compares the outcome layer. Steps that did not run are not called deleted.
   * `status` covers the checkpoints too.
   */
  finish(steps: readonly StepOutcome[]): Promise<{ status: 'same' | 'changed' | 'new'; changes: OutcomeChange[] }>;
}
