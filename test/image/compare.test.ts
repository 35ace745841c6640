import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Bounds } from '../../src/common/geometry.ts';
import { digestPixels, findChanges } from '../../src/image/compare.ts';
import { drawDiff } from '../../src/image/diff-image.ts';
import { blackOut, samePixels, shrink } from '../../src/image/pixels.ts';
import { PAPER, type Patch, painted, pixelAt, withNoise } from './pictures.ts';

const SIZE = { width: 24, height: 20 };
const SEEDED = { seed: 11, numRuns: 300 };
const edge = fc.integer({ min: -5, max: 30 });
const masks = fc.array(fc.record({ left: edge, top: edge, right: edge, bottom: edge }), { maxLength: 6 });
const patch = fc
  .tuple(fc.nat(20), fc.nat(16), fc.nat(4), fc.nat(4), fc.constantFrom(0, PAPER - 3, PAPER - 2, PAPER + 1))
  .map(([x, y, width, height, level]): Patch => [x, y, x + width, y + height, level]);
const picture = fc.array(patch, { maxLength: 4 }).map((patches) => painted(SIZE, ...patches));
const points = Array.from(
  { length: SIZE.width * SIZE.height },
  (_, i) => [i % SIZE.width, Math.floor(i / SIZE.width)] as const,
);
const covered = (areas: Bounds[], x: number, y: number): boolean =>
  areas.some(({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom);

test('changes are exactly the unmasked pixels over 2 levels apart, and the diff paints those red', () => {
  const property = fc.property(picture, picture, masks, (a, b, areas) => {
    const apart = (x: number, y: number): number => Math.abs((pixelAt(a, x, y)[0] ?? 0) - (pixelAt(b, x, y)[0] ?? 0));
    const expected = points.filter(([x, y]) => apart(x, y) > 2 && !covered(areas, x, y));
    expect(findChanges(a, b, areas)?.count ?? 0).toBe(expected.length);
    const diff = drawDiff(a, b, areas);
    const coloured = (colour: string): typeof points =>
      points.filter(([x, y]) => pixelAt(diff, x, y).join() === colour);
    expect(coloured('255,0,48,255')).toEqual(expected);
    expect(coloured('176,205,240,255')).toEqual(points.filter(([x, y]) => covered(areas, x, y)));
  });
  fc.assert(property, SEEDED);
});

test('digests are equal exactly when the unmasked pixels are', () => {
  const property = fc.property(picture, picture, masks, (a, b, areas) => {
    expect(digestPixels(a, areas) === digestPixels(b, areas)).toBe(samePixels(blackOut(a, areas), blackOut(b, areas)));
    expect(digestPixels(blackOut(a, areas), areas)).toBe(digestPixels(a, areas));
  });
  fc.assert(property, SEEDED);
});

test.each([0, 1, 2])('3 levels in channel %i of one pixel are a change, and 2 everywhere are not', (channel) => {
  const plain = painted(SIZE);
  const tinted = { ...plain, data: plain.data.with((2 * SIZE.width + 1) * 4 + channel, PAPER - 3) };
  expect(findChanges(plain, tinted, [])).toEqual({ count: 1, box: { left: 1, top: 2, right: 2, bottom: 3 } });
  expect(findChanges(plain, withNoise(plain, 2), [])).toBeUndefined();
});

test('blackOut paints a copy, even of a Buffer at an odd offset', () => {
  const data = Buffer.concat([Buffer.of(0), painted(SIZE).data]).subarray(1);
  const blacked = blackOut({ ...SIZE, data }, [{ left: 20, top: -3, right: 99, bottom: 2 }]);
  expect(samePixels(blacked, painted(SIZE, [20, 0, 24, 2]))).toBe(true);
  expect(samePixels({ ...SIZE, data }, painted(SIZE))).toBe(true);
});

test('shrink averages, and never enlarges', () => {
  const small = shrink(painted(SIZE, [0, 0, 1, 20]), 12);
  expect([small.width, small.height, pixelAt(small, 0, 0), pixelAt(small, 1, 0)[0]]).toEqual([
    12,
    10,
    [125, 125, 125, 255],
    PAPER,
  ]);
  expect(shrink(small, 500)).toBe(small);
});
