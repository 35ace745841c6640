import { posix } from 'node:path';
import { errorText, type FileStore } from '../android/files.ts';
import { type Pipe, uint32s } from '../pipe.ts';
import type { Channel, Service } from './channel.ts';

const MAX_PATH = 1024;
const MAX_DATA = 65536;

/** File transfer, in the first version of adb's protocol. */
export function syncService(files: FileStore): Service {
  return async (channel) => {
    try {
      for (;;) {
        const { id, length } = await readHeader(channel.input);
        if (id === 'QUIT') return;
        if (length > MAX_PATH) throw new Error('path too long');
        await answer(files, channel, id, (await channel.input.read(length)).toString());
      }
    } catch (error) {
      await channel.write(withText(record('FAIL'), errorText(error)));
    }
  };
}

async function answer(files: FileStore, channel: Channel, id: string, path: string): Promise<void> {
  switch (id) {
    case 'STAT':
      return channel.write(record('STAT', ...(await describe(files, path))));
    case 'LIST':
      for (const name of await files.list(path).catch(() => [])) {
        await channel.write(withText(record('DENT', ...(await describe(files, posix.join(path, name)))), name));
      }
      return channel.write(record('DONE', 0, 0, 0, 0));
    case 'RECV':
      for await (const chunk of files.read(path, MAX_DATA)) {
        await channel.write(Buffer.concat([record('DATA', chunk.length), chunk]));
      }
      return channel.write(record('DONE', 0));
    case 'SEND':
      await receive(files, channel.input, path.replace(/,\d+$/, ''));
      return channel.write(record('OKAY', 0));
    default:
      throw new Error(`unknown command ${id}`);
  }
}

async function receive(files: FileStore, input: Pipe, path: string): Promise<void> {
  await files.makeFolder(posix.dirname(path));
  const file = await files.open(path, 'w');
  try {
    for (let header = await readHeader(input); header.id !== 'DONE'; header = await readHeader(input)) {
      if (header.id !== 'DATA' || header.length > MAX_DATA) throw new Error('invalid data message');
      await file.writeFile(await input.read(header.length));
    }
  } catch (error) {
    await files.remove(path);
    throw error;
  } finally {
    await file.close();
  }
}

/** Mode, size and time of change: zeros for a missing file. */
async function describe(files: FileStore, path: string): Promise<number[]> {
  const stats = await files.stat(path);
  return stats ? [stats.mode, stats.size, Math.floor(stats.mtimeMs / 1000)] : [0, 0, 0];
}

async function readHeader(input: Pipe): Promise<{ id: string; length: number }> {
  const header = await input.read(8);
  return { id: header.toString('latin1', 0, 4), length: header.readUInt32LE(4) };
}

function record(id: string, ...numbers: number[]): Buffer {
  return Buffer.concat([Buffer.from(id), uint32s(...numbers)]);
}

function withText(head: Buffer, text: string): Buffer {
  return Buffer.concat([head, uint32s(Buffer.byteLength(text)), Buffer.from(text)]);
}
