import { expect, it, onTestFinished } from 'vitest';
import { systemClock } from '../../src/common/clock.ts';
import { Adb } from '../../src/device/adb/adb.ts';
import { startEmbeddedDevice } from '../../src/embedded/start.ts';
import { signal } from '../device/fixture.ts';
import { AdbProxy } from '../support/adb-proxy.ts';
import { PRINT_STATE } from '../support/device-state.ts';
import { buildProbeApp, CONFIGURATION } from '../support/probe-app.ts';
import { engineRequests } from './engine-requests.ts';
import { probe } from './support.ts';

const host = { env: process.env, clock: systemClock, signal };

async function probeEmbedded(): Promise<string[]> {
  const env = { ...process.env, DOTHEN_EMBEDDED_HABITS: 'keyboard' };
  const { code, reasons, requests } = await probe(['--device', 'embedded', '--apk', await buildProbeApp()], {
    ...host,
    env,
  });
  expect(reasons('failed')).toEqual({});
  expect(code).toBe(0);
  return requests;
}

/** With every habit, and it must be left as it was. */
async function probeAttached(): Promise<string[]> {
  const env = { ...process.env, DOTHEN_EMBEDDED_HABITS: 'all' };
  const device = await startEmbeddedDevice({ env, signal, configuration: CONFIGURATION, onProgress: () => {} });
  onTestFinished(() => device.close());
  const proxy = await AdbProxy.start(device.port);
  onTestFinished(() => proxy.close());
  // As on an image with no `su`, so that the other way to root is taken too.
  await new Adb(device).readBytes('unroot:', signal);
  proxy.on(/^su 0 setprop persist.sys.locale/, async () => '');
  const readState = () => new Adb(device).run({ text: `${PRINT_STATE}; pm list packages probe`, tool: 'sh' }, signal);
  const before = await readState();

  const flags = ['--device', 'attached', '--adb', proxy.address, '--apk', await buildProbeApp()];
  const { code, reasons, requests } = await probe(flags, host);
  expect(reasons('failed')).toEqual({});
  expect(Object.keys(reasons('skipped'))).toEqual(['other-incidents', 'disable-keyboards']);
  expect(code).toBe(0);
  expect(await readState()).toBe(before);
  return requests;
}

it('passes on the embedded device, and tries every request that the engine can make', async () => {
  const requests = [...(await probeEmbedded()), ...(await probeAttached())];
  const known = engineRequests();
  expect(known.map(({ text }) => text)).toEqual(expect.arrayContaining(['pm clear …', '/element/…/value', 'root:']));
  const untried = known.filter(({ pattern }) => !requests.some((request) => pattern.test(request)));
  // These are for older levels alone, where probe.test.ts and state.test.ts see them sent.
  expect(untried.map(({ text }) => text).sort()).toEqual([
    'cat /proc/uptime',
    'dumpsys location | grep -A24 … || true',
    'dumpsys window windows | grep -E mCurrentFocus',
    'service call location … …',
    'settings get secure location_mode',
  ]);
});
