import type { Message } from '../../common/message.ts';
import { type Clone, UnwritableError } from '../../github/accept/clone.ts';
import type { Place } from '../../github/accept/local.ts';
import type { Pull } from '../../github/accept/pull.ts';
import type { Part } from '../../github/accept/reply.ts';
import type { Request } from '../../github/accept/request.ts';
import type { ModeContext } from '../context.ts';

/** A request from someone with write access, on an open pull request. */
export interface Job {
  context: ModeContext;
  request: Request;
  pull: Pull;
  place: Place;
  clone: Clone;
  /** An empty folder, removed afterwards. */
  scratch: string;
}

export interface Outcome {
  /** False when any of what was asked for was refused. */
  done: boolean;
  reply: Part[];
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

/** Does `work`, or else gives the `commands` that do it locally if the branch cannot be written from here. */
export async function orLocally({ pull }: Job, commands: string[], work: () => Promise<Outcome>): Promise<Outcome> {
  try {
    if (pull.isLocked) throw new UnwritableError(LOCKED);
    return await work();
  } catch (error) {
    if (!(error instanceof UnwritableError)) throw error;
    return { done: false, reply: [{ words: error.words }, { words: DO_IT_LOCALLY, commands }] };
  }
}

/** Pushes the clone's new commit, and says so. */
export async function push({ clone, context }: Job): Promise<Part[]> {
  const commit = await clone.push();
  const pushed = { words: { en: `Pushed ${commit}.`, ja: `${commit} をプッシュしました。` } };
  return context.inputs['app-token'] ? [pushed] : [pushed, { words: AWAITS_APPROVAL }];
}
