import { areaOf, type Bounds, heightOf, widthOf } from '../common/geometry.ts';
import type { Picture } from '../image/picture.ts';
import { packedPixels } from '../image/pixels.ts';

/** An area of a picture as marks on a background, so that light on dark is the same as dark on light. */
export interface Ink {
  bounds: Bounds;
  /** For each pixel, row by row: from 0 for the background to 255 for the middle of a stroke. */
  strength: Uint8Array;
  /** A packed pixel. */
  background: number;
}

/** A pixel of at least this strength is part of a mark. */
export const INKED = 128;
/** A fainter difference from the background is a shadow or a gradient. */
const MIN_CONTRAST = 48;
/** A greater one is full strength, so that a pale link beside black text is not lost. */
const FULL_CONTRAST = 190;

export function channelsOf(pixel: number): number[] {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}

/** The largest difference in any channel of two packed pixels. */
export function contrastOf(a: number, b: number): number {
  if (a === b) return 0;
  const red = Math.abs((a & 0xff) - (b & 0xff));
  const green = Math.abs(((a >> 8) & 0xff) - ((b >> 8) & 0xff));
  return Math.max(red, green, Math.abs(((a >> 16) & 0xff) - ((b >> 16) & 0xff)));
}

/** The packed pixels of an area inside the picture, row by row. */
export function pixelsIn(picture: Picture, bounds: Bounds): Int32Array {
  const [all, width] = [packedPixels(picture), widthOf(bounds)];
  const pixels = new Int32Array(width * heightOf(bounds));
  for (let y = bounds.top; y < bounds.bottom; y++) {
    const start = y * picture.width + bounds.left;
    pixels.set(all.subarray(start, start + width), (y - bounds.top) * width);
  }
  return pixels;
}

/** The background is the commonest colour along the area's edge, where bold letters cannot outnumber it. */
export function inkOf(picture: Picture, bounds: Bounds): Ink {
  const pixels = pixelsIn(picture, bounds);
  const width = widthOf(bounds);
  const isOnEdge = (at: number): boolean => at < width || at >= pixels.length - width || (at + 1) % width < 2;
  const counts = new Map<number, number>();
  for (const pixel of pixels.filter((_, at) => isOnEdge(at))) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const [background = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const contrasts = pixels.map((pixel) => contrastOf(pixel, background));
  const full = Math.min(
    FULL_CONTRAST,
    contrasts.reduce((a, b) => Math.max(a, b), MIN_CONTRAST),
  );
  const strength = new Uint8Array(contrasts.map((contrast) => Math.min(255, (contrast * 255) / full)));
  return { bounds, strength, background };
}

/** The part of a line between two x positions of the picture. */
export function sliceInk(ink: Ink, left: number, right: number): Ink {
  const width = widthOf(ink.bounds);
  const [from, to] = [left - ink.bounds.left, right - ink.bounds.left];
  const strength = ink.strength.filter((_, at) => at % width >= from && at % width < to);
  return { ...ink, bounds: { ...ink.bounds, left, right }, strength };
}

/** The bounds, in the picture, of each group of set pixels that touch. `mask` covers `area`. */
export function blobsOf(mask: Uint8Array, area: Bounds): Bounds[] {
  const width = widthOf(area);
  const unseen = new Uint8Array(mask);
  const blobs: Bounds[] = [];
  const pending: number[] = [];
  const visit = (at: number): void => {
    if (!unseen[at]) return;
    unseen[at] = 0;
    pending.push(at);
  };
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    let [left, right, bottom] = [width, 0, 0];
    visit(start);
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      const x = at % width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, (at - x) / width + 1);
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (at >= width) visit(at - width);
      if (at + width < unseen.length) visit(at + width);
    }
    const top = Math.floor(start / width);
    blobs.push({ left: area.left + left, top: area.top + top, right: area.left + right, bottom: area.top + bottom });
  }
  return blobs;
}

/** How much of an area inside the ink is marked, from 0 to 1. */
export function inkedShareOf({ strength, bounds }: Ink, area: Bounds): number {
  let inked = 0;
  for (let y = area.top; y < area.bottom; y++) {
    const row = (y - bounds.top) * widthOf(bounds) - bounds.left;
    inked += strength.subarray(row + area.left, row + area.right).filter((value) => value >= INKED).length;
  }
  return inked / areaOf(area);
}

export function marksOf({ strength, bounds }: Ink): Bounds[] {
  return blobsOf(
    strength.map((value) => Number(value >= INKED)),
    bounds,
  );
}
