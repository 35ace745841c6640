import type { Clock } from '../../common/clock.ts';
import type { Device } from '../../device/device.ts';
import { TOAST_CLASS } from '../../screen/tree/parse.ts';

/** The UiAutomator2 server reports a toast for 3.5 s. */
export const TOAST_TIMEOUT_MS = 4000;
const INTERVAL_MS = 200;

export function hasToast(xml: string | undefined): boolean {
  return xml?.includes(`class="${TOAST_CLASS}"`) ?? false;
}

/**
 * Reads the tree until it has no toast, which the next session would take for its own. Waiting is not enough: the server
 * drops a toast only at a read, by the device's clock, so one that is left stays for as long as that clock goes back.
 */
export async function waitOutLastToast(
  device: Pick<Device, 'readTree'>,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  const giveUpAt = clock.now() + TOAST_TIMEOUT_MS;
  while (hasToast(await device.readTree(signal)) && clock.now() < giveUpAt) {
    await clock.sleep(INTERVAL_MS, signal);
  }
}
