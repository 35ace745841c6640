import { escapeControls, linesOf, sanitizeLine } from '../../common/sanitize.ts';
import { clip } from '../words.ts';

const LONGEST_TEXT = 600;
const LONGEST_CODE_LINE = 240;

const MARKUP = /[&<>"|*`[\]\\~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** GitHub finds mentions, issue numbers, emoji and addresses in text after it is unescaped, so they are parted here. */
const LIVE = /@|#(?=\d)|gh-(?=\d)|:(?=\/\/|:|[\w+-]*[a-z][\w+-]*:|[+-]?\d{1,4}:(?!\d))|www(?=\.)/giu;
const ZERO_WIDTH_SPACE = '\u200b';
const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function entity(character: string): string {
  return NAMED[character] ?? `&#${character.charCodeAt(0)};`;
}

function escapeLines(raw: string, most: number, prepare: (line: string) => string): string {
  return linesOf(clip(raw.trim(), most))
    .map((line) => prepare(escapeControls(line)).replace(MARKUP, entity))
    .join('<br>');
}

/** Text that stays text in a paragraph, a heading, a table cell or a block of HTML. It is one line of source. */
export function text(raw: string, most = LONGEST_TEXT): string {
  return escapeLines(raw, most, (line) => line.replace(LIVE, `$&${ZERO_WIDTH_SPACE}`))
    .replace(/^[#+=:-]|(?<=^\d+)[.)]|(?<=\s)#(?=#*$)/g, entity)
    .replaceAll(ZERO_WIDTH_SPACE, '&#8203;')
    .replaceAll('$', '<span>$</span>');
}

/** GitHub leaves what is inside `code` alone, so it can be copied as it is. Markdown's own links still need stopping. */
export function code(raw: string, most = LONGEST_TEXT): string {
  const inner = escapeLines(raw, most, String).replace(/:(?=\/\/|:)|(?<=www)\./gi, entity);
  return `<code>${inner.replaceAll('@', '<span>@</span>')}</code>`;
}

/** A block that nothing inside it can close. */
export function fenced(lines: readonly string[], language: string, most = LONGEST_CODE_LINE): string {
  const body = lines.map((line) => sanitizeLine(clip(line, most))).join('\n');
  const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${language}\n${body}\n${fence}`;
}

/** For `href` and `src`. What is already percent-encoded is left so. */
export function attributeUrl(url: string): string {
  return escapeControls(url)
    .replace(/[\s"<>|`\\[\]]/g, encodeURIComponent)
    .replaceAll('&', '&amp;');
}

/** `inner` is already escaped. */
export function link(inner: string, url: string | undefined): string {
  return url === undefined ? inner : `<a href="${attributeUrl(url)}">${inner}</a>`;
}
