import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnvironment } from '../support/cli.ts';
import { captureOf, checkpointOf, FILE, filesIn, projectWith, scratchFolder } from './project.ts';

const CHILD = join(import.meta.dirname, 'accept-child.ts');

test('an accept killed at any of its writes leaves the old baseline or the new, and the next one finishes', async () => {
  const [before, after] = [captureOf('¥1,000'), captureOf('¥7,000', [0, 500, 99, 599])];
  const project = await projectWith({ capture: before });
  const folder = dirname(project.find('.yaml'));
  const [saved, old] = [scratchFolder(), filesIn(folder)];
  cpSync(project.baselines, saved, { recursive: true });
  await project.run({ capture: after });
  await project.accept();
  const [fresh, finished] = [filesIn(folder), filesIn(project.baselines)];

  const seen = new Set<string>();
  for (let call = 1; ; call++) {
    rmSync(project.baselines, { recursive: true });
    cpSync(saved, project.baselines, { recursive: true });
    const { signal, status } = spawnSync(process.execPath, [CHILD, String(call)], {
      cwd: project.cwd,
      env: cleanEnvironment(),
    });
    if (status === 0) break;
    expect(signal).toBe('SIGKILL');
    const baseline = await (await project.open({}, 'later')).forScenario(FILE, 1);
    const isOld = await baseline.agrees(checkpointOf(), before);
    expect(await baseline.agrees(checkpointOf(), after)).toBe(!isOld);
    if (existsSync(folder)) expect(filesIn(folder)).toEqual(isOld ? old : fresh);
    seen.add(existsSync(folder) ? `${isOld ? 'old' : 'new'} in place` : 'parked');
    await project.accept();
    expect(filesIn(project.baselines)).toEqual(finished);
  }
  expect([...seen]).toEqual(['old in place', 'parked', 'new in place']);
}, 300_000);

test.skipIf(process.platform === 'win32')('a write that fails leaves the old baseline and says why', async () => {
  const project = await projectWith();
  const old = filesIn(project.baselines);
  await project.run({ capture: captureOf('¥7,000', [0, 500, 99, 599]) });
  // The limit on a file's size lets the text through and stops the PNG part-way.
  const limited = ['-c', 'ulimit -f 2; exec "$0" "$1" 0', process.execPath, CHILD];
  const { stdout } = spawnSync('sh', limited, { cwd: project.cwd, encoding: 'utf8' });
  expect(JSON.parse(stdout)).toMatchObject({
    accepted: [],
    refused: [{ reason: { en: expect.stringContaining('EFBIG') } }],
  });
  expect(filesIn(project.baselines)).toEqual(old);
});
