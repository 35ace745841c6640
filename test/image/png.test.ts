import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { decodePng } from '../../src/image/decode.ts';
import { encodePng } from '../../src/image/encode.ts';
import { SIGNATURE, writeChunk } from '../../src/image/png-chunks.ts';
import { painted } from './pictures.ts';

const SEEDED = { seed: 7, numRuns: 150 };
const side = fc.integer({ min: 1, max: 19 });
const ADAM7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];

function pngOf(size: [number, number], format: number[], rows: Uint8Array, ...extra: Buffer[]): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...format]);
  header.writeUInt32BE(size[0], 0);
  header.writeUInt32BE(size[1], 4);
  const packed = deflateSync(rows);
  const data = [packed.subarray(0, 3), packed.subarray(3)].map((part) => writeChunk('IDAT', part));
  return Buffer.concat([SIGNATURE, writeChunk('IHDR', header), ...extra, ...data, writeChunk('IEND', Buffer.alloc(0))]);
}

test('another decoder reads back exactly what was encoded', async () => {
  const property = fc.asyncProperty(side, side, fc.uint8Array({ minLength: 1 }), async (width, height, seed) => {
    const data = Uint8Array.from({ length: width * height * 4 }, (_, i) => seed[i % seed.length] ?? 0);
    const png = await encodePng({ width, height, data });
    expect(new Uint8Array(PNG.sync.read(Buffer.from(png)).data)).toEqual(data);
    expect(decodePng(png)).toEqual({ width, height, data });
  });
  await fc.assert(property, SEEDED);
});

test('a tall picture is encoded whole', async () => {
  const tall = painted({ width: 5, height: 1001 }, [1, 150, 3, 650], [0, 1000, 2, 1001]);
  expect(new Uint8Array(PNG.sync.read(Buffer.from(await encodePng(tall))).data)).toEqual(tall.data);
});

test.each([
  { type: 0, channels: 1, depths: [1, 2, 4, 8, 16] },
  { type: 2, channels: 3, depths: [8, 16] },
  { type: 3, channels: 1, depths: [1, 2, 4, 8] },
  { type: 4, channels: 2, depths: [8, 16] },
  { type: 6, channels: 4, depths: [8, 16] },
])('colour type $type decodes as pngjs has it, at every depth, filter and interlace', ({ type, channels, depths }) => {
  const palette = [
    writeChunk(
      'PLTE',
      Uint8Array.from({ length: 768 }, (_, i) => i * 7),
    ),
    writeChunk('tRNS', Uint8Array.of(9)),
  ];
  const noise = fc.uint8Array({ minLength: 97, maxLength: 97 });
  const property = fc.property(
    side,
    side,
    fc.constantFrom(...depths),
    fc.nat(1),
    noise,
    (width, height, depth, interlace, seed) => {
      const rows: number[] = [];
      for (const pass of interlace ? ADAM7 : ['0011']) {
        const [left = 0, top = 0, across = 1, down = 1] = Array.from(pass, Number);
        const length = Math.ceil((Math.ceil((width - left) / across) * channels * depth) / 8);
        for (let y = top; y < height && length > 0; y += down) {
          rows.push((y + width) % 5, ...Array.from({ length }, (_, i) => seed[(rows.length + i) % 97] ?? 0));
        }
      }
      const png = pngOf(
        [width, height],
        [depth, type, 0, 0, interlace],
        Uint8Array.from(rows),
        ...(type === 3 ? palette : []),
      );
      expect(decodePng(png).data).toEqual(new Uint8Array(PNG.sync.read(png).data));
    },
  );
  fc.assert(property, SEEDED);
});

test('a colour that is keyed out is transparent', () => {
  const png = pngOf([2, 1], [8, 0, 0, 0, 0], Uint8Array.of(0, 5, 6), writeChunk('tRNS', Uint8Array.of(0, 6)));
  expect([...decodePng(png).data]).toEqual([5, 5, 5, 255, 6, 6, 6, 0]);
});

test('damaged and absurd files are refused', async () => {
  const good = await encodePng(painted({ width: 8, height: 8 }));
  const rgba = [8, 6, 0, 0, 0];
  expect(() => decodePng(Buffer.from('GIF89a'))).toThrow('not a PNG');
  expect(() => decodePng(good.subarray(0, -5))).toThrow('cut short');
  expect(() => decodePng(good.with(45, 0x55))).toThrow('checksum');
  expect(() => decodePng(pngOf([60_000, 60_000], rgba, new Uint8Array(9)))).toThrow('no screen has');
  expect(() => decodePng(pngOf([2, 2], rgba, new Uint8Array(9)))).toThrow('lacks some of its rows');
  expect(() => decodePng(pngOf([2, 2], rgba, new Uint8Array(5_000_000)))).toThrow(RangeError);
});
