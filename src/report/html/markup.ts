import type { Message } from '../../common/message.ts';
import { escapeControls, linesOf } from '../../common/sanitize.ts';
import { clip } from '../labels.ts';

/** Only `html` creates one, so an unescaped string is never taken for markup. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Markup };

/** A `Message` is written in both languages, so it cannot be used in an attribute. */
export type Content = Markup | Message | string | number | false | undefined | readonly Content[];

export const MAX_TEXT_LENGTH = 20_000;

function escaped(text: string): string {
  return linesOf(clip(text, MAX_TEXT_LENGTH))
    .map(escapeControls)
    .join('\n')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function sourceOf(content: Content): string {
  if (content === undefined || content === false) return '';
  if (typeof content !== 'object') return escaped(String(content));
  if (content instanceof Markup) return content.toString();
  if (!('en' in content)) return content.map(sourceOf).join('');
  const { en, ja } = content;
  return en === ja ? escaped(en) : `<span lang="en">${escaped(en)}</span><span lang="ja">${escaped(ja)}</span>`;
}

/** Escapes every value, for use between tags or in a quoted attribute. The template's own line breaks are dropped. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part.replace(/\n\s*/g, '') + sourceOf(contents[index])).join(''));
}
