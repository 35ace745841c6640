import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { BaselineError } from '../../src/baseline/store/errors.ts';
import { decodePng } from '../../src/image/decode.ts';
import { encodePng } from '../../src/image/encode.ts';
import { painted, pixelAt, withNoise } from '../image/pictures.ts';
import { captureOf, checkpointOf, FILE, filesIn, Project, projectWith } from './project.ts';

test('a checkpoint is new until accepted, and a run never writes into the baselines', async () => {
  const project = new Project();
  expect(await project.run()).toMatchObject({ status: 'new', outcome: 'new' });
  expect(existsSync(project.baselines)).toBe(false);
  await project.accept();
  const before = filesIn(project.baselines);
  expect(await project.run()).toMatchObject({ status: 'same', outcome: 'same', layers: [] });
  await project.run({ capture: captureOf('other', [0, 500, 9, 509]) });
  expect(filesIn(project.baselines)).toEqual(before);
});

test('one digit is caught by text alone and by pixels alone, with evidence', async () => {
  const project = await projectWith();
  const byText = await project.run({ capture: captureOf('¥7,000') });
  expect(byText).toMatchObject({ status: 'changed', layers: ['text'], textDiff: '-text "¥1,000"\n+text "¥7,000"' });
  const byPixels = await project.run({ capture: captureOf('¥1,000', [40, 120, 52, 123]) });
  expect(byPixels).toMatchObject({
    status: 'changed',
    outcome: 'changed',
    layers: ['pixels'],
    changedPixels: 36,
    actual: 'step.png',
  });
  const evidence = (path = ''): Buffer => readFileSync(join(project.cwd, 'out', path));
  expect(pixelAt(decodePng(evidence(byPixels.diff)), 41, 121)).toEqual([255, 0, 48, 255]);
  expect(evidence(byPixels.baseline)).toEqual(readFileSync(project.find('.png')));
  expect(byPixels.signature).not.toBe(byText.signature);
});

test('noise passes, while a slight tint or another size does not', async () => {
  const project = await projectWith();
  const { screen, picture } = captureOf('¥1,000');
  expect((await project.run({ capture: { screen, picture: withNoise(picture, 2) } })).status).toBe('same');
  expect((await project.run({ capture: captureOf('¥1,000', [0, 900, 50, 950, 246]) })).status).toBe('changed');
  const rotated = painted({ width: picture.height, height: picture.width });
  expect((await project.run({ capture: { screen, picture: rotated } })).status).toBe('changed');
});

test('only the chosen layers are stored and compared, and a layer added later is new', async () => {
  const checkpoint = { layers: ['text'] } as const;
  const project = await projectWith({ checkpoint });
  expect(Object.keys(filesIn(project.baselines)).filter((file) => file.endsWith('.png'))).toEqual([]);
  expect((await project.run({ checkpoint, capture: captureOf('¥1,000', [0, 500, 99, 599]) })).status).toBe('same');
  expect(await project.run()).toMatchObject({ status: 'new', outcome: 'changed' });
});

test('a later attempt replaces the candidate and keeps the evidence', async () => {
  const project = await projectWith();
  const baselines = await project.open();
  const [changed, plain] = [captureOf('¥7,000', [0, 500, 9, 509]), captureOf('¥1,000')];
  const first = await baselines.forScenario(FILE, 1);
  expect([await first.agrees(checkpointOf(), plain), await first.agrees(checkpointOf(), changed)]).toEqual([
    true,
    false,
  ]);
  expect([first.storedVersion(checkpointOf()), first.storedVersion({ key: 'other' })]).toEqual([2, undefined]);
  const { diff = 'none' } = await first.compare(checkpointOf(), changed, 'step.png');
  await baselines.forScenario(FILE, 2);
  expect(existsSync(join(project.cwd, 'out', diff))).toBe(true);
  expect(Object.keys(filesIn(join(project.cwd, 'out/candidates')))).toEqual([expect.stringMatching(/candidate.json$/)]);
});

