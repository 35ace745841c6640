import { randomUUID } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { copyFile, link, lstat, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BaselineError } from './errors.ts';
import { foldersIn, ifAbsent } from './files.ts';
import { isProfileName } from './names.ts';

// A folder cannot be replaced in one system call. So the new one is built aside, the old one is parked, and the new one
// takes its place. If accept dies between those two renames, the parked folder is still the baseline: runs read it,
// and the next accept puts it back.

const WORKSHOP = '.accept';
const PARKED = 'parked-';

/** By file name: the new contents, or `keep` for a file that stays as it is. */
export type FolderPlan = Map<string, Uint8Array | string | { keep: true }>;

function parkedFolder(root: string, profile: string, name: string): string {
  return join(root, WORKSHOP, PARKED + profile, name);
}

export function currentFolder(root: string, profile: string, name: string): string {
  const [folder, parked] = [join(root, profile, name), parkedFolder(root, profile, name)];
  return !existsSync(folder) && existsSync(parked) ? parked : folder;
}

/** A link in a checkout could lead a write out of the baselines. */
export async function refuseLinks(root: string, ...parts: string[]): Promise<void> {
  for (let depth = 1; depth <= parts.length; depth++) {
    const path = join(root, ...parts.slice(0, depth));
    const stats = await lstat(path).catch(ifAbsent);
    if (stats && !stats.isDirectory()) throw new BaselineError(path, 'link');
  }
}

/** Finishes what an interrupted accept left, and clears the workshop. */
export async function tidy(root: string): Promise<void> {
  await refuseLinks(root, WORKSHOP);
  for (const entry of await foldersIn(join(root, WORKSHOP))) {
    const profile = entry.slice(PARKED.length);
    if (entry.startsWith(PARKED) && isProfileName(profile)) await unpark(root, profile);
    await discard(root, join(root, WORKSHOP, entry));
  }
  await rm(join(root, WORKSHOP), { recursive: true, force: true });
}

async function unpark(root: string, profile: string): Promise<void> {
  await refuseLinks(root, profile);
  for (const name of await foldersIn(parkedFolder(root, profile, ''))) {
    if (existsSync(join(root, profile, name))) continue;
    await mkdir(join(root, profile), { recursive: true });
    await rename(parkedFolder(root, profile, name), join(root, profile, name));
  }
}

export async function replaceFolder(root: string, profile: string, name: string, plan: FolderPlan): Promise<void> {
  const [folder, parked] = [join(root, profile, name), parkedFolder(root, profile, name)];
  const draft = join(root, WORKSHOP, randomUUID());
  try {
    await mkdir(draft, { recursive: true });
    await writeFile(join(root, WORKSHOP, '.gitignore'), '*\n');
    for (const [file, contents] of plan) {
      const [old, target] = [join(folder, file), join(draft, file)];
      // A hard link leaves the file as it was, times included.
      if (typeof contents === 'object' && 'keep' in contents)
        await link(old, target).catch(() => copyFile(old, target));
      else await writeFile(target, contents, { flush: true });
    }
    await mkdir(join(root, profile), { recursive: true });
    await mkdir(parkedFolder(root, profile, ''), { recursive: true });
    // Synchronous, so that no signal handler runs between the two.
    if (existsSync(folder)) renameSync(folder, parked);
    renameSync(draft, folder);
  } finally {
    await tidy(root);
  }
}

/** Returns the names of the files that were in it. */
export async function removeFolder(root: string, profile: string, name: string): Promise<string[]> {
  const files = await readdir(join(root, profile, name));
  await discard(root, join(root, profile, name));
  await tidy(root);
  return files;
}

/** Renamed first, so that a half-deleted folder is never taken for a baseline. */
async function discard(root: string, folder: string): Promise<void> {
  const rubbish = join(root, WORKSHOP, randomUUID());
  await mkdir(join(root, WORKSHOP), { recursive: true });
  await rename(folder, rubbish);
  await rm(rubbish, { recursive: true, force: true });
}
