import { join, posix, relative } from 'node:path';
import { OUTPUT_ENTRIES } from '../commands/output-folder.ts';
import { locatedMessage, type Problem } from '../common/errors.ts';
import { EVENTS_FILE } from '../events/log.ts';
import { type ArtifactKind, artifactName } from '../github/artifact-names.ts';
import { COMMENT_BYTES } from '../github/comment.ts';
import type { Log } from '../github/log.ts';
import { MANIFEST_FILE, writeManifest } from '../github/manifest.ts';
import { artifactUrl, type Page, renderPage, SUMMARY_BYTES } from '../github/page.ts';
import { uploadArtifact } from '../github/this-run.ts';
import { annotationsOf } from '../report/annotations.ts';
import { formatConclusion } from '../report/terminal.ts';
import type { Results } from '../report/types.ts';
import type { ModeContext } from './context.ts';
import { jobOf } from './job.ts';
import { comment, warned, withNotices, withPictures } from './pr-comment.ts';

/** By name, since the output folder may hold files that are not ours. */
const UPLOADED = [MANIFEST_FILE, EVENTS_FILE, ...OUTPUT_ENTRIES];

/** GitHub shows ten of each level. The places left over are for what goes wrong afterwards. */
const MAX_ANNOTATIONS = { error: 10, warning: 7, notice: 8 };

const UPLOAD_FAILED = {
  en: 'The artifact could not be uploaded:',
  ja: 'アーティファクトをアップロードできませんでした:',
};

/** Results that this job made, by running or by merging. */
export interface Delivery {
  kind: ArtifactKind;
  results: Results;
  /** The absolute folder of the reports. */
  out: string;
  /** The project's root, from the workspace. */
  root: string;
  unwritten: readonly Problem[];
}

export function summarize(log: Log, page: Page): void {
  log.summarize(renderPage(page, log.language, SUMMARY_BYTES));
}

export function outputVerdict(log: Log, { verdict, counts }: Results): void {
  log.output('verdict', verdict);
  log.output('counts', JSON.stringify(counts));
}

function annotate(log: Log, { results, root }: Delivery): void {
  const room = { ...MAX_ANNOTATIONS };
  for (const annotation of annotationsOf(results, log.language)) {
    const { level, file } = annotation;
    room[level] -= 1;
    if (room[level] >= 0) log.annotate({ ...annotation, file: file && posix.join(root, file) });
  }
}

async function withArtifact(context: ModeContext, page: Page, { kind, out, root }: Delivery): Promise<Page> {
  const { inputs, workflow, log } = context;
  const name = artifactName(inputs['artifact-name'], { kind, key: jobOf(context).key, attempt: workflow.attempt });
  try {
    await writeManifest(out, { root, job: workflow.job, step: workflow.step, matrixSize: inputs['matrix-size'] });
    const id = await uploadArtifact(name, out, UPLOADED);
    log.output('artifact-name', name);
    log.output('artifact-url', artifactUrl(workflow, id));
    return { ...page, artifact: { id, name } };
  } catch (error) {
    return withNotices(page, warned(context, UPLOAD_FAILED, error));
  }
}

/** Tells GitHub of the results, beginning with what needs neither a permission nor time. Gives the exit code. */
export async function deliver(context: ModeContext, delivery: Delivery): Promise<number> {
  const { inputs, workflow, host, log } = context;
  const { kind, results, out, root, unwritten } = delivery;
  const { title, key } = jobOf(context);
  let page: Page = { results, origin: workflow, root, title };
  summarize(log, page);
  annotate(log, delivery);
  outputVerdict(log, results);
  log.output('report', join(out, 'report.html'));
  log.say(formatConclusion(results, { language: log.language, color: false, out: relative(host.cwd, out) || '.' }));
  for (const problem of unwritten) log.warn(locatedMessage(problem));

  page = await withArtifact(context, page, delivery);
  // A cancelled run has most often been superseded, and has only seconds left.
  const wanted = (input: boolean | undefined): boolean => !host.signal.aborted && (input ?? kind !== 'shard');
  if (wanted(inputs.images)) page = await withPictures(context, page, out);
  summarize(log, page);
  if (wanted(inputs.comment)) {
    const notices = await comment(context, workflow, key, renderPage(page, log.language, COMMENT_BYTES));
    if (notices.length > 0) summarize(log, withNotices(page, notices));
  }
  return results.exitCode;
}
