import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { entryAt } from '../report/saved-runs.ts';

export const MANIFEST_FILE = 'github.json';
const MAX_BYTES = 4096;

/** A path that stays inside the folder that it starts from. */
export function staysInside(path: string): boolean {
  return !/^\/|^\.\.(\/|$)|[\\:\p{Cc}]/u.test(posix.normalize(path));
}

const manifestSchema = z.object({
  /** The project's root, from the repository's. Empty if they are the same. */
  root: z.string().refine(staysInside).catch(''),
  job: z.string().optional(),
  step: z.string().optional(),
  /** How many jobs its matrix has. */
  matrixSize: z.number().int().optional(),
});

/** What an artifact says of the job that made it, beyond the run's events. */
export type Manifest = z.infer<typeof manifestSchema>;

export async function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const file = join(folder, MANIFEST_FILE);
  await rm(file, { force: true });
  await writeFile(file, JSON.stringify(manifest), { flag: 'wx' });
}

/** One that is absent or malformed says nothing. */
export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST_FILE);
  const entry = await entryAt(file);
  if (!entry?.isFile() || entry.size > MAX_BYTES) return { root: '' };
  try {
    return manifestSchema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch {
    return { root: '' };
  }
}
