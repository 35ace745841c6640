import type { Masking } from '../../baseline/checkpoint.ts';
import { comparedLines } from '../../baseline/watch.ts';
import type { Message } from '../../common/message.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import { isInProgress, loadingSigns } from '../../screen/layout/loading.ts';
import { indexScreen } from '../../screen/layout/screen-index.ts';
import { withoutNodes } from '../../screen/tree/edit.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { isOverlay } from '../../screen/tree/overlay.ts';
import { describeNode } from '../../screen/tree/snapshot.ts';
import type { DecisionContext } from '../decisions/context.ts';
import { simpleClaimsOf } from '../rules/claim-traits.ts';
import { judgeOnScreen } from '../rules/on-screen.ts';
import { strictnessOf } from '../rules/strictness.ts';
import type { RuleCheckContext } from './rule-check.ts';

/** For a sentence that the rules cannot read. */
const MENTIONS_LOADING =
  /\bloading\b|spinner|progress|indicator|読み?込み?中|ロー(ド中|ディング)|スピナー|プログレス|インジケータ/iu;

function signsOn(screen: Screen): UiNode[] {
  return loadingSigns(indexScreen(screen));
}

/** Whether a check is of the spinner, of its dialog, or of words such as "Uploading…". */
export function isAboutLoading(step: ThenStep, screen: Screen, context: RuleCheckContext): boolean {
  const signs = signsOn(screen);
  if (signs.length === 0) return false;
  if (step.intent.kind === 'open') return MENTIONS_LOADING.test(step.sentence);
  const options = context.claimsFor(step).ruleOptions(strictnessOf(step, context.strictByDefault).exact);
  return simpleClaimsOf(context.decisions.variables.bind(step.intent)).some((claim) => {
    const verdict = judgeOnScreen(claim, screen, options);
    if (verdict.outcome !== 'holds') return MENTIONS_LOADING.test(step.sentence);
    const isProgressDialog = isOverlay(screen.top, screen.display) && indexScreen(screen).texts.length <= 3;
    const needsSign = judgeOnScreen(claim, withoutNodes(screen, signs), options).outcome !== 'holds';
    return needsSign || isProgressDialog || verdict.texts.some(isInProgress);
  });
}

/**
 * Waits up to the step timeout for loading to end, and says so if it does not. That screen's indicators are not
 * waited for again, nor is one that is masked.
 */
export async function waitForLoading(
  masking: Masking,
  { watcher, memory, secrets, stepTimeoutMs }: DecisionContext,
): Promise<Message | undefined> {
  const pendingSigns = (screen: Screen): string[] => {
    const signs = signsOn(screen);
    const lines = signs.length > 0 ? comparedLines(screen, masking) : [];
    const isMasked = (sign: UiNode): boolean =>
      !lines.some(({ node, text }) => node.bounds === sign.bounds && text !== '<masked>');
    // A masked spinner accounts for the "Loading" beside it, but not for another spinner.
    const hasMaskedSpinner = signs.some((sign) => isMasked(sign) && !sign.text);
    const pending = signs.filter((sign) => !isMasked(sign) && !(hasMaskedSpinner && sign.text));
    const names = pending.map((sign) => secrets.hide(describeNode(sign)));
    return names.length > 0 && !memory.isEndlessLoading(keyOf(signs)) ? names : [];
  };
  const names = await watcher.poll(pendingSigns, (pending) => pending.length === 0, { ms: stepTimeoutMs });
  if (names.length === 0 || !watcher.latest) return undefined;
  memory.recordEndlessLoading(keyOf(signsOn(watcher.latest)));
  const seconds = stepTimeoutMs / 1000;
  return {
    en: `The screen was still loading after ${seconds} s (${names.join(', ')}), and was captured so. Raise step-timeout, or mask an indicator that always shows.`,
    ja: `${seconds} 秒たっても読み込みが終わらなかったため (${names.join(', ')})、そのまま撮影しました。step-timeout を延ばすか、常に表示されるインジケータならマスクしてください。`,
  };
}

function keyOf(signs: readonly UiNode[]): string {
  return JSON.stringify(signs.map(({ id, bounds }) => [id, bounds]));
}
