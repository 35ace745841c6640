import type { Size } from '../../src/common/geometry.ts';
import type { Picture } from '../../src/image/picture.ts';

/** A grey rectangle: black unless a level is given. */
export type Patch = [left: number, top: number, right: number, bottom: number, level?: number];

/** Nearly white, so that noise has room on both sides. */
export const PAPER = 250;

export function painted({ width, height }: Size, ...patches: Patch[]): Picture {
  const words = new Uint32Array(width * height);
  for (const [left, top, right, bottom, level = 0] of [[0, 0, width, height, PAPER] as Patch, ...patches]) {
    for (let y = top; y < bottom; y++) words.fill(0xff000000 + level * 0x010101, y * width + left, y * width + right);
  }
  return { width, height, data: new Uint8Array(words.buffer) };
}

export function withNoise(picture: Picture, levels: number): Picture {
  const data = Uint8ClampedArray.from(picture.data);
  for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] = (data[i] ?? 0) + (i % 7 < 3 ? levels : -levels);
  return { ...picture, data: new Uint8Array(data.buffer) };
}

export function pixelAt({ width, data }: Picture, x: number, y: number): number[] {
  return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
}
