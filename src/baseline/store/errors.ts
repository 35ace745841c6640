import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';

const RESTORE = {
  en: 'Restore it from git, or delete its folder, run again and accept.',
  ja: 'git から復元するか、フォルダごと削除して再実行し、accept してください。',
};

const PROBLEMS = {
  corrupt: { en: `is corrupt. ${RESTORE.en}`, ja: `が壊れています。${RESTORE.ja}` },
  missing: { en: `is missing. ${RESTORE.en}`, ja: `がありません。${RESTORE.ja}` },
  conflict: {
    en: "holds merge conflict markers. Take one side's whole folder, run again and accept.",
    ja: 'にマージの競合マーカーが残っています。どちらか一方のフォルダ全体を採用して再実行し、accept してください。',
  },
  lfs: {
    en: 'is a Git LFS pointer. Run `git lfs pull`, or give actions/checkout `lfs: true`.',
    ja: 'は Git LFS のポインタです。`git lfs pull` を実行するか、actions/checkout に `lfs: true` を指定してください。',
  },
  newer: {
    en: 'is in a newer format than this dothen reads. Upgrade dothen.',
    ja: 'はこの dothen より新しい形式です。dothen を更新してください。',
  },
  link: {
    en: 'is a link or a special file. Put a plain file or folder in its place.',
    ja: 'はリンクまたは特殊ファイルです。通常のファイルかフォルダに置き換えてください。',
  },
} satisfies Record<string, Message>;

export type FileProblem = keyof typeof PROBLEMS;

/** An unreadable or invalid file in a baseline or a candidate. */
export class BaselineError extends ExplainedError {
  readonly problem: FileProblem;

  constructor(file: string, problem: FileProblem, detail?: string) {
    const more = detail ? ` (${detail})` : '';
    super({
      en: `The baseline file ${file}${more} ${PROBLEMS[problem].en}`,
      ja: `ベースラインのファイル ${file}${more} ${PROBLEMS[problem].ja}`,
    });
    this.problem = problem;
  }
}
