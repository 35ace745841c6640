import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { InfrastructureError } from '../../src/common/errors.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { fetchArtifacts } from '../../src/embedded/jvm/maven.ts';
import { findJava } from '../../src/embedded/jvm/tools.ts';
import { buildProbeApp, PATIENCE, PROBE, startBench } from '../support/probe-app.ts';

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dothen-test-'));
});
afterEach(() => rm(folder, { recursive: true, force: true }));

test('a missing JDK or Maven is named', async () => {
  const fetchWith = (env: object): Promise<string[]> =>
    fetchArtifacts(['junit:junit:4.13.2'], { env: { DOTHEN_CACHE: folder, ...env } });
  await expect(fetchWith({ PATH: folder })).rejects.toThrow(/needs a JDK 17 or later/);

  const { java } = await findJava(process.env);
  const home = join(await realpath(java), '..', '..');
  const withoutMaven = fetchWith({ JAVA_HOME: home });
  await expect(withoutMaven).rejects.toThrow(/needs Maven/);
  await expect(withoutMaven).rejects.toBeInstanceOf(InfrastructureError);
});

test('the JVM ends and cleans up when its parent is killed', async () => {
  const bench = pathToFileURL(shippedPath('test', 'support', 'probe-app.ts'));
  const script = `await (await import('${bench.href}')).startBench(); console.log('up');`;
  const temporary = join(folder, 'tmp');
  await mkdir(temporary);
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
    env: { ...process.env, TMPDIR: temporary },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const devices = async (): Promise<string[]> =>
    (await readdir(temporary)).filter((name) => name.startsWith('dothen-device-'));
  await Promise.race([once(parent.stdout, 'data'), once(parent, 'exit')]);
  const whileUp = await devices();
  parent.kill('SIGKILL');
  expect(whileUp).toHaveLength(1);
  await vi.waitFor(async () => expect(await devices()).toEqual([]), PATIENCE);
});

test.each(['heap', 'buffer'])('running out of %s memory ends the device, and is no crash', async (button) => {
  const apk = await buildProbeApp();
  const { framework, log, tap } = await startBench();
  onTestFinished(() => framework.close());
  await framework.install([apk]);
  await framework.startActivity({ packageName: PROBE });
  // The device may end before it answers.
  await tap(button).catch((error) => expect(error).toBeInstanceOf(InfrastructureError));
  expect(await framework.ended).toContain('OutOfMemoryError');
  await expect(framework.state()).rejects.toBeInstanceOf(InfrastructureError);
  expect(log.filter(({ buffer }) => buffer === 'crash')).toEqual([]);
});
