import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { codeOf, messageOf } from '../../common/errors.ts';
import type { Environment } from '../../common/host.ts';

/** Enough for any output that we parse, and for the end of a long log. */
const KEPT_CHARACTERS = 4_000_000;

export interface DockerOptions {
  env: Environment;
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface DockerResult {
  ok: boolean;
  /** There is no `docker` to run. */
  missing?: boolean;
  stdout: string;
  /** Both streams, as they came. */
  output: string;
}

export interface DockerProcess {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  output(): string;
  /** Never rejects. */
  done: Promise<DockerResult>;
}

/** Docker runs credential helpers and plugins, which have no use for the Action's inputs or the model's key. */
function withoutSecrets(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !/^(INPUT_|ANTHROPIC_)/.test(name)));
}

/** In a process group of its own, so that a terminal's Ctrl-C cannot cut a teardown short. */
export function startDocker(args: readonly string[], env: Environment): DockerProcess {
  const child = spawn('docker', args, { env: withoutSecrets(env), detached: true, windowsHide: true });
  let [stdout, output] = ['', ''];
  const keep = (text: string): void => {
    output = (output + text).slice(-KEPT_CHARACTERS);
  };
  child.stdin.on('error', () => undefined);
  child.stderr.setEncoding('utf8').on('data', keep);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    stdout = (stdout + text).slice(-KEPT_CHARACTERS);
    keep(text);
  });
  const done = new Promise<DockerResult>((resolve) => {
    child.on('error', (error) =>
      resolve({ ok: false, missing: codeOf(error) === 'ENOENT', stdout, output: messageOf(error).en }),
    );
    child.on('close', (code) => resolve({ ok: code === 0, stdout, output }));
    // A child of the client can outlive it and hold its output open.
    child.on('exit', () => {
      const hangUp = (): void => {
        child.stdout.destroy();
        child.stderr.destroy();
      };
      setTimeout(hangUp, 1000).unref();
    });
  });
  return { child, output: () => output, done };
}

/** Runs one Docker command. It rejects only when the signal aborts. */
export async function docker(args: readonly string[], options: DockerOptions): Promise<DockerResult> {
  const { env, signal, timeoutMs = 30_000 } = options;
  signal?.throwIfAborted();
  const { child, done } = startDocker(args, env);
  child.stdin.end();
  let timedOut = false;
  // TERM first: the client passes it on to its build plugin.
  const stop = (): void => {
    child.kill('SIGTERM');
    setTimeout(() => child.kill('SIGKILL'), 1000).unref();
  };
  const timer = setTimeout(() => {
    timedOut = true;
    stop();
  }, timeoutMs);
  signal?.addEventListener('abort', stop);
  const result = await done;
  clearTimeout(timer);
  signal?.removeEventListener('abort', stop);
  signal?.throwIfAborted();
  if (!timedOut) return result;
  const note = `docker ${args[0]} did not finish in ${Math.round(timeoutMs / 1000)} s`;
  return { ok: false, stdout: '', output: `${result.output}\n${note}` };
}

export function lastLines(text: string, count = 1): string {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  return lines
    .slice(-count)
    .map((line) => line.slice(0, 500))
    .join('\n');
}
