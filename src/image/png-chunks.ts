import { crc32 } from 'node:zlib';

export const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);

export interface Chunk {
  type: string;
  body: Buffer;
}

/** The same bytes, not a copy. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function writeChunk(type: string, body: Uint8Array): Buffer {
  const chunk = Buffer.allocUnsafe(body.length + 12);
  chunk.writeUInt32BE(body.length, 0);
  chunk.write(type, 4, 'latin1');
  chunk.set(body, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), body.length + 8);
  return chunk;
}

/** Throws unless the file is whole and every checksum holds. */
export function readChunks(bytes: Uint8Array): Chunk[] {
  const file = asBuffer(bytes);
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) throw new Error('not a PNG');
  const chunks: Chunk[] = [];
  for (let start = SIGNATURE.length; start + 12 <= file.length; ) {
    const end = start + 8 + file.readUInt32BE(start);
    if (end + 4 > file.length) break;
    if (crc32(file.subarray(start + 4, end)) !== file.readUInt32BE(end)) throw new Error('the PNG fails its checksum');
    const type = file.toString('latin1', start + 4, start + 8);
    if (type === 'IEND') return chunks;
    chunks.push({ type, body: file.subarray(start + 8, end) });
    start = end + 4;
  }
  throw new Error('the PNG is cut short');
}
