import { join, posix } from 'node:path';
import { findCandidates, readCandidates } from '../../baseline/accept/candidates.ts';
import type { ConfirmRequest } from '../../baseline/accept/validate-candidate.ts';
import { type AcceptResult, acceptCandidates } from '../../commands/accept.ts';
import { ExplainedError } from '../../common/errors.ts';
import { type Message, verbatim } from '../../common/message.ts';
import { escapeControls } from '../../common/sanitize.ts';
import type { AcceptCommand } from '../../github/accept/command.ts';
import { localAccept } from '../../github/accept/local.ts';
import { itemsOf, type ReplyItem, type ReplySection } from '../../github/accept/reply.ts';
import { downloadRuns, findArtifacts } from '../../github/accept/runs.ts';
import { type AcceptOutcome, type AcceptTask, pushAndReply, withLocalFallback } from './task.ts';

const HEADINGS = {
  accepted: { en: 'Accepted:', ja: '承認しました:' },
  moved: { en: 'Moved the baselines of renamed scenarios:', ja: '改名されたシナリオのベースラインを移動しました:' },
  confirmed: { en: 'Recorded as true, on your word:', ja: '次の内容を、確認済みとして記録しました:' },
  pruned: { en: 'Removed the baselines of deleted scenarios:', ja: '削除されたシナリオのベースラインを消しました:' },
  skipped: { en: 'Left as they were, since they are not new:', ja: '新規ではないため、そのままにしました:' },
  refused: { en: 'Refused:', ja: '承認できませんでした:' },
} satisfies Record<string, Message>;

const NO_COMMIT: Message = {
  en: 'No baseline changed, so nothing was committed.',
  ja: 'ベースラインに変更がないため、何もコミットしていません。',
};

/** Commits the candidates of the head commit's run to the pull request's branch. */
export async function acceptRun(command: AcceptCommand, task: AcceptTask): Promise<AcceptOutcome> {
  const { context, request, pull, paths, clone } = task;
  const artifacts = await findArtifacts(context, pull, request.at, context.inputs['artifact-name']);
  return withLocalFallback(task, localAccept(command, pull, paths, artifacts), async () => {
    const from = join(task.scratch, 'runs');
    await downloadRuns(context, artifacts, { commit: pull.commit, baselines: paths.baselines }, from);
    const confirmable = command.verb === 'confirm' ? await undecidedAmong(command.scenarios, from) : new Set();
    await clone.checkOutHead();
    await clone.requireRegularFiles(paths.baselines);

    const confirmed: ReplyItem[] = [];
    const confirm = async ({ scenario, sentence }: ConfirmRequest): Promise<boolean> => {
      if (!confirmable.has(scenario.normalize())) throw needsConfirmError(scenario);
      confirmed.push({ name: scenario, detail: verbatim(sentence) });
      return true;
    };
    const result = await acceptCandidates(
      { ...command, from, baselines: paths.option, confirm },
      { cwd: join(clone.root, paths.project) },
    );
    const ok = result.refused.length === 0;
    const sections = describe(result, confirmed);
    if (result.written.length + result.removed.length === 0) return { ok, reply: [{ words: NO_COMMIT }, ...sections] };
    await clone.commit(paths.baselines, commitMessage(command, result, task));
    return { ok, reply: [...(await pushAndReply(task)), ...sections] };
  });
}

function needsConfirmError(scenario: string): ExplainedError {
  const command = `\`/dothen confirm ${/\s/.test(scenario) ? `"${scenario}"` : scenario}\``;
  return new ExplainedError({
    en: `It is undecided. If its pictures show what its sentences say, comment ${command}.`,
    ja: `未判定のシナリオです。画像が文の内容を満たしていれば、${command} とコメントしてください。`,
  });
}

/** Confirmation must name each file, so a folder or glob confirms nothing. */
async function undecidedAmong(given: readonly string[], from: string): Promise<Set<string>> {
  const candidates = await readCandidates((await findCandidates(from)).candidates);
  const undecided = candidates
    .filter(({ conclusion }) => 'findings' in conclusion && conclusion.findings?.includes('undecided'))
    .map(({ scenario }) => scenario.normalize());
  const files = given.map((file) => posix.normalize(file).normalize());
  const wrong = files.filter((file) => !undecided.includes(file)).join(', ');
  if (!wrong) return new Set(files);
  throw new ExplainedError({
    en: `This run has no undecided scenario called ${wrong}. Name each file in full, as the report shows it.`,
    ja: `この実行に ${wrong} という未判定のシナリオはありません。レポートに表示されているファイルのパスを、省略せずに指定してください。`,
  });
}

function describe(result: AcceptResult, confirmed: ReplyItem[]): ReplySection[] {
  const { accepted, moved, pruned, skipped, refused, notes } = result;
  const lists = [
    { words: HEADINGS.accepted, items: itemsOf(accepted) },
    { words: HEADINGS.moved, items: itemsOf(moved.map(({ from, to }) => `${from} → ${to}`)) },
    { words: HEADINGS.confirmed, items: confirmed.filter(({ name }) => accepted.includes(name)) },
    { words: HEADINGS.pruned, items: itemsOf(pruned) },
    { words: HEADINGS.skipped, items: itemsOf(skipped) },
    { words: HEADINGS.refused, items: refused.map(({ scenario, reason }) => ({ name: scenario, detail: reason })) },
  ];
  return [...lists.filter(({ items }) => items.length > 0), ...notes.slice(0, 3).map((words) => ({ words }))];
}

/** Lists no file names, since one such as `[skip ci].yaml` would take effect in a commit message. */
function commitMessage(
  { verb }: AcceptCommand,
  { accepted, pruned }: AcceptResult,
  { pull, request }: AcceptTask,
): string {
  const subject = verb === 'confirm' ? 'Confirm dothen baselines' : 'Accept dothen baselines';
  const counts = `${accepted.length} accepted and ${pruned.length} pruned`;
  return `${subject}\n\n${counts}, from the run of ${pull.commit}.\n\nRequested-by: ${escapeControls(request.user)}\n`;
}
