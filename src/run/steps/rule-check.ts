import type { Message } from '../../common/message.ts';
import type { Claim } from '../../language/intent.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import type { ClaimContext } from '../actions/context.ts';
import { isDecidedByToast, waitForClaim, waitUntilLoaded } from '../actions/expect.ts';
import type { DecisionContext } from '../decisions/context.ts';
import { BEFORE_RECORDED_MS } from '../decisions/policy.ts';
import { hasRecordedVerdict } from '../decisions/then-fallbacks.ts';
import { waitedFor } from '../outcome.ts';
import { dependsOnAbsence } from '../rules/claim-traits.ts';
import { decideFromVerdict, decideOpenStep, type RuleDecision } from '../rules/decision.ts';
import { strictnessOf } from '../rules/strictness.ts';

const EVIDENCE_ONLY: Message = {
  en: 'Evidence only: nothing was checked (verify: screenshot).',
  ja: '証跡のみで、検証はしていません (verify: screenshot)。',
};
const MODEL_REQUESTED: Message = { en: 'It is to be judged from the picture.', ja: '画像で判定する指定です。' };
const UNEXPECTED_TOAST: Message = {
  en: 'A toast shows it. If that toast is expected, check for it first, or wait until it disappears.',
  ja: 'トーストに表示されています。想定どおりのトーストなら、先に表示を確認するか、消えるまで待ってください。',
};

export interface RuleCheckContext {
  claims: ClaimContext;
  decisions: DecisionContext;
  strictByDefault: boolean;
  /** `--force-ai`: every check is treated as `verify: ai`, unless it is strict. */
  forceModel: boolean;
}

/** Every toast disappears in time, so waiting would pass any check that forbids one. It fails at once instead. */
function failsOnToast(claim: Claim, verdict: Verdict, exact: boolean, context: ClaimContext): boolean {
  if (verdict.outcome !== 'disproved' || context.memory.toastExpected) return false;
  return dependsOnAbsence(claim) && isDecidedByToast(claim, exact, context);
}

/** The rules' decision on one `then`, after watching the screen for up to `timeoutMs`. */
export async function checkByRule(step: ThenStep, timeoutMs: number, context: RuleCheckContext): Promise<RuleDecision> {
  const { claims, decisions } = context;
  if (step.verify === 'screenshot') return { kind: 'final', outcome: { status: 'skipped', message: EVIDENCE_ONLY } };
  const strictness = strictnessOf(step, context.strictByDefault);
  if (step.intent.kind === 'open') return decideOpenStep(step, strictness);

  const { exact, allowsFallback } = strictness;
  const claim = decisions.variables.bind(step.intent);
  const isFinal = (seen: Verdict): boolean => seen.outcome === 'holds' || failsOnToast(claim, seen, exact, claims);
  const watch = (ms: number): Promise<Verdict> => waitForClaim(claim, { exact, ms, isFinal }, claims);
  // What is absent from a screen that is loading may still appear.
  if (dependsOnAbsence(claim)) await waitUntilLoaded(claims.watcher, timeoutMs);
  const firstMs = Math.min(BEFORE_RECORDED_MS, timeoutMs);
  let verdict = await watch(firstMs);
  const isRecorded =
    decideFromVerdict(verdict, strictness).kind === 'pending' && (await hasRecordedVerdict(step, decisions));
  if (!isFinal(verdict) && !isRecorded) verdict = await watch(timeoutMs - firstMs);

  if ((step.verify === 'ai' || context.forceModel) && allowsFallback && verdict.outcome !== 'disproved') {
    return { kind: 'pending', outcome: { status: 'undecided', message: MODEL_REQUESTED } };
  }
  return decideFromVerdict(verdict, strictness, [isFinal(verdict) ? UNEXPECTED_TOAST : waitedFor(timeoutMs)]);
}
