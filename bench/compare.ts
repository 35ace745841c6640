import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import type { Capture, Checkpoint, ScenarioBaseline } from '../src/baseline/checkpoint.ts';
import { openBaselines } from '../src/baseline/open.ts';
import { accept } from '../src/commands/accept.ts';
import { decodePng } from '../src/image/decode.ts';
import { encodePng } from '../src/image/encode.ts';
import type { Picture } from '../src/image/picture.ts';
import { blackOut } from '../src/image/pixels.ts';
import { LAYERS } from '../src/settings/masks.ts';
import { DISPLAY, screenOf, text } from '../test/support/trees.ts';

/** Medians, in milliseconds of this process's CPU time. */
export interface CompareTimes {
  unchanged: { dothen: number; pixelmatch: number };
  changed: { dothen: number; pixelmatch: number };
  encode: { ms: number; bytes: number };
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
export async function measureCompare(picture = drawList(), rounds = 15): Promise<CompareTimes> {
  const cwd = await mkdtemp(join(tmpdir(), 'dothen-bench-'));
  try {
    const screen = screenOf(...Array.from({ length: 14 }, (_, row) => text(`Row ${row}`)));
    const profile = { ...PROFILE, width: picture.width, height: picture.height };
    const baselines = await openBaselines({ baselinesDir: join(cwd, 'baselines'), outDir: cwd, profile });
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
    await accept({ from: '.', scenarios: [], newOnly: false, prune: false }, { cwd });
    const [later, changed] = [blackOut(picture, [CLOCK]), blackOut(picture, [DIGIT])];
    return {
      unchanged: {
        dothen: await median(rounds, () => ours({ screen, picture: later }, 'same')),
        pixelmatch: await median(rounds, () => theirs(picture)),
      },
      changed: {
        dothen: await median(rounds, () => ours({ screen, picture: changed }, 'changed')),
        pixelmatch: await median(rounds, () => theirs(changed)),
      },
      encode: { ms: await median(rounds, () => encodePng(picture)), bytes: png.length },
    };
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

async function median(rounds: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push(Math.round((user + system) / 100) / 10);
  }
  return times.sort((a, b) => a - b)[rounds >> 1] ?? Number.NaN;
}

/** A stand-in for a screenshot: rows of letter-sized marks in many greys. */
function drawList(): Picture {
  const { width, height } = DISPLAY;
  const data = new Uint8Array(width * height * 4).fill(255);
  for (let y = 150; y < height - 150; y++) {
    if (y % 150 < 40 || y % 150 > 110) continue;
    for (let x = 40; x < width - 200; x++) {
      const letter = (Math.floor(x / 24) * 7 + Math.floor(y / 150) * 13) % 31;
      const ink = Math.sin((x % 24) * 0.4 + letter) * Math.cos((y % 150) * 0.2 + letter * 2);
      const at = (y * width + x) * 4;
      if (ink > 0.5) data.fill(Math.max(30, 255 - (ink - 0.5) * 900), at, at + 3);
    }
  }
  return { width, height, data };
}

// node bench/compare.ts [SCREENSHOT.png]
if (import.meta.main) {
  const [, , file] = process.argv;
  console.log(await measureCompare(file ? decodePng(await readFile(file)) : undefined));
}
