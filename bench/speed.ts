import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { glob } from 'tinyglobby';
import { buildSampleApp } from '../samples/build.ts';
import { shippedPath } from '../src/common/locations.ts';
import { decodePng } from '../src/image/decode.ts';
import { measureCompare } from './compare.ts';
import { type Bench, machine, printHeading, printRow, withBench } from './measure.ts';
import { measureMemory } from './memory.ts';
import { measureScale } from './scale.ts';
import { measureAgainstAppium } from './suite-speed.ts';
import { measureWorkers } from './workers.ts';

async function printCompare(): Promise<void> {
  const [file = ''] = (await glob('baselines/*/*login*/*.png', { cwd: shippedPath(), absolute: true })).sort();
  const times = await measureCompare(decodePng(await readFile(file)));
  printHeading('1080x2400 checkpoint, CPU', 'dothen', 'pngjs and pixelmatch', 'Faster by');
  for (const [name, { dothen, pixelmatch }] of Object.entries(times)) {
    printRow(name, `${dothen.toFixed(0)} ms`, `${pixelmatch.toFixed(0)} ms`, `${(pixelmatch / dothen).toFixed(1)}x`);
  }
}

async function printScale(bench: Bench): Promise<void> {
  // The merge is of copies of this run's scenarios.
  await bench.run({ apk: await buildSampleApp() });
  await measureScale(bench.folder, join(bench.folder, 'out'));
}

const { positionals: wanted, values } = parseArgs({
  allowPositionals: true,
  options: { apk: { type: 'string' }, restarts: { type: 'string', default: '120' } },
});

const PARTS: Record<string, () => Promise<void>> = {
  appium: measureAgainstAppium,
  compare: printCompare,
  memory: () => measureMemory(Number(values.restarts), values.apk),
  scale: () => withBench(printScale),
  workers: measureWorkers,
};

if (wanted.some((name) => !(name in PARTS)) || !/^\d+$/.test(values.restarts)) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join(' | ')}]…`);
  console.error('memory also takes --apk FILE and --restarts N.');
  process.exit(2);
}
console.log(`The embedded device, on ${machine()}`);
for (const [name, measure] of Object.entries(PARTS)) if (wanted.length === 0 || wanted.includes(name)) await measure();
