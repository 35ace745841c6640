import type { Capture, JudgedClaim, RecordedVerdict } from '../../baseline/checkpoint.ts';
import { joinMessages, type Message } from '../../common/message.ts';
import { type Judgement, type Model, ModelUnavailableError } from '../../model/model.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import type { Outcome, Session } from '../session/session.ts';
import { NO_KEY, sharedSentence } from './policy.ts';

const STALE: Message = {
  en: 'The recorded verdict was for a screen that has since changed.',
  ja: '記録済みの判定は、変更前の画面に対するものです。',
};
const NO_MODEL_TO_ASK_AGAIN: Message = {
  en: 'There is no Anthropic API key to ask again.',
  ja: '再判定するための Anthropic API キーがありません。',
};
const BY_VERDICT: Record<Judgement['verdict'], Pick<Outcome, 'status' | 'message'>> = {
  pass: { status: 'passed' },
  fail: {
    status: 'failed',
    message: { en: 'The model judged it false.', ja: 'モデルは「満たしていない」と判定しました。' },
  },
  unsure: { status: 'undecided', message: { en: 'The model could not tell.', ja: 'モデルは判断できませんでした。' } },
};

/** A `then` that the rules left to a judge. `outcome` is updated in place. */
export interface OpenCheck {
  step: ThenStep;
  outcome: Outcome;
}

function questionOf(session: Session, step: ThenStep, capture: Capture): JudgedClaim {
  const aboutChange = step.intent.kind === 'open' && step.intent.aboutChange;
  const before = aboutChange ? session.memory.before : undefined;
  return { key: step.key, sentence: sharedSentence(session, step), capture, before };
}

export async function recordedVerdictOn(
  session: Session,
  step: ThenStep,
  capture: Capture,
): Promise<RecordedVerdict | 'stale' | undefined> {
  return step.live ? undefined : session.baseline?.recordedVerdict(questionOf(session, step, capture));
}

export async function hasRecordedVerdict(session: Session, step: ThenStep): Promise<boolean> {
  if (!session.baseline || step.live) return false;
  return typeof (await recordedVerdictOn(session, step, await session.observer.capture())) === 'object';
}

function addTo(check: OpenCheck, more: Message): void {
  const { message } = check.outcome;
  check.outcome.message = message ? joinMessages([message, more]) : more;
}

async function askModel(session: Session, model: Model, checks: readonly OpenCheck[], capture: Capture): Promise<void> {
  const questions = checks.map(({ step }) => questionOf(session, step, capture));
  const expectations = checks.map(({ step }) => ({
    sentence: sharedSentence(session, step),
    votes: step.votes ?? session.run.settings.model.votes,
  }));
  const before = questions.find((question) => question.before)?.before;
  const request = { expectations, history: [...session.memory.history], view: capture, before };
  const judgements = await session.deadline.excluding((signal) => model.judge(request, signal));
  for (const [index, check] of checks.entries()) {
    const judgement = judgements[index];
    if (!judgement) continue;
    const reason = session.secrets.hide(judgement.reason);
    // A text that is not in the tree stays a failure unless the judge is sure that it sees it.
    const staysFailed = check.outcome.status === 'failed' && judgement.verdict !== 'pass';
    check.outcome = { ...(staysFailed ? check.outcome : BY_VERDICT[judgement.verdict]), by: 'model', reason };
    if (judgement.verdict !== 'pass' || check.step.live) continue;
    const question = questionOf(session, check.step, capture);
    await session.baseline?.keepVerdict(question, { by: 'model', model: model.name, reason });
  }
}

/** Replays what was recorded for this very screen. Gives the checks that are left. */
async function replayVerdicts(session: Session, checks: readonly OpenCheck[], capture: Capture): Promise<OpenCheck[]> {
  const left: OpenCheck[] = [];
  for (const check of checks) {
    const recorded = await recordedVerdictOn(session, check.step, capture);
    if (typeof recorded === 'object') {
      await session.baseline?.keepVerdict(questionOf(session, check.step, capture), recorded);
      check.outcome = {
        status: 'passed',
        by: recorded.by === 'person' ? 'person' : 'recorded',
        reason: recorded.reason,
      };
      continue;
    }
    if (recorded === 'stale') check.outcome = { status: 'undecided', message: STALE };
    left.push(check);
  }
  return left;
}

/** Decides the open checks of one screen: by recorded verdict, else all in one call to the model. */
export async function judgeOpenChecks(session: Session, checks: readonly OpenCheck[], capture: Capture): Promise<void> {
  const { model } = session.run;
  const left = await replayVerdicts(session, checks, capture);
  try {
    if (model && left.length > 0) await askModel(session, model, left, capture);
  } catch (error) {
    if (!(error instanceof ModelUnavailableError)) throw error;
    for (const check of left) addTo(check, error.words);
  }
  for (const check of left.filter(({ outcome }) => outcome.status === 'undecided')) {
    if (!model) addTo(check, check.outcome.message === STALE ? NO_MODEL_TO_ASK_AGAIN : NO_KEY);
    if (!check.step.live) await session.baseline?.leaveToPerson(questionOf(session, check.step, capture));
  }
}
