import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { InputError } from '../../common/errors.ts';
import { isWithin, relativePath } from '../../common/inside.ts';
import type { Message } from '../../common/message.ts';
import { identityOf } from '../../scenario/find.ts';
import { isMapping } from '../../yaml/document.ts';
import type { ReadContext } from '../model.ts';
import { type Entry, type FlowFile, readFlowFile } from './flow-file.ts';
import { NotCarried } from './reasons.ts';

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** The paths that a file's commands run, as written. */
function pathsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const path = key === 'runFlow' || key === 'retry' ? (isMapping(inner) ? inner.file : inner) : undefined;
    return typeof path === 'string' ? path : pathsIn(inner);
  });
}

export function wordsIn(entry: Entry | undefined): string[] {
  return (entry?.items ?? []).map(({ value }) => String(value));
}

export function isConfig(path: string): boolean {
  return /^config\.ya?ml$/.test(basename(path));
}

/** The Maestro files of one import, each read once. */
export class Workspace {
  readonly #context: ReadContext;
  readonly #files = new Map<string, FlowFile>();
  readonly #subflows = new Set<string>();
  /** No subflow is read from outside these. */
  readonly #folders: string[];

  constructor(context: ReadContext) {
    this.#context = context;
    const paths = context.files.filter(({ path }) => existsSync(path)).map(({ path }) => realpathSync(path));
    const isTop = (folder: string): boolean =>
      /maestro/i.test(basename(folder)) ||
      ['.git', 'config.yaml', 'config.yml'].some((name) => existsSync(join(folder, name)));
    const shared = foldersAbove(paths[0] ?? '').find((folder) => paths.every((path) => isWithin(folder, path)));
    const root = realpathSync(context.root);
    const own = paths.filter((path) => !isWithin(root, path)).map((path) => foldersAbove(path).find(isTop) ?? shared);
    this.#folders = [...new Set([root, ...own.filter((folder) => folder !== undefined)])];
    for (const { path } of context.files) this.#findSubflowsOf(path);
  }

  #findSubflowsOf(start: string): void {
    const pending = [start];
    // What cannot be read is reported when it is imported.
    const attempt = <T>(read: () => T): T | undefined => {
      try {
        return read();
      } catch {
        return undefined;
      }
    };
    for (const path of pending) {
      const file = attempt(() => this.open(path));
      for (const written of pathsIn([file?.header.value, file?.commands?.value])) {
        const found = attempt(() => this.find(written, path));
        if (found === undefined || this.#subflows.has(realpathSync(found))) continue;
        this.#subflows.add(realpathSync(found));
        pending.push(found);
      }
    }
  }

  open(path: string): FlowFile {
    const real = realpathSync(path);
    const file = this.#files.get(real) ?? readFlowFile(path, identityOf(path, this.#context.root));
    this.#files.set(real, file);
    return file;
  }

  isSubflow(path: string): boolean {
    return this.#subflows.has(realpathSync(path));
  }

  /** The file that a `runFlow` in another names. */
  find(written: string, from: string): string {
    const path = resolve(dirname(from), written);
    const real = existsSync(path) ? realpathSync(path) : undefined;
    if (real !== undefined && !this.#folders.some((folder) => isWithin(folder, real))) {
      throw new NotCarried({
        en: `${written} is outside the folder of the flows, so it was not read. Move it inside, and import again.`,
        ja: `${written} はフローのフォルダの外にあるため、読み込んでいません。フォルダの中に移して、取り込み直してください。`,
      });
    }
    if (real !== undefined && statSync(real).isFile()) return path;
    throw new NotCarried({
      en: `There is no file ${written}. The path starts from the folder of the flow. Correct it, and import again.`,
      ja: `${written} が見つかりません。パスはフローのフォルダから書きます。直してから取り込み直してください。`,
    });
  }

  /** Why the `config.yaml` of an imported folder keeps Maestro from running a flow. */
  whyLeftOut({ path, header }: FlowFile): Message | undefined {
    const config = this.#context.files
      .filter((file) => isConfig(file.path) && isWithin(dirname(file.path), path))
      .toSorted((a, b) => b.path.length - a.path.length)[0];
    if (!config) return undefined;
    const settings = this.#settingsIn(config.path);
    const [globs = [], included = [], excluded = []] = ['flows', 'includeTags', 'excludeTags'].map((key) =>
      wordsIn(settings?.get(key)),
    );
    const name = relativePath(dirname(config.path), path);
    // In Java's globs, `**` crosses folders wherever it stands.
    const fits = (glob: string): boolean =>
      picomatch.isMatch(name, [glob, glob.replace(/\*\*(?!\/|$)/g, '**/*')].filter(Boolean), { dot: true });
    const isListed =
      globs.some((glob) => !glob.startsWith('!') && fits(glob)) &&
      !globs.some((glob) => glob.startsWith('!') && fits(glob.slice(1)));
    const hasOneOf = (tags: readonly string[]): boolean =>
      wordsIn(header.get('tags')).some((tag) => tags.includes(tag));
    const key = [
      globs.length > 0 && !isListed && 'flows',
      included.length > 0 && !hasOneOf(included) && 'includeTags',
      hasOneOf(excluded) && 'excludeTags',
    ].find(Boolean);
    if (!key) return undefined;
    return {
      en: `Not imported: "${key}" in ${config.name} leaves it out. To import it, give its path.`,
      ja: `${config.name} の「${key}」で除外されているため、取り込んでいません。取り込むには、このファイルのパスを指定してください。`,
    };
  }

  /** A config that cannot be read is an error of its own, and leaves nothing out. */
  #settingsIn(path: string): Entry | undefined {
    try {
      return this.open(path).header;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
