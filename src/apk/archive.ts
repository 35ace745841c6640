import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry, type ZipFile } from 'yauzl';

const MAX_ENTRY_BYTES = 16 * 1024 * 1024;
const BLOCK_BYTES = 1024 * 1024;

export interface Archive {
  names: string[];
  /** The contents of the entry that was asked for, if the archive has it. */
  wanted?: Buffer;
}

/** Reads a zip file's directory and one small entry, and none of the rest. */
export async function peekIntoArchive(path: string, wantedName: string): Promise<Archive> {
  const file = openSync(path, 'r');
  try {
    const zip = await new Promise<ZipFile>((resolve, reject) => {
      yauzl.fromRandomAccessReader(
        new BlockReader(file),
        fstatSync(file).size,
        { autoClose: false },
        (error, opened) => (error ? reject(error) : resolve(opened)),
      );
    });
    const entries = await entriesOf(zip);
    const names = entries.map((entry) => entry.fileName);
    const entry = entries.find((candidate) => candidate.fileName === wantedName);
    if (!entry) return { names };
    if (Math.max(entry.compressedSize, entry.uncompressedSize) > MAX_ENTRY_BYTES)
      throw new Error(`${wantedName} is larger than 16 MB`);
    const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) => {
      zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened)));
    });
    return { names, wanted: await buffer(stream) };
  } finally {
    closeSync(file);
  }
}

/** yauzl's own reader goes to the disk twice for each entry, which takes seconds in an app with 20,000 files. */
class BlockReader extends yauzl.RandomAccessReader {
  readonly #file: number;
  #block = Buffer.alloc(0);
  #start = 0;

  constructor(file: number) {
    super();
    this.#file = file;
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    let failure: Error | null = null;
    try {
      this.#slice(position, length).copy(target, offset);
    } catch (cause) {
      failure = new Error('The archive cannot be read.', { cause });
    }
    queueMicrotask(() => done(failure));
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.#range(start, end));
  }

  /** Lazy, so that a failure reaches the stream's reader. */
  *#range(start: number, end: number): Generator<Buffer> {
    yield this.#slice(start, end - start);
  }

  #slice(position: number, length: number): Buffer {
    if (position < this.#start || position + length > this.#start + this.#block.length) {
      const block = Buffer.allocUnsafe(Math.max(length, BLOCK_BYTES));
      this.#block = block.subarray(0, readSync(this.#file, block, 0, block.length, position));
      this.#start = position;
      if (this.#block.length < length) throw new Error('The archive ends early.');
    }
    return this.#block.subarray(position - this.#start, position - this.#start + length);
  }
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  return new Promise((resolve, reject) => {
    zip.on('entry', (entry: Entry) => entries.push(entry));
    zip.on('end', () => resolve(entries));
    zip.on('error', reject);
  });
}
