import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { button, dialogWindow, type TreeNode, text } from '../support/trees.ts';
import { picturesShowing, textsUnder } from './search.ts';

const KEY = 'qx7Lm29vvTe4';
const GROUPED = 'qx7L m29v vTe4';
const ENV = { env: { DOTHEN_VAR_KEY: KEY } };
const STEPS = ['? "Account" is displayed'];

function app(nodes: TreeNode[], modal?: TreeNode): ScriptedDevice {
  return new ScriptedDevice({ draw: () => nodes, modal: () => modal });
}

const dialog = (answer: string): TreeNode => dialogWindow(text('Account'), button(answer));
const behindDialog = (answer = 'Yes') => app([text(GROUPED)], dialog(answer));
const inGroups = (...above: TreeNode[]) => app([text('Account'), ...above, text(GROUPED)]);

/** Accepts the screen with nothing hidden, as version 1, and then declares the secret. */
async function acceptedLegibly(device: ScriptedDevice, edit = (stored: string) => stored): Promise<Project> {
  const project = new Project({ 'scenarios/test.yaml': scenario(STEPS) });
  await runProject(project, device);
  await acceptRun(project);
  for (const file of project.files('baselines').filter((name) => !name.endsWith('.png'))) {
    const stored = readFileSync(file, 'utf8')
      .replace(/^ +version: 2\n/gm, '')
      .replace('screen text 2', 'screen text 1');
    writeFileSync(file, edit(stored));
  }
  expect(picturesShowing(project, 'baselines', GROUPED)).not.toEqual([]);
  writeFileSync(project.path('scenarios/test.yaml'), scenario(STEPS, { variables: { key: null } }));
  return project;
}

function leaksUnder(project: Project, folder: string): string[] {
  const texts = Object.entries(textsUnder(project, folder)).filter(([, words]) => words.includes('m29v'));
  return [...texts.map(([file]) => file), ...picturesShowing(project, folder, GROUPED)];
}

it.each([
  ['behind a dialog', behindDialog, undefined],
  ['in groups', inGroups, undefined],
  ['as "(secret)"', inGroups, (stored: string) => stored.replace(GROUPED, '(secret)')],
])('a baseline with a secret %s still matches, and the next accept replaces it', async (_, device, edit) => {
  const project = await acceptedLegibly(device(), edit);
  expect((await runProject(project, device(), {}, ENV)).scenario.status).toBe('passed');
  await acceptRun(project);
  expect(leaksUnder(project, 'baselines')).toEqual([]);
});

it.each([
  ['the dialog changes', behindDialog(), behindDialog('No')],
  ['the dialog is gone', behindDialog(), app([text('Account', { at: [0, 1900, 1080, 2000] })])],
  ['the secret moves', inGroups(), inGroups(text('New'))],
  ['the secret is gone', inGroups(), app([text('Account')])],
])('the report shows no stored secret when %s', async (_, before, after) => {
  const project = await acceptedLegibly(before);
  expect((await runProject(project, after, {}, ENV)).scenario.status).toBe('changed');
  expect(project.files('dothen-results/diffs')).toHaveLength(2);
  expect(leaksUnder(project, 'dothen-results')).toEqual([]);
});

it('a black box that grows is a change from a baseline that has it too', async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(STEPS, { variables: { key: null } }) });
  await runProject(project, app([text('Account'), text(KEY)]), {}, ENV);
  await acceptRun(project);
  const run = await runProject(project, app([text('Account'), text(KEY, { height: 400 })]), {}, ENV);
  expect(run.scenario.status).toBe('changed');
});
