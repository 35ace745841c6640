import { mkdir, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { readRun } from '../../report/saved-runs.ts';
import type { RunArtifact } from '../artifact-names.ts';
import { readManifest } from '../manifest.ts';
import { downloadRunArtifact, listRunArtifacts, type Repository } from '../other-run.ts';
import { MOVED, type Pull } from './pull.ts';

const NO_RUN: Message = {
  en: "The pull request's newest commit has no dothen results, or they have expired. Run the tests, then ask again. If a conflict keeps them from running, comment `/dothen refresh`.",
  ja: 'このプルリクエストの最新コミットには dothen の実行結果がないか、保存期限が切れています。テストを実行してから、もう一度依頼してください。競合で実行されない場合は `/dothen refresh` とコメントしてください。',
};
const UNFINISHED: Message = {
  en: 'The tests of the newest commit are still running. Ask again when they have finished.',
  ja: '最新コミットのテストはまだ実行中です。終了してから、もう一度依頼してください。',
};
const UNSEEN: Message = {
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

/** Each workflow's last run on the branch, if that is of the head: a branch forced back to an old commit has none yet. */
async function newestRuns({ octokit, workflow }: Repository, { head, commit }: Pull): Promise<WorkflowRun[]> {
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
 * The artifacts of the head commit, if they were all there to be seen at `askedAt`. Only GitHub's own times count:
 * a commit's date is whatever its author says.
 */
export async function findArtifacts(
  repository: Repository,
  pull: Pull,
  askedAt: number,
  prefix: string,
): Promise<FoundArtifact[]> {
  const isLate = (time: string): boolean => !(Date.parse(time) <= askedAt);
  const runs = await newestRuns(repository, pull);
  const found: FoundArtifact[] = [];
  for (const { id, startedAt, finishedAt } of runs) {
    // A merged artifact only repeats the others.
    const artifacts = (await listRunArtifacts(repository, id, prefix)).filter(({ kind }) => kind !== 'merged');
    if (artifacts.length === 0) continue;
    if (isLate(startedAt)) throw new ExplainedError(MOVED);
    if (!finishedAt) throw new ExplainedError(UNFINISHED);
    if (isLate(finishedAt)) throw new ExplainedError(UNSEEN);
    found.push(...artifacts.map((artifact) => ({ ...artifact, runId: id })));
  }
  if (found.length > 0) return found;
  if (runs.length > 0 && runs.every((run) => isLate(run.startedAt))) throw new ExplainedError(MOVED);
  throw new ExplainedError(runs.some((run) => !run.finishedAt) ? UNFINISHED : NO_RUN);
}

interface Wanted {
  commit: string;
  /** From the repository's root. Runs that used another folder, or none, are left out. */
  baselines: string;
}

/** Unpacks the runs side by side in `folder`. What they say of themselves can rule them out, and decides nothing else. */
export async function downloadRuns(
  repository: Repository,
  artifacts: readonly RunArtifact[],
  { commit, baselines }: Wanted,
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
