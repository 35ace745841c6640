import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { listen } from '../../src/embedded/adb/channel.ts';

export type Adb = (args: string[], stdin?: string) => Promise<{ out: Buffer; err: string; exit: unknown }>;

/** Keeps a real server away from the user's keys and emulators. */
function isolated(home: string): NodeJS.ProcessEnv {
  const noScanning = { ADB_LOCAL_TRANSPORT_MAX_PORT: '1', ADB_EMU: '0', ADB_MDNS: '0', ADB_USB: '0' };
  return { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...noScanning };
}

/** Given a host, the client never starts a server by itself. */
export function clientOf(port: number, folder: string): Adb {
  return (args, stdin) =>
    new Promise((resolve) => {
      const options = { cwd: folder, env: isolated(folder), encoding: 'buffer', maxBuffer: 64 << 20 } as const;
      const child = execFile('adb', ['-H', '127.0.0.1', '-P', String(port), ...args], options, (error, out, err) =>
        resolve({ out, err: String(err), exit: error?.code ?? 0 }),
      );
      child.stdin?.on('error', () => {}).end(stdin);
    });
}

/** The machine's own adb, as a server on a free port until the test ends. */
export async function startRealServer(folder: string): Promise<Adb & { port: number }> {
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
  return Object.assign(adb, { port: probe.port });
}
