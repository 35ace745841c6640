import { expect, test } from 'vitest';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { LOOSE_TEXTS, looseApp } from './apps.ts';
import { copyOf, digestsOf, statusesOf } from './fixtures.ts';

test('steps that version 1 matched loosely still pass against its baselines', async () => {
  const project = copyOf('loose-matches');
  const before = digestsOf(project, 'baselines');
  const device = looseApp();
  const run = await runProject(project, device);

  expect(statusesOf(run)).toEqual(Object.fromEntries(Object.keys(LOOSE_TEXTS).map((name) => [name, 'passed'])));
  expect(run.exitCode).toBe(0);
  expect(device.inputs.filter((input) => input !== 'drag')).toEqual([
    'tap Backup to cloud',
    'tap Skip for now',
    'tap Continue as guest',
    'tap Continue as guest',
    'tap Email address',
    'text Email address=taro@example.com',
    'tap Expandable Lists',
    'tap Change password',
    'tap Sync over Wi-Fi',
  ]);
  expect(digestsOf(project, 'baselines')).toEqual(before);
});

const only = (name: string) => ({ scenarios: [`scenarios/${name}.yaml`] });
const isNotice = (note: string) => note.includes('release 1.0.0');

test('each such step has a notice, and accept carries its mark forward', async () => {
  const project = copyOf('loose-matches');
  const first = await runProject(project, looseApp());
  await acceptRun(project);
  const second = await runProject(project, looseApp());

  expect(new Set(Object.values(statusesOf(second)))).toEqual(new Set(['passed']));
  expect(second.notes.filter(isNotice)).toEqual(first.notes.filter(isNotice));
  const noticed = first.events.flatMap((event) =>
    event.type === 'note' && isNotice(event.message.en) ? event.scenario : [],
  );
  expect(noticed).toEqual(expect.arrayContaining(['scenarios/order.yaml', 'scenarios/lists.yaml']));
  expect(noticed).not.toContain('scenarios/absent.yaml');
});

test.each([false, true])('a check stays tied to the text that it matched (accepted again: %s)', async (again) => {
  const project = copyOf('loose-matches');
  if (again) await runProject(project, looseApp(), only('welcome')).then(() => acceptRun(project));
  const run = await runProject(project, looseApp({ welcome: 'Welcome mail was lost' }), only('welcome'));
  expect(run.statuses.at(-1)).toBe('undecided');
});

test('a touch is recorded on its first run, and landing elsewhere after that is a change', async () => {
  const project = copyOf('loose-matches');
  await runProject(project, looseApp(), only('lists'));
  await acceptRun(project);
  const run = await runProject(project, looseApp({ lists: 'Mailing Lists' }), only('lists'));
  expect(run.scenario.status).toBe('changed');
});

test('a step that is reworded gets no more than a new one does', async () => {
  const project = copyOf('loose-matches');
  const file = 'scenarios/lists.yaml';
  project.write({ [file]: project.read(file).replace('Tap', 'Click') });
  expect((await runProject(project, looseApp(), only('lists'))).scenario.status).toBe('failed');
});
