import { stat } from 'node:fs/promises';
import { apkFilesAt } from '../apk/resolve.ts';
import { STATUSES, type Status } from '../events/schema.ts';
import type { LiveSession } from '../live/live-session.ts';
import { parseScenario } from '../scenario/load.ts';
import { Source } from './buffer/source.ts';
import { areUnchanged, type Dependencies, dependenciesOf, withBuild } from './dependencies.ts';
import type { ProjectFiles } from './files/project.ts';
import type { Draft, ScenarioFile } from './protocol.ts';
import type { Outcome } from './review.ts';

interface Result {
  text: string;
  dependencies: Dependencies;
  status: Status;
  at: number;
}

/** Only a run with baselines finds these, or clears them. */
const OF_BASELINES: readonly Status[] = ['changed', 'new'];

async function isOlderThan(time: number, path: string): Promise<boolean> {
  return ((await stat(path).catch(() => undefined))?.mtimeMs ?? 0) <= time;
}

/** The scenario files, each with its last result for as long as it, and what it uses, are as they were run. */
export class ScenarioList {
  readonly #files: ProjectFiles;
  readonly #live: LiveSession;
  readonly #results = new Map<string, Result>();
  readonly #names = new Map<string, { text: string; name?: string }>();

  constructor(files: ProjectFiles, live: LiveSession) {
    this.#files = files;
    this.#live = live;
  }

  /** A run of all its lines, which compares no baselines. */
  recordLines({ file, text }: Draft, dependencies: Dependencies, status: Status): void {
    const last = this.#results.get(file);
    const isSame = last?.text === text && last.dependencies.stamp === dependencies.stamp;
    if (status === 'passed' && isSame && OF_BASELINES.includes(last.status)) return;
    this.#results.set(file, { text, dependencies, status, at: Date.now() });
  }

  /** An older result never takes the place of a newer one. */
  async recordRun({ startedAt: at, statuses }: Outcome): Promise<void> {
    for (const file of await this.#files.list()) {
      const status = STATUSES.find((each) => statuses.some((one) => one.file === file && one.status === each));
      const last = this.#results.get(file);
      const ran = status && (last?.at === at ? last : await this.#asItRan(file, at));
      if (status && ran && at >= (this.#results.get(file)?.at ?? 0)) this.#results.set(file, { ...ran, status, at });
    }
  }

  async read(): Promise<ScenarioFile[]> {
    const described = (await this.#files.list()).map(async (file) => {
      const text = this.#textOf(file);
      const result = this.#results.get(file);
      const holds =
        result !== undefined && result.text === text && (await areUnchanged(result.dependencies, this.#live.build));
      return { file, name: text && this.#nameOf(file, text), status: holds ? result.status : undefined };
    });
    return Promise.all(described);
  }

  /** A file that was written after the run began may not be what ran. */
  async #asItRan(file: string, startedAt: number): Promise<Pick<Result, 'text' | 'dependencies'> | undefined> {
    const text = this.#textOf(file);
    if (!text) return undefined;
    const { root, apks } = this.#live.settings;
    const { scenario } = await parseScenario(text, file, { root });
    const found = await Promise.all(apks.map((pattern) => apkFilesAt(pattern, root).catch(() => [])));
    const dependencies = await withBuild(await dependenciesOf(scenario, root), { paths: found.flat() });
    const paths = [this.#files.pathOf(file), ...dependencies.paths];
    const areOlder = await Promise.all(paths.map((path) => isOlderThan(startedAt, path)));
    return areOlder.every(Boolean) ? { text, dependencies } : undefined;
  }

  #textOf(file: string): string | undefined {
    try {
      return this.#files.open(file).text;
    } catch {
      // Opening it says why.
      return undefined;
    }
  }

  #nameOf(file: string, text: string): string | undefined {
    if (this.#names.get(file)?.text !== text) {
      const name = new Source(text).document.get('name');
      this.#names.set(file, { text, name: typeof name === 'string' && name ? name : undefined });
    }
    return this.#names.get(file)?.name;
  }
}
