import type { Claim } from '../../language/intent.ts';
import { isLoading } from '../../screen/checks/check.ts';
import { withoutNodes } from '../../screen/tree/edit.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import { dependsOnAbsence, namesScreen } from '../rules/claim-traits.ts';
import { dependsOnToast, judgeOnScreen } from '../rules/on-screen.ts';
import { TOAST_TIMEOUT_MS } from '../session/last-toast.ts';
import type { ScreenWatcher } from '../session/screen-watcher.ts';
import { objectionTo } from './check-picture.ts';
import type { ClaimContext } from './context.ts';

/** Absence is believed only of a screen that has been unchanged for this long. */
const ABSENCE_STABLE_MS = 600;
/** A canvas can change while the tree does not, so the picture is read again this often. */
const PICTURE_INTERVAL_MS = 500;

interface ClaimWait {
  exact: boolean;
  ms: number;
  isFinal?: (verdict: Verdict) => boolean;
  /** For a condition, which asks what is there and proves nothing. */
  treeOnly?: boolean;
}

function holds({ outcome }: Verdict): boolean {
  return outcome === 'holds';
}

/** Whether the toast that is showing now decides the claim. */
export function isDecidedByToast(claim: Claim, exact: boolean, { watcher, ruleOptions }: ClaimContext): boolean {
  return watcher.latest !== undefined && dependsOnToast(claim, watcher.latest, ruleOptions(exact));
}

/** Whether a snackbar that the last action has brought decides the claim. */
export function isDecidedBySnackbar(claim: Claim, exact: boolean, { watcher, ruleOptions }: ClaimContext): boolean {
  const [screen, snackbars] = [watcher.latest, watcher.history.snackbars.ofLastAction];
  if (!screen || snackbars.length === 0) return false;
  const options = { ...ruleOptions(exact), recentToasts: [] };
  const outcomeOn = (shown: Screen): Verdict['outcome'] => judgeOnScreen(claim, shown, options).outcome;
  return outcomeOn(screen) !== outcomeOn(withoutNodes(screen, snackbars));
}

/** Watches the screen until the verdict is final or the time is up, and returns the last verdict. */
export async function waitForClaim(
  claim: Claim,
  { exact, ms, isFinal = holds, treeOnly }: ClaimWait,
  context: ClaimContext,
): Promise<Verdict> {
  const { watcher, memory, ruleOptions, pictures, deadline } = context;
  let judged: Screen | undefined;
  const judge = async (screen: Screen): Promise<Verdict> => {
    judged = namesScreen(claim) ? await watcher.withActivity(screen) : screen;
    return judgeOnScreen(claim, judged, ruleOptions(exact));
  };
  const stableMs = dependsOnAbsence(claim) ? ABSENCE_STABLE_MS : undefined;
  const giveUpAt = deadline.now() + ms;
  let verdict: Verdict;
  for (;;) {
    const byTree = await watcher.poll(judge, isFinal, { ms: giveUpAt - deadline.now(), stableMs });
    const screen = holds(byTree) && !treeOnly ? judged : undefined;
    verdict = (screen && (await objectionTo(claim, screen, ruleOptions(exact), pictures))) ?? byTree;
    if (verdict === byTree || deadline.now() >= giveUpAt) break;
    await watcher.watch(PICTURE_INTERVAL_MS);
  }
  if (holds(verdict) && (isDecidedByToast(claim, exact, context) || isDecidedBySnackbar(claim, exact, context)))
    memory.recordExpectedToast();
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
