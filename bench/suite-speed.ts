import { buildSampleApp } from '../samples/build.ts';
import { shippedPath } from '../src/common/locations.ts';
import type { Results, RunEvent } from '../src/index.ts';
import { loadScenarios } from '../src/scenario/load.ts';
import { type Bench, cpuMs, median, printHeading, printRow, SUITE } from './measure.ts';
import { SimpleDriver } from './simple-driver.ts';

/** The sample suite, less the scenarios that type what `input text` cannot. */
const SCENARIOS = ['login', 'order', 'settings'].map((name) => `${SUITE}/${name}.yaml`);

/** The CPU time between one step's end and the next's. The checks of one screen end together, and share theirs. */
function stepMeter(): { onEvent: (event: RunEvent) => void; costs: () => number[] } {
  const groups: { ms: number; steps: number }[] = [];
  let mark = 0;
  let lastCheck: string | undefined;
  const onEvent = (event: RunEvent): void => {
    if (event.type === 'attempt-started') mark = cpuMs();
    if (event.type !== 'step-finished') return;
    const check = event.step.kind === 'then' ? event.step.picture : undefined;
    const group = check && check === lastCheck ? groups.pop() : undefined;
    groups.push({ ms: (group?.ms ?? 0) + cpuMs() - mark, steps: (group?.steps ?? 0) + 1 });
    mark = cpuMs();
    lastCheck = check;
  };
  return { onEvent, costs: () => groups.flatMap(({ ms, steps }) => Array<number>(steps).fill(ms / steps)) };
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

function mustPass(results: Results): Results {
  if (results.exitCode !== 0) throw new Error('The sample suite does not pass, so its time means nothing.');
  return results;
}

/** Both drivers on one device, with the app installed and the device's JVM warm. */
export async function measureSuite(bench: Bench): Promise<void> {
  mustPass(await bench.run({ scenarios: SCENARIOS, apk: await buildSampleApp() }));
  const meter = stepMeter();
  let results: Results | undefined;
  const ours = await seconds(async () => {
    results = mustPass(await bench.run({ scenarios: SCENARIOS }, { onEvent: meter.onEvent }));
  });
  const costs = meter.costs();
  const megabytes = process.resourceUsage().maxRSS / 1024;

  const root = shippedPath();
  const { scenarios } = await loadScenarios(SCENARIOS, { cwd: root, root });
  const driver = new SimpleDriver(bench.device.server, bench.folder);
  const theirs = await seconds(async () => {
    for (const scenario of scenarios) await driver.play(scenario);
  });

  printHeading(`${costs.length} steps`, 'dothen', 'Simple adb driver');
  printRow('Time', `${ours.toFixed(1)} s (${Math.round((100 * ours) / theirs)}%)`, `${theirs.toFixed(1)} s`);
  printRow(
    'adb connections a step',
    results?.adb.perStep ?? '',
    `${(driver.processes / costs.length).toFixed(1)} processes`,
  );
  printRow('Engine CPU a step, median', `${median(costs).toFixed(1)} ms`, '');
  printRow('Engine CPU a step, worst', `${Math.max(...costs).toFixed(0)} ms`, '');
  printRow('Engine memory, peak', `${megabytes.toFixed(0)} MB`, '');
}
