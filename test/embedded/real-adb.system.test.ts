import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fakeApk } from '../support/fake-framework.ts';
import { type Adb, clientOf, startRealServer } from '../support/real-adb.ts';
import { type Fixture, startEcho, startFixture } from './fixture.ts';

type Route = 'its own server' | 'a real server and adbd';

async function reach(route: Route): Promise<Omit<Fixture, 'adb'> & { adb: Adb; folder: string }> {
  const fixture = await startFixture({ adbdPort: 0 });
  const folder = await mkdtemp(join(tmpdir(), 'dothen-adb-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  if (route === 'its own server') return { ...fixture, folder, adb: clientOf(fixture.device.port, folder) };
  const adb = await startRealServer(folder);
  await adb(['connect', `127.0.0.1:${fixture.device.adbdPort}`]);
  return { ...fixture, folder, adb };
}

describe.each<Route>(['its own server', 'a real server and adbd'])('the real adb, through %s,', (route) => {
  test('sees the device and runs commands', async () => {
    const { adb } = await reach(route);
    expect((await adb(['wait-for-device'])).exit).toBe(0);
    expect(String((await adb(['devices', '-l'])).out)).toMatch(/ device product:.* model:dothen_embedded /);
    expect(String((await adb(['root'])).out)).toBe('adbd is already running as root\n');
    expect(await adb(['shell', 'cat; echo b >&2; exit 7'], 'あ')).toEqual({
      out: Buffer.from('あ'),
      err: 'b\n',
      exit: 7,
    });
    expect(await adb(['logcat', '-d'])).toMatchObject({ err: '', exit: 0 });
  });

  test('installs, pushes and pulls', async () => {
    const { adb, folder, framework } = await reach(route);
    const split = randomBytes(5_000_000);
    await writeFile(join(folder, 'app.apk'), fakeApk('com.shop', {}, 18_000_000));
    await writeFile(join(folder, 'split.apk'), split);
    expect(String((await adb(['install', '-r', 'app.apk'])).out)).toContain('Success');
    expect(String((await adb(['install-multiple', 'app.apk', 'split.apk'])).out)).toContain('Success');
    expect(framework.lastInstall.map((apk) => apk.length)).toEqual([18_000_000, 5_000_000]);
    expect((await adb(['install', 'split.apk'])).err).toContain('INSTALL_PARSE_FAILED_NOT_APK');
    expect(String((await adb(['uninstall', 'com.shop'])).out)).toBe('Success\n');
    await adb(['push', 'split.apk', '/sdcard/']);
    await adb(['pull', '/sdcard/split.apk', 'back']);
    expect((await readFile(join(folder, 'back'))).equals(split)).toBe(true);
  });

  test('takes whole pictures on several streams at once', async () => {
    const { adb, framework } = await reach(route);
    const { data } = await framework.screenshot();
    const captures = await Promise.all(['exec-out', 'shell', 'exec-out'].map((way) => adb([way, 'screencap'])));
    expect(captures.map(({ out }) => out.subarray(16).equals(data))).toEqual([true, true, true]);
  });

  test('forwards a port', async () => {
    const { adb, framework } = await reach(route);
    framework.ports.set(6790, await startEcho());
    const socket = connect(Number(String((await adb(['forward', 'tcp:0', 'tcp:6790'])).out)), '127.0.0.1');
    socket.write('ping');
    expect(String(await once(socket, 'data'))).toBe('ping');
    socket.destroy();
  });

  test('loses the device when the framework dies', async () => {
    const { adb, framework } = await reach(route);
    expect(String((await adb(['get-state'])).out)).toBe('device\n');
    framework.die('crashed');
    await expect.poll(async () => (await adb(['get-state'])).exit, { timeout: 60_000 }).toBe(1);
  });
});
