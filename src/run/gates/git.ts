import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ExplainedError } from '../../common/errors.ts';
import type { Host } from '../../common/host.ts';

const GIT_MS = 120_000;

/** The files that the change adds or edits, from `root`, committed or not. */
export async function changedFiles(
  root: string,
  baseRef: string | undefined,
  { env, signal }: Host,
): Promise<string[]> {
  const git = async (...args: string[]): Promise<string | undefined> => {
    const options = {
      cwd: root,
      env: { ...env, GIT_TERMINAL_PROMPT: '0' },
      signal,
      timeout: GIT_MS,
      maxBuffer: 1 << 28,
    };
    const result = await promisify(execFile)('git', args, options).catch(() => signal.throwIfAborted());
    return result?.stdout;
  };
  const commitOf = async (ref: string): Promise<string | undefined> =>
    (await git('rev-parse', '--verify', '--quiet', `${ref}^{commit}`))?.trim();
  // A shallow checkout has one commit. Two trees are all that a diff needs, so one more commit is enough.
  const fetched = async (ref: string): Promise<string | undefined> => {
    const depth = (await git('rev-parse', '--is-shallow-repository'))?.trim() === 'true' ? ['--depth=1'] : [];
    const done = await git('fetch', '--no-tags', '--quiet', ...depth, 'origin', ref.replace(/^origin\//, ''));
    return done === undefined ? undefined : commitOf('FETCH_HEAD');
  };

  const ref = baseRef ?? 'origin/HEAD';
  const local =
    (await commitOf(ref)) ?? (baseRef ? undefined : ((await commitOf('origin/main')) ?? (await commitOf('main'))));
  const base = local ?? (await fetched(ref));
  const since = base && ((await git('merge-base', base, 'HEAD'))?.trim() ?? base);
  const edited =
    since && (await git('diff', '--name-only', '--relative', '--no-renames', '--diff-filter=d', '-z', since, '--'));
  if (edited === undefined) {
    throw new ExplainedError({
      en: `git cannot tell what has changed since ${ref}. Name a commit that it can reach with base-ref.`,
      ja: `${ref} からの変更を git で取得できません。取得できるコミットを base-ref で指定してください。`,
    });
  }
  const added = (await git('ls-files', '--others', '--exclude-standard', '-z')) ?? '';
  return `${edited}${added}`
    .split('\0')
    .filter(Boolean)
    .map((file) => file.normalize('NFC'));
}
