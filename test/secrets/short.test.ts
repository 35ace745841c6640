import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { report } from '../../src/commands/report.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

const OWN = { variables: { pin: null } };

function showing(...lines: string[]): ScriptedDevice {
  return new ScriptedDevice({ draw: () => lines.map((line) => text(line)) });
}

function storedScreen(project: Project): string {
  return readFileSync(project.files('baselines').find((file) => file.endsWith('.txt')) ?? '', 'utf8');
}

it.each(['1', 'ja', 'en', '"', 'failed', 'png', 'test'])(
  'a secret such as %s spoils no event, path or verdict',
  async (pin) => {
    const project = new Project({ 'scenarios/test.yaml': scenario(['? 「Item 2」が表示されていること'], OWN) });
    const run = await runProject(project, showing('Item 1'), { lang: 'ja' }, { env: { DOTHEN_VAR_PIN: pin } });
    expect([run.exitCode, run.scenario.status, run.scenario.file]).toEqual([1, 'failed', 'scenarios/test.yaml']);
    const rebuilt = await report([], { cwd: project.root });
    expect(rebuilt.results.exitCode).toBe(1);
    expect(project.results().scenarios).toEqual(run.scenarios);
  },
);

it('a short secret is hidden where it stands alone, and not inside other words and numbers', async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(['? 「合計」が表示されていること'], OWN) });
  const device = showing('合計', '¥1,000', 'Item 10', 'v2.1', '番号は1です');
  const { notes } = await runProject(project, device, {}, { env: { DOTHEN_VAR_PIN: '1' } });
  await acceptRun(project);
  expect(storedScreen(project).match(/".*"/g)).toEqual([
    '"合計"',
    '"¥1,000"',
    '"Item 10"',
    '"v2.1"',
    '"番号は(pin)です"',
  ]);
  expect(notes.filter((note) => note.includes('pin is shorter than'))).toHaveLength(1);
});

it("a short secret hides nothing on another scenario's screens, which are the same with it and without", async () => {
  const project = new Project({
    'scenarios/a.yaml': scenario(['アプリを起動'], OWN),
    'scenarios/b.yaml': scenario(['? 「合計」が表示されていること']),
  });
  await runProject(project, showing('合計', 'Item 1'), {}, { env: { DOTHEN_VAR_PIN: '1' } });
  await acceptRun(project);
  const { scenarios } = await runProject(project, showing('合計', 'Item 1'));
  expect(scenarios.map(({ status }: { status: string }) => status)).toEqual(['undecided', 'passed']);
});

it('a secret that is part of its own name is replaced once', async () => {
  const steps = scenario(['「ない」をタップ'], { variables: { password: null } });
  const project = new Project({ 'scenarios/test.yaml': steps });
  const run = await runProject(project, showing('pass'), {}, { env: { DOTHEN_VAR_PASSWORD: 'pass' } });
  expect(JSON.stringify(run.scenario)).not.toContain('(password)word');
  expect(project.read(`dothen-results/${run.scenario.steps[0].tree}`)).toContain('"(password)"');
});

it('a check is made against the value, never against the name that stands for it', async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(['? 「(pin)」が表示されていること'], OWN) });
  const run = await runProject(project, showing('(pin)'), {}, { env: { DOTHEN_VAR_PIN: '7' } });
  expect(run.scenario.status).toBe('failed');
});
