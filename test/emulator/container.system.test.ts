import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { removeContainer } from '../../src/emulator/teardown.ts';
import { type Engine, type Started, start } from '../support/docker-engine.ts';
import { BUILD_ARGS, openWorkshop, SCRIPTED, UNSWAPPED } from './workshop.ts';

// The real Dockerfile, engine, entry point and adb server. Only the emulator is a stand-in.

const FATAL = 'FATAL   | Not enough space to create userdata partition. Available: 5303.36 MB, need 7372.80 MB.';
const PATIENTLY = { timeout: 200_000, interval: 250 };

let scratch: string;
let product: string;
let engine: Engine;
const running: Started[] = [];

beforeAll(async () => {
  const workshop = await openWorkshop();
  ({ scratch, product, engine } = workshop);
  return () => workshop.close();
});

afterEach(async () => {
  for (const { child } of running.splice(0)) child.kill('SIGKILL');
  for (const name of await containers()) await engine.docker('rm', '--force', name).catch(() => undefined);
  await vi.waitFor(async () => expect(await containers()).toEqual([]), PATIENTLY);
});

async function containers(): Promise<string[]> {
  return (await engine.docker('ps', '--all', '--format', '{{.Names}}')).match(/\S+/g) ?? [];
}

function beside(...command: string[]): Started {
  const started = start([...engine.enter, ...command], engine.env, scratch);
  running.push(started);
  return started;
}

function dothenDevice(...args: string[]): Started {
  const machine = ['--device', 'emulator', '--kvm-device', '/dev/null', '--min-free-disk', '0'];
  return beside(process.execPath, join(product, 'dist', 'cli.js'), 'device', ...machine, ...args);
}

async function untilPrinted(started: Started, text: string): Promise<void> {
  await vi.waitUntil(() => started.output().includes(text) || started.child.exitCode !== null, PATIENTLY);
  expect(started.output()).toContain(text);
}

async function untilIdle(): Promise<string> {
  return vi.waitFor(async () => {
    const [name = ''] = await containers();
    expect(await engine.docker('logs', name)).toContain('| idle');
    return name;
  }, PATIENTLY);
}

describe('the image', () => {
  it("leaves none of its build layers, and keeps another project's", async () => {
    expect(await engine.docker('images', '--quiet', '--filter', 'dangling=true')).toBe('');
    const cache = await engine.docker('system', 'df', '--verbose', '--format', '{{json .BuildCache}}');
    expect(cache).not.toContain('/opt/dothen');
    expect(cache).toContain('another project');
  });

  it('has the SDK and the server, and none of the tools that fetched them', async () => {
    const look =
      'cd /opt/dothen/server; ls *.apk; for tool in adb emulator npm node curl unzip; do type -P $tool; done; :';
    const found = await engine.docker('run', '--rm', '--network=none', '--entrypoint', 'bash', UNSWAPPED, '-c', look);
    expect(found.split('\n').filter((line) => !line.startsWith('WARNING'))).toEqual([
      'appium-uiautomator2-server-debug-androidTest.apk',
      'appium-uiautomator2-server-v10.6.6.apk',
      '/opt/dothen/sdk/platform-tools/adb',
      '/opt/dothen/sdk/emulator/emulator',
    ]);
  });
});

