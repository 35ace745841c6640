import type { Message } from '../../common/message.ts';
import { type Clone, UnwritableError } from '../../github/accept/clone.ts';
import type { BaselinePaths } from '../../github/accept/local.ts';
import type { PullRequest } from '../../github/accept/pull.ts';
import type { ReplySection } from '../../github/accept/reply.ts';
import type { AcceptRequest } from '../../github/accept/request.ts';
import type { ModeContext } from '../context.ts';

/** A request from someone with write access, on an open pull request. */
export interface AcceptTask {
  context: ModeContext;
  request: AcceptRequest;
  pull: PullRequest;
  paths: BaselinePaths;
  clone: Clone;
  /** An empty folder, removed afterwards. */
  scratch: string;
}

export interface AcceptOutcome {
  /** False when any part of the request was refused. */
  ok: boolean;
  reply: ReplySection[];
}

const LOCKED: Message = {
  en: 'This branch is in a fork that does not allow edits by maintainers.',
  ja: 'このブランチは、メンテナーによる編集が許可されていないフォークにあります。',
};
const DO_IT_LOCALLY: Message = {
  en: 'Nothing was committed. Someone who can push to the branch can run this instead:',
  ja: '何もコミットしていません。ブランチにプッシュできる人が、代わりに次のコマンドを実行してください:',
};
const AWAITS_APPROVAL: Message = {
  en: "The next run awaits approval, since the workflow's own token pushed this commit. Approve it on this pull request, or give the accept workflow an `app-token`.",
  ja: 'ワークフロー自身のトークンでプッシュしたため、次の実行は承認待ちになります。このプルリクエスト上で実行を承認するか、accept ワークフローに `app-token` を指定してください。',
};

/** Runs `work`. If the branch is not writable from here, replies with the `commands` to run locally instead. */
export async function withLocalFallback(
  { pull }: AcceptTask,
  commands: string[],
  work: () => Promise<AcceptOutcome>,
): Promise<AcceptOutcome> {
  try {
    if (pull.isLocked) throw new UnwritableError(LOCKED);
    return await work();
  } catch (error) {
    if (!(error instanceof UnwritableError)) throw error;
    return { ok: false, reply: [{ words: error.words }, { words: DO_IT_LOCALLY, commands }] };
  }
}

/** Pushes the clone's new commit, and returns the reply that reports it. */
export async function pushAndReply({ clone, context }: AcceptTask): Promise<ReplySection[]> {
  const commit = await clone.push();
  const pushed = { words: { en: `Pushed ${commit}.`, ja: `${commit} をプッシュしました。` } };
  return context.inputs['app-token'] ? [pushed] : [pushed, { words: AWAITS_APPROVAL }];
}
