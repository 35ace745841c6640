import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { shippedPath } from '../src/common/locations.ts';
import { decodePng } from '../src/image/decode.ts';
import { measureCompare } from './compare.ts';
import { machine, printHeading, printRow, withBench } from './measure.ts';
import { measureScale } from './scale.ts';
import { measureSuite } from './suite-speed.ts';

async function printCompare(): Promise<void> {
  const [file = ''] = (await glob('baselines/*/*login*/*.png', { cwd: shippedPath(), absolute: true })).sort();
  const times = await measureCompare(decodePng(await readFile(file)));
  printHeading('1080x2400 checkpoint, CPU', 'dothen', 'pngjs and pixelmatch', 'Faster by');
  for (const [name, { dothen, pixelmatch }] of Object.entries(times)) {
    printRow(name, `${dothen.toFixed(0)} ms`, `${pixelmatch.toFixed(0)} ms`, `${(pixelmatch / dothen).toFixed(1)}x`);
  }
}

console.log(`The embedded device, on ${machine()}`);
await withBench(async (bench) => {
  await measureSuite(bench);
  await printCompare();
  await measureScale(bench.folder, join(bench.folder, 'out'));
});
