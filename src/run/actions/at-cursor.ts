import type { Message } from '../../common/message.ts';
import { InputRefusedError } from '../../device/errors.ts';
import { canType, KEY } from '../../device/tools/input.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { type ActionResult, DONE, failure, waitedFor } from '../outcome.ts';
import { fieldsOn } from '../session/keyboard.ts';
import type { ActionContext } from './context.ts';
import { findFieldAgain, READ_BACK_MS, registerReformattedSecret, typeInto } from './type-into.ts';
import { typeText } from './typing.ts';

const NO_FOCUS: Message = {
  en: 'No text field has the focus, so there is no cursor. Tap the field first.',
  ja: 'フォーカスのある入力欄がないため、カーソルがありません。先に入力欄をタップしてください。',
};
const NOT_TAKEN: Message = { en: 'The field did not take the text.', ja: '入力欄に文字が入りませんでした。' };
const UNREADABLE: Message = {
  en: 'Only ASCII can be added to a password, since what it holds cannot be read. Type all of it in one step.',
  ja: 'パスワード欄の内容は読み取れないため、追加できるのは ASCII 文字だけです。全体を 1 つのステップで入力してください。',
};

function focusedOn(screen: Screen): UiNode | undefined {
  return fieldsOn(screen).find(({ focused }) => focused);
}

async function withFocusedField(
  context: ActionContext,
  use: (field: UiNode) => Promise<ActionResult>,
): Promise<ActionResult> {
  const { watcher, keyboard, timeoutMs, step } = context;
  await keyboard.restoreFocus();
  const field = await watcher.poll(focusedOn, Boolean, { ms: timeoutMs });
  if (!field)
    return { ...failure(NO_FOCUS, { tried: [waitedFor(timeoutMs)] }), ...(step.optional && { unresolved: 'absent' }) };
  try {
    return await use(field);
  } catch (error) {
    if (error instanceof InputRefusedError) return failure(error.words);
    throw error;
  }
}

/** Keeps what the field holds. Keys go in at the cursor; a text that has no keys goes at the end. */
export function typeAtCursor(text: string, context: ActionContext): Promise<ActionResult> {
  const { watcher } = context;
  return withFocusedField(context, async (field) => {
    if (text === '') return DONE;
    if (field.text === '') return typeText({ kind: 'input', text }, context);
    await context.beforeTouch(field.bounds);
    if (!canType(text)) return field.password ? failure(UNREADABLE) : typeInto(field, field.text + text, context);
    await watcher.perform({ kind: 'text', field: field.bounds, text, byKeys: true, atCursor: true });
    // A field that selects all on focus has its text replaced.
    const isTaken = (screen: Screen): boolean =>
      field.password || field.text === text || findFieldAgain(field, screen)?.text !== field.text;
    const wasTaken = await watcher.poll(isTaken, Boolean, { ms: READ_BACK_MS });
    registerReformattedSecret(context, field, text);
    return wasTaken ? DONE : failure(NOT_TAKEN, { expected: text, actual: field.text });
  });
}

/** Presses Backspace that many times, or until it does nothing. In an empty box of a code, it may move the focus. */
export async function eraseAtCursor(count: number, { watcher, keyboard }: ActionContext): Promise<ActionResult> {
  const backspace = { kind: 'key', code: KEY.delete } as const;
  await keyboard.restoreFocus();
  let screen = await watcher.waitForStable();
  for (let left = count; left > 0; ) {
    const held = focusedOn(screen)?.text.length ?? 0;
    const presses = Math.min(left, held || 1);
    const before = screen;
    screen = await watcher.perform(backspace, ...Array.from({ length: presses - 1 }, () => backspace));
    left = screen === before ? 0 : left - presses;
  }
  return DONE;
}
