import type { Capture } from '../../baseline/checkpoint.ts';
import { samePixels } from '../../image/pixels.ts';
import { isLoading } from '../../screen/checks/check.ts';
import { type Session, stepTimeoutMs } from './session.ts';

/** A caret blinks twice a second, so two pictures in a row soon agree. */
const MAX_PICTURES = 6;
const RETAKE_MS = 2000;
const BETWEEN_RETAKES_MS = 150;
/** A screen that becomes a baseline, or is judged, must have been at rest for a while. */
const BASELINE_STABLE_MS = 500;

/** A capture whose pixels have come to rest too. `steady` is false when they never do. */
export async function steadyCapture({ observer }: Session): Promise<{ capture: Capture; steady: boolean }> {
  await observer.still(BASELINE_STABLE_MS);
  let capture = await observer.capture({ keep: true });
  for (let count = 1; count < MAX_PICTURES; count += 1) {
    const next = await observer.capture({ keep: true });
    if (samePixels(capture.picture, next.picture)) return { capture: next, steady: true };
    capture = next;
  }
  return { capture, steady: false };
}

/**
 * Retakes until the capture fits: for a short while, or up to a step's time while the screen is loading.
 * Gives undefined if none did.
 */
export async function captureThatFits(
  session: Session,
  fits: (capture: Capture) => Promise<boolean>,
): Promise<Capture | undefined> {
  const { observer, deadline } = session;
  const loadedBy = deadline.now() + stepTimeoutMs(session);
  let giveUpAt = deadline.now() + RETAKE_MS;
  for (;;) {
    const capture = await observer.capture();
    if (await fits(capture)) return capture;
    if (deadline.now() < loadedBy && isLoading(capture.screen)) giveUpAt = deadline.now() + RETAKE_MS;
    if (deadline.now() >= giveUpAt) return undefined;
    await deadline.sleep(BETWEEN_RETAKES_MS);
  }
}
