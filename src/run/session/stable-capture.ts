import type { Capture } from '../../baseline/checkpoint.ts';
import { samePixels } from '../../image/pixels.ts';
import { isLoading } from '../../screen/checks/check.ts';
import type { Deadline } from './deadline.ts';
import type { ScreenWatcher } from './screen-watcher.ts';

/** A caret blinks twice a second, so two pictures in a row soon agree. */
const MAX_PICTURES = 6;
const RETAKE_TIMEOUT_MS = 2000;
const RETAKE_INTERVAL_MS = 150;
/** A screen that becomes a baseline, or is judged, must have been unchanged for this long. */
const BASELINE_STABLE_MS = 500;

export interface CaptureContext {
  watcher: Pick<ScreenWatcher, 'waitForStable' | 'capture'>;
  deadline: Deadline;
  stepTimeoutMs: number;
}

/** A capture whose pixels have stopped changing too. `isStable` is false if they never do. */
export async function captureStable(
  watcher: CaptureContext['watcher'],
): Promise<{ capture: Capture; isStable: boolean }> {
  await watcher.waitForStable(BASELINE_STABLE_MS);
  let capture = await watcher.capture({ keep: true });
  for (let count = 1; count < MAX_PICTURES; count += 1) {
    const next = await watcher.capture({ keep: true });
    if (samePixels(capture.picture, next.picture)) return { capture: next, isStable: true };
    capture = next;
  }
  return { capture, isStable: false };
}

/**
 * Retakes until a capture matches: for a short while, or up to the step timeout while the screen is loading.
 * Returns undefined if none did.
 */
export async function captureMatching(
  { watcher, deadline, stepTimeoutMs }: CaptureContext,
  matches: (capture: Capture) => Promise<boolean>,
): Promise<Capture | undefined> {
  const loadedBy = deadline.now() + stepTimeoutMs;
  let giveUpAt = deadline.now() + RETAKE_TIMEOUT_MS;
  for (;;) {
    const capture = await watcher.capture();
    if (await matches(capture)) return capture;
    if (deadline.now() < loadedBy && isLoading(capture.screen)) giveUpAt = deadline.now() + RETAKE_TIMEOUT_MS;
    if (deadline.now() >= giveUpAt) return undefined;
    await deadline.sleep(RETAKE_INTERVAL_MS);
  }
}
