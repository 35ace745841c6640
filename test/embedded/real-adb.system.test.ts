import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../src/embedded/adb/channel.ts';
import { fakeApk } from '../support/fake-framework.ts';
import { type Rig, startEcho, startRig } from './rig.ts';

type Adb = (args: string[], stdin?: string) => Promise<{ out: Buffer; err: string; exit: unknown }>;
type Route = 'its own server' | 'a real server and adbd';

/** Keeps a real server away from the user's keys and emulators. */
function isolated(home: string): NodeJS.ProcessEnv {
  const noScanning = { ADB_LOCAL_TRANSPORT_MAX_PORT: '1', ADB_EMU: '0', ADB_MDNS: '0', ADB_USB: '0' };
  return { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...noScanning };
}

/** Given a host, the client never starts a server by itself. */
function clientOf(port: number, folder: string): Adb {
  return (args, stdin) =>
    new Promise((resolve) => {
      const options = { cwd: folder, env: isolated(folder), encoding: 'buffer', maxBuffer: 64 << 20 } as const;
      const child = execFile('adb', ['-H', '127.0.0.1', '-P', String(port), ...args], options, (error, out, err) =>
        resolve({ out, err: String(err), exit: error?.code ?? 0 }),
      );
      child.stdin?.on('error', () => {}).end(stdin);
    });
}

async function startRealServer(folder: string): Promise<Adb> {
  const probe = await listen(0, async () => {});
  await probe.close();
  const server = spawn('adb', ['-P', String(probe.port), 'server', 'nodaemon'], {
    env: isolated(folder),
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill();
    await exited;
  });
  const adb = clientOf(probe.port, folder);
  await vi.waitUntil(async () => (await adb(['devices'])).exit === 0, 60_000);
  return adb;
}

async function reach(route: Route): Promise<Omit<Rig, 'adb'> & { adb: Adb; folder: string }> {
  const rig = await startRig({ adbdPort: 0 });
  const folder = await mkdtemp(join(tmpdir(), 'dothen-adb-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  if (route === 'its own server') return { ...rig, folder, adb: clientOf(rig.device.port, folder) };
  const adb = await startRealServer(folder);
  await adb(['connect', `127.0.0.1:${rig.device.adbdPort}`]);
  return { ...rig, folder, adb };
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
