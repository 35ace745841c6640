import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFile, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { removeAbandonedDrafts, withDraft } from './drafts.ts';
import type { Environment } from './host.ts';
import { cachePath } from './locations.ts';

/** Files in one folder of an npm package, which the bundle does not hold. */
export interface NpmFiles {
  packageName: string;
  version: string;
  /** The folder inside the package, with forward slashes. */
  folder: string;
  /** The SHA-256 of each file, by its name. */
  hashes: Readonly<Record<string, string>>;
  /** The folder's name in dothen's cache. */
  cacheName: string;
}

/**
 * A folder that holds the files, with their hashes checked: in node_modules, or else in the cache, where they are
 * downloaded once. npm does the download, so the user's registry, proxy and credentials apply.
 */
export async function obtainNpmFiles(
  files: NpmFiles,
  env: Environment,
  signal: AbortSignal,
  installedAt: string,
): Promise<string> {
  const cached = cachePath(env, files.cacheName);
  await removeAbandonedDrafts(cached);
  for (const folder of [...moduleFolders(files, installedAt), cached]) {
    if (await holdsNpmFiles(folder, files)) return folder;
  }
  await download(files, cached, env, signal);
  return cached;
}

export async function holdsNpmFiles(folder: string, { hashes }: NpmFiles): Promise<boolean> {
  for (const [name, sha256] of Object.entries(hashes)) {
    const bytes = await readFile(join(folder, name)).catch(() => undefined);
    if (!bytes || createHash('sha256').update(bytes).digest('hex') !== sha256) return false;
  }
  return true;
}

/** Where Node would look. Importing the package instead would give paths that the bundler has broken. */
function moduleFolders(files: NpmFiles, from: string): string[] {
  const here = join(from, 'node_modules', files.packageName, files.folder);
  return dirname(from) === from ? [here] : [here, ...moduleFolders(files, dirname(from))];
}

async function download(files: NpmFiles, folder: string, env: Environment, signal: AbortSignal): Promise<void> {
  const { packageName, version } = files;
  const names = Object.keys(files.hashes);
  await withDraft(folder, async (draft) => {
    // On Windows npm is a batch file, which only a shell can start.
    const options = { cwd: draft, env, signal, timeout: 180_000, shell: process.platform === 'win32' };
    await promisify(execFile)('npm', ['pack', '--ignore-scripts', `${packageName}@${version}`], options);
    const archive = `${packageName.replace('@', '').replace('/', '-')}-${version}.tgz`;
    const members = names.map((name) => ['package', files.folder, name].filter(Boolean).join('/'));
    await promisify(execFile)('tar', ['-xzf', archive, ...members], options);
    const unpacked = join(draft, 'package', files.folder);
    if (!(await holdsNpmFiles(unpacked, files))) throw new Error('wrong SHA-256');
    for (const name of names) await rename(join(unpacked, name), join(folder, name));
  });
}
