import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** Of all the code in the CLI's folder, since its own file only calls into the bundle. */
function digestOf(cli: string): string {
  const files = readdirSync(dirname(cli), { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.[jt]s$/.test(file),
  );
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(readFileSync(join(dirname(cli), file)));
  return hash.digest('hex').slice(0, 12);
}

/** A benchmark's results, one JSON line each, so that it can be resumed and several shards can share a folder. */
export class Journal<Entry extends object> {
  readonly folder: string;
  readonly #file: string;
  readonly #build: string;

  /** With no folder, a temporary one is made. */
  constructor(name: string, folder: string | undefined, cli: string) {
    this.folder = folder ? resolve(folder) : mkdtempSync(join(tmpdir(), `dothen-${name}-`));
    this.#file = join(this.folder, `${name}.jsonl`);
    this.#build = digestOf(cli);
    mkdirSync(this.folder, { recursive: true });
    if (this.read().some(({ build }) => build !== this.#build)) {
      throw new Error(`${this.#file} holds the results of another build of dothen. Give --results another folder.`);
    }
  }

  read(): (Entry & { build: string })[] {
    const lines = existsSync(this.#file) ? readFileSync(this.#file, 'utf8').split('\n') : [];
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  append(entry: Entry): void {
    appendFileSync(this.#file, `${JSON.stringify({ ...entry, build: this.#build })}\n`);
  }
}
