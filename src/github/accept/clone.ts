import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ExplainedError } from '../../common/errors.ts';
import { entriesOf, type Git, GitError, gitIn, gitSettings, ifGitFails } from '../../common/git.ts';
import type { Environment, Host } from '../../common/host.ts';
import { MOVED, type PullRequest } from './pull.ts';

const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
const INHERITED_ENV = /^(path|systemroot|tmpdir|(https?|all|no)_proxy|ssl_cert_\w+|git_ssl_ca\w+)$/i;
const REGULAR_FILE = /^100[0-7]{3} /;

/** The branch cannot be written from here, though a person could do it on their own machine. */
export class UnwritableError extends ExplainedError {}

export interface GitTokens {
  /** Reads the base repository. */
  token: string;
  pushToken: string;
}

/** A token as encoded in git's Authorization header. This form needs masking too. */
export function credentialOf(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString('base64');
}

/**
 * Ignores the machine's git config, so a pull request's files cannot trigger a hook, filter or merge driver. The token
 * is passed in the environment and sent only to `url`.
 */
function isolatedEnv(env: Environment, home: string, url: string, token: string): Environment {
  const settings = gitSettings([
    [`http.${url}.extraHeader`, `Authorization: Basic ${credentialOf(token)}`],
    ['core.symlinks', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    ['user.name', BOT.name],
    ['user.email', BOT.email],
  ]);
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED_ENV.test(name))),
    HOME: home,
    GIT_CONFIG_NOSYSTEM: '1',
    ...settings,
  };
}

/** A throwaway copy of a pull request's head. Its files are data: nothing in it is run or read as settings. */
export class Clone {
  readonly root: string;
  readonly git: Git;
  readonly #pusher: Git;
  readonly #pull: PullRequest;

  constructor(pull: PullRequest, tokens: GitTokens, scratch: string, { env, signal }: Pick<Host, 'env' | 'signal'>) {
    this.root = join(scratch, 'clone');
    this.#pull = pull;
    this.git = gitIn({ cwd: this.root, signal, env: isolatedEnv(env, scratch, pull.base.url, tokens.token) });
    this.#pusher = gitIn({ cwd: this.root, signal, env: isolatedEnv(env, scratch, pull.head.url, tokens.pushToken) });
  }

  async checkOutHead(): Promise<void> {
    await this.#checkOut('--depth=1');
  }

  /** Also fetches the history that a merge needs, and returns the base's newest commit. */
  async checkOutWithBase(): Promise<string> {
    await this.#checkOut('--filter=blob:none', `refs/heads/${this.#pull.base.name}:refs/base`);
    return (await this.git(['rev-parse', 'refs/base'])).trim();
  }

  async #checkOut(limitFlag: string, ...more: string[]): Promise<void> {
    const { base, commit } = this.#pull;
    await mkdir(this.root);
    await this.git(['init', '--quiet', '--template=']);
    await this.git(['remote', 'add', 'origin', base.url]);
    await this.git(['fetch', '--quiet', '--no-tags', limitFlag, 'origin', commit, ...more]);
    await this.git(['checkout', '--quiet', '--detach', commit]);
  }

  /** Rejects when a symlink or submodule is inside `folder`, or is one of its ancestors. */
  async requireRegularFiles(folder: string): Promise<void> {
    for (const entry of entriesOf(await this.git(['ls-files', '--stage', '-z']))) {
      const path = entry.slice(entry.indexOf('\t') + 1);
      const isAncestor = `${folder}/`.startsWith(`${path}/`);
      if (!isAncestor && (REGULAR_FILE.test(entry) || !path.startsWith(`${folder}/`))) continue;
      throw new ExplainedError({
        en: `${path} is a link, a submodule or in the way. The baselines must be plain folders and files.`,
        ja: `${path} がリンクかサブモジュール、または同名のファイルです。ベースラインは通常のフォルダーとファイルにしてください。`,
      });
    }
  }

  /** Commits what changed in `folder`, and nothing else. */
  async commit(folder: string, message: string): Promise<void> {
    await this.git(['add', '--force', '--all', '--', folder]);
    const staged = await this.git(['diff', '--cached', '--name-only', '--no-renames', '-z']);
    if (entriesOf(await this.git(['check-attr', '-z', '--stdin', 'filter'], staged)).includes('lfs')) {
      throw new UnwritableError({
        en: 'The baselines are kept in Git LFS, which the accept mode does not write.',
        ja: 'ベースラインが Git LFS で管理されています。accept モードは Git LFS には書き込めません。',
      });
    }
    await this.git(['commit', '--quiet', '--file=-'], message);
  }

  /** Returns the commit that is now the branch's head. */
  async push(): Promise<string> {
    const { head, commit } = this.#pull;
    const ref = `refs/heads/${head.name}`;
    try {
      // Our commit is a child of `commit`, so this only ever fast-forwards. The lease makes it stricter than a plain
      // push, which would bring back a branch that was deleted or rewound in the meantime.
      await this.#pusher(['push', '--quiet', `--force-with-lease=${ref}:${commit}`, head.url, `HEAD:${ref}`]);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      const now = await this.#pusher(['ls-remote', head.url, ref]).catch(ifGitFails);
      throw now === undefined || now.includes(`${commit}\t${ref}\n`) ? refusedPush(error) : new ExplainedError(MOVED);
    }
    return (await this.git(['rev-parse', 'HEAD'])).trim();
  }
}

function refusedPush({ words }: GitError): UnwritableError {
  return new UnwritableError({
    en: `This workflow's token cannot push to the branch. ${words.en}`,
    ja: `このワークフローのトークンではブランチにプッシュできません。${words.ja}`,
  });
}
