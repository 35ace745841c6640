import { spawn } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InfrastructureError } from '../../common/errors.ts';
import type { Environment } from '../../common/host.ts';
import type { RunContext } from '../context.ts';
import { withCleanupSignal } from '../session/undo-stack.ts';

const HOOK_SECONDS = 300;
const OUTPUT_KEPT = 2000;
const NOT_FOR_HOOKS = /^(?:INPUT_|ACTIONS_|ANTHROPIC_)/;
const ASSIGNMENT = /^(secret +)?([a-zA-Z_]\w*)=(.*)$/;

export interface HookCall {
  name: 'before_each' | 'after_each';
  command: string;
  /** Facts about the scenario. They are passed as environment variables, so the shell never parses them. */
  env: Record<string, string>;
}

export interface HookOutput {
  values: Record<string, string>;
  secretNames: string[];
}

/** Returns how the command failed, or undefined if it succeeded. An abort also kills the processes that it started. */
function execute(command: string, cwd: string, env: Environment, signal: AbortSignal): Promise<string | undefined> {
  return new Promise((resolve) => {
    const grouped = process.platform !== 'win32';
    const child = spawn(command, { cwd, env, shell: true, detached: grouped, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        // Whole lines are dropped, since a secret that is cut in two would not be recognised.
        if (output.length > OUTPUT_KEPT) output = output.slice(-OUTPUT_KEPT).replace(/^.*\n?/, '');
      });
    }
    const kill = (): void => {
      if (child.pid !== undefined && child.exitCode === null) process.kill(grouped ? -child.pid : child.pid, 'SIGKILL');
    };
    signal.addEventListener('abort', kill, { once: true });
    child.on('error', (error) => resolve(error.message));
    // A server that the command leaves running holds the pipes open, so they are not waited for.
    child.on('exit', (code) => {
      signal.removeEventListener('abort', kill);
      setImmediate(() => {
        child.stdout.destroy();
        child.stderr.destroy();
        resolve(code === 0 ? undefined : `${code === null ? 'timed out or killed' : `exit ${code}`}\n${output}`.trim());
      });
    });
  });
}

function readAssignments(text: string, hook: string): HookOutput {
  const assigned: HookOutput = { values: {}, secretNames: [] };
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (line.trim() === '') continue;
    const [, secret, name, value] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined || value === undefined) {
      throw new InfrastructureError({
        en: `Line ${index + 1} that ${hook} wrote to $DOTHEN_OUTPUT is not NAME=VALUE.`,
        ja: `${hook} が $DOTHEN_OUTPUT に書いた ${index + 1} 行目が NAME=VALUE の形式ではありません。`,
      });
    }
    assigned.values[name] = value;
    if (secret) assigned.secretNames.push(name);
  }
  return assigned;
}

/** Runs a `before_each` or `after_each` command in the project's root, and returns the variables that it sets. */
export async function runHook({ name, command, env }: HookCall, run: RunContext): Promise<HookOutput> {
  const { host, settings, secrets } = run;
  const folder = await mkdtemp(join(tmpdir(), 'dothen-hook-'));
  try {
    const output = join(folder, 'variables');
    await writeFile(output, '');
    const inherited = Object.fromEntries(Object.entries(host.env).filter(([key]) => !NOT_FOR_HOOKS.test(key)));
    const runCommand = (signal: AbortSignal): Promise<string | undefined> =>
      execute(command, settings.root, { ...inherited, ...env, DOTHEN_OUTPUT: output }, signal);
    const failure = host.signal.aborted
      ? await withCleanupSignal(host.signal, runCommand)
      : await runCommand(AbortSignal.any([host.signal, AbortSignal.timeout(HOOK_SECONDS * 1000)]));
    const written = await readFile(output, 'utf8').catch(() => '');
    // A command that fails may have printed a secret that it had just made.
    for (const line of written.split(/\r?\n/)) {
      const [, secret, variable = '', value = ''] = ASSIGNMENT.exec(line) ?? [];
      if (secret) secrets.add(variable, value);
    }
    if (failure !== undefined) {
      throw new InfrastructureError({
        en: `The ${name} command failed: ${failure}`,
        ja: `${name} コマンドが失敗しました: ${failure}`,
      });
    }
    return readAssignments(written, name);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
