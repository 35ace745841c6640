import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Message } from '../../src/common/message.ts';
import type { Profile } from '../../src/events/profile.ts';
import {
  type AttemptResult,
  type CheckpointResult,
  type EventOf,
  eventSchema,
  type PlannedScenario,
  type RunEvent,
  STATUSES,
  type Status,
  type StepResult,
  type UntimedEvent,
} from '../../src/events/schema.ts';
import { encodePng } from '../../src/image/encode.ts';
import { mapEvidence } from '../../src/report/evidence-paths.ts';

export const PROFILE: Profile = {
  model: 'Pixel 7',
  apiLevel: 34,
  width: 1080,
  height: 2400,
  density: 420,
  locale: 'ja-JP',
  darkMode: false,
  fontScale: 1,
  timeZone: 'Asia/Tokyo',
  build: 'example/1',
};
export const PROFILE_NAME = 'pixel-7-api34-1080x2400-420dpi-ja-jp';

export interface AttemptSketch extends Partial<AttemptResult> {
  steps?: StepResult[];
  checkpoints?: CheckpointResult[];
}

/** One scenario. What is left out is that of a pass, and findings follow from the steps and checkpoints. */
export interface ScenarioSketch extends Partial<PlannedScenario>, AttemptSketch {
  file: string;
  /** Attempts before the last. */
  earlier?: AttemptSketch[];
  /** Overrides the last word on it. */
  end?: Partial<Omit<EventOf<'scenario-finished'>, 'type' | 'at'>>;
  /** It is planned, and no more is heard of it. */
  unreached?: boolean;
}

export interface RunSketch extends Partial<Omit<EventOf<'run-started'>, 'type' | 'at' | 'scenarios'>> {
  /** False when none ever started. */
  device?: Partial<Omit<EventOf<'device-ready'>, 'type' | 'at'>> | false;
  /** Emitted after the scenarios. */
  extra?: UntimedEvent[];
}

export function words(en: string, ja = `${en} (ja)`): Message {
  return { en, ja };
}

export function step(rest: Partial<StepResult> = {}): StepResult {
  const place = { section: 'main', line: 5, column: 7, kind: 'do', sentence: '「保存」をタップ' } as const;
  return { ...place, status: 'passed', by: 'rule', ms: 200, ...rest };
}

export function failedStep(rest: Partial<StepResult> = {}): StepResult {
  const message = words('Nothing on screen matched.', '一致する要素が画面にありません。');
  return step({ status: 'failed', line: 9, message, picture: 'evidence/failed.png', ...rest });
}

export function checkpoint(rest: Partial<CheckpointResult> = {}): CheckpointResult {
  const place = { section: 'main', sentence: '「合計」が表示されていること', line: 12 };
  return { ...place, status: 'same', layers: [], masked: [], actual: 'evidence/actual.png', ...rest };
}

export function changedCheckpoint(rest: Partial<CheckpointResult> = {}): CheckpointResult {
  return checkpoint({
    status: 'changed',
    layers: ['text', 'pixels'],
    textDiff: ' text "合計"\n-text "¥1,000"\n+text "¥7,000"',
    changedPixels: 1412,
    baseline: 'diffs/baseline.png',
    diff: 'diffs/diff.png',
    ...rest,
  });
}

function findingsOf({ findings, steps = [], checkpoints = [] }: AttemptSketch): Status[] {
  const seen: string[] = [...steps, ...checkpoints].map(({ status }) => status);
  const found = STATUSES.filter((status) => status !== 'passed' && status !== 'skipped' && seen.includes(status));
  return findings ?? (found.length > 0 ? found : ['passed']);
}

function attemptEvents(scenario: string, attempt: number, sketch: AttemptSketch): UntimedEvent[] {
  const { steps = [step()], checkpoints = [] } = sketch;
  const findings = findingsOf(sketch);
  const cause = findings.includes('failed') ? 'step' : undefined;
  const lastPicture = steps.findLast(({ picture }) => picture)?.picture;
  const about = { scenario, attempt };
  return [
    { type: 'attempt-started', ...about, steps },
    ...steps.map((result, index) => ({ type: 'step-finished' as const, ...about, index, step: result })),
    ...checkpoints.map((result) => ({ type: 'checkpoint' as const, ...about, checkpoint: result })),
    {
      type: 'attempt-finished',
      ...about,
      result: { cause, lastPicture, outcomeChanges: [], ms: 1500, ...sketch, findings },
    },
  ];
}

function scenarioEvents(sketch: ScenarioSketch): UntimedEvent[] {
  const { file, earlier = [], unreached, end } = sketch;
  if (unreached) return [];
  const own = findingsOf(sketch);
  const findings: Status[] = earlier.length > 0 && own[0] === 'passed' ? ['flaky'] : own;
  const attempts = own[0] === 'skipped' ? [] : [...earlier, sketch];
  return [
    ...attempts.flatMap((attempt, index) => attemptEvents(file, index + 1, attempt)),
    { type: 'scenario-finished', scenario: file, findings, ...end },
  ];
}

/** The events of a whole run, checked against the schema. Slice them for a run that was killed. */
export function runEvents(
  scenarios: readonly ScenarioSketch[],
  { device, extra = [], ...start }: RunSketch = {},
): RunEvent[] {
  const ready = { kind: 'emulator', serial: 'emulator-5554', profile: PROFILE, profileName: PROFILE_NAME } as const;
  const events: UntimedEvent[] = [
    {
      type: 'run-started',
      version: 1,
      language: 'en',
      failOn: ['error', 'failed', 'undecided', 'changed', 'new'],
      filtered: false,
      baselines: 'baselines',
      leg: 'API 34, ja-JP',
      scenarios: scenarios.map(({ file, name = file, tags = [], requirements = [] }) => ({
        file,
        name,
        tags,
        requirements,
      })),
      ...start,
    },
    ...(device === false ? [] : [{ type: 'device-ready' as const, ...ready, ...device }]),
    ...scenarios.flatMap(scenarioEvents),
    ...extra,
    { type: 'run-finished' },
  ];
  return events.map((event, index) => eventSchema.parse({ ...event, at: 1_700_000_000_000 + index * 100 }));
}

/** Writes a run's output folder: its events, and a small file for each piece of evidence that they name. */
export async function saveRun(folder: string, events: readonly RunEvent[]): Promise<string> {
  const png = await encodePng({ width: 2, height: 2, data: new Uint8Array(16).fill(255) });
  const files = new Map<string, string | Uint8Array>();
  files.set('events.jsonl', events.map((event) => `${JSON.stringify(event)}\n`).join(''));
  for (const event of events)
    mapEvidence(event, (path) => void files.set(path, path.endsWith('.png') ? png : 'text\n'));
  for (const [path, contents] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
  return folder;
}
