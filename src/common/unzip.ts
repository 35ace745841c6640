import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { crc32, inflateRawSync } from 'node:zlib';
import { InputError, messageOf } from './errors.ts';

export interface ZipLimits {
  entries: number;
  fileBytes: number;
  totalBytes: number;
}

const LIMITS: ZipLimits = { entries: 200_000, fileBytes: 256 * 2 ** 20, totalBytes: 2 ** 31 - 1 };

const END = Buffer.from('PK\x05\x06', 'latin1');
const END_64 = Buffer.from('PK\x06\x06', 'latin1');
const ENTRY = 0x02014b50;
const IN_ZIP_64 = 0xffffffff;

interface Entry {
  name: string;
  stored: boolean;
  link: boolean;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

/**
 * Unpacks a zip that nobody vouches for into `folder`, which should be empty. Names and sizes are checked before
 * anything is written, only plain files are made, and none is overwritten.
 */
export async function extractZip(file: string, folder: string, limits = LIMITS): Promise<void> {
  try {
    if ((await stat(file)).size > limits.totalBytes) throw new Error(`it is over ${limits.totalBytes} bytes`);
    const zip = await readFile(file);
    const entries = readEntries(zip, limits).filter(({ name }) => !name.endsWith('/'));
    check(entries, limits);
    await mkdir(folder, { recursive: true });
    for (const entry of entries) {
      const target = join(folder, entry.name);
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, unpack(zip, entry), { flag: 'wx' });
    }
  } catch (error) {
    const why = error instanceof RangeError ? 'it is damaged' : messageOf(error).en;
    const message = {
      en: `This zip cannot be unpacked (${why}). Download the run's artifact again.`,
      ja: `この zip は展開できません (${why})。実行のアーティファクトをダウンロードし直してください。`,
    };
    throw new InputError({ file, message });
  }
}

// Read here so that each entry is held to its checksum and to the size that it declares.
function readEntries(zip: Buffer, limits: ZipLimits): Entry[] {
  const end = zip.lastIndexOf(END);
  if (end < 0) throw new Error('it is not a zip, or is cut short');
  const end64 = end >= 76 && zip.subarray(end - 76, end - 72).equals(END_64) ? end - 76 : undefined;
  const count = end64 === undefined ? zip.readUInt16LE(end + 10) : Number(zip.readBigUInt64LE(end64 + 32));
  let at = end64 === undefined ? zip.readUInt32LE(end + 16) : Number(zip.readBigUInt64LE(end64 + 48));
  if (count > limits.entries) throw new Error(`it has over ${limits.entries} entries`);
  return Array.from({ length: count }, () => {
    if (zip.readUInt32LE(at) !== ENTRY) throw new Error('it is damaged');
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const wide = zip64Numbers(zip.subarray(nameEnd, extraEnd));
    const [size = 0, packedSize = 0, offset = 0] = [24, 20, 42]
      .map((field) => zip.readUInt32LE(at + field))
      .map((value) => (value === IN_ZIP_64 ? (wide.shift() ?? value) : value));
    const entry = {
      name: zip.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/'),
      stored: zip.readUInt16LE(at + 10) === 0,
      link: zip.readUInt16LE(at + 40) >> 12 === 0o12,
      crc: zip.readUInt32LE(at + 16),
    };
    at = extraEnd + zip.readUInt16LE(at + 32);
    return { ...entry, size, packedSize, offset };
  });
}

function zip64Numbers(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    return Array.from({ length: extra.readUInt16LE(at + 2) >> 3 }, (_, i) =>
      Number(extra.readBigUInt64LE(at + 4 + i * 8)),
    );
  }
  return [];
}

function check(entries: readonly Entry[], limits: ZipLimits): void {
  let total = 0;
  for (const { name, link, size } of entries) {
    // Windows drops a name's trailing dots and spaces, and reads a colon as a drive.
    const escapes = name.startsWith('/') || name.split('/').some((part) => /^\.[. ]+$|[:\p{Cc}]/u.test(part));
    if (escapes || link) throw new Error(`${JSON.stringify(name)} leads outside its folder`);
    total += size;
    if (size > limits.fileBytes || total > limits.totalBytes) throw new Error('it unpacks to more than is allowed');
  }
}

function unpack(zip: Buffer, { name, stored, crc, size, packedSize, offset }: Entry): Buffer {
  const start = offset + 30 + zip.readUInt16LE(offset + 26) + zip.readUInt16LE(offset + 28);
  const packed = zip.subarray(start, start + packedSize);
  const bytes = stored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
  if (bytes.length !== size || crc32(bytes) !== crc) throw new Error(`${JSON.stringify(name)} is damaged`);
  return bytes;
}
