import { joinMessages, type Message } from '../../common/message.ts';
import { adviceFor } from '../../language/advice.ts';
import { hasQuotedText } from '../../language/read.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import { bind } from '../../scenario/variables.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import { awaitClaim, awaitLoaded, settlesExpectation } from '../actions/expect.ts';
import { waitedFor } from '../actions/result.ts';
import { isBarredFromModel, STRICT_NEEDS_RULES } from '../decisions/policy.ts';
import { hasRecordedVerdict } from '../decisions/verdicts.ts';
import { isStrict, type Outcome, type Session } from '../session/session.ts';

/** How long rules try before a recorded verdict is looked for. */
const BEFORE_RECORDED_MS = 1000;

const EVIDENCE_ONLY: Message = {
  en: 'Evidence only: nothing was checked (verify: screenshot).',
  ja: '証跡のみで、検証はしていません (verify: screenshot)。',
};
const JUDGE_ASKED_FOR: Message = { en: 'It is to be judged from the picture.', ja: '画像で判定する指定です。' };
const TOAST_NOT_AWAITED: Message = {
  en: 'A toast shows it. If that toast is expected, check for it first, or wait until it disappears.',
  ja: 'トーストに表示されています。想定どおりのトーストなら、先に表示を確認するか、消えるまで待ってください。',
};
const STRICT_NOT_APPLIED: Message = {
  en: '(Strict not applied: there is no quoted text.)',
  ja: '(引用符で囲んだ文字列がないため、厳格モードは適用されません。)',
};

/** `forJudge`: the outcome stands only if no recorded verdict, model or person says otherwise. */
export interface RuleOutcome {
  outcome: Outcome;
  forJudge: boolean;
}

function outcomeOf(verdict: Verdict, tried: Message[]): Outcome {
  if (verdict.outcome === 'holds') return { status: 'passed', by: 'rule', message: verdict.message };
  if (verdict.outcome === 'needs-model') return { status: 'undecided', message: verdict.message };
  const { message, expected, nearest } = verdict;
  const actual = verdict.outcome === 'disproved' ? verdict.actual : undefined;
  return { status: 'failed', by: 'rule', message, expected, actual, nearest, tried };
}

function isOpenToJudge({ outcome }: Verdict): boolean {
  return outcome === 'missing' || outcome === 'needs-model';
}

/** What the tree has to say of one `then`, watched for up to `ms`. */
export async function checkByRule(session: Session, step: ThenStep, ms: number): Promise<RuleOutcome> {
  if (step.verify === 'screenshot') return { outcome: { status: 'skipped', message: EVIDENCE_ONLY }, forJudge: false };
  const judgeAskedFor = step.verify === 'ai' || session.run.settings.forceModel;
  const barred = step.verify !== 'ai' && isBarredFromModel(session, step);
  if (step.intent.kind === 'open') {
    const advice = adviceFor(step.sentence, 'then');
    const message = barred ? joinMessages([advice, STRICT_NEEDS_RULES]) : advice;
    return { outcome: { status: 'undecided', message }, forJudge: !barred };
  }

  const claim = bind(step.intent, session.variables.values);
  const firstMs = Math.min(BEFORE_RECORDED_MS, ms);
  const isFinal = (seen: Verdict): boolean => settlesExpectation(session, claim, barred, seen);
  const watch = (forMs: number): Promise<Verdict> => awaitClaim(session, claim, { strict: barred, ms: forMs, isFinal });
  await awaitLoaded(session, claim, ms);
  let verdict = await watch(firstMs);
  const decidedBefore = !barred && isOpenToJudge(verdict) && (await hasRecordedVerdict(session, step));
  if (!isFinal(verdict) && !decidedBefore) verdict = await watch(ms - firstMs);

  if (judgeAskedFor && !barred && verdict.outcome !== 'disproved') {
    return { outcome: { status: 'undecided', message: JUDGE_ASKED_FOR }, forJudge: true };
  }
  const outcome = outcomeOf(verdict, [isFinal(verdict) ? TOAST_NOT_AWAITED : waitedFor(ms)]);
  if (isStrict(session, step) && !hasQuotedText(step.sentence)) {
    outcome.message = joinMessages([verdict.message, STRICT_NOT_APPLIED]);
  }
  return { outcome, forJudge: !barred && isOpenToJudge(verdict) };
}
