import { randomUUID } from 'node:crypto';
import { existsSync, renameSync } from 'node:fs';
import { copyFile, link, lstat, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder } from '../../common/make-folder.ts';
import { BaselineError } from './errors.ts';
import { foldersIn, ignoreMissing } from './files.ts';
import { isProfileName } from './names.ts';

// A folder cannot be replaced atomically. So the new one is built in a staging folder, the old one is renamed to a
// backup, and the new one is renamed into place. If accept is killed between the two renames, runs read the backup and
// the next accept restores it.

const STAGING = '.accept';
const BACKUP_PREFIX = 'parked-';

/** By file name: the new contents, or `keep` for a file that stays as it is. */
export type FolderPlan = Map<string, Uint8Array | string | { keep: true }>;

function backupFolder(root: string, profile: string, name: string): string {
  return join(root, STAGING, BACKUP_PREFIX + profile, name);
}

export function currentFolder(root: string, profile: string, name: string): string {
  const [folder, backup] = [join(root, profile, name), backupFolder(root, profile, name)];
  return !existsSync(folder) && existsSync(backup) ? backup : folder;
}

/** A symlink in a checkout could redirect a write outside the baselines folder. */
export async function rejectSymlinks(root: string, ...parts: string[]): Promise<void> {
  for (let depth = 1; depth <= parts.length; depth++) {
    const path = join(root, ...parts.slice(0, depth));
    const stats = await lstat(path).catch(ignoreMissing);
    if (stats && !stats.isDirectory()) throw new BaselineError(path, 'link');
  }
}

/** Restores the backups of an interrupted accept, and removes the staging folder. */
export async function recoverStaging(root: string): Promise<void> {
  await rejectSymlinks(root, STAGING);
  for (const entry of await foldersIn(join(root, STAGING))) {
    const profile = entry.slice(BACKUP_PREFIX.length);
    if (entry.startsWith(BACKUP_PREFIX) && isProfileName(profile)) await restoreBackups(root, profile);
    await discard(root, join(root, STAGING, entry));
  }
  await rm(join(root, STAGING), { recursive: true, force: true });
}

async function restoreBackups(root: string, profile: string): Promise<void> {
  await rejectSymlinks(root, profile);
  for (const name of await foldersIn(backupFolder(root, profile, ''))) {
    if (existsSync(join(root, profile, name))) continue;
    await makeFolder(join(root, profile));
    await rename(backupFolder(root, profile, name), join(root, profile, name));
  }
}

/** The files that the plan keeps come from the folder called `keepFrom`. */
export async function replaceFolder(
  root: string,
  profile: string,
  name: string,
  plan: FolderPlan,
  keepFrom = name,
): Promise<void> {
  const [folder, backup] = [join(root, profile, name), backupFolder(root, profile, name)];
  const draft = join(root, STAGING, randomUUID());
  try {
    await makeFolder(draft);
    await writeFile(join(root, STAGING, '.gitignore'), '*\n');
    for (const [file, contents] of plan) {
      const [old, target] = [join(root, profile, keepFrom, file), join(draft, file)];
      // A hard link leaves the file as it was, times included.
      if (typeof contents === 'object' && 'keep' in contents)
        await link(old, target).catch(() => copyFile(old, target));
      else await writeFile(target, contents, { flush: true });
    }
    await makeFolder(join(root, profile));
    await makeFolder(backupFolder(root, profile, ''));
    // Synchronous, so that no signal handler runs between the two.
    if (existsSync(folder)) renameSync(folder, backup);
    renameSync(draft, folder);
  } finally {
    await recoverStaging(root);
  }
}

/** Returns the names of the files that were in it. */
export async function removeFolder(root: string, profile: string, name: string): Promise<string[]> {
  const files = await readdir(join(root, profile, name));
  await discard(root, join(root, profile, name));
  await recoverStaging(root);
  return files;
}

/** Renamed first, so that a half-deleted folder is never taken for a baseline. */
async function discard(root: string, folder: string): Promise<void> {
  const trash = join(root, STAGING, randomUUID());
  await makeFolder(join(root, STAGING));
  await rename(folder, trash);
  await rm(trash, { recursive: true, force: true });
}
