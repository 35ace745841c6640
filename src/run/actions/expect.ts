import { joinMessages } from '../../common/message.ts';
import type { Claim, Target } from '../../language/intent.ts';
import type { ThenStep } from '../../scenario/scenario.ts';
import { bind } from '../../scenario/variables.ts';
import { isLoading, judgeClaim } from '../../screen/checks/check.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Verdict } from '../../screen/tree/results.ts';
import { describeIntruder, isHomeScreen } from '../session/foreground.ts';
import { isStrict, matchOptions, type Session } from '../session/session.ts';

/** That something is not there is believed only of a screen that has been at rest this long. */
const ABSENCE_QUIET_MS = 600;

/** Whether a screen could satisfy the claim merely by lacking something. */
function restsOnAbsence(claim: Claim): boolean {
  switch (claim.kind) {
    case 'compound':
      return claim.parts.some(restsOnAbsence);
    case 'count':
      return claim.comparison !== 'at-least' && claim.comparison !== 'more-than';
    case 'value':
      return claim.negated === true;
    default:
      return claim.kind === 'absent';
  }
}

function namesScreen(claim: Claim): boolean {
  const isScreen = (target: Target | undefined): boolean =>
    target !== undefined && (target.role === 'screen' || isScreen(target.within));
  return claim.kind === 'compound' ? claim.parts.some(namesScreen) : isScreen(claim.target);
}

function judge(session: Session, claim: Claim, strict: boolean, screen: Screen): Verdict {
  const { memory, observer, packageName } = session;
  const options = matchOptions(session, strict);
  const intruder = memory.leftOnPurpose ? undefined : describeIntruder(screen, packageName);
  const holdsOfHome = isHomeScreen(screen, packageName) && holds(judgeClaim(claim, { ...screen, toasts: [] }, options));
  // Everything is absent from an app that is not showing, and the home screen's words are not the app's.
  if (intruder && (restsOnAbsence(claim) || holdsOfHome)) {
    return { outcome: 'disproved', message: intruder, nearest: [] };
  }
  const verdict = judgeClaim(claim, screen, options);
  if (restsOnAbsence(claim) || verdict.outcome === 'holds') return verdict;
  const toasts = [...observer.toasts];
  const withToasts = toasts.length > 0 ? judgeClaim(claim, { ...screen, toasts }, options) : verdict;
  if (withToasts.outcome === 'holds') return withToasts;
  if (intruder) return { outcome: 'disproved', message: joinMessages([intruder, verdict.message]), nearest: [] };
  return verdict;
}

function holds({ outcome }: Verdict): boolean {
  return outcome === 'holds';
}

/** Every toast goes in time, so a `then` does not wait for one that it forbids, unless an earlier step asked for it. */
export function settlesExpectation(session: Session, claim: Claim, strict: boolean, verdict: Verdict): boolean {
  if (verdict.outcome !== 'disproved') return holds(verdict);
  return restsOnAbsence(claim) && !session.memory.toastExpected && isSwayedByToast(session, claim, strict);
}

/** Watches the screen until the verdict is final or the time is up, and gives the last verdict. */
export async function awaitClaim(
  session: Session,
  claim: Claim,
  { strict, ms, isFinal = holds }: { strict: boolean; ms: number; isFinal?: (verdict: Verdict) => boolean },
): Promise<Verdict> {
  const limits = { ms, quietMs: restsOnAbsence(claim) ? ABSENCE_QUIET_MS : undefined };
  const { observer } = session;
  const ask = async (screen: Screen): Promise<Verdict> =>
    judge(session, claim, strict, namesScreen(claim) ? await observer.withActivity(screen) : screen);
  const verdict = await observer.poll(ask, isFinal, limits);
  session.memory.toastExpected ||= holds(verdict) && isSwayedByToast(session, claim, strict);
  return verdict;
}

/** What is absent from a screen that is loading may be on its way, so such a claim first gives it time to finish. */
export async function awaitLoaded({ observer }: Session, claim: Claim, ms: number): Promise<void> {
  if (restsOnAbsence(claim)) await observer.poll(isLoading, (loading) => !loading, { ms });
}

/** The server reports a toast for 3.5 s. */
const TOAST_MS = 4000;

export async function awaitNoToast({ observer }: Session): Promise<void> {
  if (observer.latest?.toasts.length) {
    await observer.poll(
      (screen) => screen.toasts.length,
      (count) => count === 0,
      { ms: TOAST_MS },
    );
  }
}

/** Whether the claim would be judged otherwise without the toast that is showing. */
export function isSwayedByToast(session: Session, claim: Claim, strict: boolean): boolean {
  const screen = session.observer.latest;
  if (!screen?.toasts.length) return false;
  const options = matchOptions(session, strict);
  return judgeClaim(claim, screen, options).outcome !== judgeClaim(claim, { ...screen, toasts: [] }, options).outcome;
}

/** An earlier action's toast must not be taken for this one's, so it is let go first if it could decide a check. */
export async function outwaitToasts(session: Session, checks: readonly ThenStep[]): Promise<void> {
  session.memory.toastExpected = false;
  const isSwayed = (check: ThenStep): boolean =>
    check.intent.kind !== 'open' &&
    isSwayedByToast(session, bind(check.intent, session.variables.values), isStrict(session, check));
  if (session.observer.latest?.toasts.length && checks.some(isSwayed)) await awaitNoToast(session);
}
