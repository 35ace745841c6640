import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import type { Duplex } from 'node:stream';
import { Adb } from '@devicefarmer/adbkit';
import { expect, test, vi } from 'vitest';
import { InfrastructureError } from '../../src/common/errors.ts';
import { serveDevice } from '../../src/embedded/serve.ts';
import { FakeFramework } from '../support/fake-framework.ts';
import { startEcho, startFixture } from './fixture.ts';

async function echoed(socket: Duplex): Promise<string> {
  socket.write('ping');
  const [reply] = await once(socket.resume(), 'data');
  socket.destroy();
  return String(reply);
}

test('lists one booted device', async () => {
  const { client, adb, device } = await startFixture();
  expect(await client.version()).toBe(41);
  expect(await client.listDevices()).toMatchObject([{ id: device.serial, type: 'device' }]);
  expect(await client.listDevicesWithPaths()).toMatchObject([{ model: 'dothen_embedded' }]);
  expect(await adb.getState()).toBe('device');
  expect(await adb.waitBootComplete()).toBe(true);
  expect(await adb.getProperties()).toMatchObject({ 'ro.build.version.sdk': '34', 'ro.kernel.qemu': '1' });
});

test('refuses another serial, an unknown service and a closed port', async () => {
  const { client, adb, bytes } = await startFixture();
  await expect(client.getDevice('other').shell('true')).rejects.toThrow("device 'other' not found");
  await expect(bytes('framebuffer:')).rejects.toThrow('closed');
  await expect(adb.openTcp(6790)).rejects.toThrow('closed');
});

test('pushes, stats, lists and pulls a file', async () => {
  const { adb, push } = await startFixture();
  const content = randomBytes(3_000_001);
  await push('/sdcard/new/日本語.bin', content);
  expect((await adb.stat('/storage/emulated/0/new/日本語.bin')).size).toBe(content.length);
  expect(await adb.readdir('/sdcard/new')).toMatchObject([{ name: '日本語.bin' }]);
  expect((await Adb.util.readAll(await adb.pull('/sdcard/new/日本語.bin'))).equals(content)).toBe(true);
  await expect(adb.stat('/sdcard/missing')).rejects.toThrow('ENOENT');
});

test('reaches a port of the device directly and through a forward', async () => {
  const { adb, framework, device } = await startFixture();
  framework.ports.set(6790, await startEcho());
  expect(await echoed(await adb.openTcp(6790))).toBe('ping');
  const port = await adb.forwardTcp('tcp:0', 'tcp:6790');
  expect(await echoed(connect(port, device.host))).toBe('ping');
  expect(await adb.listForwards()).toMatchObject([{ local: `tcp:${port}`, remote: 'tcp:6790' }]);
  await adb.removeForward(`tcp:${port}`);
  expect(await adb.listForwards()).toEqual([]);
});

test('when the framework dies, streams close and the device leaves the list', async () => {
  const { client, adb, framework, device } = await startFixture();
  const tracker = await client.trackDevices();
  await once(tracker, 'add');
  const removed = once(tracker, 'remove');
  const output = Adb.util.readAll(await adb.shell('sleep 600; echo late'));
  framework.die('out of memory');
  expect(await device.ended).toBe('out of memory');
  expect(String(await output)).toBe('');
  await removed;
  tracker.on('error', () => {}).end();
  expect(await client.listDevices()).toEqual([]);
  await expect(adb.shell('true')).rejects.toThrow('not found');
});

test('closing, even twice and with commands running, ends the framework and removes the files', async () => {
  const { adb, device, framework, install } = await startFixture({ adbdPort: 0 });
  const installs = vi.spyOn(framework, 'install');
  await install('com.shop');
  const folder = dirname(installs.mock.calls[0]?.[0][0] ?? '').replace(/.root.data.*/, '');
  expect(await readdir(folder)).toEqual(['root']);
  for (const command of ['logcat', 'cat > /sdcard/x', 'while true; do true; done']) await adb.shell(command);
  await Promise.all([device.close(), device.close()]);
  expect(framework.closed).toBe(true);
  await expect(readdir(folder)).rejects.toThrow('ENOENT');
});

test('closing does not wait for a request that the framework never answers', async () => {
  const { adb, device, framework } = await startFixture();
  const state = vi.spyOn(framework, 'state').mockReturnValue(new Promise(() => {}));
  await adb.shell('pidof com.shop');
  await vi.waitUntil(() => state.mock.calls.length > 0, 30_000);
  await expect(device.close()).resolves.toBeUndefined();
});

test('a port in use is explained, and the framework is not left running', async () => {
  let framework: FakeFramework | undefined;
  const serving = serveDevice({
    adbdPort: await startEcho(),
    startFramework: async ({ configuration, onLog }) => (framework = new FakeFramework(configuration, onLog)),
  });
  await expect(serving).rejects.toThrow(InfrastructureError);
  expect(framework?.closed).toBe(true);
});

test('a client that does not speak adb is dropped, and the device goes on', async () => {
  const { device, out } = await startFixture({ adbdPort: 0 });
  for (const port of [device.port, device.adbdPort ?? 0]) {
    const socket = connect(port, device.host).resume();
    socket.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
    await once(socket, 'close');
  }
  expect(await out('echo alive')).toBe('alive\n');
});
