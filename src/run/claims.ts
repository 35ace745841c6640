import { joinMessages } from '../common/message.ts';
import type { Claim } from '../language/intent.ts';
import type { Verdict } from '../screen/answers.ts';
import { judgeClaim } from '../screen/judge.ts';
import type { Screen } from '../screen/tree.ts';
import { describeIntruder } from './intruder.ts';
import { matchOptions, type Session } from './session.ts';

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

function judge(session: Session, claim: Claim, strict: boolean, screen: Screen): Verdict {
  const options = matchOptions(session, strict);
  const verdict = judgeClaim(claim, screen, options);
  const intruder = session.memory.leftOnPurpose ? undefined : describeIntruder(screen, session.packageName);
  if (restsOnAbsence(claim)) {
    // Everything is absent from an app that is not showing.
    return intruder ? { outcome: 'disproved', message: intruder, nearest: [] } : verdict;
  }
  if (verdict.outcome === 'holds') return verdict;
  const toasts = [...session.observer.toasts];
  const withToasts = toasts.length > 0 ? judgeClaim(claim, { ...screen, toasts }, options) : verdict;
  if (withToasts.outcome === 'holds') return withToasts;
  if (intruder) return { outcome: 'disproved', message: joinMessages([intruder, verdict.message]), nearest: [] };
  return verdict;
}

/** Watches the screen until the claim holds or the time is up, and gives the last verdict. */
export function awaitClaim(session: Session, claim: Claim, strict: boolean, ms: number): Promise<Verdict> {
  return session.observer.poll(
    (screen) => judge(session, claim, strict, screen),
    ({ outcome }) => outcome === 'holds',
    { ms, quietMs: restsOnAbsence(claim) ? ABSENCE_QUIET_MS : undefined },
  );
}
