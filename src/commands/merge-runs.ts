import { copyFile, cp, mkdir, mkdtemp, realpath, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CANDIDATES, DIFFS } from '../baseline/store/names.ts';
import { InputError, type Problem } from '../common/errors.ts';
import { extractZip } from '../common/unzip.ts';
import { EVENTS_FILE } from '../events/log.ts';
import { type CheckedRun, entryAt, findRuns, MERGED_RUNS, noRunIn, readRun } from '../report/saved-runs.ts';
import type { SavedRun } from '../report/types.ts';
import { EVIDENCE_FOLDER } from '../run/session/evidence.ts';

interface MergePaths {
  cwd: string;
  /** A real path, if it exists. */
  out: string;
}

interface Source extends CheckedRun {
  /** A real path. */
  folder: string;
}

/** Empty for `parent` itself, and undefined for a path outside it. */
function pathInside(parent: string, path: string): string | undefined {
  const inner = relative(parent, path).split(sep).join('/');
  return isAbsolute(inner) || `${inner}/`.startsWith('../') ? undefined : inner;
}

function isInside(parent: string, path: string): boolean {
  return pathInside(parent, path) !== undefined;
}

async function runFoldersOf(given: string, { cwd, out }: MergePaths, unpackTo: string): Promise<string[]> {
  const path = await realpath(resolve(cwd, given)).catch(() => undefined);
  if (!path) throw noRunIn(given);
  const isZip = (await stat(path)).isFile();
  if (isZip) await extractZip(path, unpackTo);
  const root = isZip ? unpackTo : path;
  // A search from above `out` would meet the copies that the last merge made.
  const isOwnCopy = (folder: string): boolean => !isInside(out, root) && isInside(join(out, MERGED_RUNS), folder);
  const found = (await findRuns(root)).map((run) => join(root, run)).filter((folder) => !isOwnCopy(folder));
  if (found.length === 0) throw noRunIn(given);
  return found;
}

/** Reads everything before anything is written, and lists every problem. */
async function readSources(given: readonly string[], paths: MergePaths, scratch: string): Promise<Source[]> {
  const sources: Source[] = [];
  const problems: Problem[] = [];
  for (const [index, path] of given.entries()) {
    try {
      for (const folder of await runFoldersOf(path, paths, join(scratch, String(index)))) {
        sources.push({ folder, ...(await readRun(folder)) });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(...problems);
  return sources;
}

async function isFileOrFolder(path: string): Promise<boolean> {
  const entry = await entryAt(path);
  return entry !== undefined && (entry.isFile() || entry.isDirectory());
}

async function copyRun({ folder, evidence }: Source, to: string): Promise<void> {
  for (const path of [EVENTS_FILE, ...evidence]) {
    await mkdir(dirname(join(to, path)), { recursive: true });
    await copyFile(join(folder, path), join(to, path));
  }
  const candidates = join(folder, CANDIDATES);
  if (await isFileOrFolder(candidates))
    await cp(candidates, join(to, CANDIDATES), { recursive: true, filter: isFileOrFolder });
}

/** The path of a run that the user put inside `out`, where it can stay. */
function pathIfInsideOutput(out: string, folder: string): string | undefined {
  return isInside(join(out, MERGED_RUNS), folder) ? undefined : pathInside(out, folder) || undefined;
}

/** What an earlier run or merge left would otherwise be accepted along with these. */
async function clearEarlierResults(out: string): Promise<void> {
  const heldARun = await entryAt(join(out, EVENTS_FILE));
  for (const name of [MERGED_RUNS, ...(heldARun ? [CANDIDATES, DIFFS, EVIDENCE_FOLDER, EVENTS_FILE] : [])]) {
    await rm(join(out, name), { recursive: true, force: true });
  }
}

async function copyRuns(sources: readonly Source[], out: string): Promise<SavedRun[]> {
  const staging = await mkdtemp(join(out, '.merging-'));
  try {
    const runs: SavedRun[] = [];
    await mkdir(join(staging, MERGED_RUNS));
    for (const [index, source] of sources.entries()) {
      const inside = pathIfInsideOutput(out, source.folder);
      const prefix = inside ?? `${MERGED_RUNS}/${index + 1}`;
      if (!inside) await copyRun(source, join(staging, prefix));
      runs.push({ events: source.events, prefix });
    }
    await clearEarlierResults(out);
    await rename(join(staging, MERGED_RUNS), join(out, MERGED_RUNS));
    return runs;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Brings the runs in some folders and zips into `out`, each with its events, evidence and candidates. */
export async function mergeRuns(given: readonly string[], cwd: string, out: string): Promise<SavedRun[]> {
  const scratch = await mkdtemp(join(tmpdir(), 'dothen-report-'));
  try {
    const sources = await readSources(given, { cwd, out: await realpath(out).catch(() => out) }, scratch);
    await mkdir(out, { recursive: true });
    return await copyRuns(sources, await realpath(out));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
