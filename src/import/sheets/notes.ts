import type { Problem } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { Origin } from '../model.ts';

const MAX_LINES_LISTED = 12;

/** What the person is told about one file. A remark that holds for many rows is made once. */
export class Notes {
  readonly #lines = new Map<string, { sheet?: string; message: Message; lines: number[] }>();
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  add({ sheet, line }: Partial<Origin>, message: Message): void {
    const key = JSON.stringify([sheet, message.en]);
    const note = this.#lines.get(key) ?? { sheet, message, lines: [] };
    if (line !== undefined && note.lines.at(-1) !== line) note.lines.push(line);
    this.#lines.set(key, note);
  }

  get all(): Problem[] {
    return [...this.#lines.values()].map(({ sheet, message: { en, ja }, lines: [line, ...more] }) => {
      const others = `${more.slice(0, MAX_LINES_LISTED).join(', ')}${more.length > MAX_LINES_LISTED ? ', …' : ''}`;
      const message = others ? { en: `${en} (Also at ${others})`, ja: `${ja} (${others} 行目も同様)` } : { en, ja };
      return { file: sheet === undefined ? this.#file : `${this.#file}#${sheet}`, line, message };
    });
  }
}
