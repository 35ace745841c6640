import type { AwaitIdle } from './device.ts';
import type { ServerSession } from './uiautomator2/session.ts';
import type { WaitContext } from './waiting.ts';

/** Keys with consecutive codes, from Android's Virtual.kcm: the first code, what they type, and what they type with Shift. */
const KEY_ROWS = [
  [7, '0123456789', ')!@#$%^&*('],
  [29, 'abcdefghijklmnopqrstuvwxyz,.', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ<>'],
  [62, ' ', ''],
  [68, "`-=[]\\;'/", '~_+{}|:"?'],
] as const;

/** KeyEvent.META_SHIFT_ON and META_SHIFT_LEFT_ON. */
const SHIFT = 0x41;
/** KeyEvent.FLAG_SOFT_KEYBOARD and FLAG_KEEP_TOUCH_MODE, as InputMethodService.sendDownUpKeyEvents sets them. */
const AS_SOFT_KEYBOARD = 0x6;
/** Compose and React Native apply a field's formatting in a later frame. */
const BETWEEN_KEYS_MS = 40;

const KEYS = new Map(
  KEY_ROWS.flatMap(([first, plain, shifted]) =>
    [plain, shifted].flatMap((characters, isShifted) =>
      Array.from(characters, (character, at) => [character, { keycode: first + at, metastate: isShifted * SHIFT }]),
    ),
  ),
);

export interface TypingContext extends WaitContext {
  awaitIdle?: AwaitIdle;
}

function waitBetweenKeys({ awaitIdle, clock, signal }: TypingContext): Promise<unknown> {
  return awaitIdle?.({ maxMs: BETWEEN_KEYS_MS }, signal) ?? clock.sleep(BETWEEN_KEYS_MS, signal);
}

/** Presses the key of each printable ASCII character. They go to whatever has the focus. */
export async function pressKeysFor(session: ServerSession, text: string, wait: TypingContext): Promise<void> {
  for (const [at, character] of Array.from(text).entries()) {
    if (at > 0) await waitBetweenKeys(wait);
    await session.send(
      '/appium/device/press_keycode',
      { ...KEYS.get(character), flags: AS_SOFT_KEYBOARD },
      wait.signal,
    );
  }
}
