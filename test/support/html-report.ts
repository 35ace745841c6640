import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { encodePng } from '../../src/image/encode.ts';
import { buildResults } from '../../src/report/results.ts';
import type { Results } from '../../src/report/types.ts';
import { changedCheckpoint, failedStep, runEvents, type ScenarioSketch, step, words } from './events.ts';

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'dothen-html-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** A plain grey picture, a tenth of the display's size. Gives its bytes as they would be embedded. */
export async function savePicture(folder: string, path: string, grey: number): Promise<string> {
  const data = new Uint8Array(108 * 240 * 4).map((_, index) => (index % 4 === 3 ? 255 : grey));
  const png = await encodePng({ width: 108, height: 240, data });
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), png);
  return Buffer.from(png).toString('base64');
}

export const GREYS = {
  'evidence/failed.png': 200,
  'evidence/tap.png': 220,
  'evidence/actual.png': 255,
  'diffs/baseline.png': 0,
  'diffs/diff.png': 128,
};

const tap = step({
  picture: 'evidence/tap.png',
  touched: { left: 540, top: 1200, right: 810, bottom: 1440 },
  display: { width: 1080, height: 2400 },
});
const missed = failedStep({
  expected: 'a button "保存"',
  actual: 'no such button',
  tried: [words('scrolled down twice', '下に 2 回スクロール')],
  nearest: ['button "保存する"'],
  suggestions: ['「保存する」をタップ'],
});
const judged = step({ kind: 'then', by: 'model', reason: 'The logo is centred.', picture: 'evidence/actual.png' });
const difference = changedCheckpoint({ masked: ['the clock'], signature: 'total' });

const EVERY_KIND: ScenarioSketch[] = [
  { file: 'passes.yaml', name: 'ログイン', steps: [tap, judged], requirements: [{ id: 'REQ-1' }], tags: ['smoke'] },
  { file: 'changes.yaml', name: '合計金額', steps: [tap], checkpoints: [difference] },
  { file: 'changes-too.yaml', name: '明細', steps: [tap], checkpoints: [difference] },
  { file: 'fails.yaml', name: '保存', steps: [tap, missed, step({ status: 'not-run' })] },
  {
    file: 'crashes.yaml',
    steps: [failedStep()],
    cause: 'crash',
    log: `FATAL EXCEPTION: main\n\tat ${'a.'.repeat(200)}`,
  },
  { file: 'flakes.yaml', steps: [tap], earlier: [{ steps: [failedStep({ actual: 'a spinner' })] }] },
  { file: 'quarantined.yaml', steps: [failedStep()], end: { quarantine: { reason: 'slow backend' } } },
  {
    file: 'known.yaml',
    steps: [failedStep()],
    end: { findings: ['known-failure'], knownFailure: { reason: 'BUG-12', until: '2030-01-01' } },
  },
  {
    file: 'weakened.yaml',
    findings: ['changed'],
    outcomeChanges: [{ kind: 'check-deleted', message: words('A check was deleted.'), line: 4 }],
  },
];

/** A run with something of every kind that the page shows. */
export function richResults(): Results {
  const events = runEvents(EVERY_KIND, {
    commit: '0123456789abcdef',
    requirements: [
      { id: 'REQ-1', title: 'Sign in' },
      { id: 'REQ-2', title: 'Sign out' },
    ],
    minCoverage: 80,
    extra: [
      { type: 'base-result', scenario: 'passes.yaml', outcome: 'failed' },
      { type: 'model-usage', usage: { model: 'a-model', calls: 2, inputTokens: 900, outputTokens: 40, dollars: 0.01 } },
      { type: 'note', level: 'warning', message: words('A screen never settled.') },
    ],
  });
  return buildResults([{ events }]);
}
