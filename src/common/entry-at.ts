import type { Stats } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { codeOf } from './errors.ts';

/** `lstat`, or undefined if nothing is at `path`. */
export async function entryAt(path: string): Promise<Stats | undefined> {
  return lstat(path).catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error) ?? '')) return undefined;
    throw error;
  });
}
