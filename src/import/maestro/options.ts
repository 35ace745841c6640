import { isMapping } from '../../yaml/document.ts';
import type { Entry } from './flow-file.ts';
import { JAVASCRIPT, NotCarried, unreadable } from './reasons.ts';
import { constantOf, type Env } from './variables.ts';

/** What follows a command's name. It knows which keys have been read, so that none is dropped unseen. */
export class Options {
  readonly env: Env;
  readonly #entry: Entry | undefined;
  readonly #unread: Set<string>;
  readonly #main: string | undefined;

  /** `main` is the key that a lone value stands for, as in `tapOn: Save`. */
  constructor(entry: Entry | undefined, env: Env, main?: string) {
    this.env = env;
    this.#entry = entry;
    const isLone = entry !== undefined && entry.value !== null && !isMapping(entry.value);
    this.#main = isLone ? (main ?? entry.source) : undefined;
    this.#unread = new Set(this.#main === undefined ? entry?.keys : [this.#main]);
  }

  get unread(): string[] {
    return [...this.#unread].filter((key) => this.#peek(key));
  }

  #peek(key: string): Entry | undefined {
    const entry = key === this.#main ? this.#entry : this.#entry?.get(key);
    return entry?.value === null ? undefined : entry;
  }

  entry(key: string): Entry | undefined {
    this.#unread.delete(key);
    return this.#peek(key);
  }

  inner(key: string, main?: string): Options | undefined {
    const entry = this.entry(key);
    return entry && new Options(entry, this.env, main);
  }

  /** As it is written. */
  raw(key: string): string | undefined {
    const value = this.entry(key)?.value;
    if (value !== undefined && typeof value !== 'string') throw unreadable(key);
    return value;
  }

  /** For a sentence, with its variables. */
  text(key: string): string | undefined {
    const written = this.raw(key);
    return written === undefined ? undefined : this.env.write(this.env.template(written));
  }

  /** As `text`, for a selector. */
  pattern(key: string): string | undefined {
    const written = this.raw(key);
    return written === undefined ? undefined : this.env.write(this.env.pattern(written));
  }

  /** A value that must be known before the run, such as a count. */
  constant(key: string): string | undefined {
    const written = this.raw(key);
    if (written === undefined) return undefined;
    const value = constantOf(this.env.template(written));
    if (value === undefined) throw unreadable(key);
    return value;
  }

  number(key: string): number | undefined {
    const written = this.constant(key)?.replaceAll('_', '').trim();
    if (written !== undefined && !/^-?\d+(?:\.\d+)?$/.test(written)) throw unreadable(key);
    return written === undefined ? undefined : Number(written);
  }

  flag(key: string): boolean | undefined {
    const written = this.raw(key);
    if (written?.includes('${')) throw new NotCarried(JAVASCRIPT);
    if (written !== undefined && !/^(?:true|false|yes|no|on|off)$/i.test(written)) throw unreadable(key);
    return written === undefined ? undefined : /^(?:true|yes|on)$/i.test(written);
  }

  /** Milliseconds, as seconds. */
  seconds(key: string): number | undefined {
    const ms = this.number(key);
    return ms === undefined ? undefined : Math.max(ms, 1) / 1000;
  }

  /** The meaning of a word, whatever its case. */
  choice<T>(key: string, meanings: Readonly<Record<string, T>>): T | undefined {
    const word = this.constant(key)?.toLowerCase();
    if (word !== undefined && !Object.hasOwn(meanings, word)) throw unreadable(key);
    return word === undefined ? undefined : meanings[word];
  }

  /** Counts these keys as read where they only state Maestro's default. */
  defaults(values: Readonly<Record<string, string>>): void {
    for (const [key, value] of Object.entries(values))
      if (String(this.#peek(key)?.value).toLowerCase() === value) this.#unread.delete(key);
  }
}

export function required<T>(value: T | undefined, key: string): T {
  if (value === undefined) throw unreadable(key);
  return value;
}
