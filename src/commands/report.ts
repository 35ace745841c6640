import { mkdir, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import { InputError, messageOf, type Problem } from '../common/errors.ts';
import type { Locale } from '../common/message.ts';
import { EVENTS_FILE } from '../events/log.ts';
import { acceptCommand, DEFAULT_OUT } from '../report/accept-advice.ts';
import { renderHtml } from '../report/html/render.ts';
import { renderJson } from '../report/json.ts';
import { renderJunit } from '../report/junit.ts';
import { renderMarkdown } from '../report/markdown/render.ts';
import { buildResults } from '../report/results.ts';
import { entryAt, MERGED_RUNS, readRuns } from '../report/saved-runs.ts';
import type { Results } from '../report/types.ts';
import { mergeRuns } from './merge-runs.ts';

export interface WriteOptions {
  out: string;
  language: Locale;
  /** Where the accept command in the reports will be typed. By default, beside `out`. */
  cwd?: string;
}

export interface ReportOptions {
  cwd: string;
  out?: string;
  /** By default, the run's own. */
  language?: Locale;
}

export interface Report {
  results: Results;
  /** Absolute. */
  out: string;
  /** The reports that could not be written. */
  problems: Problem[];
}

/** So that summary.md can be used as a job summary. */
const SUMMARY_BYTES = 1_000_000;

function commandToAccept(results: Results, { out, cwd }: WriteOptions): string {
  return acceptCommand(results, cwd === undefined ? basename(out) : relative(cwd, out).split(sep).join('/') || '.');
}

function renderSummary(results: Results, options: WriteOptions): string {
  return renderMarkdown(results, {
    language: options.language,
    maxBytes: SUMMARY_BYTES,
    pictureUrl: (path) => path.split('/').map(encodeURIComponent).join('/'),
    acceptCommand: commandToAccept(results, options),
  });
}

const FORMATS: Record<string, (results: Results, options: WriteOptions) => string | Iterable<string>> = {
  'results.json': (results, { language }) => renderJson(results, language),
  'summary.md': renderSummary,
  'junit.xml': (results, { language }) => renderJunit(results, language),
  'report.html': (results, options) =>
    renderHtml(results, { ...options, acceptCommand: commandToAccept(results, options) }),
};

/** Writes through a temporary file, so that a symlink is never followed and a partial file is never left. */
async function writeAtomically(file: string, contents: string | Iterable<string>): Promise<void> {
  const draft = `${file}.part`;
  await rm(draft, { force: true });
  try {
    await writeFile(draft, contents, { flag: 'wx' });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes every format into `out`. One that fails is among the problems returned, and does not stop the rest. */
export async function writeReports(results: Results, options: WriteOptions): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [name, render] of Object.entries(FORMATS)) {
    const file = join(options.out, name);
    try {
      await mkdir(options.out, { recursive: true });
      // Removed first, so that a failed write cannot leave an earlier run's report.
      await rm(file, { force: true });
      await writeAtomically(file, render(results, options));
    } catch (error) {
      const { en, ja } = messageOf(error);
      const message = {
        en: `This report could not be written (${en}). Fix that, then rebuild it with \`dothen report\`.`,
        ja: `このレポートを書き出せませんでした (${ja})。原因を解消してから \`dothen report\` で作り直してください。`,
      };
      problems.push({ file, message });
    }
  }
  return problems;
}

async function isOutputFolder(folder: string): Promise<boolean> {
  const marks = await Promise.all([EVENTS_FILE, MERGED_RUNS].map((name) => entryAt(join(folder, name))));
  return marks.some(Boolean);
}

async function isSameFolder(a: string, b: string): Promise<boolean> {
  const [one, other] = await Promise.all([a, b].map((path) => realpath(path).catch(() => undefined)));
  return one !== undefined && one === other;
}

async function rejectFile(out: string): Promise<void> {
  if (!(await entryAt(out))?.isFile()) return;
  const message = {
    en: 'This is a file. Name a folder with --out.',
    ja: 'これはファイルです。--out にはフォルダーを指定してください。',
  };
  throw new InputError({ file: out, message });
}

/**
 * Rebuilds every report from saved events. One output folder is rebuilt where it is. Anything else (several, their
 * parent, zips) is merged into `out`. Either way, every shard of every matrix entry must be there.
 */
export async function report(dirs: readonly string[], options: ReportOptions): Promise<Report> {
  const { cwd } = options;
  const given = dirs.length > 0 ? dirs : [DEFAULT_OUT];
  const only = given.length === 1 ? resolve(cwd, ...given) : undefined;
  const own = only && (await isOutputFolder(only)) ? only : undefined;
  const out = resolve(cwd, options.out ?? own ?? DEFAULT_OUT);
  await rejectFile(out);
  const inPlace = own !== undefined && (await isSameFolder(own, out));
  const runs = inPlace ? await readRuns(out) : await mergeRuns(given, cwd, out);
  const results = buildResults(runs, { merge: true });
  const problems = await writeReports(results, { out, cwd, language: options.language ?? results.language });
  return { results, out, problems };
}
