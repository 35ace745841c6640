import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Git, gitIn, gitSettings } from '../common/git.ts';
import type { Host } from '../common/host.ts';

export interface Remote {
  url: string;
  token: string;
}

/**
 * Runs `use` in a temporary bare repository whose `origin` is `remote`. The token is passed only in the environment.
 */
export async function withScratchGit<Result>(
  { url, token }: Remote,
  { env, signal }: Pick<Host, 'env' | 'signal'>,
  use: (git: Git) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'dothen-git-'));
  const settings = gitSettings([
    ['remote.origin.url', url],
    ['credential.helper', ''],
    ['gc.auto', '0'],
    ['http.lowSpeedLimit', '1000'],
    ['http.lowSpeedTime', '60'],
    // An empty one first, to drop any that the machine's own settings add.
    [`http.${url}.extraheader`, ''],
    [`http.${url}.extraheader`, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`],
  ]);
  const gitEnv = {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !/^GIT_(?!SSL_)/.test(name))),
    ...settings,
    GIT_DIR: folder,
    LC_ALL: 'C',
  };
  const git = gitIn({ cwd: folder, env: gitEnv, signal });
  try {
    await git(['init', '--quiet', '--bare']);
    return await use(git);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
