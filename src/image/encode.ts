import { PNG } from 'pngjs';
import type { Picture } from './picture.ts';
import { asBuffer } from './pixels.ts';

/** On screenshots, `small` saves about a third of the bytes. */
const DEFLATE_LEVELS = { fast: 1, small: 6 };
/** Room for most screens, since compression stops after each chunk until the main thread is free. */
const CHUNK_BYTES = 256 << 10;

/** The same pixels always give the same bytes. Compression runs off the main thread. */
export async function encodePng(picture: Picture, effort: keyof typeof DEFLATE_LEVELS = 'fast'): Promise<Uint8Array> {
  const { width, height, data } = picture;
  if (width < 1 || height < 1 || data.length !== width * height * 4) {
    throw new Error(`${data.length} bytes are not a ${width}x${height} picture`);
  }
  // Row filters are slower and make screenshots larger, and so does pngjs's default deflate strategy.
  const options = { filterType: 0, deflateLevel: DEFLATE_LEVELS[effort], deflateStrategy: 0 };
  const png = new PNG({ ...options, deflateChunkSize: CHUNK_BYTES });
  Object.assign(png, { width, height, data: asBuffer(data) });
  const parts: Buffer[] = [];
  await new Promise((resolve, reject) => {
    png
      .pack()
      .on('data', (part: Buffer) => parts.push(part))
      .on('end', resolve)
      .on('error', reject);
  });
  return Buffer.concat(parts);
}
