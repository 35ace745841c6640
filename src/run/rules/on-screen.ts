import { joinMessages } from '../../common/message.ts';
import { factsOf, isFact, simpleClaimsOf } from '../../language/claim-parts.ts';
import type { Claim, SimpleClaim } from '../../language/intent.ts';
import { planAction, type ScreenAction } from '../../screen/actions/plan.ts';
import { judgeClaim, judgeWholeList } from '../../screen/checks/check.ts';
import { judgeParts } from '../../screen/checks/combine.ts';
import type { ListPage } from '../../screen/checks/list-items.ts';
import { placesToast } from '../../screen/checks/presence.ts';
import { markedSnackbars } from '../../screen/layout/snackbars.ts';
import { withoutNodes } from '../../screen/tree/edit.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { MatchOptions, Plan, Verdict } from '../../screen/tree/results.ts';
import { dependsOnAbsence, hasAlternatives } from './claim-traits.ts';
import { describeOtherForeground, isHomeScreen } from './foreground.ts';

/** Everything besides the screen that the rules depend on. */
export interface RuleOptions extends MatchOptions {
  /** The package that should be in the foreground. Undefined when it is unknown, or a step has left the app. */
  expectedApp?: string;
  /** The words of the toasts and snackbars since the last action, including those that have gone. */
  recentToasts?: readonly string[];
  /** Set for a check, which a snackbar from before the last action does not satisfy. */
  ignoresOldSnackbars?: boolean;
  /** For a released step: whether these are the texts that it passed on when it was accepted. */
  isTied?: (texts: readonly string[], screen: Screen) => boolean;
}

const HOME_SCREEN_REFUSED: Plan = {
  outcome: 'refuse',
  reason: 'covered',
  message: { en: 'Nothing on the home screen was touched.', ja: '端末のホーム画面は操作していません。' },
  nearest: [],
};

function matchOptionsOf({
  expectedApp: _app,
  recentToasts: _toasts,
  ignoresOldSnackbars: _old,
  isTied: _isTied,
  ...options
}: RuleOptions): MatchOptions {
  return options;
}

/** What the rules would do for an action on one screen. A run asks this of each screen that it reads. */
export function planOnScreen(action: ScreenAction, screen: Screen, options: RuleOptions): Plan {
  if (options.expectedApp !== undefined && isHomeScreen(screen, options.expectedApp)) return HOME_SCREEN_REFUSED;
  return planAction(action, screen, matchOptionsOf(options));
}

/** The released matching passes a check only on the texts that it is tied to. */
function judgeTied(screen: Screen, options: RuleOptions, judge: (options: MatchOptions) => Verdict): Verdict {
  const verdict = judge(matchOptionsOf(options));
  const isUntied = verdict.outcome === 'holds' && verdict.released && options.isTied?.(verdict.texts, screen) === false;
  return isUntied ? judge({ ...matchOptionsOf(options), released: false }) : verdict;
}

function judgeWithToasts(claim: Claim, screen: Screen, toasts: readonly string[], options: RuleOptions): Verdict {
  return judgeTied(screen, options, (matching) => judgeClaim(claim, { ...screen, toasts: [...toasts] }, matching));
}

/** The rules' verdict on a claim about a list, from all of its pages. */
export function judgeOnPages(
  claim: SimpleClaim,
  start: Screen,
  pages: readonly ListPage[],
  options: RuleOptions,
): Verdict {
  return judgeTied(start, options, (matching) => judgeWholeList(claim, pages, matching));
}

/** A selector is about whichever app is in front, such as a browser for signing in. */
function appNeededFor(claim: Claim, screen: Screen, { expectedApp }: RuleOptions): string | undefined {
  const isAnyApp = 'target' in claim && claim.target.selector !== undefined;
  return isAnyApp && expectedApp !== undefined && !isHomeScreen(screen, expectedApp) ? undefined : expectedApp;
}

/** The rules' verdict on a claim for one screen. A run asks this of each screen that it reads. */
export function judgeOnScreen(claim: Claim, seen: Screen, options: RuleOptions): Verdict {
  // A fact holds whichever app is in front, and each of two alternatives has its own need of the app and of toasts.
  if (isFact(claim)) return judgeClaim(claim, seen, matchOptionsOf(options));
  if ('parts' in claim && (factsOf(claim).length > 0 || hasAlternatives(claim)))
    return judgeParts(claim, (part) => judgeOnScreen(part, seen, options));
  const old = options.ignoresOldSnackbars ? markedSnackbars(seen.top).filter(({ snackbar }) => snackbar === 'old') : [];
  const screen = dependsOnAbsence(claim) ? seen : withoutNodes(seen, old);
  const { recentToasts = [] } = options;
  const expectedApp = appNeededFor(claim, screen, options);
  const otherForeground = expectedApp === undefined ? undefined : describeOtherForeground(screen, expectedApp);
  const holdsOnHomeScreen =
    expectedApp !== undefined &&
    isHomeScreen(screen, expectedApp) &&
    judgeWithToasts(claim, screen, [], options).outcome === 'holds';
  // Everything is absent from an app that is not showing, and the home screen's text is not the app's.
  if (otherForeground && (dependsOnAbsence(claim) || holdsOnHomeScreen)) {
    return { outcome: 'disproved', message: otherForeground, nearest: [] };
  }
  const verdict = judgeWithToasts(claim, screen, screen.toasts, options);
  if (dependsOnAbsence(claim) || verdict.outcome === 'holds') return verdict;
  const withToasts = recentToasts.length > 0 ? judgeWithToasts(claim, screen, recentToasts, options) : verdict;
  if (withToasts.outcome === 'holds') return withToasts;
  // A toast whose place cannot be checked does not become a missing one by going away.
  if (withToasts.outcome === 'needs-model' && simpleClaimsOf(claim).some(({ target }) => placesToast(target)))
    return withToasts;
  if (!otherForeground) return verdict;
  return { outcome: 'disproved', message: joinMessages([otherForeground, verdict.message]), nearest: [] };
}

/** Whether the claim would get another verdict without the toasts that are showing. */
export function dependsOnToast(claim: Claim, screen: Screen, options: RuleOptions): boolean {
  if (screen.toasts.length === 0) return false;
  const { outcome } = judgeWithToasts(claim, screen, screen.toasts, options);
  return outcome !== judgeWithToasts(claim, screen, [], options).outcome;
}
