import type { Message } from '../common/message.ts';

const SHORTEST_TELLING_PREFIX = 4;

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The ways in which a value turns up in logs and messages. */
function spellings(value: string): string[] {
  const wellFormed = Buffer.from(value).toString();
  const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= SHORTEST_TELLING_PREFIX);
  const encoded = [JSON.stringify(value).slice(1, -1), encodeURIComponent(wellFormed)];
  return [value, value.trim(), value.normalize('NFKC'), ...encoded, ...lines].filter((form) => form !== '');
}

/** A value cut short with an ellipsis still gives most of itself away. */
function truncations(value: string): string[] {
  const characters = Array.from(value).slice(0, 200);
  return characters
    .slice(SHORTEST_TELLING_PREFIX)
    .map((_, index) => `${characters.slice(0, SHORTEST_TELLING_PREFIX + index).join('')}…`);
}

/** Values that must never be written anywhere. Each is replaced by its variable's name. */
export class Secrets {
  readonly #values = new Map<string, string>();
  readonly #names = new Map<string, string>();
  readonly #onAdd: (value: string) => void;
  #pattern?: RegExp;

  constructor(onAdd: (value: string) => void = () => {}) {
    this.#onAdd = onAdd;
  }

  get isEmpty(): boolean {
    return this.#values.size === 0;
  }

  add(name: string, value: string): void {
    if (value.trim() === '' || this.#values.has(value)) return;
    this.#values.set(value, name);
    for (const form of [...spellings(value), ...truncations(value)]) this.#names.set(form.toLowerCase(), name);
    const longestFirst = [...this.#names.keys()].sort((a, b) => b.length - a.length);
    // Case is ignored because a screen may show its text in capitals.
    this.#pattern = new RegExp(longestFirst.map(escapeRegExp).join('|'), 'giu');
    this.#onAdd(value);
  }

  /** A copy without the values that `isPublic` accepts. What is added to the copy is added here too. */
  except(isPublic: (value: string) => boolean): Secrets {
    const copy: Secrets = new Secrets((value) => this.add(copy.#values.get(value) ?? 'secret', value));
    for (const [value, name] of this.#values) if (!isPublic(value)) copy.add(name, value);
    return copy;
  }

  occurIn(text: string): boolean {
    return this.#pattern !== undefined && text.search(this.#pattern) >= 0;
  }

  hide(text: string): string {
    if (!this.#pattern) return text;
    return text.replace(this.#pattern, (found) => `(${this.#names.get(found.toLowerCase()) ?? 'secret'})`);
  }

  hideIn(message: Message): Message {
    return { en: this.hide(message.en), ja: this.hide(message.ja) };
  }
}
