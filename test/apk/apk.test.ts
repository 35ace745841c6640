import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { readApk } from '../../src/apk/read.ts';
import { resolveApks } from '../../src/apk/resolve.ts';
import { InputError } from '../../src/common/errors.ts';
import { shippedPath } from '../../src/common/locations.ts';

const API_DEMOS = shippedPath('node_modules/android-apidemos/apks/ApiDemos-debug.apk');
const whole = readFileSync(API_DEMOS);
const MANIFEST = 'AndroidManifest.xml';
const manifest = Buffer.from(unzipSync(whole, { filter: ({ name }) => name === MANIFEST })[MANIFEST] ?? []);
const empty = new Uint8Array();
const base = zipSync({ [MANIFEST]: manifest });

/** The same manifest with its `versionName` attribute renamed, in the string pool, to `split`. */
function splitFor(abi: string): Uint8Array {
  const patched = Buffer.from(manifest);
  patched.write('\x05split\0', patched.indexOf('\x0bversionName\0', 0, 'utf16le'), 'utf16le');
  return zipSync({ [MANIFEST]: patched, [`lib/${abi}/libapp.so`]: empty });
}

function project(files: Record<string, Uint8Array | string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'dothen-apk-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('reads a real APK', async () => {
  const apk = await readApk(API_DEMOS);
  expect(apk).toMatchObject({ packageName: 'io.appium.android.apis', minSdk: 17, abis: [] });
  expect(apk.split ?? apk.label).toBeUndefined();
});

test.each([
  ['is not an APK', 'hello'],
  ['is not an APK', ''],
  ['is not an APK', zipSync({ 'notes.txt': empty })],
  ['Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:00\n'],
  ['app bundle', zipSync({ 'base/manifest/AndroidManifest.xml': empty })],
  ['Unzip it', zipSync({ 'app.apk': base })],
  ['cut short or damaged', whole.subarray(0, 100_000)],
  ['cut short or damaged', zipSync({ [MANIFEST]: manifest.subarray(0, 200) })],
])('refuses a file, saying "%s"', async (words, content) => {
  const path = join(project({ 'app.apk': content }), 'app.apk');
  await expect(readApk(path)).rejects.toThrow(InputError);
  await expect(readApk(path)).rejects.toThrow(new RegExp(`app\\.apk: .*${words}`));
});

test('a glob gathers a base and its splits, the base first and each once', async () => {
  const cwd = project({ 'out/a.apk': splitFor('x86_64'), 'out/b.apk': splitFor('arm64-v8a'), 'out/main.apk': base });
  expect(await resolveApks(['**/*.apk', 'out/a.apk'], cwd)).toMatchObject({
    abis: ['arm64-v8a', 'x86_64'],
    paths: ['main.apk', 'a.apk', 'b.apk'].map((name) => join(cwd, 'out', name)),
  });
  await expect(resolveApks(['out/a.apk'], cwd)).rejects.toThrow('no base APK');
});

test('a path with brackets and spaces is taken as it is', async () => {
  const cwd = project({ 'my [v1]/app (1).apk': base });
  for (const pattern of ['my [v1]/app (1).apk', 'my [v1]']) {
    expect((await resolveApks([pattern], cwd)).paths).toEqual([join(cwd, 'my [v1]/app (1).apk')]);
  }
});

test('several bases are listed, and so is every pattern with no match', async () => {
  const cwd = project({ 'debug.apk': base, 'release.apk': base });
  await expect(resolveApks([join(cwd, '*.apk')], cwd)).rejects.toThrow(/2 apps match.*debug\.apk.*release\.apk/s);
  await expect(resolveApks(['a/*.apk', 'b.apk'], cwd)).rejects.toThrow(/matches a\/\*\.apk.*matches b\.apk/s);
});
