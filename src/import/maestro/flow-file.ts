import { normalizeText } from '../../common/decode.ts';
import { InputError, type Problem } from '../../common/errors.ts';
import { isMapping, type YamlFile, type YamlNode } from '../../yaml/document.ts';
import { parseYaml } from '../../yaml/load.ts';
import type { Origin } from '../model.ts';
import { readSourceText } from '../source-text.ts';

/** A value in a flow, and where it is written. */
export class Entry {
  readonly #node: YamlNode;
  readonly #yaml: YamlFile;
  readonly #lines: readonly string[];

  constructor(node: YamlNode, yaml: YamlFile, lines: readonly string[]) {
    this.#node = node;
    this.#yaml = yaml;
    this.#lines = lines;
  }

  get value(): unknown {
    return this.#node.value;
  }

  get at(): Origin {
    const { file, line } = this.#yaml.placeAtOffset(this.#node.offset);
    return { file, line };
  }

  /** Whether the value of this key is in quotes, which make a text of `true` or `1`. */
  get isQuoted(): boolean {
    const { line, column } = this.#yaml.placeAtOffset(this.#node.offset);
    const fromKey = this.#lines[line - 1]?.slice(column - 1) ?? '';
    const [, valueStart] = /^(?:"[^"]*"|'[^']*'|.*?)\s*:\s+(.)/.exec(fromKey) ?? [];
    return valueStart === '"' || valueStart === "'";
  }

  /** Those of a mapping. */
  get keys(): string[] {
    return isMapping(this.value) ? Object.keys(this.value) : [];
  }

  /** Those of a list. Any other value is its own only item. */
  get items(): Entry[] {
    if (this.value === null) return [];
    return Array.isArray(this.value) ? this.value.flatMap((_, index) => this.get(index) ?? []) : [this];
  }

  get(key: string | number): Entry | undefined {
    const child = this.#node.children?.get(key);
    return child && new Entry(child, this.#yaml, this.#lines);
  }

  /** Its lines as they are written. */
  get source(): string {
    const [first = '', ...later] = this.#lines.slice(this.at.line - 1);
    const indent = first.search(/\S/);
    const end = later.findIndex((line) => line.search(/\S/) <= indent && !/^\s*(?:#|$)/.test(line));
    const own = [first, ...later.slice(0, end < 0 ? undefined : end)].map((line) => line.slice(indent));
    const text = own.filter((line) => !/^\s*(?:#|$)/.test(line)).join('\n');
    return (text.startsWith('- ') ? text.replace(/^[- ] /gm, '') : text).trim();
  }

  /** The same without the commands inside it, which have steps of their own. */
  get ownSource(): string {
    return this.source.replace(/\n( +)commands:.*(?:\n\1[ -].*)*/, '');
  }

  /** The comment lines just above it. */
  get comment(): string[] {
    const before = this.#lines.slice(Math.max(0, this.at.line - 100), this.at.line - 1);
    const start = before.findLastIndex((line) => !/^\s*(?:#|$)/.test(line)) + 1;
    return before.slice(start).flatMap((line) => line.replace(/^\s*#* ?/, '') || []);
  }
}

export interface FlowFile {
  /** Absolute. */
  path: string;
  name: string;
  header: Entry;
  /** Undefined if the file has no list of commands. */
  commands?: Entry;
  /** Keys that are written twice. Maestro takes the last. */
  notes: Problem[];
}

export function textOfFile(path: string, name: string): string {
  return normalizeText(readSourceText(path, name));
}

/** A flow is two YAML documents: its settings, and after `---` its commands. */
export function readFlowFile(path: string, name: string): FlowFile {
  const lines = textOfFile(path, name).split('\n');
  const firstContent = lines.findIndex((line) => !/^\s*(?:#|$)|^---|^%/.test(line));
  const cut = lines.findIndex((line, index) => index > firstContent && /^---(?:\s|$)/.test(line));
  const parts = cut < 0 ? [lines] : [lines.slice(0, cut), lines.map((line, index) => (index < cut ? '' : line))];
  const notes: Problem[] = [];
  const [header, commands] = parts.map((part) => {
    const { yaml, problems } = parseYaml(part.join('\n'), name);
    if (!yaml) throw new InputError(...problems);
    notes.push(...problems);
    return new Entry(yaml.root, yaml, lines);
  }) as [Entry, Entry?];
  return { path, name, header, commands: [commands, header].find((each) => Array.isArray(each?.value)), notes };
}
