import { z } from 'zod';
import { ExplainedError, InfrastructureError } from '../common/errors.ts';
import type { Bounds } from '../common/geometry.ts';
import type { Screen, UiNode } from '../screen/tree/node.ts';
import { parseScreen } from '../screen/tree/parse.ts';
import type { Adb } from './adb/adb.ts';
import { InputRefusedError } from './errors.ts';
import { boundsText, chooseField, type FieldChoice } from './field-choice.ts';
import { pressKeysFor, type TypingContext } from './keys.ts';
import { canType, inputKeys, inputText, KEY } from './tools/input.ts';
import { dumpTree } from './tools/uiautomator.ts';
import { ServerResponseError } from './uiautomator2/http.ts';
import type { ServerSession } from './uiautomator2/session.ts';
import { readSource } from './uiautomator2/source.ts';
import type { ServerSupervisor } from './uiautomator2/supervisor.ts';
import { pollUntil, type WaitContext } from './waiting.ts';

/** The server takes 65,536 bytes in a request. */
const MAX_TEXT_BYTES = 65_000;
const FOCUS_MS = 1500;

interface TextEntry {
  field: Bounds;
  text: string;
  byKeys?: boolean;
  isEmpty?: boolean;
  atCursor?: boolean;
}

/** Replaces the contents of one field. */
export async function enterText(
  adb: Adb,
  server: ServerSupervisor,
  entry: TextEntry,
  wait: TypingContext,
): Promise<void> {
  if (Buffer.byteLength(JSON.stringify(entry.text)) > MAX_TEXT_BYTES) throw new InputRefusedError(TOO_LONG);
  const { signal } = wait;
  const fallback = (): Promise<void> => typeWithKeys(adb, entry, wait);
  // Finding the field is a read, and may be repeated. Only the setting of the text is an input.
  const target = await server.use(
    { kind: 'read', withServer: (session) => findElement(session, entry.field, wait), fallback: async () => undefined },
    signal,
  );
  const enter = (element: FieldElement): Promise<void> => {
    if (entry.atCursor) return pressKeysFor(element.session, entry.text, wait);
    // Keys go wherever the focus is.
    return entry.byKeys && element.focused ? replaceByKeys(element, entry, wait) : setText(element, entry.text, signal);
  };
  const withServer = async (session: ServerSession): Promise<void> => {
    const current = target?.session === session ? target : await findElement(session, entry.field, wait);
    await enter(current).catch(async (error: unknown) => {
      // The view was rebuilt in between, and nothing was set.
      if (!(error instanceof ServerResponseError && error.code === 'stale element reference')) throw error;
      await enter(await findElement(session, entry.field, wait));
    });
  };
  await server.use({ kind: 'input', withServer, fallback }, signal);
}

interface FieldElement {
  session: ServerSession;
  id: string;
  focused: boolean;
}

async function findElement(session: ServerSession, bounds: Bounds, wait: WaitContext): Promise<FieldElement> {
  const { signal } = wait;
  const find = async (conditions: string): Promise<string | undefined> => {
    const query = { strategy: 'xpath', selector: `//*[${conditions}]`, context: '' };
    const found = z.array(z.object({ ELEMENT: z.string() })).parse(await session.send('/elements', query, signal));
    return found[0]?.ELEMENT;
  };
  const unmoved = await find(`@focused='true' and @bounds='${boundsText(bounds)}'`);
  if (unmoved) return { session, id: unmoved, focused: true };
  let target: FieldElement | undefined;
  // The field may still be moving, so the bounds just read can be out of date.
  const isFound = async (): Promise<boolean> => {
    const { focused, bounds: now, className } = await waitForField(() => readSource(session, signal), bounds, wait);
    const byClass = className.includes("'") ? '' : ` and @class='${className}'`;
    const id = await find(`@focused='${focused}' and @bounds='${boundsText(now)}'${byClass}`);
    target = id ? { session, id, focused } : undefined;
    return target !== undefined;
  };
  await pollUntil(isFound, { timeoutMs: FOCUS_MS, intervalMs: 100 }, wait);
  if (!target) throw new InputRefusedError(NO_FIELD);
  return target;
}

async function waitForField(
  read: () => Promise<string | undefined>,
  bounds: Bounds,
  wait: WaitContext,
): Promise<UiNode> {
  let choice: FieldChoice = { settled: false };
  const isSettled = async (): Promise<boolean> => {
    const screen = parseIfReadable(await read());
    choice = screen ? chooseField(screen, bounds) : { settled: false };
    return choice.settled;
  };
  await pollUntil(isSettled, { timeoutMs: FOCUS_MS, intervalMs: 100 }, wait);
  if (!choice.field) throw new InputRefusedError(NO_FIELD);
  return choice.field;
}

/** A tree read during a transition may have no app window yet. */
function parseIfReadable(xml: string | undefined): Screen | undefined {
  try {
    return xml ? parseScreen(xml) : undefined;
  } catch (error) {
    if (error instanceof ExplainedError) return undefined;
    throw error;
  }
}

async function setText({ session, id, focused }: FieldElement, text: string, signal: AbortSignal): Promise<void> {
  // The server treats a trailing literal `\n` as Enter and has no escape. Append a space, then delete it.
  const padded = text.endsWith('\\n');
  if (padded && !focused) throw new InputRefusedError(NO_FIELD);
  try {
    if (text === '') await session.send(`/element/${id}/clear`, {}, signal);
    else await session.send(`/element/${id}/value`, { text: padded ? `${text} ` : text, replace: true }, signal);
  } catch (error) {
    throw error instanceof ServerResponseError && error.code === 'invalid element state'
      ? new InputRefusedError(REJECTED)
      : error;
  }
  if (padded) await session.send('/appium/device/press_keycode', { keycode: KEY.delete }, signal);
}

async function replaceByKeys(element: FieldElement, { text, isEmpty }: TextEntry, wait: TypingContext): Promise<void> {
  // Emptying an empty field would tell the app of a change, and a box of a code would pass the focus back.
  if (!isEmpty) await setText(element, '', wait.signal);
  await pressKeysFor(element.session, text, wait);
}

async function typeWithKeys(adb: Adb, { field: bounds, text, atCursor }: TextEntry, wait: WaitContext): Promise<void> {
  const { signal } = wait;
  if (!canType(text)) throw new InfrastructureError(NEEDS_SERVER);
  const field = await waitForField(() => dumpTree(adb, signal), bounds, wait);
  // Keys go wherever the focus is.
  if (!field.focused) throw new InputRefusedError(NO_FIELD);
  if (atCursor) return inputText(adb, text, signal);
  // Contents equal to the hint are parsed as empty, so the hint's length is deleted to be safe.
  const { length } = field.text || field.hint;
  // The caret may be anywhere in the old text.
  const deletions = [KEY.delete, KEY.forwardDelete].flatMap((key) => Array<number>(length).fill(key));
  await inputKeys(adb, deletions, signal);
  await inputText(adb, text, signal);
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
