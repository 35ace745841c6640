import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { shippedPath } from '../src/common/locations.ts';
import { decodePng } from '../src/image/decode.ts';
import { measureCompare } from './compare.ts';
import { type Bench, machine, printHeading, printRow, withBench } from './measure.ts';
import { measureSuite } from './suite-speed.ts';

const SCALED = [
  { job: 'linting', what: 'Lint 100, then 1,000 scenarios', size: 100 },
  { job: 'merging', what: 'Merge and report 100, then 1,000 scenarios', size: 100 },
  { job: 'matching', what: 'Ten looks at 500, then 5,000 nodes', size: 500 },
];

async function printCompare(): Promise<void> {
  const [file = ''] = (await glob('baselines/*/*login*/*.png', { cwd: shippedPath(), absolute: true })).sort();
  const times = await measureCompare(decodePng(await readFile(file)));
  printHeading('1080x2400 checkpoint, CPU', 'dothen', 'pngjs and pixelmatch', 'Faster by');
  for (const [name, { dothen, pixelmatch }] of Object.entries(times)) {
    printRow(name, `${dothen.toFixed(0)} ms`, `${pixelmatch.toFixed(0)} ms`, `${(pixelmatch / dothen).toFixed(1)}x`);
  }
}

function printScale({ folder }: Bench): void {
  printHeading('At ten times the size', 'CPU', 'Grows by', 'Peak memory');
  for (const { job, what, size } of SCALED) {
    const measure = (count: number): { ms: number; megabytes: number } => {
      const args = [
        shippedPath('bench/scale-work.ts'),
        job,
        `${count}`,
        join(folder, `${job}-${count}`),
        join(folder, 'out'),
      ];
      return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
    };
    const [small, large] = [measure(size), measure(10 * size)];
    const times = `${small.ms.toFixed(0)} ms, then ${large.ms.toFixed(0)} ms`;
    printRow(what, times, `${(large.ms / small.ms).toFixed(1)}x`, `${large.megabytes.toFixed(0)} MB`);
  }
}

console.log(`The embedded device, on ${machine()}`);
await withBench(async (bench) => {
  await measureSuite(bench);
  await printCompare();
  printScale(bench);
});
