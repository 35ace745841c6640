import { expect, it, onTestFinished } from 'vitest';
import { buildSampleApp } from '../../samples/build.ts';
import { dothen, startDevice } from '../support/cli.ts';
import { Project } from '../support/project.ts';
import { startRealServer } from '../support/real-adb.ts';

it('passes the sample suite on the same baselines through a real adb server', async () => {
  const scratch = new Project();
  const device = await startDevice();
  onTestFinished(device.stop);
  const adb = await startRealServer(scratch.root);
  await adb(['connect', device.adbd]);
  await adb(['wait-for-device']);

  const attached = ['--device', 'attached', '--adb', `127.0.0.1:${adb.port}`];
  const args = ['scenarios/sample-app', '--apk', await buildSampleApp(), '--out', scratch.path('dothen-results')];
  const { code, stdout } = await dothen(['run', ...args, ...attached]);
  expect(code, stdout).toBe(0);
  expect(scratch.results().legs).toMatchObject([{ device: { kind: 'attached', serial: device.adbd } }]);
  expect((await dothen(['explain', ...attached])).stdout).toContain('プッシュ通知');
});
