import { statSync } from 'node:fs';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { shippedPath } from '../../src/common/locations.ts';
import { serverApks } from '../../src/device/uiautomator2/apks.ts';
import { connected, inTurn, signal } from './fixture.ts';

const APK = shippedPath('node_modules/android-apidemos/apks/ApiDemos-debug.apk');
const OTHER_SIGNATURE = { out: 'Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: signatures do not match]', exit: 1 };

test('pushes the whole APK, installs it and removes the copy', async () => {
  const { adb, device } = await connected();
  await device.install([APK], signal);
  const [path] = adb.pushed.keys();
  expect([...adb.pushed.values()]).toEqual([statSync(APK).size]);
  expect(adb.commands.slice(-2)).toEqual([`pm install -r -t -d ${path}`, `rm -f ${path}`]);
});

test('splits go in one session, which is abandoned on a failure that names its code and fix', async () => {
  const { adb, device } = await connected();
  adb.on('pm install-create', 'Success: created install session [77]');
  adb.on('pm install-commit', { out: 'Failure [INSTALL_FAILED_NO_MATCHING_ABIS: res=-113]', exit: 1 });
  await expect(device.install([APK, APK], signal)).rejects.toMatchObject({
    code: 'INSTALL_FAILED_NO_MATCHING_ABIS',
    message: expect.stringContaining('add x86_64'),
  });
  expect(adb.ran('pm install-write')).toHaveLength(2);
  expect(adb.ran('pm install-abandon')).toEqual(['pm install-abandon 77']);
});

test('an app with another signature is uninstalled from an emulator', async () => {
  const { adb, device } = await connected();
  adb.on('pm install', inTurn(OTHER_SIGNATURE, 'Success'));
  adb.on('pm uninstall', 'Success');
  await device.install([APK], signal);
  expect(adb.ran('pm uninstall')).toEqual(['pm uninstall io.appium.android.apis']);
});

test('but never from a phone', async () => {
  const { adb, device } = await connected(({ state }) => state.delete('ro.boot.qemu'));
  adb.on('pm install', OTHER_SIGNATURE);
  await expect(device.install([APK], signal)).rejects.toThrow('Uninstall it yourself');
  expect(adb.ran('pm uninstall')).toEqual([]);
});

test("with no node_modules, the server's APKs are packed once and kept; other files are refused", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'dothen-apks-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const source = shippedPath('node_modules/appium-uiautomator2-server/apks');
  const npm = `#!/bin/sh\nmkdir package && cp -R '${source}' package && tar -czf appium-uiautomator2-server-10.6.6.tgz package`;
  await writeFile(join(folder, 'npm'), npm);
  await chmod(join(folder, 'npm'), 0o755);
  const fetched = await serverApks({ DOTHEN_CACHE: folder, PATH: `${folder}:${process.env.PATH}` }, signal, folder);
  expect(fetched.map((apk) => apk.path.startsWith(folder))).toEqual([true, true]);
  expect(await serverApks({ DOTHEN_CACHE: folder, PATH: '/nowhere' }, signal, folder)).toEqual(fetched);

  await writeFile(fetched[1]?.path ?? '', 'something else');
  const named = { DOTHEN_SERVER_APKS: join(folder, 'uiautomator2-10.6.6') };
  await expect(serverApks(named, signal)).rejects.toThrow('wrong SHA-256');
});
