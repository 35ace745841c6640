import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { findCandidates } from '../../src/baseline/accept/candidates.ts';
import { report, writeReports } from '../../src/commands/report.ts';
import { InputError } from '../../src/common/errors.ts';
import { buildResults } from '../../src/report/results.ts';
import { failedStep, PROFILE_NAME, runEvents, saveRun } from '../support/events.ts';

let cwd: string;
beforeEach(async () => {
  cwd = await mkdtemp(join(tmpdir(), 'dothen-report-test-'));
});
afterEach(() => rm(cwd, { recursive: true, force: true }));

const read = (path: string): Promise<string> => readFile(join(cwd, path), 'utf8');
const failedRun = runEvents([{ file: 'a', steps: [failedStep()] }], { language: 'ja' });

async function put(path: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(dirname(join(cwd, path)), { recursive: true });
  await writeFile(join(cwd, path), contents);
}

async function saveShards(...folders: string[]): Promise<void> {
  for (const [at, folder] of folders.entries()) {
    const shard = { index: at + 1, total: folders.length, suite: 'digest' };
    await saveRun(join(cwd, folder), runEvents([{ file: `s${at}`, lastPicture: 'evidence/last.png' }], { shard }));
    await put(`${folder}/evidence/last.png`, `picture ${at}`);
    await put(`${folder}/candidates/${PROFILE_NAME}/s${at}-0123456789/candidate.json`, '{}');
  }
}

/** All of two shards is in `out`, once, and still is when the report is rebuilt there. */
async function expectMerged(dirs: string[], given?: string): Promise<void> {
  const first = await report(dirs, { cwd, out: given });
  const again = await report([first.out], { cwd });
  for (const { results, out, problems } of [first, again]) {
    expect([results.exitCode, out, problems]).toEqual([0, join(cwd, given ?? 'dothen-results'), []]);
    const pictures = results.scenarios.map(({ lastPicture = '' }) => readFile(join(out, lastPicture), 'utf8'));
    expect(await Promise.all(pictures)).toEqual(['picture 0', 'picture 1']);
    expect((await findCandidates(out)).candidates.map(({ name }) => name).sort()).toEqual([
      's0-0123456789',
      's1-0123456789',
    ]);
  }
}

describe('one output folder', () => {
  it("is rebuilt in place, in the run's language or another", async () => {
    await saveRun(join(cwd, 'run'), failedRun);
    expect(await report(['run'], { cwd })).toMatchObject({ out: join(cwd, 'run'), results: { exitCode: 1 } });
    expect(await read('run/summary.md')).toMatch(/不合格[\s\S]*src="evidence\/failed.png"/);
    await report(['run'], { cwd, language: 'en' });
    for (const name of ['results.json', 'junit.xml']) expect(await read(`run/${name}`)).toContain('Nothing on screen');
  });

  it('is never green when a kill cut its log short, or left it empty', async () => {
    await saveRun(join(cwd, 'cut'), runEvents([{ file: 'a' }]).slice(0, -1));
    await appendFile(join(cwd, 'cut/events.jsonl'), '{"type":"run-fini');
    await put('empty/events.jsonl', '');
    for (const folder of ['cut', 'empty']) expect((await report([folder], { cwd })).results.exitCode).toBe(3);
  });

  it('is not enough when it is one shard of two', async () => {
    await saveShards('a', 'b');
    expect((await report(['a'], { cwd })).results.exitCode).toBe(3);
  });

  it('gets the other reports when one cannot be written', async () => {
    await mkdir(join(cwd, 'out/summary.md'), { recursive: true });
    const problems = await writeReports(buildResults([{ events: failedRun }]), {
      out: join(cwd, 'out'),
      language: 'en',
    });
    expect(problems.map(({ file }) => file)).toEqual([join(cwd, 'out/summary.md')]);
    expect(await read('out/junit.xml')).toContain('<failure');
  });
});

describe('a merge', () => {
  it.each<[string, string[], string[], string?]>([
    ['several folders', ['a', 'b'], ['a', 'b'], 'merged'],
    ['their parent', ['all/a', 'all/b/dothen-results'], ['all']],
    ['folders that are in the output folder already', ['dothen-results/a', 'dothen-results/b'], ['dothen-results']],
    ['folders of which one is the output folder', ['dothen-results', 'b'], ['dothen-results', 'b']],
  ])('takes %s', async (_, folders, dirs, out) => {
    await saveShards(...folders);
    await expectMerged(dirs, out);
  });

  it('does not take its own copies for more shards', async () => {
    await saveShards('a', 'b');
    await expectMerged(['.']);
    await expectMerged(['.']);
  });

  it('takes zips', async () => {
    await saveShards('a', 'b');
    const names = ['events.jsonl', 'evidence/last.png', `candidates/${PROFILE_NAME}/s1-0123456789/candidate.json`];
    const files = await Promise.all(names.map(async (name) => [name, await readFile(join(cwd, 'b', name))]));
    await put('b.zip', zipSync(Object.fromEntries(files)));
    await expectMerged(['a', 'b.zip']);
  });

  it("replaces an earlier run's results, and nothing else", async () => {
    await saveShards('a', 'b');
    await saveRun(join(cwd, 'dothen-results'), failedRun);
    await put(`dothen-results/candidates/${PROFILE_NAME}/stale-0123456789/candidate.json`, '{}');
    await put('dothen-results/mine.txt', 'mine');
    await expectMerged(['a', 'b']);
    expect(await read('dothen-results/mine.txt')).toBe('mine');
  });

  it('lists every bad input, and writes nothing', async () => {
    await saveShards('a');
    await put('other/notes.txt', 'text');
    await put('damaged/events.jsonl', 'what\n');
    const error = await report(['a', 'absent', 'other', 'other/notes.txt', 'damaged'], { cwd }).catch(
      (thrown) => thrown,
    );
    expect(error).toBeInstanceOf(InputError);
    expect(error.problems).toHaveLength(4);
    expect(existsSync(join(cwd, 'dothen-results'))).toBe(false);
  });
});

describe('a folder that nobody vouches for', () => {
  beforeEach(async () => {
    await saveRun(join(cwd, 'run'), failedRun);
    await put('outside/failed.png', 'private');
  });

  async function linkOut(path: string, to: string): Promise<void> {
    await rm(join(cwd, path), { recursive: true, force: true });
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await symlink(join(cwd, to), join(cwd, path));
  }

  it.each([
    ['run/evidence', 'outside'],
    ['run/evidence/failed.png', 'outside/failed.png'],
  ])('shows and copies nothing through a link at %s', async (path, to) => {
    await linkOut(path, to);
    await linkOut('run/candidates/link', 'outside');
    for (const out of [undefined, 'copy']) {
      expect((await report(['run'], { cwd, out })).results.scenarios[0]?.steps[0]?.picture).toBeUndefined();
    }
    expect((await readdir(join(cwd, 'copy'), { recursive: true })).join()).not.toMatch(/failed|link/);
  });

  it('is not written through a link', async () => {
    await linkOut('run/results.json', 'outside/failed.png');
    await expect(report(['run'], { cwd })).rejects.toThrow(/holds results\.json/);
    expect(await read('outside/failed.png')).toBe('private');
  });

  it('is refused when its log is a link, or names a path outside', async () => {
    await put('climbs/events.jsonl', (await read('run/events.jsonl')).replaceAll('evidence/', '../outside/'));
    await linkOut('linked/events.jsonl', 'run/events.jsonl');
    for (const folder of ['climbs', 'linked']) await expect(report([folder], { cwd })).rejects.toThrow(InputError);
  });
});
