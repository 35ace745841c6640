import { joinMessages } from '../common/message.ts';
import type { Claim, Target } from '../language/intent.ts';
import type { Verdict } from '../screen/answers.ts';
import { isLoading, judgeClaim } from '../screen/judge.ts';
import type { Screen } from '../screen/tree.ts';
import { describeIntruder, isHomeScreen } from './intruder.ts';
import { matchOptions, type Session } from './session.ts';
import { isSwayedByToast } from './toasts.ts';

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
