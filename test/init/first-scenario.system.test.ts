import { expect, it, onTestFinished } from 'vitest';
import { dothen, startDevice } from '../support/cli.ts';
import { Project } from '../support/project.ts';
import { API_DEMOS } from './support.ts';

it('writes a scenario that passes on the app, with a check off its screen when it has a device', async () => {
  const device = await startDevice();
  onTestFinished(() => device.stop());
  for (const [flags, check] of [
    [[], 'loading indicator'],
    [device.flags, 'API Demos'],
  ] as const) {
    const project = new Project();
    expect((await dothen(['init', '--apk', API_DEMOS, ...flags], { cwd: project.root })).code).toBe(0);
    const { code, stdout } = await dothen(['run', '--no-baselines', ...device.flags], { cwd: project.root });
    expect(code, stdout).toBe(0);
    expect(project.results().scenarios[0].steps[1]).toMatchObject({ then: expect.stringContaining(check), by: 'rule' });
  }
});
