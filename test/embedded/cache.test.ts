import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, it, onTestFinished } from 'vitest';
import { bugStackOf, messageOf } from '../../src/common/errors.ts';
import { buildOnce } from '../../src/embedded/jvm/cache.ts';
import { Project } from '../support/project.ts';

const MODULE = new URL('../../src/embedded/jvm/cache.ts', import.meta.url).href;
const ENDLESS_BUILD = `import { buildOnce } from '${MODULE}';
await buildOnce(process.argv[1], () => new Promise(() => { console.log('begun'); process.stdin.resume(); }));`;

it("a build's draft stays while its process lives, and goes once it is killed", async () => {
  const cache = new Project();
  const child = spawn(process.execPath, ['--input-type=module', '--eval', ENDLESS_BUILD, cache.path('entry')]);
  onTestFinished(() => void child.kill());
  await once(child.stdout, 'data');
  const namesAfterUse = async (): Promise<string[]> => {
    await buildOnce(cache.path('entry'), async () => {});
    return readdirSync(cache.root).sort();
  };
  expect(await namesAfterUse()).toEqual([expect.stringContaining('draft'), 'entry']);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(await namesAfterUse()).toEqual(['entry']);
});

it('a draft of release 1.0.0 goes once it is old', async () => {
  const cache = new Project({ 'a.draft-Old123/jar': '', 'a.draft-New123/jar': '' });
  utimesSync(cache.path('a.draft-Old123'), 0, 0);
  await buildOnce(cache.path('a'), async () => {});
  expect(readdirSync(cache.root).sort()).toEqual(['a', 'a.draft-New123']);
});

it.runIf(process.platform === 'linux')('a full disk is explained, with the folder and no stack', async () => {
  const cache = new Project();
  const error = await buildOnce(cache.path('a'), () => writeFile('/dev/full', 'x')).catch((thrown) => thrown);
  expect(messageOf(error).ja).toContain(`ディスクに空きがありません (ENOSPC: ${cache.root})`);
  expect([bugStackOf(error), readdirSync(cache.root)]).toEqual([undefined, []]);
});
