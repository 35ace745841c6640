import { fold } from './readings.ts';

/** Fewer characters than this turn up in ordinary text by chance. */
export const SHORTEST_TELLING = 4;
const SHORTEST_BASE64 = 8;

export interface Stretch {
  start: number;
  end: number;
}

export function isShort(value: string): boolean {
  return Array.from(value.trim()).length < SHORTEST_TELLING;
}

/** Inside a longer text, such as a Basic header, base64 spells a value in one of three ways. */
function inBase64(value: string): string[] {
  const bytes = Buffer.from(value);
  const middles = [0, 1, 2].map((skip) => bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)));
  return [bytes, ...middles]
    .flatMap((part) => [part.toString('base64'), part.toString('base64url')])
    .filter((form) => form.length >= SHORTEST_BASE64);
}

/** What gives a value away, folded: itself, any one of its lines, and its base64. */
export function formsOf(value: string): string[] {
  const lines = value.split('\n').filter((line) => !isShort(line));
  return [...new Set([value, ...lines, ...inBase64(value)].map((form) => fold(form).trim()))].filter(Boolean);
}

/** "1" is no word of its own in "A1", "10", "1,000" or "2.1". */
function standsAlone(text: string, { start, end }: Stretch): boolean {
  const joinedBefore = /(?:[A-Z\d]{2}|\d[,.:/-]\d)$/.test(text.slice(Math.max(0, start - 2), start + 1));
  return !joinedBefore && !/^(?:[A-Z\d]{2}|\d[,.:/-]\d)/.test(text.slice(end - 1, end + 2));
}

/** Where a form that begins here ends. One cut short with an ellipsis still gives most of itself away. */
function endOf(form: string, text: string, start: number): number | undefined {
  let length = 0;
  while (length < form.length && form[length] === text[start + length]) length += 1;
  if (length === form.length) return start + length;
  // The form's own full stops may have run on into the ellipsis.
  const dots = /\.{3}/.exec(text.slice(start + length - 2, start + length + 3));
  return dots ? start + length + dots.index + 1 : undefined;
}

/** Every place in a folded text that holds the form. */
export function placesOf(form: string, text: string): Stretch[] {
  const opening = form.slice(0, SHORTEST_TELLING);
  const places: Stretch[] = [];
  for (let start = text.indexOf(opening); start >= 0; start = text.indexOf(opening, start + 1)) {
    const end = endOf(form, text, start);
    if (end !== undefined && (!isShort(form) || standsAlone(text, { start, end }))) places.push({ start, end });
  }
  return places;
}
