import { type Bounds, boundsOf } from '../common/geometry.ts';
import { beyondNoise, eachUnmasked } from './compare.ts';
import type { Picture } from './picture.ts';
import { clipAll, OPAQUE, packedPixels } from './pixels.ts';

const CHANGED = OPAQUE | 0x3000ff;
const HIGHLIGHT = OPAQUE | 0x60e8ff;
const MASKED = OPAQUE | 0xf0cdb0;

/** The side of the squares that are highlighted around a change, so that one pixel shows in a thumbnail. */
const CELL = 32;

/** The actual screen faded to grey, with changes red on yellow and masks blue. Pixels outside the baseline count as changed. */
export function drawDiff(baseline: Picture, actual: Picture, masks: readonly Bounds[]): Picture {
  const { width, height } = actual;
  const diff = { width, height, data: new Uint8Array(width * height * 4) };
  const [before, after, pixels] = [packedPixels(baseline), packedPixels(actual), packedPixels(diff)];
  const columns = Math.ceil(width / CELL);
  const changedCells = new Uint8Array(columns * Math.ceil(height / CELL));

  pixels.fill(MASKED);
  eachUnmasked(actual, masks, boundsOf(actual), (y, left, right) => {
    const baselineWidth = y < baseline.height ? baseline.width : 0;
    const [row, oldRow, cellRow] = [y * width, y * baseline.width, Math.floor(y / CELL) * columns];
    for (let x = left; x < right; x++) {
      const pixel = after[row + x] ?? 0;
      const changed = x >= baselineWidth || beyondNoise(before[oldRow + x] ?? 0, pixel);
      pixels[row + x] = changed ? CHANGED : faded(pixel);
      if (changed) changedCells[cellRow + Math.floor(x / CELL)] = 1;
    }
  });
  for (let cell = changedCells.indexOf(1); cell >= 0; cell = changedCells.indexOf(1, cell + 1)) {
    const [left, top] = [(cell % columns) * CELL, Math.floor(cell / columns) * CELL];
    for (const area of clipAll([{ left, top, right: left + CELL, bottom: top + CELL }], diff))
      highlight(pixels, width, area);
  }
  return diff;
}

/** The green channel approximates brightness. */
function faded(pixel: number): number {
  return OPAQUE | ((192 + ((pixel >> 10) & 0x3f)) * 0x010101);
}

function highlight(pixels: Int32Array, width: number, { left, top, right, bottom }: Bounds): void {
  for (let y = top; y < bottom; y++) {
    for (let i = y * width + left; i < y * width + right; i++) {
      const pixel = pixels[i] ?? 0;
      if (pixel !== CHANGED && pixel !== MASKED) pixels[i] = pixel & HIGHLIGHT;
    }
  }
}
