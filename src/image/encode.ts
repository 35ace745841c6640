import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import type { Picture } from './picture.ts';
import { asBuffer, SIGNATURE, writeChunk } from './png-chunks.ts';

const RGBA = 6;
const FILTER_UP = 2;

/** On real screenshots `small` saves about a quarter of the bytes and takes four times as long. */
const LEVELS = { fast: 1, small: 6 };

/** The same pixels always give the same bytes. */
export async function encodePng(picture: Picture, effort: keyof typeof LEVELS = 'fast'): Promise<Uint8Array> {
  const { width, height, data } = picture;
  if (width < 1 || height < 1 || data.length !== width * height * 4) {
    throw new Error(`${data.length} bytes are not a ${width}x${height} picture`);
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header.set([8, RGBA], 8);
  const packed = await promisify(deflate)(filterRows(picture), { level: LEVELS[effort], chunkSize: 1 << 18 });
  const chunks = [writeChunk('IHDR', header), writeChunk('IDAT', packed), writeChunk('IEND', new Uint8Array())];
  return Buffer.concat([SIGNATURE, ...chunks]);
}

/** A repeated row becomes zeros and any other is copied. Per-pixel filters cost more and made screenshots no smaller. */
function filterRows({ width, height, data }: Picture): Buffer {
  const source = asBuffer(data);
  const stride = width * 4;
  const rows = Buffer.alloc((stride + 1) * height);
  for (let y = 0; y < height; y++) {
    const start = y * stride;
    const repeats = y > 0 && source.compare(source, start - stride, start, start, start + stride) === 0;
    if (repeats) rows[start + y] = FILTER_UP;
    else source.copy(rows, start + y + 1, start, start + stride);
  }
  return rows;
}
