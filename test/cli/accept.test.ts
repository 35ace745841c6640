import { expect, it } from 'vitest';
import { dothen } from '../support/cli.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

async function undecidedRun() {
  const project = new Project({ 'dothen.yaml': '', 'scenarios/a.yaml': scenario(['? レイアウトが崩れていないこと']) });
  const run = () => runProject(project, new ScriptedDevice({ draw: () => [text('ホーム')] }));
  await run();
  return { project, run };
}

it('takes no silence for a yes, and no yes without --confirm', async () => {
  const { project } = await undecidedRun();
  expect((await dothen(['accept'], { cwd: project.root, input: 'y\n' })).code).toBe(1);
  expect((await dothen(['accept', '--confirm'], { cwd: project.root, input: '' })).code).toBe(1);
});

it("shows the sentence and its picture, and records a person's yes, from a subfolder too", async () => {
  const { project, run } = await undecidedRun();
  const { code, stdout } = await dothen(['accept', 'a.yaml', '--confirm'], {
    cwd: project.path('scenarios'),
    input: 'y\n',
  });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/レイアウトが崩れていないこと\n.*\.png\n/)]);
  expect((await run()).scenario).toMatchObject({ status: 'passed', steps: [{ by: 'person' }] });
});

it('says where a path starts from when it names no scenario of the run', async () => {
  const { project } = await undecidedRun();
  const { code, stderr } = await dothen(['accept', 'scenarios/a.yaml'], { cwd: project.path('scenarios') });
  expect([code, stderr]).toEqual([2, expect.stringContaining('from the folder that you are in')]);
});
