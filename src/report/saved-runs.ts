import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { entryAt } from '../common/entry-at.ts';
import { InputError } from '../common/errors.ts';
import { EVENTS_FILE, readEventLog } from '../events/log.ts';
import type { RunEvent } from '../events/schema.ts';
import { mapEvidence } from './evidence-paths.ts';
import type { SavedRun } from './types.ts';

/** Where a merge keeps the runs that it copied, in its output folder. */
export const MERGED_RUNS = 'merged-runs';

/** Deep enough for a merge's folder inside one of several artifacts. */
const MAX_DEPTH = 4;
const MAX_LOG_MIB = 256;

export interface CheckedRun {
  events: RunEvent[];
  /** The files that the events name, all regular files inside the run's folder. */
  evidence: string[];
}

/** The relative paths of the runs below `folder`, or `['']` if it is one. Links and hidden folders are skipped. */
export async function findRuns(folder: string, depth = MAX_DEPTH): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  if (entries.some(({ name }) => name === EVENTS_FILE)) return [''];
  const names = entries.filter((entry) => depth > 0 && entry.isDirectory()).map(({ name }) => name);
  const found: string[] = [];
  for (const name of names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    for (const path of await findRuns(join(folder, name), depth - 1)) found.push(posix.join(name, path));
  }
  return found;
}

async function checkLog(folder: string): Promise<void> {
  const file = join(folder, EVENTS_FILE);
  const entry = await entryAt(file);
  if (!entry || (entry.isFile() && entry.size <= MAX_LOG_MIB * 2 ** 20)) return;
  const message = {
    en: `This must be a plain file of at most ${MAX_LOG_MIB} MiB, and not a link. Download the run again.`,
    ja: `リンクではない ${MAX_LOG_MIB} MiB 以下の通常のファイルである必要があります。実行結果をダウンロードし直してください。`,
  };
  throw new InputError({ file, message });
}

async function regularFilesAmong(paths: Iterable<string>, folder: string): Promise<Set<string>> {
  const folders = new Map([['.', true]]);
  const isRealFolder = async (path: string): Promise<boolean> => {
    const real =
      folders.get(path) ??
      ((await isRealFolder(posix.dirname(path))) && (await entryAt(join(folder, path)))?.isDirectory() === true);
    folders.set(path, real);
    return real;
  };
  const plain = new Set<string>();
  for (const path of paths) {
    if ((await isRealFolder(posix.dirname(path))) && (await entryAt(join(folder, path)))?.isFile()) plain.add(path);
  }
  return plain;
}

/** Reads an untrusted saved run. Evidence that is absent, or reached through a link, is dropped from it. */
export async function readRun(folder: string): Promise<CheckedRun> {
  await checkLog(folder);
  const events = await readEventLog(folder);
  const named = new Set<string>();
  for (const event of events) mapEvidence(event, (path) => void named.add(path));
  const plain = await regularFilesAmong(named, folder);
  return {
    events: events.map((event) => mapEvidence(event, (path) => (plain.has(path) ? path : undefined))),
    evidence: [...plain],
  };
}

export function noRunIn(file: string): InputError {
  const message = {
    en: 'No saved run is here. Name the output folder of `dothen run`, a folder that holds several, or a zip of one.',
    ja: '保存された実行結果がありません。`dothen run` の出力フォルダー、それらを含むフォルダー、または zip を指定してください。',
  };
  return new InputError({ file, message });
}

/** Every run in or below `folder`, ready for `buildResults`, with evidence paths relative to `folder`. */
export async function readRuns(folder: string): Promise<SavedRun[]> {
  const runs: SavedRun[] = [];
  for (const prefix of await findRuns(folder)) {
    runs.push({ events: (await readRun(join(folder, prefix))).events, prefix });
  }
  if (runs.length === 0) throw noRunIn(folder);
  return runs;
}
