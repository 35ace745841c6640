import type { ApkSet } from '../../apk/resolve.ts';
import type { Host } from '../../common/host.ts';
import type { Locale } from '../../common/message.ts';
import { connectDevice } from '../../device/connect.ts';
import type { Device, Notify } from '../../device/device.ts';
import { obtainDevice } from '../../device-providers/obtain.ts';
import { phrase } from '../../language/phrase.ts';
import { notInstalled } from '../../run/session/errors.ts';
import { isLoading } from '../../screen/checks/check.ts';
import { whatIsHere } from '../../screen/suggest.ts';
import { parseScreen } from '../../screen/tree/parse.ts';
import type { Settings } from '../../settings/settings.ts';

const MAX_READS = 30;
const READ_INTERVAL_MS = 1000;
/** Digits are often a date or a count, and brackets would be read as a variable. */
const VOLATILE = /[\p{N}(){}（）$]/u;

export interface FirstCheck {
  sentence: string;
  /** The device's locale. The sentence may be false in any other. */
  locale: string;
}

/**
 * Launches the app and returns a `then` that is true on its first screen. Undefined if that screen has no stable text.
 */
export async function readFirstCheck(
  apk: ApkSet,
  settings: Settings,
  host: Host,
  notify: Notify,
): Promise<FirstCheck | undefined> {
  const { signal, clock } = host;
  const lease = await obtainDevice(settings.device, { ...host, notify, apk });
  let device: Device | undefined;
  try {
    device = await connectDevice(lease.endpoint, { ...host, notify });
    await device.install(apk.paths, signal);
    const app = await device.app(apk.packageName, signal);
    if (!app) throw notInstalled(apk.packageName);
    const { locale } = await device.readProfile(signal);
    // The same reset as at the start of a scenario.
    await ((await device.isPhysical(signal)) ? app.stop(signal) : app.clearData(signal));
    await app.launch(signal);
    // Two reads must agree, which rules out a splash screen.
    let earlier: string | undefined;
    for (let read = 0; read < MAX_READS && (await app.isRunning(signal)); read++) {
      await clock.sleep(READ_INTERVAL_MS, signal);
      const sentence = await checkOnScreen(device, apk.packageName, settings.language, signal);
      if (sentence !== undefined && sentence === earlier) return { sentence, locale };
      earlier = sentence;
    }
    return undefined;
  } finally {
    await device?.close().catch(() => undefined);
    await lease.release();
  }
}

async function checkOnScreen(
  device: Device,
  app: string,
  language: Locale,
  signal: AbortSignal,
): Promise<string | undefined> {
  const [xml, { packageName, activity }] = [await device.readTree(signal), await device.readForeground(signal)];
  if (xml === undefined || packageName !== app) return undefined;
  const screen = parseScreen(xml, { activity });
  if (isLoading(screen)) return undefined;
  return whatIsHere({ ...screen, toasts: [] })
    .claims.flatMap((claim) => (claim.kind === 'visible' ? (phrase(claim, language) ?? []) : []))
    .find((sentence) => !VOLATILE.test(sentence));
}
