import { locatedMessage } from '../../common/errors.ts';
import type { Device } from '../../device/device.ts';
import { SettingRefusedError } from '../../device/errors.ts';
import { instantOf, type StartTime, skippedTime } from '../../settings/start-time.ts';
import type { UndoStack } from './undo-stack.ts';

interface ClockContext {
  device: Pick<Device, 'isPhysical' | 'saveClock' | 'setClock'>;
  undo: Pick<UndoStack, 'register'>;
  signal: AbortSignal;
}

/** Sets the device's clock for one session. */
export async function startClock(
  start: StartTime,
  timeZone: string,
  { device, undo, signal }: ClockContext,
): Promise<void> {
  if (await device.isPhysical(signal)) {
    throw new SettingRefusedError({
      en: "`clock` is not applied to a physical phone, where it would disturb every app's alarms and sign-ins. Use an emulator, or run without it.",
      ja: '実機では、すべてのアプリのアラームやログインに影響するため、`clock` を適用しません。エミュレーターを使うか、`clock` を指定せずに実行してください。',
    });
  }
  const time = instantOf(start, timeZone);
  if (time === undefined) throw new SettingRefusedError(locatedMessage(skippedTime(start, timeZone)));
  undo.register('clock', await device.saveClock(signal));
  await device.setClock(time, signal);
}
