import { type Bounds, enclose, heightOf, overlaps, widthOf } from '../common/geometry.ts';
import { align, indexesOf, keysOf, lettersOfText } from './align.ts';
import type { Glyph, ReadLines } from './engine.ts';
import { type Ink, inkedShareOf, marksOf, sliceInk } from './ink.ts';
import { linesIn, type ScaledPicture } from './lines.ts';

/** The offsets in a text of the part that an ellipsis stands for. `to` is exclusive. */
export interface HiddenRange {
  from: number;
  to: number;
}

/** Of its view's width. A text that is cut off fills its view, but for padding and icons. */
const MIN_CUT_FILL = 0.6;
/** Only so much of a text can be on either side of an ellipsis. */
const MAX_SHOWN_LETTERS = 3000;
/** If the letters next to the ellipsis were misread, this many more count as shown. */
const MISREAD_ALLOWANCE = 2;
/** An icon or a border beside the text may be read as this many letters. */
const MAX_STRAY_LETTERS = 3;

/** A disc fills 0.79 of its square, and a small round letter about half. */
const MIN_DOT_FILL = 0.7;

/** What an ellipsis in `area` hides of the text that is drawn there. Nothing is read unless its dots are seen. */
export async function hiddenRangeOf(
  text: string,
  area: Bounds,
  scaled: ScaledPicture,
  read: ReadLines,
): Promise<HiddenRange | undefined> {
  const lines = linesIn(scaled, area);
  const ellipses = lines.flatMap((line) => ellipsesIn(line).map((dots) => ({ line, dots })));
  const last = ellipses.at(-1);
  if (!last) return undefined;
  const mayBeOwn = ellipses.length <= (text.match(/…|[.．・･·]{3}/g) ?? []).length;
  if (mayBeOwn && lines.every(({ bounds }) => widthOf(bounds) < widthOf(area) * MIN_CUT_FILL)) return undefined;

  const { line, dots } = last;
  const at = lines.indexOf(line);
  const before = [...lines.slice(0, at), sliceInk(line, line.bounds.left, dots.left)];
  const after = [sliceInk(line, dots.right, line.bounds.right), ...lines.slice(at + 1)];
  // An "l" with nothing after it is often read as a bar.
  const keysOfGlyph = (glyph: Glyph): string[] => keysOf(glyph.text.replace('|', 'l'));
  const keys = (await read([...before, ...after])).map((glyphs) => glyphs.flatMap(keysOfGlyph));
  const letters = lettersOfText(text);
  const all = letters.map(({ key }) => key);
  const [start, end] = [keys.slice(0, before.length).flat(), keys.slice(before.length).flat()];
  const head = shownLength(start, all.slice(0, MAX_SHOWN_LETTERS));
  const tail = shownLength(end.toReversed(), all.toReversed().slice(0, end.length + MISREAD_ALLOWANCE));
  if (head === undefined || tail === undefined || head + tail === 0 || head + tail >= letters.length) return undefined;
  return { from: letters[head]?.source ?? 0, to: letters[letters.length - tail]?.source ?? text.length };
}

/** How far into `text` the letters that were read reach, if they are its own. A scrolled view may lack its start. */
function shownLength(read: readonly string[], text: readonly string[]): number | undefined {
  const { indexes, isReliable } = align(read, text);
  const end = indexes.findLast((index) => index !== undefined);
  if (!isReliable || end === undefined) return read.length <= MAX_STRAY_LETTERS ? 0 : undefined;
  const endsAlike = read.slice(-2).join() === text.slice(Math.max(0, end - 1), end + 1).join();
  return end + 1 + (endsAlike ? 0 : MISREAD_ALLOWANCE);
}

/** Whether the words can be read whole somewhere in the text. Words that it does not spell out need all of it. */
export function showsWhole(words: string, text: string, { from, to }: HiddenRange): boolean {
  const [keys, letters] = [keysOf(words), lettersOfText(text)];
  return indexesOf(keys, letters).some((start) =>
    letters.slice(start, start + keys.length).every(({ source }) => source < from || source >= to),
  );
}

/** Each row of three like dots, evenly spaced, with nothing above or below them. */
function ellipsesIn(line: Ink): Bounds[] {
  const marks = marksOf(line).sort((a, b) => a.left - b.left);
  const isDot = (mark: Bounds): boolean => {
    const [small, large] = [Math.min(widthOf(mark), heightOf(mark)), Math.max(widthOf(mark), heightOf(mark))];
    const column = { ...mark, top: line.bounds.top, bottom: line.bounds.bottom };
    // The last letter may lean over the first dot, as "f" does.
    const isStacked = (other: Bounds): boolean =>
      other !== mark && overlaps(other, column) && Math.max(other.left - mark.left, mark.right - other.right) < 2;
    const isRound = large <= heightOf(line.bounds) / 3 && large <= small * 1.5 + 1;
    // Where a list's edge cuts a line, the ends of its strokes look like dots.
    const isWhole = mark.top > line.bounds.top && mark.bottom < line.bounds.bottom;
    return isRound && isWhole && inkedShareOf(line, mark) >= MIN_DOT_FILL && !marks.some(isStacked);
  };
  const dots = marks.filter(isDot);
  const found: Bounds[] = [];
  // From the right, since a full stop may stand just before an ellipsis.
  for (let index = dots.length - 3; index >= 0; index--) {
    const [first, second, third] = dots.slice(index, index + 3);
    if (!first || !second || !third) continue;
    const whole = enclose(first, third);
    const size = heightOf(second);
    const [pitch, nextPitch] = [second.left - first.left, third.left - second.left];
    const isLevel = heightOf(enclose(whole, second)) <= Math.min(heightOf(first), size, heightOf(third)) + 1;
    const isEven = Math.abs(pitch - nextPitch) <= 1 + size / 3 && pitch <= size * 4 + 2;
    const isApart = marks.every((mark) => dots.includes(mark) || mark.left < first.right || mark.left >= third.left);
    if (!isLevel || !isEven || !isApart) continue;
    found.unshift(whole);
    index -= 2;
  }
  return found;
}
