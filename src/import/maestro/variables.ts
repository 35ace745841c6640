import { isDeepStrictEqual } from 'node:util';
import { isJavaPattern, quoteForJava } from '../../common/java-pattern.ts';
import { asText } from '../../scenario/as-text.ts';
import { hasReference } from '../../scenario/strings/references.ts';
import { UNIQUE } from '../../scenario/variables.ts';
import { JAVASCRIPT, NO_SENTENCE, NotCarried } from './reasons.ts';

/** Plain text and variables. One with a `fallback` need not be given. */
export type Template = (string | { name: string; fallback?: string })[];

/** What `copyTextFrom` is remembered as. */
export const COPIED = 'copiedText';
/** What Maestro fills in for a variable that has no value. */
export const UNSET = 'undefined';
export const STRING = String.raw`'[^'\\]*'|"[^"\\]*"`;

const NAME = String.raw`(?!(?:true|false|null|undefined|__proto__|${UNIQUE}|${COPIED})\b)[A-Za-z_]\w*`;
const VARIABLE = new RegExp(String.raw`^(${NAME})(?:\s*(?:\|\||\?\?)\s*(${STRING}|[1-9]\d*))?$`);

/** The text of a template that has no variable. */
export function constantOf(template: Template): string | undefined {
  return template.every((part) => typeof part === 'string') ? template.join('') : undefined;
}

/** The variables that a file takes from whoever runs it, each with its default or null. */
export class Needs extends Map<string, string | null> {
  /** With two defaults it has none, unless the file asks whether it is set. */
  add(name: string, fallback: string | null): void {
    const all = new Set([fallback, ...(this.has(name) ? [this.get(name)] : [])]);
    const mayBeUnset = all.has(UNSET) && all.has(null);
    this.set(name, mayBeUnset ? UNSET : all.size > 1 ? null : fallback);
  }
}

/** What `${…}` means at one place in a file. */
export class Env {
  readonly needs: Needs;
  /** Those that the file sets itself. They are written out where they are used. A script's value is null. */
  readonly #own: ReadonlyMap<string, Template | null>;

  constructor(needs = new Needs(), own: ReadonlyMap<string, Template | null> = new Map()) {
    this.needs = needs;
    this.#own = own;
  }

  with(name: string, value: Template | null): Env {
    return new Env(this.needs, new Map([...this.#own, [name, value]]));
  }

  isScripted(name: string): boolean {
    return this.#own.get(name) === null;
  }

  variable(name: string, fallback?: string): Template {
    const own = this.#own.get(name);
    if (own === null) throw new NotCarried(JAVASCRIPT);
    if (!own) return [{ name, fallback }];
    const [first] = own;
    if (own.length === 1 && typeof first === 'object') return [{ ...first, fallback: first.fallback ?? fallback }];
    return constantOf(own) === '' && fallback !== undefined ? [fallback] : own;
  }

  /** The few scripts that are only a value. */
  expression(script: string): Template {
    const code = script.trim();
    if (code === '') return [];
    if (code === 'maestro.copiedText') return this.variable(COPIED);
    if (code === 'maestro.platform') return ['android'];
    if (new RegExp(`^(?:${STRING})$`).test(code)) return [code.slice(1, -1)];
    // The script that sets it is a todo. Its value can then come from a variable or a command.
    if (/^output(?:\.(?!length\b)\w+|\[\d+\])+$/.test(code))
      return this.variable(code.replace(/[.[]/g, '_').replaceAll(']', ''));
    const [, name, fallback] = VARIABLE.exec(code) ?? [];
    if (name === undefined) throw new NotCarried(JAVASCRIPT);
    return this.variable(name, fallback?.replace(/^['"]|['"]$/g, ''));
  }

  /** `writeValue` is applied to the values that are known already. */
  template(written: string, writeValue = (value: string): string => value): Template {
    return written.split(/(?<!\\)\$\{([^$]*)\}/).flatMap((piece, index) => {
      if (index % 2 === 0) return piece.replace(/\\(?=\$\{[^$]*\})/g, '') || [];
      return this.expression(piece).map((part) => (typeof part === 'string' ? writeValue(part) : part));
    });
  }

  /** A selector's pattern. A value that is written out in it also matches as its very characters, as a variable's does. */
  pattern(written: string): Template {
    const plain = this.template(written);
    const quoted = this.template(written, (value) => (/[\\^$|?*+()[{]/.test(value) ? quoteForJava(value) : value));
    // A text that is the very characters of the whole pattern matches anyway.
    if (isDeepStrictEqual(plain, quoted) || plain.length === 1) return plain;
    const isValid = isJavaPattern(plain.map((part) => (typeof part === 'string' ? part : 'x')).join(''));
    const [first, ...rest] = quoted;
    const again = [typeof first === 'string' ? first.replace(/^\(\?-i\)/, '') : (first ?? ''), ...rest];
    return isValid ? [...plain, '|', ...again] : quoted;
  }

  /** In a scenario's syntax. */
  write(template: Template): string {
    let [done, plain] = ['', ''];
    for (const part of template) {
      if (typeof part === 'string') {
        plain += part;
        continue;
      }
      // The backslash would make the variable's bracket a plain one.
      if (plain.endsWith('\\')) throw new NotCarried(NO_SENTENCE);
      // As a variable's value it would name one of the app's strings.
      if (hasReference(part.fallback ?? '')) throw new NotCarried(NO_SENTENCE);
      if (part.name !== COPIED && part.name !== UNIQUE) this.needs.add(part.name, part.fallback ?? null);
      [done, plain] = [`${done}${asText(plain)}(${part.name})`, ''];
    }
    return done + asText(plain);
  }
}
