import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import { vi } from 'vitest';
import type { Environment } from '../../src/common/host.ts';
import { shippedPath } from '../../src/common/locations.ts';

export const ENGINE_SCRIPT = shippedPath('.ci', 'docker-engine');

export interface Started {
  child: ChildProcess;
  output(): string;
  done: Promise<{ code: number | null; output: string }>;
}

export function start([file = '', ...args]: string[], env: Environment = process.env, cwd?: string): Started {
  const child = spawn(file, args, { env, cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      output += text;
    });
  }
  return { child, output: () => output, done: once(child, 'close').then(() => ({ code: child.exitCode, output })) };
}

/** What a command prints. Throws, with that, if it fails. */
export async function outputOf(command: string[], env?: Environment): Promise<string> {
  const { code, output } = await start(command, env).done;
  if (code !== 0) throw new Error(`${command.join(' ')} exited with ${code}:\n${output}`);
  return output.trim();
}

export interface Engine {
  /** Points Docker's client at this engine. */
  env: Environment;
  /** Put before a command, it runs where the engine's published ports are. */
  enter: string[];
  docker(...args: string[]): Promise<string>;
  stop(): Promise<void>;
}

/** A real Docker engine with its data in `folder`. Only an `online` one can download; only an `isolated` one has ports. */
export async function startEngine(mode: 'online' | 'isolated', folder: string): Promise<Engine> {
  const daemon = start([ENGINE_SCRIPT, mode, folder]);
  const env = {
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: folder,
    DOCKER_HOST: `unix://${join(folder, 'docker.sock')}`,
  };
  const docker = (...args: string[]): Promise<string> => outputOf(['docker', ...args], env);
  const stop = async (): Promise<void> => {
    daemon.child.kill('SIGTERM');
    await daemon.done;
  };
  const isUp = async (): Promise<unknown> => daemon.child.exitCode ?? (await docker('ps'));
  await vi.waitFor(isUp, { timeout: 120_000, interval: 250 }).catch(stop);
  if (daemon.child.exitCode !== null) throw new Error(`The engine did not start:\n${daemon.output()}`);
  return { env, enter: ['nsenter', '--net', '--target', String(daemon.child.pid)], docker, stop };
}
