import { InfrastructureError } from '../../common/errors.ts';
import type { Adb } from '../adb/adb.ts';
import { type Command, sh } from '../adb/command.ts';
import { SettingRefusedError } from '../errors.ts';
import { pidOf } from '../tools/am.ts';
import { pollUntil, type Waiting } from '../waiting.ts';
import { awaitReadiness } from './readiness.ts';

const RESTART_MS = 240_000;

/** Sets the locale of the whole system and waits out the restart of the framework, which ends every app. */
export async function changeSystemLocale(adb: Adb, locale: string, waiting: Waiting): Promise<void> {
  const { signal } = waiting;
  const setprop = await storeAsRoot(adb, locale, waiting);
  const before = await pidOf(adb, 'system_server', signal);
  await adb.run(sh`${setprop} ctl.restart zygote`, signal);
  // The boot flag stays set throughout, so only a new process shows that the old framework is gone.
  const isNew = async (): Promise<boolean> => !['', before].includes(await pidOf(adb, 'system_server', signal));
  if (!(await pollUntil(isNew, { timeoutMs: RESTART_MS, everyMs: 500 }, waiting))) {
    throw new InfrastructureError({
      en: `Android did not restart after its locale was set to ${locale}.`,
      ja: `ロケールを ${locale} に変更した後、Android が再起動しませんでした。`,
    });
  }
  await awaitReadiness(adb, { ...waiting, timeoutMs: RESTART_MS });
}

/** Gives the form of `setprop` that had the right to do it. */
async function storeAsRoot(adb: Adb, locale: string, waiting: Waiting): Promise<Command> {
  const { signal } = waiting;
  const stores = async (setprop: Command): Promise<boolean> => {
    const command = sh`${setprop} persist.sys.locale ${locale} && getprop persist.sys.locale`;
    return (await adb.attempt(command, signal)).stdout.trim() === locale;
  };
  // `su` is tried first, because restarting adbd as root drops every connection.
  if (await stores(sh`su 0 setprop`)) return sh`su 0 setprop`;
  const answer = await adb.readBytes('root:', signal).then(String, () => 'restarting');
  const storesOnceBack = (): Promise<boolean> => stores(sh`setprop`).catch(() => false);
  const timeoutMs = answer.includes('restarting') ? 30_000 : 0;
  if (await pollUntil(storesOnceBack, { timeoutMs, everyMs: 500 }, waiting)) return sh`setprop`;
  await adb.checkAlive(signal);
  throw new SettingRefusedError({
    en: `Setting the locale to ${locale} needs root, which this device does not give. Set the language on the device itself, or use an emulator image without the Play Store.`,
    ja: `ロケールを ${locale} にするには root 権限が必要ですが、この端末では使えません。端末の設定で言語を変更するか、Play ストアなしのエミュレーターイメージを使ってください。`,
  });
}
