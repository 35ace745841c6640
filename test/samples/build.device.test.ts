import { readFile, stat } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { buildSampleApp } from '../../samples/build.ts';

async function resourceTable(apk: string): Promise<Buffer> {
  return Buffer.from(unzipSync(await readFile(apk))['resources.arsc'] ?? []);
}

it('builds an APK in the form that Android 11 and later accept', async () => {
  const apk = await buildSampleApp();
  const bytes = await readFile(apk);
  expect(Object.keys(unzipSync(bytes))).toEqual(expect.arrayContaining(['AndroidManifest.xml', 'classes.dex']));
  expect(bytes.includes('APK Sig Block 42')).toBe(true);
  // Found as it is only when stored without compression.
  const tableOffset = bytes.indexOf(await resourceTable(apk));
  expect(tableOffset).toBeGreaterThan(0);
  expect(tableOffset % 4).toBe(0);
});

it('keeps a buggy build apart from the good one, and builds neither twice', async () => {
  const good = await buildSampleApp();
  const built = (await stat(good)).mtimeMs;
  const buggy = await buildSampleApp({ patch: 'changed-label' });
  expect((await resourceTable(buggy)).includes('いらっしゃいませ')).toBe(true);
  expect((await resourceTable(good)).includes('いらっしゃいませ')).toBe(false);
  expect((await stat(await buildSampleApp())).mtimeMs).toBe(built);
});
