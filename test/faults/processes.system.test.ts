import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { buildSampleApp } from '../../samples/build.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { dothen } from '../support/cli.ts';
import { runEvents, saveRun } from '../support/events.ts';
import { Project, scenario } from '../support/project.ts';

const PATIENCE = { timeout: 120_000, interval: 20 };
const LOG = 'dothen-results/events.jsonl';
const FILES = {
  'scenarios/a.yaml': scenario([
    'アプリを起動',
    '? 「ようこそ」が表示されていること',
    { wait: 25 },
    '「検索」をタップ',
  ]),
  'scenarios/b.yaml': scenario(['アプリを起動']),
};

let apk: string;
beforeAll(async () => {
  apk = await buildSampleApp();
});

/** A run on an embedded device of its own, in a process group of its own as in a terminal. */
function startRun(project: Project) {
  const temporary = project.path('tmp');
  mkdirSync(temporary, { recursive: true });
  const flags = ['--apk', apk, '--device', 'embedded', '--no-baselines', '--screen', '720x1280@280', '--lang', 'en'];
  const child = spawn(process.execPath, [shippedPath('src/cli/entry.ts'), 'run', ...flags], {
    cwd: project.root,
    env: { ...process.env, TMPDIR: temporary },
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const log = () => (existsSync(project.path(LOG)) ? project.read(LOG) : '');
  /** A JVM of this run has the run's own temporary folder among its arguments. */
  const jvms = () =>
    execFileSync('ps', ['-ww', '-eo', 'pid=,args='], { encoding: 'utf8' })
      .split('\n')
      .flatMap((line) => (line.includes(`-Djava.io.tmpdir=${temporary}`) ? Number.parseInt(line, 10) : []));
  return {
    pid: Number(child.pid),
    exitCode: once(child, 'exit').then(([code]) => code),
    jvms,
    leftovers: () => readdirSync(temporary).filter((name) => name.startsWith('dothen-')),
    // The old log is removed first, after the old reports. Until the new one exists, there is no run to report.
    replacedLog: (old: string) =>
      vi.waitUntil(() => log() !== old && existsSync(project.path(LOG)), { ...PATIENCE, interval: 1 }),
    booting: () => vi.waitUntil(() => jvms().length > 0, { ...PATIENCE, interval: 200 }),
    atStepThree: () => vi.waitUntil(() => log().split('"step-finished"').length > 2, PATIENCE),
  };
}

function statusesIn(project: Project): string[] {
  const [first] = project.results().scenarios;
  return first.steps.map(({ status }: { status: string }) => status);
}

describe('an interrupted run', () => {
  it('leaves a partial report and nothing running after Ctrl-C, which reaches the JVM too', async () => {
    const project = new Project(FILES);
    const run = startRun(project);
    await run.atStepThree();
    process.kill(-run.pid, 'SIGINT');
    expect(await run.exitCode).toBe(3);
    expect([run.jvms(), run.leftovers()]).toEqual([[], []]);
    expect(statusesIn(project)).toEqual(['passed', 'passed', 'not-run', 'not-run']);
    expect(project.results().problems).toMatchObject([{ kind: 'interrupted' }]);
  });

  it.each(['booting', 'atStepThree'] as const)('does the same after SIGTERM: %s', async (moment) => {
    const project = new Project(FILES);
    const run = startRun(project);
    await run[moment]();
    process.kill(run.pid, 'SIGTERM');
    expect(await run.exitCode).toBe(3);
    expect([run.jvms(), run.leftovers()]).toEqual([[], []]);
    expect(project.results()).toMatchObject({ verdict: 'error', problems: [{ kind: 'interrupted' }] });
  });
});

describe("a run killed over an earlier green run's folder", () => {
  it.each(['replacedLog', 'booting', 'atStepThree'] as const)(
    'is rebuilt into a report that is not green: %s',
    async (moment) => {
      const project = new Project(FILES);
      await saveRun(
        project.path('dothen-results'),
        runEvents([{ file: 'scenarios/a.yaml' }, { file: 'scenarios/b.yaml' }]),
      );
      expect((await dothen(['report'], { cwd: project.root })).code).toBe(0);
      const old = project.read(LOG);
      const run = startRun(project);
      await run.replacedLog(old);
      await run[moment](old);
      process.kill(run.pid, 'SIGKILL');
      await run.exitCode;
      expect((await dothen(['report'], { cwd: project.root })).code).toBe(3);
      expect(project.results().verdict).toBe('error');
      expect(project.read('dothen-results/junit.xml')).toMatch(/errors="[1-9]/);
      if (moment === 'atStepThree') expect(statusesIn(project).slice(0, 2)).toEqual(['passed', 'passed']);
      await vi.waitFor(() => expect(run.jvms()).toEqual([]), { ...PATIENCE, interval: 200 });
      // The JVM's folder holds the app's data, and so whatever was typed into it.
      expect(project.files('tmp').filter((file) => !file.endsWith('.apk'))).toEqual([]);
    },
  );
});

it('a device that dies at step 3 is an error, and is booted once more for the remaining scenario', async () => {
  const project = new Project(FILES);
  const run = startRun(project);
  await run.atStepThree();
  for (const pid of run.jvms()) process.kill(pid, 'SIGKILL');
  expect(await run.exitCode).toBe(3);
  expect(project.results().scenarios).toMatchObject([{ status: 'error' }, { status: 'passed' }]);
  expect(statusesIn(project)).toEqual(['passed', 'passed', 'not-run', 'not-run']);
  expect(project.read(LOG)).toContain('Starting it once more');
  expect([run.jvms(), run.leftovers()]).toEqual([[], []]);
});
