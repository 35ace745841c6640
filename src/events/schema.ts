import { z } from 'zod';
import { profileSchema } from './profile.ts';

export const EVENTS_VERSION = 1;

/** Worst first: a scenario's status is the first of its findings. */
export const STATUSES = [
  'error',
  'failed',
  'undecided',
  'changed',
  'new',
  'flaky',
  'known-failure',
  'skipped',
  'passed',
] as const;

const status = z.enum(STATUSES);
const message = z.object({ en: z.string(), ja: z.string() });
const bounds = z.object({ left: z.number(), top: z.number(), right: z.number(), bottom: z.number() });
const count = z.number().int().nonnegative();
/** A file in the run's output folder: relative, with forward slashes, and never leading out of it. */
const evidencePath = z.string().regex(/^(?!.*(?:^|\/)\.\.?(?:\/|$))[^/\\:\0]+(?:\/[^/\\:\0]+)*$/u);

const stepPlace = z.object({
  section: z.string(),
  /** Set when the step comes from an included flow. */
  file: z.string().optional(),
  line: count,
  column: count,
  kind: z.enum(['do', 'then', 'wait']),
  /** As written, so with variables by name. */
  sentence: z.string(),
  /** The section whose replay this step runs in. */
  replayedBy: z.string().optional(),
});

const stepResult = stepPlace.extend({
  status: z.enum(['passed', 'failed', 'undecided', 'skipped', 'not-run']),
  by: z.enum(['rule', 'recorded', 'model', 'person']).optional(),
  ms: count,
  message: message.optional(),
  expected: z.string().optional(),
  actual: z.string().optional(),
  /** What was tried, repeats folded. */
  tried: z.array(message).optional(),
  nearest: z.array(z.string()).optional(),
  /** What was on screen, as sentences to paste. */
  suggestions: z.array(z.string()).optional(),
  /** The sentences that an open `do` was resolved into. */
  resolvedInto: z.array(z.string()).optional(),
  /** A judge's own words. */
  reason: z.string().optional(),
  /** The screen that was touched or judged. */
  picture: evidencePath.optional(),
  /** The screen as text. */
  tree: evidencePath.optional(),
  /** In the display's pixels. The picture may be a smaller copy. */
  touched: bounds.optional(),
  display: z.object({ width: count, height: count }).optional(),
  adbRequests: count.optional(),
});

const checkpointResult = z.object({
  section: z.string(),
  /** Its first sentence, and that sentence's line. */
  sentence: z.string(),
  line: count,
  file: z.string().optional(),
  status: z.enum(['same', 'changed', 'new']),
  /** The layers that differ. */
  layers: z.array(z.enum(['text', 'pixels'])),
  /** Lines that begin with "+", "-" or a space. */
  textDiff: z.string().optional(),
  changedPixels: count.optional(),
  /** Equal for the same difference on different screens. */
  signature: z.string().optional(),
  /** What was masked, in words. */
  masked: z.array(z.string()),
  baseline: evidencePath.optional(),
  actual: evidencePath.optional(),
  diff: evidencePath.optional(),
});

const outcomeChange = z.object({
  kind: z.enum([
    'check-deleted',
    'check-weakened',
    'check-added',
    'step-changed',
    'decision-changed',
    'unexpected-pass',
  ]),
  message,
  line: count.optional(),
});

const attemptResult = z.object({
  /** Never empty, and in the order of STATUSES. */
  findings: z.array(status).min(1),
  cause: z.enum(['step', 'crash', 'anr', 'timeout']).optional(),
  /** What no single step explains: a rig error, a crash after the last step, a missing secret, an unreadable baseline. */
  message: message.optional(),
  /** The crash or ANR from logcat. */
  log: z.string().optional(),
  outcomeChanges: z.array(outcomeChange),
  lastPicture: evidencePath.optional(),
  ms: count,
});

const excuse = z.object({ reason: z.string(), until: z.string().optional() });

const plannedScenario = z.object({
  /** The path from the project's root: the scenario's identity. */
  file: z.string(),
  name: z.string(),
  tags: z.array(z.string()),
  /** `section` is set when only that section stands for the requirement. */
  requirements: z.array(z.object({ id: z.string(), section: z.string().optional() })),
});

