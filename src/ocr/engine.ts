import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../common/errors.ts';
import { heightOf, widthOf } from '../common/geometry.ts';
import type { Host } from '../common/host.ts';
import { shippedPath } from '../common/locations.ts';
import { CORE_SCRIPT, type OcrPart, OcrUnavailableError, ocrFolder } from './files.ts';
import { INKED, type Ink } from './ink.ts';

export type OcrLanguage = Exclude<OcrPart, 'core'>;

/** One character as read. It may be part of a secret, so it is never logged or stored. */
export interface Glyph {
  text: string;
  /** Its middle, in the picture. */
  x: number;
  /** Of its word, from 0 to 100. */
  confidence: number;
  startsWord: boolean;
}

/** Reads each piece of ink as one line of text. */
export type ReadLines = (lines: readonly Ink[]) => Promise<Glyph[][]>;

/** Tesseract needs blank space around a line. */
const MARGIN = 12;
const MAX_REMEMBERED = 16;

/** Tesseract, for one run. Nothing is fetched or loaded until a line must be read. */
export class OcrEngine {
  readonly #host: Host;
  readonly #installedAt?: string;
  /** A failure is kept too, so that a run with no network waits for npm only once. */
  readonly #folders = new Map<OcrPart, Promise<string>>();
  /** A screen that is watched gives the same lines many times. */
  readonly #remembered = new Map<string, Glyph[][]>();
  #worker?: Worker;

  constructor(host: Host, installedAt?: string) {
    this.#host = host;
    this.#installedAt = installedAt;
  }

  /** Fetches what `read` needs, if it is not on this machine yet. */
  async prepare(languages: readonly OcrLanguage[]): Promise<void> {
    for (const part of ['core', ...languages] as const) await this.#folderOf(part);
  }

  async read(lines: readonly Ink[], languages: readonly OcrLanguage[], signal: AbortSignal): Promise<Glyph[][]> {
    // Tesseract finds a dash or a dot even in a blank image.
    const inked = lines.filter(({ strength }) => strength.some((value) => value >= INKED));
    const images = inked.map(encodePgm);
    const key = images.reduce((hash, image) => hash.update(image), createHash('sha256').update(languages.join()));
    const digest = key.digest('hex');
    const read = this.#remembered.get(digest) ?? (await this.#readInWorker(images, languages, signal));
    if (this.#remembered.size >= MAX_REMEMBERED) this.#remembered.clear();
    this.#remembered.set(digest, read);
    return lines.map((line) =>
      (read[inked.indexOf(line)] ?? []).map((glyph) => ({ ...glyph, x: line.bounds.left + glyph.x - MARGIN })),
    );
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  #folderOf(part: OcrPart): Promise<string> {
    const folder = this.#folders.get(part) ?? ocrFolder(part, this.#host, this.#installedAt ?? shippedPath());
    this.#folders.set(part, folder);
    return folder;
  }

  /** A worker can be stopped in the middle of a line. While it is idle, it does not keep the process alive. */
  async #readInWorker(images: Buffer[], names: readonly OcrLanguage[], signal: AbortSignal): Promise<Glyph[][]> {
    const script = join(await this.#folderOf('core'), CORE_SCRIPT);
    const languages: { name: string; path: string }[] = [];
    for (const name of names)
      languages.push({ name, path: join(await this.#folderOf(name), `${name}.traineddata.gz`) });
    signal.throwIfAborted();
    this.#worker ??= startWorker(script);
    const worker = this.#worker;
    worker.ref();
    worker.postMessage({ languages, images });
    try {
      const [lines] = await once(worker, 'message', { signal });
      worker.unref();
      return lines;
    } catch (error) {
      await this.close();
      signal.throwIfAborted();
      const reason = messageOf(error).en;
      throw new OcrUnavailableError({
        en: `The OCR engine could not read the picture (${reason}).`,
        ja: `OCR エンジンが画像を読み取れませんでした (${reason})。`,
      });
    }
  }
}

function startWorker(script: string): Worker {
  const source = readFileSync(new URL('./worker.cjs', import.meta.url), 'utf8');
  return new Worker(source, { eval: true, execArgv: [], workerData: { script } });
}

/** Black on white, whatever the colours on screen. */
function encodePgm({ bounds, strength }: Ink): Buffer {
  const [width, height] = [widthOf(bounds), heightOf(bounds)];
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const pixels = Buffer.alloc(outerWidth * outerHeight, 255);
  for (let y = 0; y < height; y++) {
    const row = strength.subarray(y * width, (y + 1) * width).map((value) => 255 - value);
    pixels.set(row, (y + MARGIN) * outerWidth + MARGIN);
  }
  return Buffer.concat([Buffer.from(`P5\n${outerWidth} ${outerHeight}\n255\n`), pixels]);
}
