import { stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskMessageOf } from './disk-errors.ts';
import { InputError, messageOf } from './errors.ts';
import { makeFolder } from './make-folder.ts';
import { withZipEntries, type ZipEntry } from './zip.ts';

export interface ZipLimits {
  entries: number;
  fileBytes: number;
  totalBytes: number;
}

const LIMITS: ZipLimits = { entries: 200_000, fileBytes: 256 * 2 ** 20, totalBytes: 2 ** 31 - 1 };

/**
 * Extracts an untrusted zip into `folder`, which should be empty. Names and sizes are checked before anything is
 * written, only regular files are created, and none is overwritten.
 */
export async function extractZip(file: string, folder: string, limits = LIMITS): Promise<void> {
  try {
    if ((await stat(file)).size > limits.totalBytes) throw new Error(`it is over ${limits.totalBytes} bytes`);
    await withZipEntries(file, (entries) => extractEntries(entries, folder, limits), limits.entries);
  } catch (error) {
    if (diskMessageOf(error)) throw error;
    const why = messageOf(error).en;
    const message = {
      en: `This zip cannot be unpacked (${why}). Download the run's artifact again.`,
      ja: `この zip は展開できません (${why})。実行のアーティファクトをダウンロードし直してください。`,
    };
    throw new InputError({ file, message });
  }
}

async function extractEntries(entries: readonly ZipEntry[], folder: string, limits: ZipLimits): Promise<void> {
  const files = entries.filter(({ name }) => !name.endsWith('/'));
  checkNamesAndSizes(files, limits);
  await makeFolder(folder);
  for (const entry of files) {
    const target = join(folder, entry.name);
    await makeFolder(dirname(target));
    await writeFile(target, await entry.read(), { flag: 'wx' });
  }
}

function checkNamesAndSizes(entries: readonly ZipEntry[], limits: ZipLimits): void {
  let total = 0;
  for (const { name, isSymlink, size } of entries) {
    // Windows drops a name's trailing dots and spaces, and reads a colon as a drive.
    const escapes = name.startsWith('/') || name.split('/').some((part) => /^\.[. ]+$|[:\p{Cc}]/u.test(part));
    if (escapes || isSymlink) throw new Error(`${JSON.stringify(name)} leads outside its folder`);
    total += size;
    if (size > limits.fileBytes || total > limits.totalBytes) throw new Error('it unpacks to more than is allowed');
  }
}
