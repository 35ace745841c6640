import { mkdir, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { readRun } from '../../report/saved-runs.ts';
import { readManifest } from '../artifact-manifest.ts';
import type { RunArtifact } from '../artifact-names.ts';
import { downloadRunArtifact, listRunArtifacts, type Repository } from '../other-run.ts';
import { MOVED, type PullRequest } from './pull.ts';

const NO_RUN: Message = {
  en: "The pull request's newest commit has no dothen results, or they have expired. Run the tests, then ask again. If a conflict keeps them from running, comment `/dothen refresh`.",
  ja: 'このプルリクエストの最新コミットには dothen の実行結果がないか、保存期限が切れています。テストを実行してから、もう一度依頼してください。競合で実行されない場合は `/dothen refresh` とコメントしてください。',
};
const UNFINISHED: Message = {
  en: 'The tests of the newest commit are still running. Ask again when they have finished.',
  ja: '最新コミットのテストはまだ実行中です。終了してから、もう一度依頼してください。',
};
const FINISHED_AFTER_REQUEST: Message = {
  en: 'The run finished after you asked, so you may not have seen its results. Look at them, then ask again.',
  ja: '依頼のあとにテストが終了したため、結果をまだ確認していない可能性があります。結果を確認してから、もう一度依頼してください。',
};
const OTHER_COMMIT: Message = {
  en: "The results say that they are of another commit than the pull request's head. Run the tests again.",
  ja: '実行結果に記録されたコミットが、プルリクエストのヘッドと異なります。テストをもう一度実行してください。',
};

export interface FoundArtifact extends RunArtifact {
  runId: number;
}

interface WorkflowRun {
  id: number;
  startedAt: string;
  /** Absent while it is running. */
  finishedAt?: string;
}

/**
 * Each workflow's latest run on the branch, if it tested the head. A branch force-pushed to an old commit has none yet.
 */
async function newestRuns({ octokit, workflow }: Repository, { head, commit }: PullRequest): Promise<WorkflowRun[]> {
  const query = { ...workflow.repo, event: 'pull_request', branch: head.name, per_page: 100 };
  const all = await octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, query);
  const ofBranch = all.filter((run) => run.head_repository?.full_name === head.repository).sort((a, b) => a.id - b.id);
  const newest = new Map(ofBranch.map((run) => [run.workflow_id, run]));
  return [...newest.values()]
    .filter((run) => run.head_sha === commit)
    .map(({ id, status, created_at, updated_at }) => ({
      id,
      startedAt: created_at,
      finishedAt: status === 'completed' ? updated_at : undefined,
    }));
}

/**
 * The head commit's artifacts, provided that their runs had finished by `requestedAt`. Only GitHub's timestamps are
 * used, since a commit's date can be forged.
 */
export async function findArtifacts(
  repository: Repository,
  pull: PullRequest,
  requestedAt: number,
  prefix: string,
): Promise<FoundArtifact[]> {
  const isAfterRequest = (time: string): boolean => !(Date.parse(time) <= requestedAt);
  const runs = await newestRuns(repository, pull);
  const found: FoundArtifact[] = [];
  for (const { id, startedAt, finishedAt } of runs) {
    // A merged artifact only repeats the others.
    const artifacts = (await listRunArtifacts(repository, id, prefix)).filter(({ kind }) => kind !== 'merged');
    if (artifacts.length === 0) continue;
    if (isAfterRequest(startedAt)) throw new ExplainedError(MOVED);
    if (!finishedAt) throw new ExplainedError(UNFINISHED);
    if (isAfterRequest(finishedAt)) throw new ExplainedError(FINISHED_AFTER_REQUEST);
    found.push(...artifacts.map((artifact) => ({ ...artifact, runId: id })));
  }
  if (found.length > 0) return found;
  if (runs.length > 0 && runs.every((run) => isAfterRequest(run.startedAt))) throw new ExplainedError(MOVED);
  throw new ExplainedError(runs.some((run) => !run.finishedAt) ? UNFINISHED : NO_RUN);
}

interface RunFilter {
  commit: string;
  /** From the repository's root. Runs that used another folder, or none, are left out. */
  baselines: string;
}

/** Extracts the runs into subfolders of `folder`. Their metadata is untrusted: it can only exclude a run. */
export async function downloadRuns(
  repository: Repository,
  artifacts: readonly RunArtifact[],
  { commit, baselines }: RunFilter,
  folder: string,
): Promise<void> {
  await mkdir(folder);
  let kept = 0;
  for (const artifact of artifacts) {
    const run = join(folder, String(artifact.id));
    await downloadRunArtifact(repository, artifact, run);
    const start = (await readRun(run)).events.find((event) => event.type === 'run-started');
    if (start?.commit !== commit) throw new ExplainedError(OTHER_COMMIT);
    const { root } = await readManifest(run);
    if (start.baselines !== undefined && posix.join(root, start.baselines) === baselines) kept += 1;
    else await rm(run, { recursive: true });
  }
  if (kept > 0) return;
  throw new ExplainedError({
    en: `No run of this commit used the baselines in ${baselines}. Give the accept workflow the \`baselines\` and \`working-directory\` that the tests have.`,
    ja: `このコミットには、${baselines} のベースラインを使った実行がありません。accept ワークフローの \`baselines\` と \`working-directory\` をテストと同じ値にしてください。`,
  });
}
