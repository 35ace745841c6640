import { join } from 'node:path';
import { buildSampleApp } from '../samples/build.ts';
import { runScenarios } from '../src/commands/run.ts';
import { systemClock } from '../src/common/clock.ts';
import { allowHeapGrowth } from '../src/common/heap.ts';
import { shippedPath } from '../src/common/locations.ts';
import type { Options } from '../src/index.ts';
import { type DeviceStarter, deviceStarter, type TestDevice } from '../src/run/scenario/device-setup.ts';
import { resolveSettings } from '../src/settings/resolve.ts';
import { Appium, DRIVER_VERSION } from './appium.ts';
import { runAppiumSuite } from './appium-suite.ts';
import { type Bench, median, printHeading, printRow, SUITE, withBench } from './measure.ts';

const SCENARIOS = ['login', 'settings'].map((name) => `${SUITE}/${name}.yaml`);

interface Column {
  name: string;
  habits: string;
  warmUps: number;
  runs: number;
}

/** The device's JVM takes many runs to reach its speed. The slower columns are mostly fixed waits, which vary little. */
const COLUMNS: Column[] = [
  { name: 'Embedded device', habits: '', warmUps: 15, runs: 8 },
  { name: 'With no idle signal', habits: 'no-idle-signal', warmUps: 1, runs: 3 },
  { name: "And an emulator's delays", habits: 'slow-screenshot,slow-shell', warmUps: 1, runs: 3 },
];

const VARIANTS: Record<string, Options> = {
  dothen: { settle: 0 },
  'dothen, with the closing watch': {},
  'dothen, with `--no-step-pictures`': { settle: 0, 'no-step-pictures': true },
};

async function medianSeconds(work: () => Promise<void>, { warmUps, runs }: Column): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < warmUps + runs; count += 1) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return median(times.slice(warmUps));
}

/** Whole runs with their reports. The connection to the device is kept between them, as Appium's session is. */
async function timeDothen({ device, folder }: Bench, column: Column): Promise<number[]> {
  const host = { cwd: shippedPath(), env: {}, signal: new AbortController().signal, clock: systemClock };
  const apk = await buildSampleApp();
  const common = { scenarios: SCENARIOS, apk, device: 'attached', adb: device.server, out: join(folder, 'out') };
  let kept: TestDevice | undefined;
  const startDevice: DeviceStarter = async (...args) => {
    kept ??= await deviceStarter()(...args);
    return { ...kept, release: async () => {} };
  };
  const times: number[] = [];
  for (const options of Object.values(VARIANTS)) {
    const settings = await resolveSettings({ ...common, ...options }, host);
    const run = async (): Promise<void> => {
      const { results } = await runScenarios(settings, host, { startDevice });
      if (results.exitCode !== 0) throw new Error('The sample suite does not pass, so its time means nothing.');
    };
    // The first variant warms this process for the others.
    times.push(await medianSeconds(run, times.length === 0 ? column : { ...column, warmUps: 0 }));
  }
  await kept?.release();
  return times;
}

async function timeAppium({ device, folder }: Bench, column: Column): Promise<number> {
  const appium = await Appium.start(device.server, folder);
  return medianSeconds(() => runAppiumSuite(appium), column).finally(() => appium.close());
}

/** Appium's time, then that of each variant, all on one device. */
async function timeBoth(bench: Bench, column: Column): Promise<number[]> {
  // Installs the app and warms the device's JVM, so that neither side pays for that.
  for (let count = 0; count < column.warmUps; count += 1)
    await bench.run({ scenarios: SCENARIOS, apk: await buildSampleApp(), settle: 0 });
  const ours = await timeDothen(bench, column);
  return [await timeAppium(bench, column), ...ours];
}

export async function measureAgainstAppium(): Promise<void> {
  // As in dothen's command. It holds for Appium too.
  allowHeapGrowth();
  const columns: number[][] = [];
  for (const column of COLUMNS) columns.push(await withBench((bench) => timeBoth(bench, column), column.habits));
  printHeading('Median', ...COLUMNS.map(({ name }) => name));
  for (const [row, name] of [`Appium's driver ${DRIVER_VERSION}`, ...Object.keys(VARIANTS)].entries()) {
    const cells = columns.map((times) => {
      const [peer = Number.NaN, seconds = Number.NaN] = [times[0], times[row]];
      return `${seconds.toFixed(2)} s (${(seconds / peer).toFixed(2)}x)`;
    });
    printRow(name, ...cells);
  }
}
