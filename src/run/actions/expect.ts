import type { Claim } from '../../language/intent.ts';
import { isLoading } from '../../screen/checks/check.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import { dependsOnAbsence, namesScreen } from '../rules/claim-traits.ts';
import { dependsOnToast, judgeOnScreen } from '../rules/on-screen.ts';
import type { ScreenWatcher } from '../session/screen-watcher.ts';
import type { ClaimContext } from './context.ts';

/** Absence is believed only of a screen that has been unchanged for this long. */
const ABSENCE_STABLE_MS = 600;
/** The UiAutomator2 server reports a toast for 3.5 s. */
const TOAST_TIMEOUT_MS = 4000;

function holds({ outcome }: Verdict): boolean {
  return outcome === 'holds';
}

/** Whether the toast that is showing now decides the claim. */
export function isDecidedByToast(claim: Claim, exact: boolean, { watcher, ruleOptions }: ClaimContext): boolean {
  return watcher.latest !== undefined && dependsOnToast(claim, watcher.latest, ruleOptions(exact));
}

/** Watches the screen until the verdict is final or the time is up, and returns the last verdict. */
export async function waitForClaim(
  claim: Claim,
  { exact, ms, isFinal = holds }: { exact: boolean; ms: number; isFinal?: (verdict: Verdict) => boolean },
  context: ClaimContext,
): Promise<Verdict> {
  const { watcher, memory, ruleOptions } = context;
  const judge = async (screen: Screen): Promise<Verdict> =>
    judgeOnScreen(claim, namesScreen(claim) ? await watcher.withActivity(screen) : screen, ruleOptions(exact));
  const stableMs = dependsOnAbsence(claim) ? ABSENCE_STABLE_MS : undefined;
  const verdict = await watcher.poll(judge, isFinal, { ms, stableMs });
  if (holds(verdict) && isDecidedByToast(claim, exact, context)) memory.recordExpectedToast();
  context.matching.recordVerdict(verdict, watcher.latest);
  return verdict;
}

export async function waitUntilLoaded(watcher: ScreenWatcher, ms: number): Promise<void> {
  await watcher.poll(isLoading, (loading) => !loading, { ms });
}

export async function waitForNoToast(watcher: ScreenWatcher): Promise<void> {
  if (!watcher.latest?.toasts.length) return;
  await watcher.poll(
    (screen) => screen.toasts.length,
    (count) => count === 0,
    { ms: TOAST_TIMEOUT_MS },
  );
}
