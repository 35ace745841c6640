import type { Message } from '../../common/message.ts';
import type { Claim } from '../../language/intent.ts';
import type { Step, ThenStep } from '../../scenario/scenario.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import type { ClaimContext } from '../actions/context.ts';
import { isDecidedBySnackbar, isDecidedByToast, waitForClaim, waitUntilLoaded } from '../actions/expect.ts';
import { judgeWholeClaim, listToScroll } from '../actions/whole-list.ts';
import type { DecisionContext } from '../decisions/context.ts';
import { BEFORE_RECORDED_MS, type PendingStep } from '../decisions/policy.ts';
import { hasRecordedVerdict } from '../decisions/then-fallbacks.ts';
import { appendMessage, waitedFor } from '../outcome.ts';
import { dependsOnAbsence, forbidsSomething } from '../rules/claim-traits.ts';
import { decideFromVerdict, decideOpenStep, outcomeOfVerdict, type RuleDecision } from '../rules/decision.ts';
import { type Strictness, strictnessOf } from '../rules/strictness.ts';
import { judgeInTime, type TimeStarts } from './in-time.ts';

const EVIDENCE_ONLY: Message = {
  en: 'Evidence only: nothing was checked (verify: screenshot).',
  ja: '証跡のみで、検証はしていません (verify: screenshot)。',
};
const MODEL_REQUESTED: Message = { en: 'It is to be judged from the picture.', ja: '画像で判定する指定です。' };
const MODEL_DECIDES: RuleDecision = { kind: 'pending', outcome: { status: 'undecided', message: MODEL_REQUESTED } };
const UNEXPECTED_TOAST: Message = {
  en: 'A toast or snackbar shows it. If that is expected, check for it first, or wait until it disappears.',
  ja: 'トーストかスナックバーに表示されています。想定どおりなら、先に表示を確認するか、消えるまで待ってください。',
};

const SCROLLED_THROUGH: Message = {
  en: 'Scrolled through the list, and back.',
  ja: 'リストをスクロールして調べ、元の位置に戻しました。',
};
const REWORD: Message = {
  en: 'Only the rules can judge a whole list. Write a row\'s whole text, narrow the list first, or check the screen alone, as in: "Tea" is not displayed.',
  ja: 'リスト全体はルールでしか判定できません。行のテキスト全体を書くか、先にリストを絞り込むか、画面だけを確認してください (例: 「お茶」が表示されていないこと)。',
};

export interface RuleCheckContext {
  claimsFor: (step: Step) => ClaimContext;
  decisions: DecisionContext;
  strictByDefault: boolean;
  /** `--force-ai`: every check is treated as `verify: ai`, unless it is strict. */
  forceModel: boolean;
  timedFrom: TimeStarts;
}

/** A toast or snackbar disappears in time, so waiting would pass any check that forbids one. It fails at once instead. */
function failsOnToast(claim: Claim, verdict: Verdict, exact: boolean, context: ClaimContext): boolean {
  if (verdict.outcome !== 'disproved' || context.memory.toastExpected || !forbidsSomething(claim)) return false;
  if (isDecidedByToast(claim, exact, context)) return true;
  if (!isDecidedBySnackbar(claim, exact, context)) return false;
  // Release 1.0.0 waited a snackbar out, and a step that was accepted then goes on doing so.
  const { released } = context.matching.options;
  if (released) context.matching.keepReleased();
  return !released;
}

/** A picture does not show when something appeared, so a judge is asked only of what was in time. */
function decideInTime(
  verdict: Verdict,
  strictness: Strictness,
  asksModel: boolean,
  { matching }: ClaimContext,
): RuleDecision {
  if (asksModel && verdict.outcome === 'holds') return MODEL_DECIDES;
  const { kind, outcome } = decideFromVerdict(verdict, strictness);
  // Release 1.0.0 left such a sentence to a judge.
  if (kind === 'final' || !matching.options.released) return { kind: 'final', outcome };
  matching.keepReleased();
  return { kind, outcome };
}

/** The rules' decision on one `then`, after watching the screen for up to `timeoutMs`. */
export async function checkByRule(
  step: ThenStep,
  timeoutMs: number,
  context: RuleCheckContext,
): Promise<RuleDecision & Pick<PendingStep, 'afterCapture'>> {
  const { decisions } = context;
  const claims = context.claimsFor(step);
  if (step.verify === 'screenshot') return { kind: 'final', outcome: { status: 'skipped', message: EVIDENCE_ONLY } };
  const ifEmpty = decisions.variables.outcomeIfEmpty(step);
  if (ifEmpty) return { kind: 'final', outcome: ifEmpty };
  const strictness = strictnessOf(step, context.strictByDefault);
  if (step.intent.kind === 'open') return decideOpenStep(step, strictness);

  const { exact, allowsFallback } = strictness;
  const claim = decisions.variables.bind(step.intent);
  const asksModel = (step.verify === 'ai' || context.forceModel) && allowsFallback;
  if (step.withinSeconds !== undefined) {
    const from = step.namesAction ? context.timedFrom.action : context.timedFrom.actionOrWait;
    const verdict = await judgeInTime(claim, { seconds: step.withinSeconds, from }, exact, claims);
    return decideInTime(verdict, strictness, asksModel, claims);
  }
  const isFinal = (seen: Verdict): boolean => seen.outcome === 'holds' || failsOnToast(claim, seen, exact, claims);
  const endsWait = (seen: Verdict): boolean => isFinal(seen) || listToScroll(seen) !== undefined;
  // What is absent from a screen that is loading may still appear.
  if (dependsOnAbsence(claim)) await waitUntilLoaded(claims.watcher, timeoutMs);
  const firstMs = Math.min(BEFORE_RECORDED_MS, timeoutMs);
  let verdict = await waitForClaim(claim, { exact, ms: firstMs, isFinal }, claims);
  const isPending = decideFromVerdict(verdict, strictness).kind === 'pending';
  if (!endsWait(verdict) && !(isPending && (await hasRecordedVerdict(step, decisions)))) {
    verdict = await waitForClaim(claim, { exact, ms: timeoutMs - firstMs, isFinal: endsWait }, claims);
  }

  const decide = (last: Verdict, tried: Message[]): RuleDecision => {
    if (asksModel && last.outcome !== 'disproved') return MODEL_DECIDES;
    return decideFromVerdict(last, strictness, tried);
  };
  if (!verdict.wholeList) return decide(verdict, [isFinal(verdict) ? UNEXPECTED_TOAST : waitedFor(timeoutMs)]);

  await waitUntilLoaded(claims.watcher, timeoutMs);
  // The time that the other parts of the claim have had counts.
  const ms = listToScroll(verdict) ? timeoutMs : 0;
  const afterCapture = async (): Promise<RuleDecision & Pick<PendingStep, 'recordingOnly'>> => {
    const whole = await judgeWholeClaim(claim, { exact, ms }, claims);
    if (!whole.wholeList) return decide(whole, [waitedFor(timeoutMs)]);
    // A picture shows one screenful, so it tells neither a model nor a person what the whole list holds.
    const { kind, outcome } = decideFromVerdict(whole, strictness, [SCROLLED_THROUGH]);
    const advised = outcome.status === 'undecided' ? appendMessage(outcome, REWORD) : outcome;
    if (kind === 'final' || !claims.matching.options.released) return { kind: 'final', outcome: advised };
    claims.matching.keepReleased();
    return { kind, outcome: advised, recordingOnly: true };
  };
  return { kind: 'pending', outcome: outcomeOfVerdict(verdict), afterCapture };
}
