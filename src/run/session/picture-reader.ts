import type { Device } from '../../device/device.ts';
import type { Profile } from '../../events/profile.ts';
import { languagesFor } from '../../ocr/align.ts';
import type { OcrEngine, OcrLanguage, ReadLines } from '../../ocr/engine.ts';
import type { ScaledPicture } from '../../ocr/lines.ts';
import type { Deadline } from './deadline.ts';

export interface PictureReaderParts {
  device: Pick<Device, 'screenshot'>;
  profile: Pick<Profile, 'fontScale'>;
  ocr: OcrEngine;
  deadline: Deadline;
}

/** One step's pictures for OCR. Secrets are not hidden in them, so neither they nor what is read in them may leave the step. */
export class PictureReader {
  /** The texts that this step has seen cut off. A snackbar's words must not pass once it has gone. */
  readonly cutTexts = new Set<string>();
  readonly #parts: PictureReaderParts;

  constructor(parts: PictureReaderParts) {
    this.#parts = parts;
  }

  get fontScale(): number {
    return this.#parts.profile.fontScale;
  }

  async take(dp: number): Promise<ScaledPicture> {
    const { device, deadline } = this.#parts;
    return { picture: await device.screenshot(deadline.signal), dp };
  }

  /** Reads lines in the language of a text. Undefined if OCR does not know its script. */
  readerFor(text: string): ReadLines | undefined {
    const languages = languagesFor(text);
    return languages.length === 0 ? undefined : this.readerIn(languages);
  }

  readerIn(languages: readonly OcrLanguage[]): ReadLines {
    const { ocr, deadline } = this.#parts;
    return async (lines) => {
      // A first download has a time limit of its own.
      await deadline.excluding(() => ocr.prepare(languages));
      return ocr.read(lines, languages, deadline.signal);
    };
  }
}
