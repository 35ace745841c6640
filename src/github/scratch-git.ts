import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../common/host.ts';

const GIT_MS = 120_000;

/** Gives what git prints, or throws with its complaint. */
export type Git = (args: readonly string[], input?: Uint8Array) => Promise<string>;

export interface Remote {
  url: string;
  token: string;
}

/** Lends an empty bare repository whose `origin` is `remote`. The token is in no argument and no file. */
export async function withScratchGit<Result>(
  { url, token }: Remote,
  { env, signal }: Pick<Host, 'env' | 'signal'>,
  use: (git: Git) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'dothen-git-'));
  const settings = [
    ['remote.origin.url', url],
    ['credential.helper', ''],
    ['gc.auto', '0'],
    // An empty one first, to drop any that the machine's own settings add.
    [`http.${url}.extraheader`, ''],
    [`http.${url}.extraheader`, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`],
  ];
  const gitEnv = {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !/^GIT_(?!SSL_)/.test(name))),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_DIR: folder,
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  };
  const git: Git = (args, input) =>
    new Promise((resolve, reject) => {
      const options = { cwd: folder, env: gitEnv, signal, timeout: GIT_MS, maxBuffer: 1 << 28 };
      const child = execFile('git', args, options, (error, stdout, stderr) =>
        error ? reject(new Error(stderr.trim() || error.message)) : resolve(stdout),
      );
      // Its exit code says why it stopped reading.
      child.stdin?.on('error', () => {}).end(input);
    });
  try {
    await git(['init', '--quiet', '--bare']);
    return await use(git);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
