import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodePng } from '../../src/image/decode.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { keyboardWindow, row, type TreeNode, text, toast } from '../support/trees.ts';
import { isBlack, picturesShowing, textsUnder } from './search.ts';

const GROUPS = ['qx7L', 'm29v', 'vTe4', 'Kd81'];
const KEY = GROUPS.join('');
const ENV = { env: { DOTHEN_VAR_KEY: KEY } };
const STEPS = ['? "Account" is displayed'];

function page(node: TreeNode): ScriptedDevice {
  return new ScriptedDevice({ draw: () => [text('Account'), node] });
}

function leaksIn(project: Project, folder: string): string[] {
  const texts = Object.entries(textsUnder(project, folder)).filter(([, words]) => words.includes('m29v'));
  return [...texts.map(([file]) => file), ...picturesShowing(project, folder, 'm29v')];
}

it.each([
  ['one element for each group', row(...GROUPS.map((group) => text(group)))],
  ['a test tag', text('Card', { extra: { 'resource-id': `card_${KEY}` } })],
])('a secret in %s is hidden, and a baseline that shows it still matches', async (_, node) => {
  const project = new Project({ 'scenarios/test.yaml': scenario(STEPS) });
  await runProject(project, page(node));
  await acceptRun(project);
  expect((await runProject(project, page(node), {}, ENV)).scenario.status).toBe('passed');
  expect(leaksIn(project, 'dothen-results')).toEqual([]);
  await acceptRun(project);
  expect(leaksIn(project, 'baselines')).toEqual([]);
});

it('a toast that shows a secret is black above the keyboard too', async () => {
  const project = new Project({ 'scenarios/test.yaml': scenario(STEPS) });
  const device = new ScriptedDevice({ draw: () => [text('Account')], over: () => [toast(KEY), keyboardWindow(1500)] });
  await runProject(project, device, {}, ENV);
  const pictures = project.files('dothen-results').filter((file) => file.endsWith('.png'));
  const above = { left: 100, top: 1150, right: 980, bottom: 1450 };
  expect(new Set(pictures.map((file) => isBlack(decodePng(readFileSync(file)), above, 1080)))).toEqual(new Set([true]));
});
