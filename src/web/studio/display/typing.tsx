import { signal } from '@preact/signals';
import { createRef } from 'preact';
import { overlaps, type Size } from '../../../common/geometry.ts';
import type { ScreenElement } from '../../../studio/protocol.ts';
import { say } from '../locale.ts';
import { elements, isReady } from '../state.ts';
import { afterInputs, queueText, send, unanswered } from './inputs.ts';
import { mode } from './mode.ts';
import { placed } from './placed.ts';

const PAUSE_MS = 250;
const IME_KEY_CODE = 229;

/** The field that is being typed into. A real text box lies over it, so that an IME and pasting work as anywhere. */
const target = signal<ScreenElement | undefined>(undefined);
const textBox = createRef<HTMLTextAreaElement>();
const passwordBox = createRef<HTMLInputElement>();
export const screenBox = createRef<HTMLDivElement>();

function boxOf({ field }: ScreenElement): HTMLTextAreaElement | HTMLInputElement | null {
  return field?.password ? passwordBox.current : textBox.current;
}

function focusedField(): ScreenElement | undefined {
  return elements.value.findLast(({ field }) => field?.focused);
}

export function beginTyping(element: ScreenElement): void {
  const box = boxOf(element);
  if (!box || mode.value === 'pick') return;
  // Both boxes are always there, so that the very next key finds its box.
  box.hidden = false;
  box.value = element.field?.value ?? '';
  box.focus({ preventScroll: true });
  target.value = element;
}

export function resumeTyping(): void {
  const field = focusedField();
  if (field) beginTyping(field);
}

function endTyping(): void {
  screenBox.current?.focus({ preventScroll: true });
}

function isSameField(a: ScreenElement, b: ScreenElement): boolean {
  if (a.field?.password !== b.field?.password) return false;
  // A keyboard that opens may push the field up.
  return overlaps(a.bounds, b.bounds) || (a.bounds.left === b.bounds.left && a.summary === b.summary);
}

let lastFocused: ScreenElement | undefined;

/** The app moves the focus too: to a search box as it opens, or to the next field after Enter. */
function followFocus(): void {
  if (unanswered.value > 0) return;
  const [before, now, typed] = [lastFocused, focusedField(), target.value];
  lastFocused = now;
  if (!now) {
    if (typed && !elements.value.some((element) => element.field && isSameField(element, typed))) endTyping();
  } else if (typed && isSameField(typed, now)) target.value = now;
  else if (!(before && isSameField(before, now)) && (typed || document.activeElement === screenBox.current)) {
    beginTyping(now);
  }
}

elements.subscribe(followFocus);
unanswered.subscribe(followFocus);

type Typed<Kind> = Kind & { currentTarget: HTMLTextAreaElement | HTMLInputElement };

function onInput({ currentTarget: box, isComposing }: Typed<{ isComposing?: boolean }>): void {
  // Half of a password, or of a word that the IME is still converting, is not sent by itself.
  queueText(box.value, isComposing || box.type === 'password' ? undefined : PAUSE_MS);
}

function onKeyDown(event: KeyboardEvent): void {
  // Safari ends the composition before it tells of the Enter that did so, and gives that key the IME's code.
  if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
  const isEnter = event.key === 'Enter' && !event.shiftKey;
  if (!isEnter && event.key !== 'Escape') return;
  event.preventDefault();
  if (isEnter) void send({ kind: 'key', key: 'enter' });
  // The device may tell only later that this field has the focus, which must not open the box again.
  lastFocused = target.value;
  endTyping();
}

function onBlur({ currentTarget: box }: Typed<FocusEvent>): void {
  void afterInputs();
  // The window lost the focus, as when a password is fetched from another one.
  if (document.activeElement === box) return;
  box.value = '';
  target.value = undefined;
}

export function TypingBoxes({ display }: { display: Size }) {
  const element = target.value;
  const { left, top, width, height } = placed(display, element?.bounds ?? { left: 0, top: 0, right: 0, bottom: 0 });
  const shared = {
    class: 'typing-box',
    style: { '--left': left, '--top': top, '--width': width, '--height': height },
    'aria-label': say({ en: 'Type into the field', ja: '入力欄に入力' }),
    placeholder: say({ en: 'Type here', ja: 'ここに入力' }),
    autocomplete: 'off',
    spellcheck: false,
    readOnly: !isReady.value,
    onInput,
    onKeyDown,
    onBlur,
  };
  const isPassword = element?.field?.password;
  return (
    <>
      <textarea {...shared} ref={textBox} rows={1} hidden={!element || isPassword} onCompositionEnd={onInput} />
      <input {...shared} ref={passwordBox} type="password" hidden={!isPassword} />
    </>
  );
}
