import { createHash } from 'node:crypto';
import { type Bounds, boundsOf, type Size } from '../common/geometry.ts';
import type { Picture } from './picture.ts';
import { asBuffer, clipAll, packedPixels } from './pixels.ts';

/** How far a channel may move between two renderings of the same screen. */
const NOISE = 2;

export interface Changes {
  count: number;
  /** The smallest box around the changed pixels. */
  box: Bounds;
}

export function beyondNoise(a: number, b: number): boolean {
  return (
    a !== b &&
    (Math.abs((a & 0xff) - (b & 0xff)) > NOISE ||
      Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff)) > NOISE ||
      Math.abs(((a >> 16) & 0xff) - ((b >> 16) & 0xff)) > NOISE ||
      Math.abs((a >>> 24) - (b >>> 24)) > NOISE)
  );
}

/** Visits, row by row, each run of pixels in `zone` that no mask covers. */
export function eachUnmasked(
  size: Size,
  masks: readonly Bounds[],
  zone: Bounds,
  visit: (y: number, left: number, right: number) => void,
): void {
  const [area] = clipAll([zone], size);
  if (!area) return;
  const sorted = clipAll(masks, size).sort((a, b) => a.left - b.left);
  for (let y = area.top; y < area.bottom; y++) {
    let x = area.left;
    for (const mask of sorted) {
      if (y < mask.top || y >= mask.bottom || mask.left >= area.right) continue;
      if (mask.left > x) visit(y, x, mask.left);
      x = Math.max(x, mask.right);
    }
    if (x < area.right) visit(y, x, area.right);
  }
}

/** The unmasked pixels that differ by more than noise, between pictures of one size. */
export function findChanges(a: Picture, b: Picture, masks: readonly Bounds[], zone = boundsOf(a)): Changes | undefined {
  const [bytesA, bytesB, pixelsA, pixelsB] = [asBuffer(a.data), asBuffer(b.data), packedPixels(a), packedPixels(b)];
  const box = { left: a.width, top: a.height, right: 0, bottom: 0 };
  let count = 0;
  eachUnmasked(a, masks, zone, (y, left, right) => {
    const row = y * a.width;
    const [start, end] = [(row + left) * 4, (row + right) * 4];
    if (bytesA.compare(bytesB, start, end, start, end) === 0) return;
    for (let x = left; x < right; x++) {
      if (!beyondNoise(pixelsA[row + x] ?? 0, pixelsB[row + x] ?? 0)) continue;
      count++;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.top = Math.min(box.top, y);
      box.bottom = y + 1;
    }
  });
  return count > 0 ? { count, box } : undefined;
}

/** Equal only for the same size, masks and unmasked pixels. */
export function digestPixels(picture: Picture, masks: readonly Bounds[]): string {
  const { width, height } = picture;
  const bytes = asBuffer(picture.data);
  const pixels = createHash('sha256');
  const layout = [width, height];
  eachUnmasked(picture, masks, boundsOf(picture), (y, left, right) => {
    const [start, end] = [(y * width + left) * 4, (y * width + right) * 4];
    // Much of a screen repeats the row above, and comparing is cheaper than hashing. Masked pixels must not count.
    const follows = layout.at(-4) === y - 1 && layout.at(-3) === left && layout.at(-2) === right;
    const repeats = follows && bytes.compare(bytes, start - width * 4, end - width * 4, start, end) === 0;
    layout.push(y, left, right, Number(repeats));
    if (!repeats) pixels.update(bytes.subarray(start, end));
  });
  return createHash('sha256').update(pixels.digest()).update(layout.join()).digest('hex');
}
