import type { Capture } from '../../baseline/checkpoint.ts';
import type { Message } from '../../common/message.ts';
import { samePixels } from '../../image/pixels.ts';
import type { Action } from '../../language/intent.ts';
import { mapTexts } from '../../language/map-text.ts';
import { phrase } from '../../language/phrase.ts';
import type { ActReply, ActRequest, Model } from '../../model/model.ts';
import { type ActionResult, failure, type Task } from '../actions/result.ts';
import type { Session } from '../session/session.ts';
import { steadyCapture } from '../session/stable-capture.ts';
import { publicValues, sharedSentence } from './policy.ts';
import { aimsAtPoint, doesNothing, performSentence, premiseOf, screenKey } from './replay.ts';

const MAX_TURNS = 12;
const MAX_IDLE_TURNS = 3;
/** The model has just seen its target, so it is not waited for long. */
const TARGET_PATIENCE_MS = 1000;
const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;

const STUCK: Message = {
  en: `The model's last ${MAX_IDLE_TURNS} actions changed nothing on the screen.`,
  ja: `モデルの直近 ${MAX_IDLE_TURNS} 回の操作で画面が変わりませんでした。`,
};
const OUT_OF_TURNS: Message = {
  en: `The model did not finish in ${MAX_TURNS} turns. Split the sentence into smaller steps.`,
  ja: `モデルが ${MAX_TURNS} ターン以内に完了しませんでした。文を小さなステップに分けてください。`,
};
const CANNOT: Message = {
  en: 'The model could not do it on this screen.',
  ja: 'モデルはこの画面でこの操作を実行できませんでした。',
};
const NOT_FOUND: Message = {
  en: 'The model did not find it in the picture either.',
  ja: 'モデルも画像の中に見つけられませんでした。',
};
const NOTHING_DONE: Message = {
  en: 'The model took no action, and the goal is not already met.',
  ja: 'モデルは何も操作せず、目的もまだ達成されていません。',
};

/** Puts variables back by name, so that the decision follows their values in later runs. */
function withVariablesByName(action: Action, session: Session): Action {
  const names = new Map(Object.entries(publicValues(session)).map(([name, value]) => [value, `(${name})`]));
  names.delete('');
  return mapTexts(action, (text) => names.get(text) ?? text.replaceAll(session.variables.unique, '(unique)'));
}

/** One open `do` in the model's hands: it suggests, and the rules act. */
export class ModelDo {
  readonly #model: Model;
  readonly #task: Task;
  readonly #unfound?: Action;
  readonly #sentences: string[];
  readonly #replayed: number;
  readonly #turns: ActRequest['turns'];

  /** `done` is the part of a recorded decision that has run already. `unfound` is an action whose target the tree lacks. */
  constructor(model: Model, task: Task, done: readonly string[], unfound?: Action) {
    this.#model = model;
    this.#task = task;
    this.#unfound = unfound;
    this.#sentences = [...done];
    this.#replayed = done.length;
    this.#turns = done.map((sentence) => ({ sentence, result: 'done' }));
  }

  async run(): Promise<ActionResult> {
    const result = await (this.#unfound ? this.#find(this.#unfound) : this.#converse());
    const { session, step } = this.#task;
    if (result.status === 'passed' && !step.live) {
      const premise = premiseOf(this.#sentences, this.#task);
      session.baseline?.keepActs(step.key, { model: this.#model.name, premise, sentences: this.#sentences });
    }
    return { ...result, by: 'model', resolvedInto: this.#sentences };
  }

  async #converse(): Promise<ActionResult> {
    const { session } = this.#task;
    let view = (await steadyCapture(session)).capture;
    for (let turn = 0, idle = 0; turn < MAX_TURNS; turn += 1) {
      const reply = await this.#ask(view);
      if (reply.kind === 'cannot') return failure(CANNOT, { reason: reply.reason });
      if (reply.kind !== 'action') return this.#conclude(view, reply.reason);

      const carriedOut = await this.#carryOut(reply.action, view);
      const next = (await steadyCapture(session)).capture;
      const unchanged = samePixels(view.picture, next.picture);
      const last = this.#turns.at(-1);
      if (carriedOut && unchanged && last) last.result = 'done, but nothing on the screen changed';
      idle = unchanged ? idle + 1 : 0;
      if (idle === MAX_IDLE_TURNS) return failure(STUCK, { reason: reply.reason });
      view = next;
    }
    return { status: 'undecided', message: OUT_OF_TURNS };
  }

  /** The model says only where the target is. What is done to it is the sentence's own action, once. */
  async #find(wanted: Action): Promise<ActionResult> {
    const view = (await steadyCapture(this.#task.session)).capture;
    const reply = await this.#ask(view);
    const target = reply.kind === 'action' && 'target' in reply.action ? reply.action.target : undefined;
    const found = target && 'target' in wanted && (await this.#carryOut({ ...wanted, target }, view));
    return found ? { status: 'passed', reason: reply.reason } : failure(NOT_FOUND, { reason: reply.reason });
  }

  #ask(view: Capture): Promise<ActReply> {
    const { session, step } = this.#task;
    const values = publicValues(session);
    const request = {
      sentence: sharedSentence(session, step),
      history: [...session.memory.history],
      turns: [...this.#turns],
      view,
      variables: Object.keys(session.variables.values).map((name) => ({ name, value: values[name] })),
      findOnly: this.#unfound !== undefined,
    };
    return session.deadline.excluding((signal) => this.#model.act(request, signal));
  }

  /** The action is run from its sentence, so that what is recorded is exactly what worked. */
  async #carryOut(action: Action, view: Capture): Promise<boolean> {
    const { session, step } = this.#task;
    const sentence = phrase(withVariablesByName(action, session), JAPANESE.test(step.sentence) ? 'ja' : 'en') ?? '';
    const result = await performSentence(sentence, { ...this.#task, timeoutMs: TARGET_PATIENCE_MS });
    const passed = result.status === 'passed';
    this.#turns.push({ sentence, result: passed ? 'done' : session.secrets.hide(`refused: ${result.message?.en}`) });
    if (passed && aimsAtPoint(action)) await this.#tieToScreen(view, sentence);
    if (passed) this.#sentences.push(sentence);
    return passed;
  }

  /** "Done" with nothing done is believed only if the judge, asked separately, finds the goal already met. */
  async #conclude(view: Capture, reason: string): Promise<ActionResult> {
    const { session, step } = this.#task;
    if (!doesNothing(this.#sentences.slice(this.#replayed))) return { status: 'passed', reason };
    const sentence = `The goal of this step is already met, so nothing needs doing: ${sharedSentence(session, step)}`;
    const expectations = [{ sentence, votes: session.run.settings.model.votes }];
    const request = { expectations, history: [...session.memory.history], view };
    const [judgement] = await session.deadline.excluding((signal) => this.#model.judge(request, signal));
    if (judgement?.verdict !== 'pass') return failure(NOTHING_DONE, { reason: judgement?.reason });
    if (doesNothing(this.#sentences)) await this.#tieToScreen(view, judgement.reason);
    return { status: 'passed', reason: judgement.reason };
  }

  async #tieToScreen(capture: Capture, reason: string): Promise<void> {
    const { session, step } = this.#task;
    if (step.live) return;
    const key = screenKey(this.#task, this.#sentences.length);
    await session.baseline?.keepVerdict(
      { key, sentence: sharedSentence(session, step), capture },
      { by: 'model', model: this.#model.name, reason: session.secrets.hide(reason) },
    );
  }
}
