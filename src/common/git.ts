import { execFile } from 'node:child_process';
import { ExplainedError } from './errors.ts';
import type { Environment, Host } from './host.ts';

const GIT_MS = 600_000;

/** Runs git and gives what it printed. `input` goes to its standard input. */
export type Git = (args: readonly string[], input?: string | Uint8Array) => Promise<string>;

export class GitError extends ExplainedError {
  constructor(command: string, said: string) {
    super({ en: `git ${command} failed: ${said}`, ja: `git ${command} に失敗しました: ${said}` });
  }
}

/** git in `cwd`. It never asks for a password, and takes no path for a pattern. */
export function gitIn({ cwd, env, signal }: Omit<Host, 'clock'>): Git {
  const options = {
    cwd,
    env: { ...env, GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1' },
    signal,
    timeout: GIT_MS,
    maxBuffer: 2 ** 28,
  };
  return (args, input) =>
    new Promise((resolve, reject) => {
      const child = execFile('git', args, options, (error, stdout, stderr) => {
        if (!error) resolve(stdout);
        else if (signal.aborted) reject(signal.reason);
        else reject(new GitError(args[0] ?? '', stderr.trim() || stdout.trim() || error.message));
      });
      // If git ends before it has read its input, its exit code says why.
      child.stdin?.on('error', () => {}).end(input);
    });
}

/** Settings for git that appear in no argument and no file. */
export function gitSettings(settings: readonly (readonly [key: string, value: string])[]): Environment {
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${index}`, key],
    [`GIT_CONFIG_VALUE_${index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(settings.length) };
}

/** The entries of output made with `-z`. */
export function entriesOf(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

/** For a question that git answers by failing. */
export function ifGitFails(error: unknown): undefined {
  if (error instanceof GitError) return undefined;
  throw error;
}
