import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSampleApp, listBugs } from '../samples/build.ts';
import { shippedPath } from '../src/common/locations.ts';
import type { Results } from '../src/index.ts';
import { CliBench, itemsOfShard, SHARED_FLAGS, SHARED_USAGE, scenariosOtherThan, withBusyCore } from './cli-bench.ts';
import { Journal } from './journal.ts';
import { machine, printHeading, printRow, SUITE } from './measure.ts';

const PARTS = ['build', 'bugs', 'alarms'];
/** A 95% match lets this share of the pixels differ. */
const TOLERATED_SHARE = 0.05;

/** One run of the suite. `name` is a bug's, or `unchanged-N`. */
interface SuiteRun {
  name: string;
  exitCode: number;
  notPassed: string[];
  layers: string[];
  byAssertions: boolean;
  byLooseMatch: boolean;
}

const { values, positionals } = parseArgs({
  options: { ...SHARED_FLAGS, runs: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const known = listBugs().map(({ name }) => name);
const named = known.filter((name) => positionals.includes(name));
const wants = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
const bugs = wants('bugs') || (wants('build') && named.length === 0) ? known : named;
const unchanged = Array.from({ length: wants('alarms') ? Number(values.runs) : 0 }, (_, at) => `unchanged-${at + 1}`);
const ofShard = itemsOfShard([...bugs, ...unchanged], values.shard);
if (!ofShard || !/^\d+$/.test(values.runs) || positionals.some((word) => ![...PARTS, ...known].includes(word))) {
  console.error(`Usage: npm run bench:bugs -- [${PARTS.join(' | ')} | BUG…] ${SHARED_USAGE}`);
  console.error(`The bugs are ${known.join(', ')}.`);
  process.exit(2);
}

const unchangedApk = await buildSampleApp();
const bugApks = new Map<string, string>();
for (const patch of bugs.filter((name) => ofShard.includes(name))) {
  bugApks.set(patch, await buildSampleApp({ patch, onProgress: () => console.log(`Building ${patch}`) }));
}
if (positionals.includes('build')) process.exit(0);

const journal = new Journal<SuiteRun>('bugs', values.results, values.cli);
const project = join(journal.folder, `shard-${values.shard.replace('/', '-of-')}`);
const runsOf = (names: string[]): SuiteRun[] =>
  names.flatMap((name) => journal.read().find((run) => run.name === name) ?? []);
// An error blocks too, but it would say nothing of the bug.
const isBlocked = ({ exitCode }: SuiteRun): boolean => exitCode === 1;
const isRed = ({ exitCode }: SuiteRun): boolean => exitCode !== 0;

function summarize(name: string, { scenarios, legs, exitCode }: Results): SuiteRun {
  const { width = 0, height = 0 } = legs[0]?.device?.profile ?? {};
  const checkpoints = scenarios.flatMap((scenario) => scenario.checkpoints);
  const causes = scenarios.flatMap(({ cause }) => cause ?? []);
  const changes = scenarios.flatMap(({ attempts }) => attempts).flatMap(({ outcomeChanges }) => outcomeChanges);
  const messages = changes.some(({ kind }) => kind === 'message-added') ? ['message'] : [];
  return {
    name,
    exitCode,
    notPassed: scenariosOtherThan('passed', scenarios),
    layers: [...new Set([...causes, ...checkpoints.flatMap((checkpoint) => checkpoint.layers), ...messages])],
    byAssertions: causes.length > 0,
    byLooseMatch: checkpoints.some(({ changedPixels = 0 }) => changedPixels > TOLERATED_SHARE * width * height),
  };
}

/** Copies the suite, makes its baselines and checks them: a suite that blocks on everything would catch every bug. */
async function prepare(bench: CliBench): Promise<void> {
  const flags = ['--apk', unchangedApk];
  if (!existsSync(join(project, 'baselines'))) {
    cpSync(shippedPath(SUITE), join(project, 'scenarios'), { recursive: true });
    cpSync(shippedPath('dothen.yaml'), join(project, 'dothen.yaml'));
    await bench.runAndAccept(project, flags);
  }
  const { exitCode } = await bench.run(project, 'control', flags);
  if (exitCode !== 0) throw new Error(`The unchanged app does not pass. See ${join(project, 'control.log')}`);
}

async function runEach(bench: CliBench, names: string[]): Promise<void> {
  for (const name of names) {
    const results = await bench.run(project, name, ['--apk', bugApks.get(name) ?? unchangedApk]);
    const run = summarize(name, results);
    journal.append(run);
    console.log(`${name}: ${run.notPassed.join(', ') || 'passed'} (${Math.round(results.ms / 1000)} s)`);
  }
}

function printCatches(runs: SuiteRun[]): void {
  const tests = [isBlocked, (run: SuiteRun) => run.byAssertions, (run: SuiteRun) => run.byLooseMatch];
  const tally = (test: (run: SuiteRun) => boolean): string => `${runs.filter(test).length} of ${runs.length}`;
  printHeading('Bug', 'Blocked', 'Assertions alone', '95% pixel match', 'Caught by');
  for (const run of runs) printRow(run.name, ...tests.map((test) => (test(run) ? 'yes' : 'no')), run.layers.join(', '));
  printRow('**Caught**', ...tests.map(tally), '');
  console.log(`\nAssertions and a 95% match together: ${tally((run) => run.byAssertions || run.byLooseMatch)}`);
}

console.log(`The embedded device, on ${machine()}\nResults and the output of red runs: ${journal.folder}`);
const pending = (names: string[]): string[] =>
  names.filter((name) => ofShard.includes(name) && runsOf([name]).length === 0);
if (pending(ofShard).length > 0) {
  await CliBench.use(values.cli, async (bench) => {
    await prepare(bench);
    await runEach(bench, pending(bugs));
    await withBusyCore(!values['no-spin'], () => runEach(bench, pending(unchanged)));
  });
}

// These include what other shards have added to the folder so far.
const [bugRuns, unchangedRuns] = [runsOf(bugs), runsOf(unchanged)];
if (bugRuns.length > 0) printCatches(bugRuns);
const alarms = unchangedRuns.filter(isRed);
if (unchangedRuns.length > 0) console.log(`\nFalse alarms: ${alarms.length} of ${unchangedRuns.length} runs`);
for (const { name, notPassed } of alarms) console.log(`  ${name}: ${notPassed.join(', ')}`);
process.exitCode = bugRuns.every(isBlocked) && alarms.length === 0 ? 0 : 1;