describe('stored files', () => {
  const LFS = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n';
  const conflict = (text: string): string => `${text}<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n`;

  test.each<[string, string, (text: string) => string]>([
    ['.png', 'Git LFS pointer', () => LFS],
    ['.png', 'corrupt', (text) => text.slice(0, 100)],
    ['.txt', 'conflict markers', conflict],
    ['.txt', 'corrupt', () => ''],
    ['.txt', 'newer format', (text) => text.replace('text 2', 'text 3')],
    ['.yaml', 'conflict markers', conflict],
    ['.yaml', 'newer format', (text) => text.replace(/version: \d+/, 'version: 99')],
    ['.yaml', 'corrupt', (text) => text.slice(0, 60)],
    ['.yaml', 'corrupt', (text) => text.replace(FILE, 'scenarios/other.yaml')],
  ])('a bad %s is named: %s', async (ending, words, damage) => {
    const project = await projectWith();
    const file = project.find(ending);
    project.edit(file, damage);
    const running = project.run();
    await expect(running).rejects.toThrow(BaselineError);
    await expect(running).rejects.toThrow(file);
    await expect(running).rejects.toThrow(words);
  });

  test.each(['.png', '.txt', '.yaml'])('a missing %s is named', async (ending) => {
    const project = await projectWith();
    const file = project.find(ending);
    rmSync(file);
    await expect(project.run()).rejects.toThrow(`${file} is missing`);
  });

  test('CRLF line ends and an optimised PNG still match, and accept leaves them be', async () => {
    const project = await projectWith();
    for (const ending of ['.txt', '.yaml']) project.edit(project.find(ending), (text) => text.replaceAll('\n', '\r\n'));
    const png = project.find('.png');
    writeFileSync(png, PNG.sync.write(PNG.sync.read(readFileSync(png)), { colorType: 2, filterType: 1 }));
    expect(await project.run()).toMatchObject({ status: 'same', outcome: 'same' });
    expect(await project.accept()).toMatchObject({ unchanged: [FILE], written: [] });
  });

  test('a swapped PNG is noticed although its digest was left alone', async () => {
    const project = await projectWith();
    writeFileSync(project.find('.png'), await encodePng(captureOf('', [0, 500, 9, 509]).picture));
    expect((await project.run()).layers).toEqual(['pixels']);
  });
});

describe('profiles', () => {
  test('another profile is one message', async () => {
    const project = await projectWith();
    expect((await project.open()).mismatch).toBeUndefined();
    const other = await project.open({ darkMode: true, fontScale: 1.3 }, 'out', 'free');
    expect(other.profileName).toBe('pixel-6-api34-1080x2400-420dpi-ja-jp-dark-font130--free');
    expect(other.mismatch?.en).toContain('only for pixel-6-api34-1080x2400-420dpi-ja-jp.');
  });

  test.each([{ build: 'build-2' }, { timeZone: 'UTC' }])(
    'after a change to %o scenarios are new, and can be accepted',
    async (profile) => {
      const project = await projectWith();
      expect((await project.open(profile)).mismatch?.ja).toContain(Object.values(profile).join());
      expect(await project.run({ profile, capture: captureOf('other') })).toMatchObject({
        status: 'new',
        outcome: 'new',
      });
      expect((await project.accept({ newOnly: true })).accepted).toEqual([FILE]);
      expect((await project.open(profile)).mismatch).toBeUndefined();
    },
  );
});

test('awkward scenario paths each get a safe folder of their own', async () => {
  const files = [
    '../../x.yaml',
    '/x.yaml',
    'X.yaml',
    'x.yaml',
    'x.yml',
    'con',
    'a:b?*.yaml',
    '..',
    `${'長'.repeat(300)}.yaml`,
  ];
  const project = new Project();
  for (const file of files) await project.run({ file, checkpoint: { layers: ['text'], sentence: '../<a>|"b".' } });
  expect((await project.accept()).accepted.toSorted()).toEqual(files.toSorted());
  const paths = Object.keys(filesIn(project.baselines));
  expect(new Set(paths.map((path) => dirname(path).toLowerCase())).size).toBe(files.length);
  for (const path of paths) expect(path).toMatch(/^[\w-]+\/[\p{L}\d-]{10,47}\/[\p{L}\d-]+\.(txt|yaml)$/u);
});
