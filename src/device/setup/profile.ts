import type { Profile } from '../../events/profile.ts';
import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import { toolFailed } from '../errors.ts';
import { localeInConfig } from '../tools/am.ts';
import { AWAIT_IDLE_PROPERTY } from '../tools/await-idle.ts';

export async function readProfile(adb: Adb, signal: AbortSignal): Promise<Profile> {
  const [model = '', sdk = '', build = '', timeZone, size = '', density = '', config = '', night, fontScale = ''] =
    await adb.readEach(
      [
        sh`getprop ro.product.model`,
        sh`getprop ro.build.version.sdk`,
        sh`getprop ro.build.fingerprint`,
        sh`getprop persist.sys.timezone`,
        sh`wm size`,
        sh`wm density`,
        sh`am get-config`,
        sh`cmd uimode night`,
        sh`settings get system font_scale`,
      ],
      signal,
    );
  // An override is printed last, and wins.
  const [, width, height] = /size: (\d+)x(\d+)$/.exec(size) ?? [];
  const dpi = /density: (\d+)$/.exec(density)?.[1];
  // The active locale. The locale property only says what the next start will use.
  const locale = localeInConfig(config);
  if (!width || !dpi) throw toolFailed('wm size', `${size}\n${density}`);
  if (!locale) throw toolFailed('am get-config', config);
  return {
    model,
    apiLevel: Number(sdk),
    width: Number(width),
    height: Number(height),
    density: Number(dpi),
    locale,
    darkMode: night === 'Night mode: yes' || (night !== 'Night mode: no' && config.includes('-night-')),
    fontScale: Number.parseFloat(fontScale) || 1,
    timeZone: timeZone || 'GMT',
    build,
  };
}

export interface Hardware {
  apiLevel: number;
  /** True unless the device reports being virtual, so that data on an unknown device is never wiped. */
  physical: boolean;
  tellsIdleness: boolean;
}

export async function readHardware(adb: Adb, signal: AbortSignal): Promise<Hardware> {
  const keys = ['ro.build.version.sdk', 'ro.kernel.qemu', 'ro.boot.qemu', 'ro.hardware', AWAIT_IDLE_PROPERTY];
  const [sdk, oldFlag, newFlag, board = '', idle] = await adb.readEach(
    keys.map((key) => sh`getprop ${key}`),
    signal,
  );
  const virtual = oldFlag === '1' || newFlag === '1' || /^(ranchu|goldfish|cutf_cvm|vbox86)/.test(board);
  return { apiLevel: Number(sdk), physical: !virtual, tellsIdleness: idle === '1' };
}
