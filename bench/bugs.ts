import { spawn } from 'node:child_process';
import { buildSampleApp, listBugs } from '../samples/build.ts';
import type { Results } from '../src/index.ts';
import { type Bench, machine, printHeading, printRow, withBench } from './measure.ts';

// `npm run bench:bugs` does both parts; `-- bugs` or `-- alarms` does one.
const [part] = process.argv.slice(2);

const UNCHANGED_RUNS = 30;
/** A 95% match lets this share of the pixels differ. */
const TOLERATED_SHARE = 0.05;

interface Catch {
  blocked: boolean;
  layers: string[];
  byAssertions: boolean;
  byLooseMatch: boolean;
}

function catchOf({ scenarios, legs, exitCode }: Results): Catch {
  const { width = 0, height = 0 } = legs[0]?.device?.profile ?? {};
  const checkpoints = scenarios.flatMap((scenario) => scenario.checkpoints);
  const causes = scenarios.flatMap(({ cause }) => cause ?? []);
  return {
    // An error blocks too, but it would say nothing of the bug.
    blocked: exitCode === 1,
    layers: [...new Set([...causes, ...checkpoints.flatMap((checkpoint) => checkpoint.layers)])],
    byAssertions: causes.length > 0,
    byLooseMatch: checkpoints.some(({ changedPixels = 0 }) => changedPixels > TOLERATED_SHARE * width * height),
  };
}

async function missedBugs(bench: Bench): Promise<number> {
  const yesOrNo = (caught: boolean): string => (caught ? 'yes' : 'no');
  const catches: Catch[] = [];
  printHeading('Bug', 'Blocked', 'Caught by', 'Assertions alone', '95% pixel match');
  for (const { name } of listBugs()) {
    const caught = catchOf(await bench.run({ apk: await buildSampleApp({ patch: name }) }));
    printRow(
      name,
      yesOrNo(caught.blocked),
      caught.layers.join(', '),
      yesOrNo(caught.byAssertions),
      yesOrNo(caught.byLooseMatch),
    );
    catches.push(caught);
  }
  const tally = (test: (caught: Catch) => boolean): string => `${catches.filter(test).length} of ${catches.length}`;
  printRow(
    '**Caught**',
    tally((c) => c.blocked),
    '',
    tally((c) => c.byAssertions),
    tally((c) => c.byLooseMatch),
  );
  console.log(`\nAssertions and a 95% match together: ${tally((c) => c.byAssertions || c.byLooseMatch)}`);
  return catches.filter(({ blocked }) => !blocked).length;
}

async function falseAlarms(bench: Bench, apk: string): Promise<number> {
  const busyCore = spawn(process.execPath, ['-e', 'const parent = process.ppid; while (process.ppid === parent);'], {
    stdio: 'ignore',
  });
  let alarms = 0;
  try {
    for (let count = 1; count <= UNCHANGED_RUNS; count += 1) {
      const { exitCode, scenarios, ms } = await bench.run({ apk });
      const raised = scenarios
        .filter(({ status }) => status !== 'passed')
        .map(({ file, status }) => `${file}: ${status}`);
      console.log(
        `Unchanged run ${count}: ${exitCode === 0 ? 'passed' : raised.join(', ')} (${Math.round(ms / 1000)} s)`,
      );
      alarms += exitCode === 0 ? 0 : 1;
    }
  } finally {
    busyCore.kill();
  }
  console.log(`\nFalse alarms: ${alarms} of ${UNCHANGED_RUNS} runs, with a core kept busy`);
  return alarms;
}

console.log(`The embedded device, on ${machine()}`);
const faults = await withBench(async (bench) => {
  const apk = await buildSampleApp();
  // A suite that blocks on everything would catch every bug.
  if (part !== 'alarms' && (await bench.run({ apk })).exitCode !== 0)
    throw new Error('The unchanged app does not pass.');
  return (part === 'alarms' ? 0 : await missedBugs(bench)) + (part === 'bugs' ? 0 : await falseAlarms(bench, apk));
});
process.exitCode = faults === 0 ? 0 : 1;
