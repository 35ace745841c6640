import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePng, pngSize } from '../../src/image/decode.ts';
import { encodePng } from '../../src/image/encode.ts';
import { painted } from './pictures.ts';

const side = fc.integer({ min: 1, max: 19 });

/** Bit depth, colour type, compression, filter and interlace. */
const RGBA = [8, 6, 0, 0, 0];
const INTERLACED_RGBA = [8, 6, 0, 0, 1];

function chunk(type: string, body: Uint8Array = Buffer.alloc(0)): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), body, Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), body.length + 8);
  return bytes;
}

function header(width: number, height: number, format: number[]): Buffer {
  const body = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, ...format]);
  body.writeUInt32BE(width, 0);
  body.writeUInt32BE(height, 4);
  return chunk('IHDR', body);
}

function pngOf(chunks: Buffer[], rows: Uint8Array): Buffer {
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, ...chunks, chunk('IDAT', deflateSync(rows)), chunk('IEND')]);
}

test.each(['fast', 'small'] as const)(
  '%s encoding keeps every pixel, and always gives the same bytes',
  async (effort) => {
    const property = fc.asyncProperty(side, side, fc.uint8Array({ minLength: 1 }), async (width, height, seed) => {
      const data = Uint8Array.from({ length: width * height * 4 }, (_, i) => seed[i % seed.length] ?? 0);
      const png = await encodePng({ width, height, data }, effort);
      expect(decodePng(png)).toEqual({ width, height, data });
      expect(await encodePng({ width, height, data }, effort)).toEqual(png);
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  },
);

test('small encoding gives a smaller file', async () => {
  const picture = painted({ width: 300, height: 600 }, [10, 150, 200, 450]);
  expect((await encodePng(picture, 'small')).length).toBeLessThan((await encodePng(picture)).length);
});

test('a file that an optimiser rewrote still decodes: a palette, interlacing and trailing bytes', () => {
  const chunks = [header(8, 8, [1, 3, 0, 0, 1]), chunk('PLTE', Uint8Array.of(1, 2, 3))];
  const png = Buffer.concat([pngOf(chunks, new Uint8Array(30)), Buffer.from('\n')]);
  expect([...decodePng(png).data]).toEqual(Array.from({ length: 64 }, () => [1, 2, 3, 255]).flat());
});

test.each([pngSize, decodePng])('%o refuses damaged and oversized files', async (read) => {
  const good = await encodePng(painted({ width: 8, height: 8 }));
  const huge = header(60_000, 60_000, RGBA);
  expect(() => read(Buffer.from('GIF89a'))).toThrow('not a PNG');
  expect(() => read(good.subarray(0, -5))).toThrow('cut short');
  expect(() => read(good.with(42, 0x55))).toThrow('checksum');
  expect(() => read(pngOf([huge], new Uint8Array(9)))).toThrow('no screen has');
  expect(() => read(pngOf([header(1, 1, RGBA), huge], new Uint8Array(5)))).toThrow('no valid header');
});

test.each([[RGBA], [INTERLACED_RGBA]])('too little or far too much pixel data is refused in format %j', (format) => {
  const chunks = [header(2, 2, format)];
  expect(() => decodePng(pngOf(chunks, new Uint8Array(9)))).toThrow('lacks some of its rows');
  expect(() => decodePng(pngOf(chunks, new Uint8Array(5_000_000)))).toThrow('pixel data is damaged');
});
