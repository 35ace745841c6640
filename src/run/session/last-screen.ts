import type { Capture } from '../../baseline/checkpoint.ts';
import type { Bounds } from '../../common/geometry.ts';
import type { Picture } from '../../image/picture.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Secrets } from '../../secrets/secrets.ts';

type TouchedCapture = Capture & { touched?: Bounds };

/** The latest picture of the app, with its secrets hidden. It serves a crash report, and the next step's picture. */
export class LastScreen {
  readonly #packageName: string;
  readonly #secrets: Pick<Secrets, 'count'>;
  #last?: { capture: TouchedCapture; of?: Screen; at: number; secretCount: number };
  /** False once a capture was of another app. */
  #isLatest = false;

  constructor(packageName: string, secrets: Pick<Secrets, 'count'>) {
    this.#packageName = packageName;
    this.#secrets = secrets;
  }

  /** Nothing if a value has become a secret since, which the picture may show. */
  get kept(): TouchedCapture | undefined {
    return this.#last?.secretCount === this.#secrets.count ? this.#last.capture : undefined;
  }

  /** Whether this is a screen of the app that the picture does not show. */
  lacks(screen: Screen): boolean {
    return (!this.kept || screen !== this.#last?.of) && screen.top.packageName === this.#packageName;
  }

  /** The picture, if it is of this screen and was taken after `since`. */
  keptOf(screen: Screen, since: number): Capture | undefined {
    return this.#isLatest && this.#last?.of === screen && this.#last.at > since ? this.kept : undefined;
  }

  /** Whether this picture's pixels are still needed here. */
  holds(picture: Picture): boolean {
    return this.#last?.capture.picture === picture;
  }

  /** `trees` were read around the picture. */
  keep({ screen, picture }: Capture, at: number, ...trees: Screen[]): void {
    this.#isLatest = trees.every(({ top }) => top.packageName === this.#packageName);
    if (!this.#isLatest) return;
    this.#last = { capture: { screen, picture }, of: trees[0], at, secretCount: this.#secrets.count };
  }

  /** Marks what is about to be touched. Call this right after a capture. */
  markTouch(touched: Bounds | undefined): void {
    if (this.#last && this.#isLatest) this.#last.capture.touched = touched;
  }
}
