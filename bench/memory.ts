import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { buildSampleApp } from '../samples/build.ts';
import { readApk } from '../src/apk/read.ts';
import { systemClock } from '../src/common/clock.ts';
import { connectDevice } from '../src/device/connect.ts';
import { startEmbeddedDevice } from '../src/embedded/start.ts';
import { printHeading, printRow } from './measure.ts';

const ROW_EVERY = 20;

/** Of the embedded device's Java process, which is a child of this one. */
function residentMegabytes(): number {
  const pid = execFileSync('pgrep', ['-P', String(process.pid), '-x', 'java'], { encoding: 'utf8' }).trim();
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', pid], { encoding: 'utf8' })) * 1024) / 1e6;
}

/** Each restart also reads the tree and takes a picture, as a scenario does. */
export async function measureMemory(restarts: number, givenApk?: string): Promise<void> {
  const apk = givenApk ?? (await buildSampleApp());
  const { packageName } = await readApk(apk);
  const { signal } = new AbortController();
  const host = { env: process.env, signal, clock: systemClock };
  const embedded = await startEmbeddedDevice({ ...host, onProgress: () => {} });
  try {
    const device = await connectDevice(embedded, { ...host, notify: () => {} });
    await device.install([apk], signal);
    await device.getReady(signal);
    const app = await device.app(packageName, signal);
    if (!app) throw new Error(`${packageName} did not install.`);
    printHeading(`Restarts of ${givenApk ? basename(givenApk) : 'the sample app'}`, 'Resident memory');
    for (let count = 0; count <= restarts; count += 1) {
      await app.stop(signal);
      await app.launch(signal);
      await device.readTree(signal);
      await device.screenshot(signal);
      if (!(await app.isRunning(signal))) throw new Error('The app does not stay up, so its memory means nothing.');
      if (count % ROW_EVERY === 0 || count === restarts) printRow(count, `${residentMegabytes().toFixed(0)} MB`);
    }
    await device.close();
  } finally {
    await embedded.close();
  }
}
