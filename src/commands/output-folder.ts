import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { Readable } from 'node:stream';
import { CANDIDATES, DIFFS } from '../baseline/store/names.ts';
import { entryAt } from '../common/entry-at.ts';
import { InputError } from '../common/errors.ts';
import { isWithin } from '../common/inside.ts';
import {
  FILE_RECORD,
  filesAt,
  matchesRecord,
  readFileRecord,
  recordFile,
  removeFiles,
} from '../common/output-files.ts';
import { EVENTS_FILE } from '../events/log.ts';
import { MERGED_RUNS } from '../report/saved-runs.ts';
import { EVIDENCE_FOLDER } from '../run/session/evidence.ts';
import type { Settings } from '../settings/settings.ts';
import { refuse } from './output-folder/refuse.ts';
import { beginsAsDothenFile, filesOfUnrecordedRun } from './output-folder/unrecorded.ts';
import { checkWorkbook } from './output-folder/workbook.ts';

const REPORTS = ['results.json', 'summary.md', 'junit.xml', 'report.html'];
const FOLDERS = [CANDIDATES, DIFFS, EVIDENCE_FOLDER, MERGED_RUNS];
/** The Action adds this one. */
const JOB_FILE = 'github.json';
export const PROBE_FILE = 'probe.json';
const FILES_AT_ONCE = 16;
const LOG_PATH = /^(?:merged-runs\/\d+\/)?events\.jsonl$/u;

/** All that dothen writes in an output folder. Reports and events are removed first: a stale pass must not survive. */
export const OUTPUT_ENTRIES = [...REPORTS, EVENTS_FILE, JOB_FILE, PROBE_FILE, ...FOLDERS];

interface Contents {
  /** The files that dothen wrote, in the order of `OUTPUT_ENTRIES`. */
  own: string[];
  /** Files that dothen wrote, and that were changed or replaced since. */
  changed: string[];
}

async function areReportsNewerThanRecord(out: string): Promise<boolean> {
  const [record, ...reports] = await Promise.all([FILE_RECORD, ...REPORTS].map((name) => entryAt(join(out, name))));
  return reports.every((report) => record && report && report.mtimeMs > record.mtimeMs);
}

async function contentsOf(out: string): Promise<Contents> {
  const record = await readFileRecord(out);
  const files: string[] = [];
  for (const name of OUTPUT_ENTRIES) files.push(...(await filesAt(out, name)));
  const matching = Readable.from(files).filter((path: string) => matchesRecord(out, path, record), {
    concurrency: FILES_AT_ONCE,
  });
  const own = new Set<string>(await matching.toArray());

  const isRecorded = (path: string): boolean => record.has(path.normalize());
  const unrecordedRuns = new Set<string>();
  // A log is recorded only when its run ends.
  for (const path of files.filter((each) => !own.has(each) && LOG_PATH.test(each))) {
    if (!(await beginsAsDothenFile(join(out, path), EVENTS_FILE))) continue;
    own.add(path);
    unrecordedRuns.add(posix.dirname(path));
  }
  // Release 1.0.0 replaces the log or all the reports, and leaves the record as it was.
  const isOutdated = (unrecordedRuns.has('.') && isRecorded(EVENTS_FILE)) || (await areReportsNewerThanRecord(out));
  for (const name of [...REPORTS, JOB_FILE].filter((each) => files.includes(each) && !own.has(each))) {
    if ((isRecorded(name) && !isOutdated) || !(await beginsAsDothenFile(join(out, name), name))) continue;
    own.add(name);
    unrecordedRuns.add('.');
  }
  const unknown = files.filter((path) => !own.has(path) && (isOutdated || !isRecorded(path)));
  for (const run of unrecordedRuns) for (const path of await filesOfUnrecordedRun(out, run, unknown)) own.add(path);
  return {
    own: files.filter((path) => own.has(path)),
    changed: files.filter((path) => !own.has(path) && isRecorded(path) && path !== JOB_FILE),
  };
}

/** Those of `names` that hold something other than a folder where one belongs, or a file of dothen's. */
async function occupied(out: string, names: readonly string[], { own }: Contents): Promise<string[]> {
  const found: string[] = [];
  for (const name of [...names, FILE_RECORD]) {
    const entry = await entryAt(join(out, name));
    if (!entry || own.includes(name) || (name === FILE_RECORD && entry.isFile())) continue;
    if (!FOLDERS.includes(name) || !entry.isDirectory()) found.push(name);
  }
  return found;
}

/** Refuses a folder in which new results would overwrite someone else's file. Returns a function that clears it. */
export async function checkOutputFolder(out: string, keeps?: (path: string) => boolean): Promise<() => Promise<void>> {
  const contents = await contentsOf(out);
  refuse(out, [...(await occupied(out, [...REPORTS, EVENTS_FILE, ...FOLDERS], contents)), ...contents.changed]);
  const removeWorkbook = await checkWorkbook(out);
  return async () => {
    await removeWorkbook();
    await removeFiles(
      out,
      contents.own.filter((path) => !keeps?.(path)),
    );
    await writeFile(join(out, FILE_RECORD), '');
    for (const path of contents.own) if (keeps?.(path)) await recordFile(out, path);
  };
}

/** Also refuses a folder that dothen never used and that has, say, an `evidence` of its own: the Action would upload it. */
export async function clearForRun(out: string, keeps?: (path: string) => boolean): Promise<void> {
  if (!(await entryAt(join(out, FILE_RECORD))) && (await contentsOf(out)).own.length === 0) {
    const taken: string[] = [];
    for (const name of [...REPORTS, EVENTS_FILE, ...FOLDERS])
      if ((await filesAt(out, name)).length > 0) taken.push(name);
    refuse(out, taken);
  }
  const clear = await checkOutputFolder(out, keeps);
  await clear();
}

/** Removes the reports alone, so that they can be rebuilt. */
export async function clearReports(out: string): Promise<void> {
  const contents = await contentsOf(out);
  refuse(out, await occupied(out, REPORTS, contents));
  const removeWorkbook = await checkWorkbook(out);
  await removeWorkbook();
  await removeFiles(out, REPORTS);
}

export function rejectOutputInBaselines({ out, baselines }: Settings): void {
  if (!baselines || !isWithin(baselines, out)) return;
  const message = {
    en: 'A run never writes into the baselines. Choose another folder with --out.',
    ja: 'ベースラインのフォルダーには書き込めません。--out で別のフォルダーを指定してください。',
  };
  throw new InputError({ file: out, message });
}
