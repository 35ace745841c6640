import type { Capture } from '../../baseline/checkpoint.ts';
import { isSamePicture } from '../../baseline/compare/same-picture.ts';
import type { Picture } from '../../image/picture.ts';
import { samePixels } from '../../image/pixels.ts';
import { isLoading } from '../../screen/checks/check.ts';
import type { Deadline } from './deadline.ts';
import type { ScreenWatcher } from './screen-watcher.ts';

const MAX_PICTURES = 6;
const RETAKE_TIMEOUT_MS = 2000;
/** One capture can take over a second on an emulator, so time alone would allow only two. */
const MIN_TRIES = 4;
const RETAKE_INTERVAL_MS = 200;
/** A screen that is compared or judged must have been unchanged for this long. */
const CAPTURE_STABLE_MS = 500;

export interface CaptureContext {
  watcher: ScreenWatcher;
  deadline: Deadline;
  stepTimeoutMs: number;
}

export interface StableCapture extends Capture {
  /** False if the tree or the pixels never stopped changing. */
  isStable: boolean;
}

interface Rest {
  restMs?: number;
  /** Gets the first picture, which is likely to be the result. It may show secrets. */
  onEarlyPicture?: (picture: Picture) => void;
}

/** A picture takes an emulator as long as the rest does, so the first of the two is taken meanwhile. */
async function pictureDuringRest(
  watcher: ScreenWatcher,
  restMs: number,
  onEarlyPicture: Rest['onEarlyPicture'],
): Promise<Picture | undefined> {
  const take = async (): Promise<Picture> => {
    const picture = await watcher.capturer.rawPicture();
    onEarlyPicture?.(picture);
    return picture;
  };
  // What went wrong shows again at the next picture.
  const pending = watcher.unchangedMs < restMs ? take().catch(() => undefined) : undefined;
  const [before, after] = [watcher.latest, await watcher.waitForStable(restMs)];
  const picture = await pending;
  return before === after ? picture : undefined;
}

/**
 * The capture of a screen that has come to rest. The tree is the same before and after the picture, so the two show
 * one moment, and the picture is the same twice in a row. A caret does not count: a picture can take as long as a blink.
 */
export async function captureStable(
  watcher: ScreenWatcher,
  { restMs = CAPTURE_STABLE_MS, onEarlyPicture }: Rest = {},
): Promise<StableCapture> {
  let previous = await pictureDuringRest(watcher, restMs, onEarlyPicture);
  let paired: Capture | undefined;
  let mayRest = true;
  for (let count = 1; ; count += 1) {
    // A tree that did not rest in that time is not waited for again.
    mayRest &&= watcher.unchangedMs >= restMs;
    const { capture, isPaired, isIdle } = await watcher.capturer.capturePair();
    if (isPaired) {
      if (!previous) onEarlyPicture?.(capture.picture);
      // Of an idle app, a second picture could only be the same.
      if (isIdle || (previous && isSamePicture(previous, capture))) return { ...capture, isStable: true };
      paired = capture;
    }
    if (count === MAX_PICTURES) return { ...(paired ?? capture), isStable: false };
    previous = capture.picture;
    if (mayRest) await watcher.waitForStable(restMs);
  }
}

/**
 * Captures until one matches, for `ms` and at least a few times, and returns the last capture if none does. That time
 * starts again whenever the screen is loading, for up to `loadingMs`.
 */
export async function retakeUntil<Taken extends Capture>(
  take: () => Promise<Taken>,
  matches: (capture: Taken) => Promise<boolean>,
  { deadline, ms = RETAKE_TIMEOUT_MS, loadingMs = 0 }: { deadline: Deadline; ms?: number; loadingMs?: number },
): Promise<{ capture: Taken; isMatch: boolean }> {
  const loadedBy = deadline.now() + loadingMs;
  let previous: Taken | undefined;
  let giveUpAt = 0;
  for (let tries = 1; ; tries += 1) {
    const capture = await take();
    const isRepeat = previous?.screen === capture.screen && samePixels(previous.picture, capture.picture);
    if (!isRepeat && (await matches(capture))) return { capture, isMatch: true };
    if (!previous || (deadline.now() < loadedBy && isLoading(capture.screen))) giveUpAt = deadline.now() + ms;
    if (deadline.now() >= giveUpAt && tries >= MIN_TRIES) return { capture, isMatch: false };
    previous = capture;
    await deadline.sleep(RETAKE_INTERVAL_MS);
  }
}
