import { escapeControls, linesOf, sanitizeLine } from '../../common/sanitize.ts';
import { clip } from '../labels.ts';

const MAX_TEXT_LENGTH = 600;
const MAX_CODE_LINE_LENGTH = 240;

const MARKUP = /[&<>"|*`[\]\\~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
/** GitHub finds mentions, issue numbers, emoji and addresses in text after it is unescaped, so a zero-width space breaks them up. */
const AUTOLINKED = /@|#(?=\d)|gh-(?=\d)|:(?=\/\/|:|[\w+-]*[a-z][\w+-]*:|[+-]?\d{1,4}:(?!\d))|www(?=\.)/giu;
const ZERO_WIDTH_SPACE = '\u200b';
const NAMED: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function entity(character: string): string {
  return NAMED[character] ?? `&#${character.charCodeAt(0)};`;
}

function escapeLines(raw: string, max: number, prepare: (line: string) => string): string {
  return linesOf(clip(raw.trim(), max))
    .map((line) => prepare(escapeControls(line)).replace(MARKUP, entity))
    .join('<br>');
}

/** Escapes text for a paragraph, a heading, a table cell or a block of HTML. The result is one line. */
export function text(raw: string, max = MAX_TEXT_LENGTH): string {
  return escapeLines(raw, max, (line) => line.replace(AUTOLINKED, `$&${ZERO_WIDTH_SPACE}`))
    .replace(/^[#+=:-]|(?<=^\d+)[.)]|(?<=\s)#(?=#*$)/g, entity)
    .replaceAll(ZERO_WIDTH_SPACE, '&#8203;')
    .replaceAll('$', '<span>$</span>');
}

/** GitHub leaves what is inside `code` alone, so it can be copied as it is. Markdown's own links must still be escaped. */
export function code(raw: string, max = MAX_TEXT_LENGTH): string {
  const inner = escapeLines(raw, max, String).replace(/:(?=\/\/|:)|(?<=www)\./gi, entity);
  return `<code>${inner.replaceAll('@', '<span>@</span>')}</code>`;
}

/** A code block whose fence is longer than any run of backticks in it. */
export function fenced(lines: readonly string[], language: string, max = MAX_CODE_LINE_LENGTH): string {
  const body = lines.map((line) => sanitizeLine(clip(line, max))).join('\n');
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
