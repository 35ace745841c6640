import type { Bounds, Size } from '../common/geometry.ts';
import type { Picture } from './picture.ts';
import { asBuffer } from './png-chunks.ts';

/** One number for each pixel, red in the low byte. It shares the picture's memory unless that is unaligned. */
export function wordsOf({ data }: Picture): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function samePixels(a: Picture, b: Picture): boolean {
  return sameSize(a, b) && asBuffer(a.data).equals(b.data);
}

/** The whole pixels of each area that lie in the picture. */
export function clipAll(areas: readonly Bounds[], { width, height }: Size): Bounds[] {
  return areas
    .map((area) => ({
      left: Math.max(0, Math.floor(area.left)),
      top: Math.max(0, Math.floor(area.top)),
      right: Math.min(width, Math.ceil(area.right)),
      bottom: Math.min(height, Math.ceil(area.bottom)),
    }))
    .filter((area) => area.left < area.right && area.top < area.bottom);
}

export const OPAQUE = 0xff << 24;

/** A copy with the areas painted black. */
export function blackOut(picture: Picture, areas: readonly Bounds[]): Picture {
  const { width, height } = picture;
  const copy = { width, height, data: new Uint8Array(picture.data) };
  const words = wordsOf(copy);
  for (const { left, top, right, bottom } of clipAll(areas, picture)) {
    for (let y = top; y < bottom; y++) words.fill(OPAQUE, y * width + left, y * width + right);
  }
  return copy;
}

/** No wider than `maxWidth`, each pixel the mean of those it replaces, so that text stays legible. */
export function shrink(picture: Picture, maxWidth: number): Picture {
  if (picture.width <= maxWidth) return picture;
  const width = Math.max(1, Math.floor(maxWidth));
  const height = Math.max(1, Math.round((picture.height * width) / picture.width));
  const small = { width, height, data: new Uint8Array(width * height * 4) };
  const [source, target] = [wordsOf(picture), wordsOf(small)];
  const box = { left: 0, top: 0, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    box.top = Math.floor((y * picture.height) / height);
    box.bottom = Math.floor(((y + 1) * picture.height) / height);
    for (let x = 0; x < width; x++) {
      box.left = Math.floor((x * picture.width) / width);
      box.right = Math.floor(((x + 1) * picture.width) / width);
      target[y * width + x] = meanColour(source, picture.width, box);
    }
  }
  return small;
}

function meanColour(words: Int32Array, width: number, { left, top, right, bottom }: Bounds): number {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const word = words[y * width + x] ?? 0;
      red += word & 0xff;
      green += (word >> 8) & 0xff;
      blue += (word >> 16) & 0xff;
    }
  }
  const count = (right - left) * (bottom - top);
  return OPAQUE | (Math.round(blue / count) << 16) | (Math.round(green / count) << 8) | Math.round(red / count);
}
