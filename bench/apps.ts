import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { shippedPath } from '../src/common/locations.ts';
import { machine, printHeading, printRow } from './measure.ts';

const USAGE = 'npm run bench:apps -- FOLDER [NAME…] [--cli src/cli/entry.ts]';

const App = z.object({
  name: z.string(),
  file: z.string(),
  sha256: z.string(),
  toolkit: z.string(),
  locale: z.string(),
  /** Why the embedded device cannot run it. Such an app has no scenarios. */
  cannotRun: z.string().optional(),
});
type App = z.infer<typeof App>;

const Results = z.object({
  scenarios: z.array(z.object({ file: z.string(), status: z.string(), steps: z.array(z.unknown()) })),
});
type Scenario = z.infer<typeof Results>['scenarios'][number];

interface Outcome {
  /** Scenarios, steps, the first run and the second. */
  cells: (string | number)[];
  shortfalls: string[];
}

const { values, positionals } = parseArgs({ options: { cli: { type: 'string' } }, allowPositionals: true });
const [folder, ...names] = positionals;
const cli = resolve(values.cli ?? shippedPath('dist/cli.js'));

/** Runs the CLI with no model key, keeps what it said as `log`, and gives its exit code. */
function dothen(project: string, log: string, args: string[]): number | null {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('ANTHROPIC_')));
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args, '--lang', 'en'], {
    cwd: project,
    env,
    encoding: 'utf8',
  });
  writeFileSync(join(project, `${log}.log`), stdout + stderr);
  return status;
}

function runOnce(project: string, out: string, flags: string[]): { code: number | null; scenarios: Scenario[] } {
  const code = dothen(project, out, ['run', '--device', 'embedded', '--out', out, ...flags]);
  const file = join(project, out, 'results.json');
  return { code, scenarios: existsSync(file) ? Results.parse(JSON.parse(readFileSync(file, 'utf8'))).scenarios : [] };
}

function tally(scenarios: Scenario[]): string {
  const groups = [...new Set(scenarios.map(({ status }) => status))];
  const counts = groups.map((group) => `${scenarios.filter(({ status }) => status === group).length} ${group}`);
  return counts.join(', ') || 'no results';
}

function otherThan(wanted: string, scenarios: Scenario[], run: string): string[] {
  return scenarios
    .filter(({ status }) => status !== wanted)
    .map(({ file, status }) => `${file}: ${status} in the ${run} run`);
}

/** A user's first day: every scenario is `new`, is accepted, and then passes. */
function runAcceptRun({ name, locale }: App, apk: string): Outcome {
  const project = mkdtempSync(join(tmpdir(), `dothen-${name}-`));
  cpSync(shippedPath(`bench/apps/${name}`), join(project, 'scenarios'), { recursive: true });
  const flags = ['--apk', apk, '--locale', locale];
  const first = runOnce(project, 'first', flags);
  const accepted = dothen(project, 'accept', ['accept', '--from', 'first']);
  const second = runOnce(project, 'second', flags);

  const shortfalls = [
    ...otherThan('new', first.scenarios, 'first'),
    ...otherThan('passed', second.scenarios, 'second'),
  ];
  const codes = [first.code, accepted, second.code].join(', ');
  if (codes !== '1, 0, 0') shortfalls.push(`Run, accept and run exited with ${codes}, not 1, 0, 0`);
  if (shortfalls.length > 0) shortfalls.push(`The output is in ${project}`);
  else rmSync(project, { recursive: true });

  const steps = first.scenarios.flatMap((scenario) => scenario.steps);
  return { cells: [first.scenarios.length, steps.length, tally(first.scenarios), tally(second.scenarios)], shortfalls };
}

function measure(app: App, apk: string): Outcome {
  const notRun = (reason: string, ...shortfalls: string[]): Outcome => ({ cells: ['', '', reason, ''], shortfalls });
  if (app.cannotRun) return notRun(app.cannotRun);
  if (!existsSync(apk)) return notRun('No APK', `${apk} is missing. bench/apps/README.md says where it comes from`);
  const sha256 = createHash('sha256').update(readFileSync(apk)).digest('hex');
  if (sha256 !== app.sha256) return notRun('Another APK', `${apk} has the SHA-256 ${sha256}, not ${app.sha256}`);
  return runAcceptRun(app, apk);
}

const apps = z.array(App).parse(JSON.parse(readFileSync(shippedPath('bench/apps/apps.json'), 'utf8')));
const known = apps.map(({ name }) => name);
if (!folder || names.some((name) => !known.includes(name))) {
  console.error(`Usage: ${USAGE}\nThe names are ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`The embedded device, on ${machine()}`);
printHeading('App', 'Toolkit', 'Scenarios', 'Steps', 'First run', 'Second run');
const reports: string[] = [];
for (const app of apps.filter(({ name }) => names.length === 0 || names.includes(name))) {
  const { cells, shortfalls } = measure(app, resolve(folder, app.file));
  printRow(app.name, app.toolkit, ...cells);
  if (shortfalls.length > 0) reports.push([app.name, ...shortfalls].join('\n  '));
}
for (const report of reports) console.log(`\n${report}`);
process.exitCode = reports.length === 0 ? 0 : 1;
