import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Readable } from 'node:stream';
import { Adb } from '@devicefarmer/adbkit';
import { onTestFinished } from 'vitest';
import type { Clock } from '../../src/common/clock.ts';
import type { InstalledPackage } from '../../src/embedded/framework.ts';
import type { EmbeddedDevice, ServeOptions } from '../../src/embedded/serve.ts';
import { type FakeFramework, fakeApk, serveFakeDevice } from '../support/fake-framework.ts';

type Client = ReturnType<typeof Adb.createClient>;
type DeviceClient = ReturnType<Client['getDevice']>;

export interface Fixture {
  device: EmbeddedDevice;
  framework: FakeFramework;
  client: Client;
  adb: DeviceClient;
  /** Runs a command through shell v2. */
  run: (command: string) => Promise<{ out: string; err: string; exit?: number }>;
  out: (command: string) => Promise<string>;
  /** All the bytes that a service sends. */
  bytes: (service: string) => Promise<Buffer>;
  push: (path: string, content: Buffer) => Promise<void>;
  install: (packageName: string, details?: Partial<InstalledPackage>) => Promise<void>;
}

/** A device on a fake framework with an adbkit client, closed when the test ends. */
export async function startFixture(options: Omit<ServeOptions, 'startFramework'> = {}): Promise<Fixture> {
  const { device, framework } = await serveFakeDevice(options);
  onTestFinished(() => device.close());
  // With no binary to run, adbkit cannot start a real server when the port is closed.
  const client = Adb.createClient({ host: device.host, port: device.port, bin: 'no-such-adb' });
  client.on('error', () => {});
  const adb = client.getDevice(device.serial);
  const bytes: Fixture['bytes'] = async (service) => {
    const connection = await adb.transport();
    connection.write(Buffer.from(Buffer.byteLength(service).toString(16).padStart(4, '0') + service));
    if ((await connection.parser.readAscii(4)) !== 'OKAY') await connection.parser.readError();
    return connection.parser.readAll();
  };
  const run: Fixture['run'] = async (command) => {
    const streams: Buffer[][] = [[], [], [], []];
    for (let rest = await bytes(`shell,v2,raw:${command}`); rest.length > 0; ) {
      const end = 5 + rest.readUInt32LE(1);
      streams[rest.readUInt8(0)]?.push(rest.subarray(5, end));
      rest = rest.subarray(end);
    }
    const [, out, err, exit] = streams.map((chunks) => Buffer.concat(chunks));
    return { out: String(out), err: String(err), exit: exit?.[0] };
  };
  const push: Fixture['push'] = async (path, content) => {
    await once(await adb.push(Readable.from([content], { objectMode: false }), path), 'end');
  };
  const install: Fixture['install'] = async (packageName, details) => {
    await push('/data/local/tmp/app.apk', fakeApk(packageName, details));
    await adb.installRemote('/data/local/tmp/app.apk');
  };
  return {
    device,
    framework,
    client,
    adb,
    bytes,
    run,
    push,
    install,
    out: async (command) => (await run(command)).out,
  };
}

/** A clock that jumps instead of waiting. */
export function jumpingClock(start = Date.UTC(2025, 0, 2, 3, 4, 5, 60)): Clock {
  let now = start;
  return {
    now: () => now,
    sleep: async (ms) => {
      now += ms;
    },
  };
}

/** A loopback port that sends back what it is sent, until the test ends. */
export async function startEcho(): Promise<number> {
  const server = createServer((socket) => socket.on('error', () => {}).pipe(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}
