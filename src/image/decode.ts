import { inflateSync } from 'node:zlib';
import type { Size } from '../common/geometry.ts';
import type { Picture } from './picture.ts';
import { type Chunk, readChunks } from './png-chunks.ts';
import { unfilter } from './unfilter.ts';

/** Several times the largest tablet's screen. */
const MAX_PIXELS = 25_000_000;
const MAX_SIDE = 16_384;

const PALETTE = 3;
const COLOUR_TYPES: Record<number, { channels: number; depths: number[] }> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** First column and row, then the steps across and down. */
const WHOLE = [[0, 0, 1, 1]] as const;
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

interface Format extends Size {
  depth: number;
  channels: number;
  interlaced: boolean;
  palette?: Buffer;
  transparency?: Buffer;
}

interface Pass {
  left: number;
  top: number;
  across: number;
  down: number;
  columns: number;
  rows: number;
  rowBytes: number;
}

/** Checks the file's structure and checksums, without unpacking it. */
export function pngSize(bytes: Uint8Array): Size {
  const { width, height } = readFormat(readChunks(bytes));
  return { width, height };
}

/** Any standard PNG. Throws on a damaged or absurdly large one. */
export function decodePng(bytes: Uint8Array): Picture {
  const chunks = readChunks(bytes);
  const format = readFormat(chunks);
  const passes = passesOf(format);
  const length = passes.reduce((sum, pass) => sum + pass.rows * (pass.rowBytes + 1), 0);
  const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ body }) => body));
  const rows = inflateSync(packed, { maxOutputLength: length, chunkSize: length + 64 });
  if (rows.length !== length) throw new Error('the PNG lacks some of its rows');

  const { width, height } = format;
  const data = new Uint8Array(width * height * 4);
  let start = 0;
  for (const pass of passes) {
    const end = start + pass.rows * (pass.rowBytes + 1);
    readPass(rows.subarray(start, end), pass, format, data);
    start = end;
  }
  return { width, height, data };
}

function readFormat(chunks: readonly Chunk[]): Format {
  const bodyOf = (type: string): Buffer | undefined => chunks.find((chunk) => chunk.type === type)?.body;
  const header = bodyOf('IHDR');
  if (header?.length !== 13) throw new Error('the PNG has no header');
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  if (width * height === 0 || width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
    throw new Error(`the PNG claims ${width}x${height} pixels, which no screen has`);
  }
  const [depth = 0, colourType = 0, , , interlace] = header.subarray(8);
  const kind = COLOUR_TYPES[colourType];
  if (!kind?.depths.includes(depth)) throw new Error('the PNG has an unknown colour format');
  const palette = colourType === PALETTE ? (bodyOf('PLTE') ?? Buffer.alloc(0)) : undefined;
  const { channels } = kind;
  return { width, height, depth, channels, interlaced: interlace === 1, palette, transparency: bodyOf('tRNS') };
}

function passesOf({ width, height, depth, channels, interlaced }: Format): Pass[] {
  return (interlaced ? ADAM7 : WHOLE)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rows = Math.ceil((height - top) / down);
      return { left, top, across, down, columns, rows, rowBytes: Math.ceil((columns * channels * depth) / 8) };
    })
    .filter((pass) => pass.columns > 0 && pass.rows > 0);
}

function readPass(bytes: Buffer, pass: Pass, format: Format, data: Uint8Array): void {
  const zeros = Buffer.alloc(pass.rowBytes);
  const step = Math.ceil((format.channels * format.depth) / 8);
  const plain = format.depth === 8 && !format.interlaced && !format.transparency;
  let above: Buffer = zeros;
  for (let y = 0; y < pass.rows; y++) {
    const start = y * (pass.rowBytes + 1);
    const filter = bytes[start] ?? 0;
    const row = bytes.subarray(start + 1, start + 1 + pass.rowBytes);
    if (filter === 2 && row.equals(zeros)) row.set(above);
    else unfilter(filter, row, above, step);
    above = row;

    const at = ((pass.top + y * pass.down) * format.width + pass.left) * 4;
    if (plain && format.channels === 4) data.set(row, at);
    else if (plain && format.channels === 3) copyRgb(row, data, at);
    else for (let x = 0; x < pass.columns; x++) data.set(pixelAt(row, x, format), at + x * pass.across * 4);
  }
}

function copyRgb(row: Buffer, data: Uint8Array, start: number): void {
  for (let from = 0, to = start; from < row.length; from += 3, to += 4) {
    data[to] = row[from] ?? 0;
    data[to + 1] = row[from + 1] ?? 0;
    data[to + 2] = row[from + 2] ?? 0;
    data[to + 3] = 255;
  }
}

function pixelAt(row: Buffer, x: number, { depth, channels, palette, transparency }: Format): number[] {
  const first = sampleAt(row, x * channels, depth);
  if (palette) {
    if (first * 3 + 3 > palette.length) throw new Error('the PNG uses a colour that its palette lacks');
    return [
      palette[first * 3] ?? 0,
      palette[first * 3 + 1] ?? 0,
      palette[first * 3 + 2] ?? 0,
      transparency?.[first] ?? 255,
    ];
  }
  const full = 2 ** depth - 1;
  const colour = channels < 3 ? [first, first, first] : [0, 1, 2].map((i) => sampleAt(row, x * channels + i, depth));
  const keyedOut = transparency && colour.every((value, i) => value === transparency.readUInt16BE((i % channels) * 2));
  const opacity = keyedOut ? 0 : full;
  colour.push(channels % 2 === 0 ? sampleAt(row, (x + 1) * channels - 1, depth) : opacity);
  return colour.map((value) => Math.round((value * 255) / full));
}

function sampleAt(row: Buffer, index: number, depth: number): number {
  if (depth === 16) return row.readUInt16BE(index * 2);
  const bit = index * depth;
  return ((row[bit >> 3] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}
