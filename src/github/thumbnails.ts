import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { entryAt } from '../common/entry-at.ts';
import { decodePng, pngSize } from '../image/decode.ts';
import { encodePng } from '../image/encode.ts';
import { shrink } from '../image/pixels.ts';

/** Twice the width at which a report shows them. */
const WIDTH = 400;
const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_PIXELS = 4096 * 4096;
const MAX_TOTAL_BYTES = 8 * 2 ** 20;

/** Re-encoded from the pixels, so that no other content of the file is published. */
async function thumbnailOf(file: string): Promise<Uint8Array | undefined> {
  const entry = await entryAt(file);
  if (!entry?.isFile() || entry.size > MAX_FILE_BYTES) return undefined;
  const bytes = await readFile(file);
  const { width, height } = pngSize(bytes);
  return width * height > MAX_PIXELS ? undefined : encodePng(shrink(decodePng(bytes), WIDTH));
}

/** Small copies of a report's pictures, keyed by path, up to the size limit. Invalid PNGs are skipped. */
export async function thumbnailsOf(folder: string, paths: readonly string[]): Promise<Map<string, Uint8Array>> {
  const thumbnails = new Map<string, Uint8Array>();
  let bytes = 0;
  for (const path of paths) {
    const png = await thumbnailOf(join(folder, path)).catch(() => undefined);
    bytes += png?.length ?? 0;
    if (bytes > MAX_TOTAL_BYTES) break;
    if (png) thumbnails.set(path, png);
  }
  return thumbnails;
}