describe('the entry point', () => {
  const run = (...args: string[]): Started => beside('docker', 'run', '--name', 'tried', ...args);

  it("exits with the emulator's status and fatal line, though a child outlives it", async () => {
    const { code, output } = await run(SCRIPTED, '-die-with', FATAL).done;
    expect(code).toBe(7);
    expect(output).toContain(`dothen-emulator: The emulator exited with status 7: ${FATAL}`);
    expect(output).toMatch(/screen 1080x2400@420, arguments .*-accel on .*-gpu swiftshader/);
  });

  it('takes a screen, a proxy and another GPU mode', async () => {
    const settings = ['--env', 'DOTHEN_SCREEN=720x1280@320', '--env', 'DOTHEN_PROXY=proxy.test:3128'];
    const { output } = await run(...settings, SCRIPTED, '-gpu', 'lavapipe', '-die-with', 'ERROR   | no GPU').done;
    expect(output).toMatch(/screen 720x1280@320, arguments .*-http-proxy proxy.test:3128 -gpu lavapipe/);
    expect(output).not.toContain('swiftshader');
    expect(output).toContain('status 7: ERROR   | no GPU');
  });

  it.each([
    ['TERM', 143],
    ['INT', 130],
  ])('passes on SIG%s, and is unhealthy until boot', async (signal, status) => {
    const container = run(SCRIPTED, '-idle');
    await untilIdle();
    await expect(engine.docker('exec', 'tried', 'bash', '/opt/dothen/healthcheck.sh')).rejects.toThrow('no devices');
    await engine.docker('kill', '--signal', signal, 'tried');
    expect(await container.done).toEqual({ code: status, output: expect.stringContaining('got TERM') });
  });

  it('ends when the adb server does', async () => {
    const container = run(SCRIPTED, '-idle');
    await untilIdle();
    await engine.docker('exec', 'tried', 'adb', 'kill-server').catch(() => undefined);
    expect(await container.done).toEqual({ code: 1, output: expect.stringContaining('The adb server stopped.') });
  });
});

describe('dothen', () => {
  it('boots a healthy device on loopback, relays a backend, and removes it on Ctrl-C', async () => {
    const serve = `require('http').createServer((_, r) => r.end('mock backend')).listen(8080, '127.0.0.1')`;
    beside(process.execPath, '-e', serve);
    const cli = dothenDevice('--image-build-args', BUILD_ARGS, '--host-ports', '8080', '--dark-mode');
    await untilPrinted(cli, 'device is ready');
    expect(cli.output()).not.toMatch(/Building|could not|did not/);
    const [name = ''] = await containers();
    const inside = (script: string): Promise<string> => engine.docker('exec', name, 'sh', '-c', script);

    expect(cli.output()).toContain(`adb server: ${await engine.docker('port', name, '5037/tcp')}`);
    expect(await engine.docker('port', name)).toMatch(/^5037\/tcp -> 127\.0\.0\.1:\d+$/);
    expect(await inside('adb shell am get-config')).toMatch(/-ja-rJP-.*-night-/);
    expect(await inside('adb shell getprop persist.sys.timezone')).toBe('Asia/Tokyo');
    expect(await inside('adb shell pm list instrumentation')).toContain('io.appium.uiautomator2.server.test');
    expect(await inside('printf "GET / HTTP/1.0\r\n\r\n" | socat -t 60 - TCP:127.0.0.1:8080')).toContain(
      'mock backend',
    );
    const health = (): Promise<string> => engine.docker('inspect', '--format', '{{.State.Health.Status}}', name);
    await expect.poll(health, PATIENTLY).toBe('healthy');

    cli.child.kill('SIGINT');
    expect((await cli.done).code).toBe(0);
    expect(await containers()).toEqual([]);
  });

  it('tries a failed boot twice, and reports the fatal line and the log', async () => {
    const { code, output } = await dothenDevice('--image', SCRIPTED, '--emulator-args', `-die-with "${FATAL}"`).done;
    expect(code).toBe(3);
    expect(output).toContain('tried once more');
    expect(output).toContain(`failed to boot twice. The emulator exited with status 7: ${FATAL}`);
    expect(output).toContain('INFO    | bye');
    expect(await containers()).toEqual([]);
  });

  it('leaves no container after kill -9, even if the emulator ignores signals', async () => {
    const cli = dothenDevice('--image', SCRIPTED, '--emulator-args', '-stubborn');
    await untilIdle();
    cli.child.kill('SIGKILL');
    await expect.poll(containers, PATIENTLY).toEqual([]);
  });

  it('removes only a container of its own', async () => {
    const cli = dothenDevice('--image', SCRIPTED, '--emulator-args', '-stubborn');
    const ours = await untilIdle();
    cli.child.kill('SIGSTOP');
    await engine.docker('create', '--name', 'dothen-stranger', SCRIPTED);
    for (const name of [ours, ours, 'dothen-stranger']) await removeContainer(name, engine.env);
    expect(await containers()).toEqual(['dothen-stranger']);
  });
});
