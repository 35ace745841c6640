import { InputRefusedError } from '../../device/errors.ts';
import type { Action } from '../../language/intent.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { subtree } from '../../screen/tree/node.ts';
import type { Session } from '../session/session.ts';
import { locate, planOn } from './locate.ts';
import { type ActionResult, DONE, failure, type Task } from './result.ts';

type Typing = Extract<Action, { kind: 'input' | 'clear' }>;

const READ_BACK_MS = 1000;
/** What a field that formats a phone, card, date or amount puts between the characters typed. */
const SEPARATOR = /[\s\-()/,]/u;

function fieldsOn(screen: Screen): UiNode[] {
  return subtree(screen.top).filter((node) => node.editable);
}

function isSamePlace(a: UiNode, b: UiNode): boolean {
  return a.id === b.id && a.bounds.left === b.bounds.left && a.bounds.top === b.bounds.top;
}

/** The same field in a later tree. It may have moved, or passed the focus on. */
function findAgain(field: UiNode, screen: Screen): UiNode | undefined {
  const fields = fieldsOn(screen);
  return fields.find((node) => isSamePlace(node, field)) ?? fields.find((node) => node.focused && node.id === field.id);
}

function holdsText(field: UiNode, typed: string): boolean {
  if (typed === '') return field.text === '' || field.textMayBeHint === true;
  const wanted = Array.from(typed);
  let matched = 0;
  for (const character of field.text) {
    if (character === wanted[matched]) matched += 1;
    else if (!SEPARATOR.test(character)) return false;
  }
  return matched === wanted.length;
}

/** Taps the field, and gives it as it is afterwards: the keyboard may move it, and a search bar opens a new one. */
async function focus(action: Typing, task: Task): Promise<UiNode | ActionResult> {
  const { observer } = task.session;
  const found = await locate(action, task);
  if ('status' in found) return found;
  if (found.outcome !== 'touch' || (found.node?.focused && found.node.editable)) return found.node ?? noField();

  const focusedBefore = observer.latest && fieldsOn(observer.latest).find((node) => node.focused);
  const screen = await observer.perform({ kind: 'tap', point: found.point });
  const again = planOn(screen, action, task);
  if (again.outcome === 'touch' && again.node?.editable) return again.node;
  const focused = fieldsOn(screen).find((node) => node.focused);
  return focused && !(focusedBefore && isSamePlace(focused, focusedBefore)) ? focused : noField();
}

function noField(): ActionResult {
  return failure({
    en: 'It was tapped, but no text field took the focus.',
    ja: 'タップしましたが、入力欄にフォーカスが移りませんでした。',
  });
}

/** Gives the field if it does not hold the text. Passwords cannot be read, and a field may submit itself and go. */
async function typeOnce({ observer }: Session, field: UiNode, text: string): Promise<UiNode | undefined> {
  await observer.perform({ kind: 'text', field: field.bounds, text });
  const mismatch = (screen: Screen): UiNode | undefined => {
    const now = findAgain(field, screen);
    return now && !now.password && !holdsText(now, text) ? now : undefined;
  };
  return observer.poll(mismatch, (wrong) => !wrong, { ms: READ_BACK_MS });
}

/** A field that reformats or cuts a secret shows another spelling of it, which must be hidden too. */
function guardSecret({ secrets, observer }: Session, field: UiNode, text: string): void {
  const now = observer.latest && findAgain(field, observer.latest);
  if (now && !now.password && secrets.occurIn(text) && !secrets.occurIn(now.text)) secrets.add('secret', now.text);
}

export async function typeText(action: Typing, task: Task): Promise<ActionResult> {
  const { session } = task;
  const text = action.kind === 'input' ? action.text : '';
  const field = await focus(action, task);
  if ('status' in field) return field;
  session.memory.lastTouched = field;
  try {
    const wrong = await typeOnce(session, field, text);
    // Setting text replaces it, so a second try cannot double anything.
    const stillWrong = wrong && (await typeOnce(session, wrong, text));
    if (!stillWrong) return DONE;
    return failure(
      {
        en: 'The field does not hold what was typed, after a second try.',
        ja: '入力し直しても、入力欄の内容が入力した文字列と一致しません。',
      },
      { expected: text, actual: stillWrong.text },
    );
  } catch (error) {
    if (error instanceof InputRefusedError) return failure(error.words);
    throw error;
  } finally {
    guardSecret(session, field, text);
  }
}
