import type { Bounds, Size } from '../common/geometry.ts';
import type { Picture } from './picture.ts';

/** A Buffer over the same memory. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** One number for each pixel, red in the low byte. It shares the picture's memory unless that is unaligned. */
export function packedPixels({ data }: Picture): Int32Array {
  const aligned = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function samePixels(a: Picture, b: Picture): boolean {
  return sameSize(a, b) && asBuffer(a.data).equals(b.data);
}

/** Rounds each area out to whole pixels, clips it to the picture, and drops it if nothing is left. */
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
  const pixels = packedPixels(copy);
  for (const { left, top, right, bottom } of clipAll(areas, picture)) {
    for (let y = top; y < bottom; y++) pixels.fill(OPAQUE, y * width + left, y * width + right);
  }
  return copy;
}

/** Scales down to `maxWidth`. Each pixel averages four samples, which keeps text legible. */
export function shrink(picture: Picture, maxWidth: number): Picture {
  if (picture.width <= maxWidth) return picture;
  const width = Math.max(1, Math.floor(maxWidth));
  const height = Math.max(1, Math.round((picture.height * width) / picture.width));
  const small = { width, height, data: new Uint8Array(width * height * 4) };
  const [source, target] = [packedPixels(picture), packedPixels(small)];
  const [columns, rows] = [samplesAlong(picture.width, width), samplesAlong(picture.height, height)];
  const rowAt = (sample: number): Int32Array => source.subarray((rows[sample] ?? 0) * picture.width);
  for (let y = 0; y < height; y++) {
    shrinkRow(rowAt(2 * y), rowAt(2 * y + 1), columns, target.subarray(y * width, (y + 1) * width));
  }
  return small;
}

/** Two source positions for each target pixel, at a quarter and three quarters of its span. */
function samplesAlong(from: number, to: number): Int32Array {
  return Int32Array.from({ length: 2 * to }, (_, half) => ((half + 0.5) * from) / (2 * to));
}

function shrinkRow(upper: Int32Array, lower: Int32Array, columns: Int32Array, row: Int32Array): void {
  for (let x = 0; x < row.length; x++) {
    const left = columns[2 * x] ?? 0;
    const right = columns[2 * x + 1] ?? 0;
    row[x] = mean(mean(upper[left] ?? 0, upper[right] ?? 0), mean(lower[left] ?? 0, lower[right] ?? 0)) | OPAQUE;
  }
}

/** Averages all four channels at once, with no carry between them. */
function mean(a: number, b: number): number {
  return ((a & b) + (((a ^ b) >>> 1) & 0x7f7f7f7f)) | 0;
}