const usage = z.object({
  model: z.string(),
  calls: count,
  inputTokens: count,
  outputTokens: count,
  /** Estimated. */
  dollars: z.number().nonnegative(),
});

const runProblem = z.object({
  kind: z.enum([
    'nothing-ran',
    'interrupted',
    'rig',
    'backend',
    'shard',
    'scenario-deleted',
    'profile-mismatch',
    'coverage',
    'uncovered-source',
    'proves-nothing',
  ]),
  /** `error` is exit 3, `blocking` exit 1, and a `warning` blocks nothing. */
  severity: z.enum(['error', 'blocking', 'warning']),
  message,
  /** The files or ids concerned. */
  items: z.array(z.string()).optional(),
});

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), at: z.number(), ...shape });

const ofAttempt = { scenario: z.string(), attempt: count };

export const eventSchema = z.discriminatedUnion('type', [
  event('run-started', {
    version: z.literal(EVENTS_VERSION),
    language: z.enum(['ja', 'en']),
    /** The findings that block. */
    failOn: z.array(status),
    /** Every scenario that this run or shard owes a result. */
    scenarios: z.array(plannedScenario),
    /** `suite` is a digest of all the shards' scenarios, so that shards of different suites are never joined. */
    shard: z.object({ index: count, total: count, suite: z.string() }).optional(),
    /** Only some of the suite was asked for, by path or tag. */
    filtered: z.boolean(),
    /** From the project's root. Absent with `--no-baselines`. */
    baselines: z.string().optional(),
    /** The device settings asked for, in words: it names a matrix leg even if its device never boots. */
    leg: z.string(),
    /** The team's list, when there is one. */
    requirements: z.array(z.object({ id: z.string(), title: z.string() })).optional(),
    /** Per cent. */
    minCoverage: z.number().optional(),
    /** The commit under test: a pull request's head. */
    commit: z.string().optional(),
  }),
  event('device-ready', {
    kind: z.enum(['emulator', 'attached', 'embedded']),
    serial: z.string(),
    profile: profileSchema,
    /** The profile's folder in the baselines, variant included. */
    profileName: z.string(),
  }),
  /** `progress` is shown live and left out of reports. */
  event('note', {
    level: z.enum(['progress', 'notice', 'warning']),
    message,
    scenario: z.string().optional(),
    line: count.optional(),
  }),
  event('attempt-started', { ...ofAttempt, steps: z.array(stepPlace) }),
  event('step-finished', { ...ofAttempt, index: count, step: stepResult }),
  event('checkpoint', { ...ofAttempt, checkpoint: checkpointResult }),
  event('attempt-finished', { ...ofAttempt, result: attemptResult }),
  /** The last word on a scenario. One that never ran (skipped, or no device) has this event alone. */
  event('scenario-finished', {
    scenario: z.string(),
    findings: z.array(status).min(1),
    message: message.optional(),
    knownFailure: excuse.optional(),
    /** While this is set, no finding but `error` blocks. */
    quarantine: excuse.optional(),
  }),
  /** How a scenario that the change adds or edits fared on the base build. */
  event('base-result', {
    scenario: z.string(),
    outcome: z.enum(['failed', 'passed', 'invalid']),
    message: message.optional(),
  }),
  /** Totals so far; the last one counts. */
  event('model-usage', { usage }),
  /** Baseline folders that no scenario owns any more. Only after a full run. */
  event('orphans', { folders: z.array(z.string()) }),
  event('problem', { problem: runProblem }),
  event('run-finished', {}),
]);

export type Status = z.infer<typeof status>;
export type StepPlace = z.infer<typeof stepPlace>;
export type StepResult = z.infer<typeof stepResult>;
export type CheckpointResult = z.infer<typeof checkpointResult>;
export type OutcomeChange = z.infer<typeof outcomeChange>;
export type AttemptResult = z.infer<typeof attemptResult>;
export type PlannedScenario = z.infer<typeof plannedScenario>;
export type ModelUsage = z.infer<typeof usage>;
export type RunProblem = z.infer<typeof runProblem>;
export type RunEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

/** An event as its source writes it, before the time is stamped on. */
export type UntimedEvent = { [Type in RunEvent['type']]: Omit<EventOf<Type>, 'at'> }[RunEvent['type']];
