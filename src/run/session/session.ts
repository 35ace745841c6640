import type { Capture, ScenarioBaseline } from '../../baseline/checkpoint.ts';
import type { Message } from '../../common/message.ts';
import type { App, Device } from '../../device/device.ts';
import type { StepResult } from '../../events/schema.ts';
import type { Scenario, Step } from '../../scenario/scenario.ts';
import type { UiNode } from '../../screen/tree/node.ts';
import type { MatchOptions } from '../../screen/tree/results.ts';
import type { Secrets } from '../../secrets/secrets.ts';
import type { RunContext } from '../context.ts';
import type { Deadline } from './deadline.ts';
import type { Evidence } from './evidence.ts';
import type { Observer } from './screen-watcher.ts';

export interface Variables {
  /** Secrets included. */
  values: Record<string, string>;
  secretNames: string[];
  unique: string;
}

/** What earlier steps leave for later ones. */
export interface Memory {
  /** The sentences so far, for a model. */
  history: string[];
  /** The keys of the steps whose launch was a cold start. */
  coldStarts: Set<string>;
  lastTouched?: UiNode;
  /** The screen before the last action, for a claim about a change. */
  before?: Capture;
  /** A step since the last action has passed on the toast that is showing. */
  toastExpected?: boolean;
  /** The scenario itself sent the app away, so another app's screen is no surprise. */
  leftOnPurpose: boolean;
  /** The orientation that the device had before a step turned it. */
  turnedFrom?: 'landscape' | 'portrait';
}

/** One attempt at one scenario. */
export interface Session {
  run: RunContext;
  scenario: Scenario;
  attempt: number;
  packageName: string;
  device: Device;
  app: App;
  observer: Observer;
  deadline: Deadline;
  evidence: Evidence;
  /** Absent with `--no-baselines`. */
  baseline?: ScenarioBaseline;
  variables: Variables;
  secrets: Secrets;
  memory: Memory;
  note: (level: 'notice' | 'warning', message: Message, line?: number) => void;
}

/** A step's result without its place and its cost. */
export type Outcome = Omit<StepResult, 'section' | 'file' | 'line' | 'column' | 'kind' | 'sentence' | 'ms'>;

export function isStrict({ run }: Session, step: Step): boolean {
  return step.strict ?? run.settings.strict;
}

export function matchOptions({ run, memory }: Session, strict: boolean): MatchOptions {
  return { strict, glossary: run.settings.glossary, lastTouched: memory.lastTouched };
}

export function stepTimeoutMs({ run }: Session): number {
  return run.settings.stepTimeoutSeconds * 1000;
}
