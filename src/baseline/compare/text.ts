import { diffArrays, structuredPatch } from 'diff';
import { type TimedText, wordsMatch } from './masks/words.ts';

/** Past this many changed lines a minimal diff is slow to find and no easier to read. */
const MAX_EDITS = 1000;
const QUOTED = /("(?:[^"\\]|\\.)*")/u;

/** The diff of two screens' texts, or undefined if they match. A line whose dates match is shown as unchanged. */
export function compareText(stored: TimedText, actual: TimedText): string | undefined {
  if (stored.text === actual.text) return undefined;
  const aligned = stored.time && actual.time ? withStoredDates(stored, actual) : actual.text;
  return aligned === stored.text ? undefined : diffText(stored.text, aligned);
}

/** The new text, with each line that matches a stored one replaced by it. */
function withStoredDates(stored: TimedText, actual: TimedText): string {
  const linesMatch = (was: string, is: string): boolean => {
    if (was === is) return true;
    const [before, after] = [was.split(QUOTED), is.split(QUOTED)];
    const matches = (part: string, index: number): boolean => {
      const other = after[index] ?? '';
      if (index % 2 === 0) return part === other;
      return wordsMatch({ text: unquote(part), time: stored.time }, { text: unquote(other), time: actual.time });
    };
    return before.length === after.length && before.every(matches);
  };
  const old = stored.text.split('\n');
  const parts = diffArrays(old, actual.text.split('\n'), { comparator: linesMatch, maxEditLength: MAX_EDITS });
  if (!parts) return actual.text;
  return parts
    .flatMap(({ added, removed, value }) => {
      if (added) return value;
      const lines = old.splice(0, value.length);
      return removed ? [] : lines;
    })
    .join('\n');
}

/** Undoes the escapes of characters that may stand in or beside a date, such as a narrow space. */
function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(?:u([0-9a-f]{4})|.)/gu, (written: string, code?: string) => {
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    return { '\\n': '\n', '\\r': '\r', '\\t': '\t' }[written] ?? written;
  });
}

/** Lines that begin with "+", "-" or a space. */
function diffText(before: string, after: string): string {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS });
  if (patch) return patch.hunks.map(({ lines }) => lines.join('\n')).join('\n …\n');
  const marked = (sign: string, text: string): string[] =>
    text
      .split('\n')
      .filter(Boolean)
      .map((line) => sign + line);
  return [...marked('-', before), ...marked('+', after)].join('\n');
}
