import { foldForSearch } from './decodings.ts';

/** A shorter value occurs in ordinary text by chance. */
export const MIN_DISTINCTIVE_LENGTH = 4;
const MIN_BASE64_LENGTH = 8;

export interface TextRange {
  start: number;
  end: number;
}

export function isShort(value: string): boolean {
  return Array.from(value.trim()).length < MIN_DISTINCTIVE_LENGTH;
}

/** Inside a longer text, such as a Basic header, base64 spells a value in one of three ways. */
function inBase64(value: string): string[] {
  const bytes = Buffer.from(value);
  const middles = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)));
  return [bytes, ...middles]
    .flatMap((part) => [part.toString('base64'), part.toString('base64url')])
    .filter((form) => form.length >= MIN_BASE64_LENGTH);
}

/** The folded strings that would reveal a value: itself, any one of its lines, and its base64. */
export function formsOf(value: string): string[] {
  const lines = value.split('\n').filter((line) => !isShort(line));
  return [...new Set([value, ...lines, ...inBase64(value)].map((form) => foldForSearch(form).trim()))].filter(Boolean);
}

/** "1" is not a separate word in "A1", "10", "1,000" or "2.1". */
export function standsAlone(text: string, { start, end }: TextRange): boolean {
  const joinedBefore = /(?:[A-Z\d]{2}|\d[,.:/-]\d)$/.test(text.slice(Math.max(0, start - 2), start + 1));
  return !joinedBefore && !/^(?:[A-Z\d]{2}|\d[,.:/-]\d)/.test(text.slice(end - 1, end + 2));
}

/** The end of the form that begins at `start`. A form truncated with an ellipsis counts, since most of it shows. */
function endOf(form: string, text: string, start: number): number | undefined {
  let length = 0;
  while (length < form.length && form[length] === text[start + length]) length += 1;
  if (length === form.length) return start + length;
  // The form's own full stops may have matched the first dots of the ellipsis.
  const dots = /\.{3}/.exec(text.slice(start + length - 2, start + length + 3));
  return dots ? start + length + dots.index + 1 : undefined;
}

/** Every occurrence of the form in a folded text. */
export function occurrencesOf(form: string, text: string): TextRange[] {
  const prefix = form.slice(0, MIN_DISTINCTIVE_LENGTH);
  const ranges: TextRange[] = [];
  for (let start = text.indexOf(prefix); start >= 0; start = text.indexOf(prefix, start + 1)) {
    const end = endOf(form, text, start);
    if (end !== undefined && (!isShort(form) || standsAlone(text, { start, end }))) ranges.push({ start, end });
  }
  return ranges;
}
