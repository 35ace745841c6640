import { InfrastructureError } from '../../common/errors.ts';
import type { Adb } from '../adb/adb.ts';
import { type Command, sh } from '../adb/command.ts';
import { SettingRefusedError } from '../errors.ts';
import { pidOf } from '../tools/am.ts';
import { pollUntil, type WaitContext } from '../waiting.ts';
import { pollUntilReady } from './readiness.ts';

const RESTART_MS = 240_000;

/** Sets the system locale and waits for the framework to restart, which kills every app. */
export async function changeSystemLocale(adb: Adb, locale: string, wait: WaitContext): Promise<void> {
  const { signal } = wait;
  const setprop = await setLocaleProperty(adb, locale, wait);
  const before = await pidOf(adb, 'system_server', signal);
  await adb.run(sh`${setprop} ctl.restart zygote`, signal);
  // The boot flag stays set throughout, so only a new process shows that the old framework is gone.
  const isNew = async (): Promise<boolean> => !['', before].includes(await pidOf(adb, 'system_server', signal));
  if (!(await pollUntil(isNew, { timeoutMs: RESTART_MS, intervalMs: 500 }, wait))) {
    throw new InfrastructureError({
      en: `Android did not restart after its locale was set to ${locale}.`,
      ja: `ロケールを ${locale} に変更した後、Android が再起動しませんでした。`,
    });
  }
  await pollUntilReady(adb, { ...wait, timeoutMs: RESTART_MS });
}

/** Returns the `setprop` command that had permission to set it. */
async function setLocaleProperty(adb: Adb, locale: string, wait: WaitContext): Promise<Command> {
  const { signal } = wait;
  const trySetprop = async (setprop: Command): Promise<boolean> => {
    const command = sh`${setprop} persist.sys.locale ${locale} && getprop persist.sys.locale`;
    return (await adb.attempt(command, signal)).stdout.trim() === locale;
  };
  // `su` is tried first, because restarting adbd as root drops every connection.
  if (await trySetprop(sh`su 0 setprop`)) return sh`su 0 setprop`;
  const reply = await adb.readBytes('root:', signal).then(String, () => 'restarting');
  const tryAfterRestart = (): Promise<boolean> => trySetprop(sh`setprop`).catch(() => false);
  const timeoutMs = reply.includes('restarting') ? 30_000 : 0;
  if (await pollUntil(tryAfterRestart, { timeoutMs, intervalMs: 500 }, wait)) return sh`setprop`;
  await adb.checkAlive(signal);
  throw new SettingRefusedError({
    en: `Setting the locale to ${locale} needs root, which this device does not give. Set the language on the device itself, or use an emulator image without the Play Store.`,
    ja: `ロケールを ${locale} にするには root 権限が必要ですが、この端末では使えません。端末の設定で言語を変更するか、Play ストアなしのエミュレーターイメージを使ってください。`,
  });
}
