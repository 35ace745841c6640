import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { boundsOf } from '../../src/common/geometry.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { decodePng } from '../../src/image/decode.ts';
import { OcrEngine } from '../../src/ocr/engine.ts';
import { linesIn } from '../../src/ocr/lines.ts';
import { Project } from '../support/project.ts';
import { FakeClock } from '../support/scripted-device.ts';
import { savedFile } from './saved-device.ts';

const picture = decodePng(savedFile('canvas-dark.png'));
const TITLE = linesIn({ picture, dp: 2 }, { ...boundsOf(picture), top: 50, bottom: 120 });
const { signal } = new AbortController();

/** Stands in for `npm pack --ignore-scripts NAME@VERSION`. */
const PACK = `name=\${3%@*}; from='${shippedPath('node_modules')}'/$name; mkdir package
case $name in @*) cp -R "$from/4.0.0_best_int" package;; *) cp "$from"/package.json "$from"/*-simd-lstm.* package;; esac`;
const ARCHIVE = 'tar -cf - package | gzip -1 > "$(echo "$3" | sed -e "s/^@//" -e "s,[/@],-,g").tgz"';

/** An install with no node_modules, whose cache is inside a project of ES modules. */
function bareInstall(npm: string) {
  const { root } = new Project({ 'package.json': '{ "type": "module" }', calls: '' });
  writeFileSync(join(root, 'npm'), `#!/bin/sh\necho "$3" >> '${root}/calls'\n${npm}`);
  chmodSync(join(root, 'npm'), 0o755);
  const env = { DOTHEN_CACHE: join(root, 'cache'), PATH: `${root}:${process.env.PATH}` };
  return {
    start: () => {
      const engine = new OcrEngine({ cwd: root, env, clock: new FakeClock(), signal }, root);
      onTestFinished(() => engine.close());
      return engine;
    },
    calls: () => readFileSync(join(root, 'calls'), 'utf8').split('\n').filter(Boolean),
  };
}

async function titleBy(engine: OcrEngine): Promise<string> {
  return (await engine.read(TITLE, ['eng'], signal)).flatMap((glyphs) => glyphs.map(({ text }) => text)).join('');
}

it('fetches only what is needed, once, and can be stopped while it reads', async () => {
  const { start, calls } = bareInstall(`${PACK}\n${ARCHIVE}`);
  await start().prepare(['eng']);
  const engine = start();
  await engine.prepare(['eng']);
  expect(calls()).toEqual(['tesseract.js-core@7.0.0', '@tesseract.js-data/eng@1.0.0']);

  const interruption = new AbortController();
  const reading = engine.read(TITLE, ['eng'], interruption.signal);
  setImmediate(() => interruption.abort(new Error('interrupted')));
  await expect(reading).rejects.toThrow('interrupted');
  expect(await titleBy(engine)).toBe('canvas');
});

it('refuses files that differ from the pinned ones', async () => {
  const { start } = bareInstall(`${PACK}\necho >> package/tesseract-core-simd-lstm.js\n${ARCHIVE}`);
  await expect(titleBy(start())).rejects.toThrow(/Cannot get the OCR data.*wrong SHA-256/);
});

it('asks a registry that is out of reach only once in a run', async () => {
  const { start, calls } = bareInstall('echo "npm error code ENOTFOUND" >&2; exit 1');
  const engine = start();
  await expect(titleBy(engine)).rejects.toThrow('ENOTFOUND');
  await expect(titleBy(engine)).rejects.toThrow('ENOTFOUND');
  expect(calls()).toHaveLength(1);
});
