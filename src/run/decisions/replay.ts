import type { RecordedActs } from '../../baseline/checkpoint.ts';
import { joinMessages, type Message } from '../../common/message.ts';
import type { Action } from '../../language/intent.ts';
import { readAction } from '../../language/read.ts';
import { bind, bindText, UNIQUE } from '../../scenario/variables.ts';
import { perform } from '../actions/perform.ts';
import { type ActionResult, DONE, failure, type Task } from '../actions/result.ts';
import { captureThatFits } from '../session/stable-capture.ts';
import { publicValues, sharedSentence } from './policy.ts';

const OTHER_VALUES: Message = {
  en: 'It was decided for another value of a variable.',
  ja: '記録したときと変数の値が違います。',
};
const OTHER_SCREEN: Message = {
  en: 'It was decided on a screen that has since changed.',
  ja: '記録したときから画面が変わっています。',
};

/**
 * A touch at a point, and "nothing needed doing", hold only on the very screen that they were decided on.
 * So that screen is recorded as a verdict is, under this key.
 */
export function screenKey({ step }: Task, turn: number): string {
  return `${step.key}#${turn}`;
}

/** A value that only described the goal (the cheapest plan) is not in the decision, so the decision is tied to it. */
export function premiseOf(sentences: readonly string[], { session, step }: Task): string | undefined {
  const isFollowed = (name: string): boolean =>
    name === UNIQUE || sentences.some((sentence) => sentence.includes(`(${name})`));
  const unfollowed = Object.entries(publicValues(session)).filter(([name]) => !isFollowed(name));
  const premise = bindText(step.sentence, Object.fromEntries(unfollowed));
  if (premise === bindText(step.sentence, {})) return undefined;
  return session.secrets.hide(premise.replaceAll(session.variables.unique, `(${UNIQUE})`));
}

export function aimsAtPoint(action: Action): boolean {
  return 'target' in action && action.target?.point !== undefined;
}

/** Waiting achieves nothing by itself, so a decision with no other sentence says that nothing needed doing. */
export function doesNothing(sentences: readonly string[]): boolean {
  return sentences.every((sentence) => readAction(sentence).kind === 'wait');
}

/** Runs one sentence of a decision by rule, as a step of the scenario would run. */
export function performSentence(sentence: string, task: Task): Promise<ActionResult> {
  const action = readAction(sentence);
  if (action.kind !== 'open') return perform(bind(action, task.session.variables.values), { ...task, strict: false });
  return Promise.resolve(failure({ en: 'The rules cannot read it.', ja: 'ルールでは読み取れません。' }));
}

async function isOnRecordedScreen(task: Task, turn: number): Promise<boolean> {
  const { session, step } = task;
  const about = { key: screenKey(task, turn), sentence: sharedSentence(session, step) };
  const capture = await captureThatFits(session, async (capture) => {
    const verdict = await session.baseline?.recordedVerdict({ ...about, capture });
    if (typeof verdict !== 'object') return false;
    await session.baseline?.keepVerdict({ ...about, capture }, verdict);
    return true;
  });
  return capture !== undefined;
}

function noLongerFits(sentence: string | undefined, why: ActionResult): ActionResult {
  const which = sentence === undefined ? '' : ` (${sentence})`;
  const lead = {
    en: `The recorded decision no longer fits${which}.`,
    ja: `記録済みの操作${which}が合わなくなりました。`,
  };
  return { ...why, status: 'failed', message: joinMessages(why.message ? [lead, why.message] : [lead]) };
}

/** Replays a recorded decision. `done` holds the sentences that still fitted. */
export async function replayActs(acts: RecordedActs, task: Task): Promise<{ result: ActionResult; done: string[] }> {
  const done: string[] = [];
  if (acts.premise !== premiseOf(acts.sentences, task))
    return { result: noLongerFits(undefined, failure(OTHER_VALUES)), done };
  for (const [turn, sentence] of acts.sentences.entries()) {
    const action = readAction(sentence);
    const stale = action.kind !== 'open' && aimsAtPoint(action) && !(await isOnRecordedScreen(task, turn));
    const result = stale ? failure(OTHER_SCREEN) : await performSentence(sentence, task);
    if (result.status !== 'passed') return { result: noLongerFits(sentence, result), done };
    done.push(sentence);
  }
  if (doesNothing(done) && !(await isOnRecordedScreen(task, done.length))) {
    return { result: noLongerFits(undefined, failure(OTHER_SCREEN)), done };
  }
  task.session.baseline?.keepActs(task.step.key, acts);
  return { result: DONE, done };
}
