import type { Claim } from '../language/intent.ts';
import type { ThenStep } from '../scenario/scenario.ts';
import { bind } from '../scenario/variables.ts';
import { judgeClaim } from '../screen/judge.ts';
import { isStrict, matchOptions, type Session } from './session.ts';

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
