import { joinMessages, type Locale } from '../../common/message.ts';
import { phrase } from '../../language/phrase.ts';
import { whatIsHere } from '../../screen/suggest.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Secrets } from '../../secrets/secrets.ts';
import type { Outcome } from '../outcome.ts';
import { describeOtherForeground } from '../rules/foreground.ts';
import type { Evidence } from '../session/evidence.ts';
import { redactScreen } from '../session/redact.ts';
import type { ScreenWatcher } from '../session/screen-watcher.ts';

const MAX_SUGGESTIONS = 20;
/** The scenario's deadline may have passed, so the last capture has a timeout of its own. */
const CAPTURE_TIMEOUT_MS = 5000;

export interface FailureReportContext {
  watcher: Pick<ScreenWatcher, 'captureNow' | 'latest'>;
  evidence: Pick<Evidence, 'picture' | 'tree'>;
  secrets: Secrets;
  language: Locale;
}

function suggestionsFor(screen: Screen, language: Locale): string[] {
  const sentences = whatIsHere(screen).actions.flatMap((action) => phrase(action, language) ?? []);
  return sentences.slice(0, MAX_SUGGESTIONS);
}

/**
 * Adds the picture, the tree and suggested sentences to a step that did not pass. Given `expectedApp`, the message also
 * says if another app is in the foreground.
 */
export async function withEvidence(
  outcome: Outcome,
  expectedApp: string | undefined,
  { watcher, evidence, secrets, language }: FailureReportContext,
): Promise<Outcome> {
  const capture = outcome.picture
    ? undefined
    : await watcher.captureNow(AbortSignal.timeout(CAPTURE_TIMEOUT_MS)).catch(() => undefined);
  const screen = capture?.screen ?? (watcher.latest && redactScreen(watcher.latest, secrets));
  if (!screen) return outcome;
  const otherForeground = expectedApp === undefined ? undefined : describeOtherForeground(screen, expectedApp);
  return {
    ...outcome,
    message: otherForeground && outcome.message ? joinMessages([otherForeground, outcome.message]) : outcome.message,
    picture: outcome.picture ?? (capture && (await evidence.picture(capture.picture))),
    display: screen.display,
    tree: await evidence.tree(screen),
    suggestions: suggestionsFor(screen, language),
  };
}
