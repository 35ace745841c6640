import { expect, test } from 'vitest';
import { runProject } from '../support/scripted-run.ts';
import { LOOSE_TEXTS, looseApp } from './apps.ts';
import { copyOf, digestsOf, statusesOf } from './fixtures.ts';

test('steps that version 1 matched loosely still pass against its baselines', async () => {
  const project = copyOf('loose-matches');
  const before = digestsOf(project, 'baselines');
  const device = looseApp();
  const run = await runProject(project, device);

  expect(statusesOf(run)).toEqual(Object.fromEntries(Object.keys(LOOSE_TEXTS).map((name) => [name, 'passed'])));
  expect(run.exitCode).toBe(0);
  expect(device.inputs).toEqual([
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
