import { createReadStream, type Stats } from 'node:fs';
import { type FileHandle, mkdir, mkdtemp, open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { codeOf } from '../../common/errors.ts';

export const NO_SUCH_FILE = 'No such file or directory';

const REASONS = new Map([
  ['ENOENT', NO_SUCH_FILE],
  ['EISDIR', 'Is a directory'],
  ['ENOTDIR', 'Not a directory'],
  ['EEXIST', 'File exists'],
  ['EACCES', 'Permission denied'],
  ['ENOSPC', 'No space left on device'],
  ['ENAMETOOLONG', 'File name too long'],
  ['EADDRINUSE', 'Address already in use'],
]);

/** An error as `strerror` words it, without the host's path. */
export function errorText(error: unknown): string {
  return REASONS.get(codeOf(error) ?? '') ?? (error instanceof Error ? error.message : String(error));
}

/** The device's files, in a temporary folder. No tool can create a link, so no path escapes it. */
export class FileStore {
  readonly #folder: string;

  private constructor(folder: string) {
    this.#folder = folder;
  }

  static async create(): Promise<FileStore> {
    const files = new FileStore(await mkdtemp(join(tmpdir(), 'dothen-device-')));
    for (const folder of ['/data/local/tmp', '/data/app', '/sdcard/Download']) await files.makeFolder(folder);
    return files;
  }

  /** Where a path of the device is on this machine. */
  hostPath(path: string): string {
    // Windows would take a backslash for a separator.
    if (/[\\\0]/.test(path)) throw new Error('Invalid argument');
    const absolute = posix.resolve('/', path).replace(/^\/storage\/emulated\/0(?=\/|$)/, '/sdcard');
    return join(this.#folder, 'root', absolute);
  }

  async stat(path: string): Promise<Stats | undefined> {
    try {
      return await stat(this.hostPath(path));
    } catch {
      return undefined;
    }
  }

  async list(path: string): Promise<string[]> {
    return (await readdir(this.hostPath(path))).sort();
  }

  read(path: string, chunkSize = 1 << 20): AsyncIterable<Buffer> {
    return createReadStream(this.hostPath(path), { highWaterMark: chunkSize });
  }

  async readWhole(path: string): Promise<Buffer> {
    return path === '/dev/null' ? Buffer.alloc(0) : readFile(this.hostPath(path));
  }

  async open(path: string, mode: 'w' | 'a'): Promise<FileHandle> {
    return open(this.hostPath(path), mode);
  }

  async makeFolder(path: string): Promise<void> {
    await mkdir(this.hostPath(path), { recursive: true });
  }

  async remove(path: string): Promise<void> {
    await rm(this.hostPath(path), { recursive: true, force: true });
  }

  async destroy(): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
