import { expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { appWindow, button, column, dialogWindow, node, type TreeNode, text, view } from '../support/trees.ts';
import { picturesShowing } from './search.ts';

const KEY = 'qx7Lm29vvTe4';
const ENV = { env: { DOTHEN_VAR_KEY: KEY } };
const OWN = { variables: { key: null } };
const STEPS = ['Tap "Go"', '? "Sure?" is displayed'];
const FULL = { at: [0, 0, 1080, 2400] } as const;
const question = [text('Sure?'), button('Yes')];
const card = column({ at: [100, 1600, 980, 2400], id: 'design_bottom_sheet' }, ...question);
const DIALOG = dialogWindow(...question);

/** One tap both changes the line and opens the window, so no tree ever holds the new line. */
function app(window: TreeNode, before: string, after: string): ScriptedDevice {
  let isOpen = false;
  return new ScriptedDevice({
    draw: () => [button('Go'), text(isOpen ? after : before)],
    modal: () => (isOpen ? window : undefined),
    onInput: () => {
      isOpen = true;
    },
  });
}

it.each<[string, TreeNode]>([
  ['a dialog', DIALOG],
  ['the transparent margin of a dialog', node('FrameLayout', { at: [0, 100, 1080, 2400] }, card)],
  ['a menu', node('FrameLayout', { at: [600, 400, 1050, 700] }, ...question)],
  ['a bottom sheet', appWindow(view({ ...FULL, id: 'touch_outside', clickable: true }), card)],
  ['a translucent activity', appWindow(column({ ...FULL, id: 'android:id/content' }, card))],
])('no picture shows a secret behind %s', async (_, window) => {
  const project = new Project({ 'scenarios/test.yaml': scenario([...STEPS, '? "Done" is displayed'], OWN) });
  const run = await runProject(project, app(window, '-', KEY), {}, ENV);
  expect(run.statuses).toEqual(['passed', 'passed', 'failed']);
  expect(picturesShowing(project, 'dothen-results', 'Sure?')).not.toEqual([]);
  expect(picturesShowing(project, 'dothen-results', KEY)).toEqual([]);
});

it("another scenario's secret is hidden behind a dialog once it has been on the screen", async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(STEPS) });
  await runProject(project, app(DIALOG, KEY, KEY), {}, ENV);
  expect(picturesShowing(project, 'dothen-results', KEY)).toEqual([]);
});

it('a scenario that shows no secret is still compared behind a dialog', async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(STEPS) });
  await runProject(project, app(DIALOG, '-', 'Draft'), {}, ENV);
  await acceptRun(project);
  expect((await runProject(project, app(DIALOG, '-', 'Sent'), {}, ENV)).scenario.status).toBe('changed');
});
