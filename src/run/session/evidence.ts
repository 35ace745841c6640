import { writeOutput } from '../../common/output-files.ts';
import { safeName } from '../../common/safe-name.ts';
import { encodePng } from '../../image/encode.ts';
import type { Picture } from '../../image/picture.ts';
import { shrink } from '../../image/pixels.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { describeScreen, formatLine } from '../../screen/tree/snapshot.ts';

export const EVIDENCE_FOLDER = 'evidence';

/** Enough for a filmstrip, at a sixteenth of the pixels. */
const THUMBNAIL_WIDTH = 270;

/** The files that show what one attempt saw. Each method returns a path inside the run's output folder. */
export class Evidence {
  readonly #out: string;
  readonly #folder: string;
  #count = 0;

  constructor(out: string, scenarioId: string, attempt: string) {
    this.#out = out;
    this.#folder = `${EVIDENCE_FOLDER}/${safeName(scenarioId)}/${attempt}`;
  }

  async picture(picture: Picture): Promise<string> {
    return this.#save('png', await encodePng(picture));
  }

  thumbnail(picture: Picture): Promise<string> {
    return this.picture(shrink(picture, THUMBNAIL_WIDTH));
  }

  tree(screen: Screen): Promise<string> {
    return this.#save('txt', `${describeScreen(screen).map(formatLine).join('\n')}\n`);
  }

  async #save(extension: string, contents: string | Uint8Array): Promise<string> {
    this.#count += 1;
    const path = `${this.#folder}/${String(this.#count).padStart(3, '0')}.${extension}`;
    await writeOutput(this.#out, path, contents);
    return path;
  }
}
