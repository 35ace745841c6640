import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';

const MAX_ENTRY_BYTES = 16 * 1024 * 1024;

export interface Archive {
  names: string[];
  /** The contents of the entry that was asked for, if the archive has it. */
  wanted?: Buffer;
}

/** Reads a zip file's directory and one small entry, and none of the rest. */
export async function peekIntoArchive(path: string, wantedName: string): Promise<Archive> {
  const zip = await promisify<string, Options, ZipFile>(yauzl.open)(path, { autoClose: false });
  try {
    const entries = await entriesOf(zip);
    const names = entries.map((entry) => entry.fileName);
    const entry = entries.find((candidate) => candidate.fileName === wantedName);
    if (!entry) return { names };
    if (entry.uncompressedSize > MAX_ENTRY_BYTES) throw new Error(`${wantedName} is larger than 16 MB`);
    const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) => {
      zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened)));
    });
    return { names, wanted: await buffer(stream) };
  } finally {
    zip.close();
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
