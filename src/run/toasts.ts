import type { ThenStep } from '../scenario/scenario.ts';
import { bind } from '../scenario/variables.ts';
import { judgeClaim } from '../screen/judge.ts';
import type { Screen } from '../screen/tree.ts';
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

function isSwayedByToast(session: Session, check: ThenStep, screen: Screen): boolean {
  if (check.intent.kind === 'open') return false;
  const claim = bind(check.intent, session.variables.values);
  const options = matchOptions(session, isStrict(session, check));
  return judgeClaim(claim, screen, options).outcome !== judgeClaim(claim, { ...screen, toasts: [] }, options).outcome;
}

/** An earlier action's toast must not be taken for this one's, so it is let go first if it could decide a check. */
export async function outwaitToasts(session: Session, checks: readonly ThenStep[]): Promise<void> {
  const screen = session.observer.latest;
  if (screen?.toasts.length && checks.some((check) => isSwayedByToast(session, check, screen))) {
    await awaitNoToast(session);
  }
}
