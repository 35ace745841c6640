import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { shippedPath } from '../src/common/locations.ts';
import type { Results } from '../src/index.ts';
import { dothen, type RunningDevice, startDevice } from '../test/support/cli.ts';

/** The flags of both long benchmarks, for `parseArgs`. */
export const SHARED_FLAGS = {
  cli: { type: 'string', default: shippedPath('dist/cli.js') },
  results: { type: 'string' },
  shard: { type: 'string', default: '1/1' },
  'no-spin': { type: 'boolean' },
} as const;

export const SHARED_USAGE = '[--runs N] [--results DIR] [--shard 1/2] [--no-spin] [--cli OTHER/dist/cli.js]';

/** Every N-th item, from the I-th. Undefined unless `shard` is I/N. */
export function itemsOfShard<T>(items: readonly T[], shard: string): T[] | undefined {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(shard)?.slice(1).map(Number) ?? [];
  return index >= 1 && index <= total ? items.filter((_, at) => at % total === index - 1) : undefined;
}

/** Keeps one core busy at normal priority until the work is done, or this process is killed. */
export async function withBusyCore<T>(spin: boolean, work: () => Promise<T>): Promise<T> {
  const script = 'const parent = process.ppid; while (process.ppid === parent);';
  const spinner = spin ? spawn(process.execPath, ['-e', script], { stdio: 'ignore' }) : undefined;
  return work().finally(() => spinner?.kill());
}

/** One build of the CLI and one embedded device that stays up. No model key gets through. */
export class CliBench {
  readonly device: RunningDevice;
  readonly #cli: string;

  private constructor(cli: string, device: RunningDevice) {
    this.#cli = cli;
    this.device = device;
  }

  static async use<T>(cli: string, work: (bench: CliBench) => Promise<T>): Promise<T> {
    const device = await startDevice({ cli: resolve(cli) });
    return work(new CliBench(resolve(cli), device)).finally(() => device.stop());
  }

  /** Runs a project with no retries. The output is left in `out` and `out`.log, unless the run passed. */
  async run(project: string, out: string, flags: string[]): Promise<Results> {
    const folder = join(project, out);
    await rm(folder, { recursive: true, force: true });
    const { code, said } = await this.#call(project, [
      'run',
      ...this.device.flags,
      '--retries',
      '0',
      '--out',
      out,
      ...flags,
    ]);
    const file = join(folder, 'results.json');
    if (!existsSync(file)) throw new Error(`The run in ${project} left no results:\n${said}`);
    const results: Results = JSON.parse(await readFile(file, 'utf8'));
    // Recorded as a result, a lost device would count against every run after it.
    if (!results.legs[0]?.device) throw new Error(`The run in ${project} had no device:\n${said}`);
    if (code === 0) await rm(folder, { recursive: true });
    else await writeFile(`${folder}.log`, said);
    return results;
  }

  /** Runs a project that has no baselines, and accepts what the run proposes. */
  async runAndAccept(project: string, flags: string[]): Promise<Results> {
    await rm(join(project, 'baselines'), { recursive: true, force: true });
    const results = await this.run(project, 'first', flags);
    const { code, said } = await this.#call(project, ['accept', '--from', 'first']);
    if (code !== 0) throw new Error(`The first run in ${project} was not accepted:\n${said}`);
    return results;
  }

  async #call(cwd: string, args: string[]): Promise<{ code: number; said: string }> {
    const { code, stdout, stderr } = await dothen([...args, '--lang', 'en'], { cwd, cli: this.#cli });
    return { code, said: stdout + stderr };
  }
}

/** Each scenario that did not end as wanted, as `file: status`. */
export function scenariosOtherThan(wanted: string, scenarios: readonly { file: string; status: string }[]): string[] {
  return scenarios.filter(({ status }) => status !== wanted).map(({ file, status }) => `${file}: ${status}`);
}
