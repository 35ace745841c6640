import { crc32, inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { Size } from '../common/geometry.ts';
import type { Picture } from './picture.ts';
import { asBuffer } from './pixels.ts';

/** Several times the largest tablet's screen. */
const MAX_PIXELS = 25_000_000;
const MAX_SIDE = 16_384;

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const CHANNELS_BY_COLOUR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

interface Chunk {
  type: string;
  body: Buffer;
}

/** Validates the file's structure, checksums and size without decoding its pixels. */
export function pngSize(bytes: Uint8Array): Size {
  const { width, height } = readHeader(readChunks(bytes).chunks);
  return { width, height };
}

/** Decodes any standard PNG. Throws if it is damaged or larger than any screen. */
export function decodePng(bytes: Uint8Array): Picture {
  const { chunks, file } = readChunks(bytes);
  checkPixelDataLength(chunks);
  const { width, height, data } = PNG.sync.read(file);
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** `file` leaves out any bytes after the last chunk, which pngjs would refuse. */
function readChunks(bytes: Uint8Array): { chunks: Chunk[]; file: Buffer } {
  const file = asBuffer(bytes);
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) throw new Error('not a PNG');
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; start + 12 <= file.length; ) {
    const end = start + 8 + file.readUInt32BE(start);
    if (end + 4 > file.length) break;
    if (crc32(file.subarray(start + 4, end)) !== file.readUInt32BE(end)) throw new Error('the PNG fails its checksum');
    const type = file.toString('latin1', start + 4, start + 8);
    if (type === 'IEND') return { chunks, file: file.subarray(0, end + 4) };
    chunks.push({ type, body: file.subarray(start + 8, end) });
    start = end + 4;
  }
  throw new Error('the PNG is cut short');
}

function bodiesOf(chunks: readonly Chunk[], type: string): Buffer[] {
  return chunks.filter((chunk) => chunk.type === type).map(({ body }) => body);
}

function readHeader(chunks: readonly Chunk[]): Size & { bitsPerPixel: number } {
  // pngjs would use a second header in place of the one checked here.
  const [header, second] = bodiesOf(chunks, 'IHDR');
  if (header?.length !== 13 || second) throw new Error('the PNG has no valid header');
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (width * height === 0 || width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
    throw new Error(`the PNG claims ${width}x${height} pixels, which no screen has`);
  }
  const [depth, channels] = [header.readUInt8(8), CHANNELS_BY_COLOUR_TYPE[header.readUInt8(9)]];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth)) throw new Error('the PNG has an unknown colour format');
  return { width, height, bitsPerPixel: depth * channels };
}

/** pngjs fills missing rows from uninitialised memory, and inflates an interlaced file without any limit. */
function checkPixelDataLength(chunks: readonly Chunk[]): void {
  const { width, height, bitsPerPixel } = readHeader(chunks);
  const expected = height * (1 + Math.ceil((width * bitsPerPixel) / 8));
  // Interlacing adds padding, which at most doubles the data of a very narrow picture.
  const options = { chunkSize: expected + 64, maxOutputLength: 2 * expected + 64 };
  let length: number;
  try {
    length = inflateSync(Buffer.concat(bodiesOf(chunks, 'IDAT')), options).length;
  } catch (cause) {
    throw new Error("the PNG's pixel data is damaged", { cause });
  }
  if (length < expected) throw new Error('the PNG lacks some of its rows');
}
