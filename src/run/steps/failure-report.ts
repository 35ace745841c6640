import type { Capture } from '../../baseline/checkpoint.ts';
import { joinMessages } from '../../common/message.ts';
import { phrase } from '../../language/phrase.ts';
import { whatIsHere } from '../../screen/suggest.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { describeIntruder } from '../session/foreground.ts';
import { withoutSecrets } from '../session/redact.ts';
import type { Outcome, Session } from '../session/session.ts';

const MAX_SUGGESTIONS = 20;
/** The scenario's own time may be spent, so the last look has its own. */
const LAST_LOOK_MS = 5000;

/** The screen as it is now, or undefined if the device cannot show it. */
export async function lastCapture({ observer }: Session): Promise<Capture | undefined> {
  return observer.glimpse(AbortSignal.timeout(LAST_LOOK_MS)).catch(() => undefined);
}

function suggestionsFor(screen: Screen, { run }: Session): string[] {
  const sentences = whatIsHere(screen).actions.flatMap((action) => phrase(action, run.settings.language) ?? []);
  return sentences.slice(0, MAX_SUGGESTIONS);
}

/** Adds what lets a step that did not pass explain itself without a rerun. */
export async function withEvidence(session: Session, outcome: Outcome, isDo: boolean): Promise<Outcome> {
  const { evidence, observer, secrets, memory, packageName } = session;
  const capture = outcome.picture ? undefined : await lastCapture(session);
  const screen = capture?.screen ?? (observer.latest && withoutSecrets(observer.latest, secrets));
  if (!screen) return outcome;
  const intruder = isDo && !memory.leftOnPurpose ? describeIntruder(screen, packageName) : undefined;
  return {
    ...outcome,
    message: intruder && outcome.message ? joinMessages([intruder, outcome.message]) : outcome.message,
    picture: outcome.picture ?? (capture && (await evidence.picture(capture.picture))),
    display: screen.display,
    tree: await evidence.tree(screen),
    suggestions: suggestionsFor(screen, session),
  };
}
