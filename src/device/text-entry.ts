import { z } from 'zod';
import { InfrastructureError } from '../common/errors.ts';
import type { Bounds } from '../common/geometry.ts';
import type { Adb } from './adb/adb.ts';
import { InputRefusedError } from './errors.ts';
import { boundsText, chooseField, type Field, type FieldChoice } from './field-choice.ts';
import { canType, KEY, pressKeys, typeText } from './tools/input.ts';
import { dumpTree } from './tools/uiautomator.ts';
import { ServerRefusal } from './uiautomator2/http.ts';
import type { Session } from './uiautomator2/session.ts';
import { readSource } from './uiautomator2/source.ts';
import type { ServerSupervisor } from './uiautomator2/supervisor.ts';
import { pollUntil, type Waiting } from './waiting.ts';

/** The server takes 65,536 bytes in a request. */
const MAX_TEXT_BYTES = 65_000;
const FOCUS_MS = 1500;

interface Entry {
  field: Bounds;
  text: string;
}

/** Replaces the contents of one field. */
export async function enterText(adb: Adb, server: ServerSupervisor, entry: Entry, waiting: Waiting): Promise<void> {
  if (Buffer.byteLength(JSON.stringify(entry.text)) > MAX_TEXT_BYTES) throw new InputRefusedError(TOO_LONG);
  const { signal } = waiting;
  const without = (): Promise<void> => typeWithKeys(adb, entry, waiting);
  // Finding the field is a read, and may be repeated. Only the setting of the text is an input.
  const target = await server.use(
    { kind: 'read', withServer: (session) => locate(session, entry.field, waiting), without: async () => undefined },
    signal,
  );
  const withServer = async (session: Session): Promise<void> => {
    const fresh = target?.session === session ? target : await locate(session, entry.field, waiting);
    await setText(fresh, entry.text, signal).catch(async (error: unknown) => {
      // The view was rebuilt in between, and nothing was set.
      if (!(error instanceof ServerRefusal && error.code === 'stale element reference')) throw error;
      await setText(await locate(session, entry.field, waiting), entry.text, signal);
    });
  };
  await server.use({ kind: 'input', withServer, without }, signal);
}

interface Target {
  session: Session;
  id: string;
  focused: boolean;
}

async function locate(session: Session, bounds: Bounds, waiting: Waiting): Promise<Target> {
  const { signal } = waiting;
  const find = async (conditions: string): Promise<string | undefined> => {
    const query = { strategy: 'xpath', selector: `//*[${conditions}]`, context: '' };
    const found = z.array(z.object({ ELEMENT: z.string() })).parse(await session.send('/elements', query, signal));
    return found[0]?.ELEMENT;
  };
  const unmoved = await find(`@focused='true' and @bounds='${boundsText(bounds)}'`);
  if (unmoved) return { session, id: unmoved, focused: true };
  let target: Target | undefined;
  // The field may still be sliding, so that it has left the bounds just read.
  const isFound = async (): Promise<boolean> => {
    const { focused, bounds: now, className } = await awaitField(() => readSource(session, signal), bounds, waiting);
    const byClass = className.includes("'") ? '' : ` and @class='${className}'`;
    const id = await find(`@focused='${focused}' and @bounds='${boundsText(now)}'${byClass}`);
    target = id ? { session, id, focused } : undefined;
    return target !== undefined;
  };
  await pollUntil(isFound, { timeoutMs: FOCUS_MS, everyMs: 100 }, waiting);
  if (!target) throw new InputRefusedError(NO_FIELD);
  return target;
}

async function awaitField(read: () => Promise<string | undefined>, bounds: Bounds, waiting: Waiting): Promise<Field> {
  let choice: FieldChoice = { settled: false };
  const isSettled = async (): Promise<boolean> => {
    const xml = await read();
    choice = xml ? chooseField(xml, bounds) : { settled: false };
    return choice.settled;
  };
  await pollUntil(isSettled, { timeoutMs: FOCUS_MS, everyMs: 100 }, waiting);
  if (!choice.field) throw new InputRefusedError(NO_FIELD);
  return choice.field;
}

async function setText({ session, id, focused }: Target, text: string, signal: AbortSignal): Promise<void> {
  // The server takes a final backslash and n for Enter, with no escape. A space hides them, and is then deleted.
  const padded = text.endsWith('\\n');
  if (padded && !focused) throw new InputRefusedError(NO_FIELD);
  try {
    if (text === '') await session.send(`/element/${id}/clear`, {}, signal);
    else await session.send(`/element/${id}/value`, { text: padded ? `${text} ` : text, replace: true }, signal);
  } catch (error) {
    throw error instanceof ServerRefusal && error.code === 'invalid element state'
      ? new InputRefusedError(REJECTED)
      : error;
  }
  if (padded) await session.send('/appium/device/press_keycode', { keycode: KEY.delete }, signal);
}

async function typeWithKeys(adb: Adb, { field: bounds, text }: Entry, waiting: Waiting): Promise<void> {
  const { signal } = waiting;
  if (!canType(text)) throw new InfrastructureError(NEEDS_SERVER);
  const field = await awaitField(() => dumpTree(adb, signal), bounds, waiting);
  // Keys go wherever the focus is.
  if (!field.focused) throw new InputRefusedError(NO_FIELD);
  // The caret may be anywhere in the old text.
  const deletions = [KEY.delete, KEY.forwardDelete].flatMap((key) => Array<number>(field.text.length).fill(key));
  await pressKeys(adb, deletions, signal);
  await typeText(adb, text, signal);
}

const NO_FIELD = {
  en: 'No text field took the focus there, so nothing was typed.',
  ja: 'その位置の入力欄にフォーカスが移らなかったため、何も入力していません。',
};
const REJECTED = {
  en: 'The field does not accept text. It may be read-only or disabled.',
  ja: 'この欄には文字を入力できません。読み取り専用か、無効になっている可能性があります。',
};
const TOO_LONG = {
  en: 'The text is longer than 65,000 bytes. Shorten it.',
  ja: '入力する文字列が 65,000 バイトを超えています。短くしてください。',
};
const NEEDS_SERVER = {
  en: 'Only printable ASCII can be typed without the UiAutomator2 server, which did not start. The earlier warning says why.',
  ja: 'UiAutomator2 サーバーを起動できなかったため、ASCII 以外の文字や改行は入力できません。原因は先に出た警告を参照してください。',
};
