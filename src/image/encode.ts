import { finished } from 'node:stream/promises';
import { createDeflate } from 'node:zlib';
import type { Picture } from './picture.ts';
import { asBuffer, SIGNATURE, writeChunk } from './png-chunks.ts';

const RGBA = 6;
const FILTER_NONE = 0;
const FILTER_UP = 2;

/** One band's buffer is reused: touching ten fresh megabytes costs nearly as much as packing them. */
const BAND_ROWS = 200;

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
  const packed = await packRows(picture, LEVELS[effort]);
  const chunks = [writeChunk('IHDR', header), writeChunk('IDAT', packed), writeChunk('IEND', new Uint8Array())];
  return Buffer.concat([SIGNATURE, ...chunks]);
}

async function packRows(picture: Picture, level: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  const deflate = createDeflate({ level, chunkSize: 1 << 18 }).on('data', (part: Buffer) => parts.push(part));
  const feed = async (): Promise<void> => {
    const band = Buffer.allocUnsafe((picture.width * 4 + 1) * BAND_ROWS);
    for (let top = 0; top < picture.height; top += BAND_ROWS) {
      await new Promise((written) => deflate.write(filterRows(picture, top, band), written));
    }
    deflate.end();
  };
  await Promise.all([feed(), finished(deflate)]);
  return Buffer.concat(parts);
}

/** A repeated row becomes zeros and any other is copied. Per-pixel filters cost more and saved little on screenshots. */
function filterRows({ width, height, data }: Picture, top: number, band: Buffer): Buffer {
  const source = asBuffer(data);
  const stride = width * 4;
  let at = 0;
  for (let y = top; y < Math.min(height, top + BAND_ROWS); y++, at += stride + 1) {
    const start = y * stride;
    const repeats = y > 0 && source.compare(source, start - stride, start, start, start + stride) === 0;
    band[at] = repeats ? FILTER_UP : FILTER_NONE;
    if (repeats) band.fill(0, at + 1, at + 1 + stride);
    else source.copy(band, at + 1, start, start + stride);
  }
  return band.subarray(0, at);
}
