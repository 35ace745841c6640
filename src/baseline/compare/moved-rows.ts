import { type Bounds, boundsOf, intersect } from '../../common/geometry.ts';
import { beyondNoise, findChanges } from '../../image/compare.ts';
import type { Picture } from '../../image/picture.ts';
import { clipAll, packedPixels } from '../../image/pixels.ts';
import { boundsOfBox } from './masks/area.ts';
import { ownPixelsOf, type Pictures, type TextPair, widthChangeOf } from './text-pixels.ts';

// Two transparent colours, which no screenshot has.
/** Stands for a masked text, and matches only another. */
const TEXT = 0;
/** Stands for any other masked pixel, and matches anything. */
const ANY = 0xffffff;

interface Band {
  top: number;
  bottom: number;
  /** The distances by which things in it may have moved to the right. */
  shifts: number[];
}

/**
 * A masked text of another width moves its neighbours and resizes what wraps it. This finds the rows of pixels in which
 * nothing else has happened: all that is drawn is the same at one of those offsets, and only plain stretches are longer
 * or shorter. `masks.fixed` leaves out the texts' own masks.
 */
export function rowsThatOnlyMoved(
  pairs: readonly TextPair[],
  [baseline, actual]: Pictures,
  masks: { fixed: readonly Bounds[]; all: readonly Bounds[] },
): Bounds[] {
  const bands = pairs.flatMap(bandsOf);
  const [oldTexts, newTexts] = [
    pairs.flatMap(({ was }) => ownPixelsOf(was)),
    pairs.flatMap(({ is }) => ownPixelsOf(is)),
  ];
  const rows: Bounds[] = [];
  for (let y = 0; y < actual.height && bands.length > 0; y++) {
    const shifts = bands.filter(({ top, bottom }) => y >= top && y < bottom).flatMap((band) => band.shifts);
    const row = { ...boundsOf(actual), top: y, bottom: y + 1 };
    if (shifts.length === 0 || !findChanges(baseline, actual, masks.all, row)) continue;
    const [before, after] = [rowOf(baseline, row, oldTexts, masks.fixed), rowOf(actual, row, newTexts, masks.fixed)];
    if (aligns(before, after, [...new Set([0, ...shifts])])) rows.push(row);
  }
  return rows;
}

/** One for the text and one for each parent that has changed with it, by no more than the text has. */
function bandsOf(pair: TextPair): Band[] {
  const change = Math.abs(widthChangeOf(pair));
  const shifts: number[] = [];
  return pair.is.rows.flatMap((box, level) => {
    const [before, after] = [boundsOfBox(pair.was.rows[level] ?? box), boundsOfBox(box)];
    const [left, right] = [after.left - before.left, after.right - before.right];
    if ((left === 0 && right === 0) || Math.abs(right - left) > change) return [];
    // What is centred in a resized view, or in the space beside it, moves half as far.
    const halves = [left, right, left + right].flatMap((shift) => [Math.floor(shift / 2), Math.ceil(shift / 2)]);
    shifts.push(left, right, ...halves);
    return [{ top: after.top, bottom: after.bottom, shifts: [...shifts] }];
  });
}

function rowOf(picture: Picture, row: Bounds, texts: readonly Bounds[], ignored: readonly Bounds[]): Int32Array {
  const pixels = packedPixels(picture).slice(row.top * picture.width, row.bottom * picture.width);
  const paint = (areas: readonly Bounds[], colour: number): void => {
    const inRow = areas.map((area) => intersect(area, row));
    for (const { left, right } of clipAll(inRow, picture)) pixels.fill(colour, left, right);
  };
  paint(texts, TEXT);
  paint(ignored, ANY);
  return pixels;
}

function matches(a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && (a === ANY || b === ANY || !beyondNoise(a, b));
}

/** Whether these pixels only continue the colour before them. */
function isPlain(pixels: Int32Array, start: number, length: number): boolean {
  const stretch = pixels.subarray(Math.max(0, start - 1), start + length);
  const colour = stretch.find((pixel) => pixel !== ANY) ?? ANY;
  return start + length <= pixels.length && stretch.every((pixel) => matches(pixel, colour));
}

/** Walks along both rows. Where they part, it skips a plain stretch of either, to reach another of the shifts. */
function aligns(before: Int32Array, after: Int32Array, shifts: readonly number[]): boolean {
  const seen = new Set<string>();
  const pending = [{ x: 0, shift: 0 }];
  for (let state = pending.pop(); state; state = pending.pop()) {
    const { shift } = state;
    let { x } = state;
    while (matches(before[x - shift], after[x])) x++;
    if (x === after.length && shift === 0) return true;
    if (seen.has(`${x} ${shift}`)) continue;
    seen.add(`${x} ${shift}`);
    for (const next of shifts) {
      if (next > shift && isPlain(after, x, next - shift)) pending.push({ x: x + next - shift, shift: next });
      if (next < shift && isPlain(before, x - shift, shift - next)) pending.push({ x, shift: next });
    }
  }
  return false;
}
