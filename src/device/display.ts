import { ExplainedError } from '../common/errors.ts';
import type { Size } from '../common/geometry.ts';
import type { Adb } from './adb/adb.ts';
import { sh } from './adb/command.ts';
import { readProfile } from './setup/profile.ts';
import { isKeyboardShown, readDisplaySize } from './tools/dumpsys.ts';
import { KEY, pressKeys } from './tools/input.ts';
import { putSetting } from './tools/settings.ts';
import { pollUntil, type Waiting } from './waiting.ts';

type Orientation = 'landscape' | 'portrait';

export async function rotate(adb: Adb, orientation: Orientation, waiting: Waiting): Promise<void> {
  const { signal } = waiting;
  // A tablet's natural orientation is landscape.
  const turns = orientationOf(await readProfile(adb, signal)) === orientation ? '0' : '1';
  const lock = putSetting({ namespace: 'system', key: 'accelerometer_rotation', value: '0' });
  await adb.run(sh`${lock} && ${putSetting({ namespace: 'system', key: 'user_rotation', value: turns })}`, signal);
  const hasTurned = async (): Promise<boolean> => orientationOf(await readDisplaySize(adb, signal)) === orientation;
  if (await pollUntil(hasTurned, { timeoutMs: 5000, everyMs: 100 }, waiting)) return;
  throw new ExplainedError({
    en: `The screen did not turn to ${orientation}. The app may fix its own orientation.`,
    ja: `画面が${orientation === 'landscape' ? '横' : '縦'}向きになりませんでした。アプリが向きを固定している可能性があります。`,
  });
}

function orientationOf({ width, height }: Size): Orientation {
  return width > height ? 'landscape' : 'portrait';
}

/** Each key goes only to a keyboard that is showing at that moment: otherwise it would leave the screen. */
export async function hideKeyboard(adb: Adb, waiting: Waiting): Promise<void> {
  const isHidden = async (): Promise<boolean> => !(await isKeyboardShown(adb, waiting.signal));
  if (await isHidden()) return;
  // Every keyboard takes Back. Escape is the second choice, since one that ignores it lets it close a dialog.
  for (const key of [KEY.back, KEY.escape]) {
    await pressKeys(adb, [key], waiting.signal);
    if (await pollUntil(isHidden, { timeoutMs: 3000, everyMs: 100 }, waiting)) return;
  }
  throw new ExplainedError({ en: 'The keyboard did not close.', ja: 'キーボードが閉じませんでした。' });
}
