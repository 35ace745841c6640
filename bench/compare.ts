import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { loadBaselines } from '../src/baseline/baselines.ts';
import type { Capture, Checkpoint, ScenarioBaseline } from '../src/baseline/checkpoint.ts';
import { acceptCandidates } from '../src/commands/accept.ts';
import { encodePng } from '../src/image/encode.ts';
import type { Picture } from '../src/image/picture.ts';
import { blackOut } from '../src/image/pixels.ts';
import { LAYERS } from '../src/settings/masks.ts';
import { screenOf, text } from '../test/support/trees.ts';
import { cpuMs, median } from './measure.ts';

/** Medians, in milliseconds of this process's CPU time. */
export interface CompareTimes {
  unchanged: { dothen: number; pixelmatch: number };
  changed: { dothen: number; pixelmatch: number };
}

const FILE = 'bench.yaml';
const CHECKPOINT: Checkpoint = {
  key: 'k',
  section: '',
  sentence: 'list',
  line: 1,
  layers: LAYERS,
  masks: [],
  maskDates: true,
  volatile: [],
};
const PROFILE = {
  model: 'bench',
  apiLevel: 34,
  density: 420,
  locale: 'en',
  darkMode: false,
  fontScale: 1,
  timeZone: 'UTC',
  build: '',
};
const CLOCK = { left: 40, top: 20, right: 120, bottom: 50 };
const DIGIT = { left: 500, top: 1000, right: 520, bottom: 1030 };

/**
 * Both sides start with the new screenshot in memory and the baseline on disk, and write a diff PNG when they differ.
 * dothen's side also reads baseline.yaml, compares the text, writes its candidate's files and has a changed clock to mask.
 */
export async function measureCompare(picture: Picture, rounds = 15): Promise<CompareTimes> {
  const cwd = await mkdtemp(join(tmpdir(), 'dothen-bench-'));
  try {
    const screen = screenOf(...Array.from({ length: 14 }, (_, row) => text(`Row ${row}`)));
    const profile = { ...PROFILE, width: picture.width, height: picture.height };
    const baselines = await loadBaselines({ baselinesDir: join(cwd, 'baselines'), outDir: cwd, profile });
    const saved = join(cwd, 'step.png');
    const png = await encodePng(picture);
    await writeFile(saved, png);
    const ours = async (capture: Capture, expected: string): Promise<ScenarioBaseline> => {
      const baseline = await baselines.forScenario(FILE, 1);
      const { status } = await baseline.compare(CHECKPOINT, capture, 'step.png');
      if (status !== expected) throw new Error(`The checkpoint was ${status}, not ${expected}.`);
      return baseline;
    };
    const theirs = async ({ width, height, data }: Picture): Promise<void> => {
      const diff = new PNG({ width, height });
      const count = pixelmatch(PNG.sync.read(await readFile(saved)).data, data, diff.data, width, height);
      if (count > 0) await writeFile(join(cwd, 'diff.png'), PNG.sync.write(diff));
    };

    await (await ours({ screen, picture }, 'new')).finish([]);
    await baselines.conclude(FILE, ['new']);
    await acceptCandidates({ from: '.', scenarios: [], newOnly: false, prune: false }, { cwd });
    const [later, changed] = [blackOut(picture, [CLOCK]), blackOut(picture, [DIGIT])];
    return {
      unchanged: {
        dothen: await medianCpu(rounds, () => ours({ screen, picture: later }, 'same')),
        pixelmatch: await medianCpu(rounds, () => theirs(picture)),
      },
      changed: {
        dothen: await medianCpu(rounds, () => ours({ screen, picture: changed }, 'changed')),
        pixelmatch: await medianCpu(rounds, () => theirs(changed)),
      },
    };
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

async function medianCpu(rounds: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = cpuMs();
    await work();
    times.push(cpuMs() - start);
  }
  return median(times);
}
