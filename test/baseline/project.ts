import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { type Baselines, loadBaselines } from '../../src/baseline/baselines.ts';
import type { Capture, Checkpoint, ScenarioBaseline, StepOutcome } from '../../src/baseline/checkpoint.ts';
import { type AcceptOptions, type AcceptResult, acceptCandidates } from '../../src/commands/accept.ts';
import type { Profile } from '../../src/events/profile.ts';
import type { CheckpointResult, OutcomeChange, Status } from '../../src/events/schema.ts';
import { encodePng } from '../../src/image/encode.ts';
import type { Screen } from '../../src/screen/tree/node.ts';
import { LAYERS } from '../../src/settings/masks.ts';
import { type Patch, painted } from '../image/pictures.ts';
import { DISPLAY, screenOf, text } from '../support/trees.ts';

export const PROFILE: Profile = {
  model: 'Pixel 6',
  apiLevel: 34,
  ...DISPLAY,
  density: 420,
  locale: 'ja-JP',
  darkMode: false,
  fontScale: 1,
  timeZone: 'Asia/Tokyo',
  build: 'build-1',
};
export const FILE = 'scenarios/pay.yaml';
export const RIGOUR = { strict: true, verify: 'uitree', live: false, layers: LAYERS } as const;

/** A white picture with these patches, beside the tree of `screen` or of one line of text. */
export function captureOf(screen: Screen | string, ...patches: Patch[]): Capture {
  return {
    screen: typeof screen === 'string' ? screenOf(text(screen)) : screen,
    picture: painted(DISPLAY, ...patches),
  };
}

export function checkpointOf(choices: Partial<Checkpoint> = {}): Checkpoint {
  const defaults = { layers: LAYERS, masks: [], maskDates: true, volatile: [] };
  return { key: 'total', section: '支払い', sentence: 'total', line: 3, ...defaults, ...choices };
}

export function step(kind: 'do' | 'then', sentence: string, more: Partial<StepOutcome> = {}): StepOutcome {
  const rigour = kind === 'then' ? RIGOUR : undefined;
  return { key: sentence, section: '支払い', kind, sentence, status: 'passed', line: 3, rigour, ...more };
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dothen-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Every file under a folder, by its path there. */
export function filesIn(folder: string): Record<string, Buffer> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

export interface Run {
  file?: string;
  capture?: Capture;
  checkpoint?: Partial<Checkpoint>;
  steps?: StepOutcome[];
  findings?: Status[] | 'never concluded';
  profile?: Partial<Profile>;
  out?: string;
  /** The device's wall clock. */
  now?: string;
  during?: (baseline: ScenarioBaseline) => Promise<void> | void;
}

/** A user's project, in which a stand-in for the runner takes one checkpoint a scenario. */
export class Project {
  readonly cwd = scratchFolder();
  readonly baselines = join(this.cwd, 'baselines');

  open(profile: Partial<Profile> = {}, out = 'out', variant?: string): Promise<Baselines> {
    const outDir = join(this.cwd, out);
    return loadBaselines({ baselinesDir: this.baselines, outDir, profile: { ...PROFILE, ...profile }, variant });
  }

  async run(run: Run = {}): Promise<CheckpointResult & { outcome: string; changes: OutcomeChange[] }> {
    const { file = FILE, capture = captureOf('¥1,000'), findings = ['changed'], out = 'out' } = run;
    const baselines = await this.open(run.profile, out);
    const baseline = await baselines.forScenario(file, 1);
    baseline.useClock(() => ({ now: run.now ?? '2026-12-25T09:30:00', elapsed: 10, locale: PROFILE.locale }));
    writeFileSync(join(this.cwd, out, 'step.png'), await encodePng(capture.picture));
    const result = await baseline.compare(checkpointOf(run.checkpoint), capture, 'step.png');
    await run.during?.(baseline);
    const { status, changes } = await baseline.finish(run.steps ?? [step('then', 'total')]);
    if (findings !== 'never concluded') await baselines.conclude(file, findings);
    return { ...result, outcome: status, changes };
  }

  accept(options: Partial<AcceptOptions> = {}): Promise<AcceptResult> {
    return acceptCandidates({ from: 'out', scenarios: [], newOnly: false, prune: false, ...options }, this);
  }

  /** The one file under `folder` whose path ends so. */
  find(ending: string, folder = 'baselines'): string {
    const [path, ...others] = Object.keys(filesIn(join(this.cwd, folder))).filter((each) => each.endsWith(ending));
    if (!path || others.length > 0) throw new Error(`Not exactly one ${ending} in ${folder}`);
    return join(this.cwd, folder, path);
  }

  edit(file: string, change: (text: string) => string): void {
    writeFileSync(file, change(readFileSync(file, 'utf8')));
  }
}

export async function projectWith(run: Run = {}): Promise<Project> {
  const project = new Project();
  await project.run(run);
  const { refused } = await project.accept();
  if (refused[0]) throw new Error(refused[0].reason.en);
  return project;
}
