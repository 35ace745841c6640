import { createHash } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../../src/common/errors.ts';
import { extractZip } from '../../src/common/unzip.ts';
import { filesIn, scratchFolder } from './project.ts';

const HELLO = Buffer.from('hello');
const zipOf = (files: Zippable): Buffer => Buffer.from(zipSync(files));

async function extract(zip: Uint8Array, folder = scratchFolder()): Promise<Record<string, Buffer>> {
  writeFileSync(join(folder, 'a.zip'), zip);
  await extractZip(join(folder, 'a.zip'), join(folder, 'out'), { entries: 5, fileBytes: 1000, totalBytes: 1500 });
  return filesIn(join(folder, 'out'));
}

test('deflated, stored and empty files come out as they went in', async () => {
  const zip = zipOf({ 結果: { 'a.txt': HELLO }, stored: [HELLO, { level: 0 }], empty: Buffer.alloc(0) });
  expect(await extract(zip)).toEqual({ '結果/a.txt': HELLO, stored: HELLO, empty: Buffer.alloc(0) });
});

test('files larger than a stream buffer come out whole', async () => {
  const noise = createHash('shake256', { outputLength: 1_500_000 }).update('seed').digest();
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.zip'), zipOf({ deflated: noise, stored: [noise, { level: 0 }] }));
  await extractZip(join(folder, 'a.zip'), join(folder, 'out'));
  expect(Object.values(filesIn(join(folder, 'out'))).map((bytes) => bytes.equals(noise))).toEqual([true, true]);
});

test('a name in UTF-8 is read as such without its flag, as macOS writes it', async () => {
  const zip = zipOf({ 結果: HELLO });
  zip.writeUInt16LE(0, zip.indexOf('PK\x01\x02') + 8);
  expect(await extract(zip)).toEqual({ 結果: HELLO });
});

test.each<[string, Zippable]>([
  ['a parent folder', { ok: HELLO, 'a/../../evil': HELLO }],
  ['backslashes', { '..\\evil': HELLO }],
  ['an absolute path', { '/evil': HELLO }],
  ['a drive', { 'C:evil': HELLO }],
  ['a link', { link: [HELLO, { os: 3, attrs: 0o120777 << 16 }] }],
  ['one huge file', { big: Buffer.alloc(1001) }],
  ['too much in all', { a: Buffer.alloc(900), b: Buffer.alloc(900) }],
  ['too many files', Object.fromEntries(Array.from('abcdef', (name) => [name, HELLO]))],
])('a zip with %s is refused before anything is written', async (_, files) => {
  const folder = scratchFolder();
  await expect(extract(zipOf(files), folder)).rejects.toThrow(InputError);
  expect(readdirSync(folder)).toEqual(['a.zip']);
});

test('a false size, a flipped byte and a cut-off download are refused', async () => {
  const bomb = zipOf({ a: Buffer.alloc(100_000) });
  bomb.writeUInt32LE(10, bomb.indexOf('PK\x01\x02') + 24);
  const flipped = zipOf({ a: [HELLO, { level: 0 }] });
  flipped.write('j', flipped.indexOf(HELLO));
  await expect(extract(bomb)).rejects.toThrow('damaged');
  await expect(extract(flipped)).rejects.toThrow('damaged');
  await expect(extract(flipped.subarray(0, 50))).rejects.toThrow('cut short');
});
