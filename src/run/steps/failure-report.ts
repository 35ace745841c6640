import { joinMessages, type Locale } from '../../common/message.ts';
import { phrase } from '../../language/phrase.ts';
import type { Step } from '../../scenario/scenario.ts';
import { whatIsHere } from '../../screen/suggest.ts';
import type { Screen } from '../../screen/tree/node.ts';
import type { Secrets } from '../../secrets/secrets.ts';
import type { Outcome } from '../outcome.ts';
import { describeOtherForeground } from '../rules/foreground.ts';
import type { AbortReason } from '../session/abort-reason.ts';
import type { AppController } from '../session/app-controller.ts';
import type { Evidence } from '../session/evidence.ts';
import { redactScreen } from '../session/redact.ts';
import type { ScreenWatcher } from '../session/screen-watcher.ts';

const MAX_SUGGESTIONS = 20;
/** The scenario's deadline may have passed, so each last read has a timeout of its own. */
const CAPTURE_TIMEOUT_MS = 5000;

export interface FailureReportContext {
  watcher: Pick<ScreenWatcher, 'capturer' | 'latest' | 'latestOfApp' | 'withActivity'>;
  app: Pick<AppController, 'readLog'>;
  evidence: Pick<Evidence, 'picture' | 'tree' | 'treeXml' | 'log'>;
  secrets: Secrets;
  language: Locale;
}

export interface UnsuccessfulStep {
  kind: Step['kind'];
  explain: NonNullable<Outcome['explain']>;
  /** The screen on which the rules decided a `then`. */
  judged?: Screen;
  /** Set if this is the step that it ended. */
  abort?: AbortReason;
}

function suggestionsFor(screen: Screen, language: Locale): string[] {
  const sentences = whatIsHere(screen).actions.flatMap((action) => phrase(action, language) ?? []);
  return sentences.slice(0, MAX_SUGGESTIONS);
}

async function logsOf({ abort }: UnsuccessfulStep, { app, evidence }: FailureReportContext): Promise<Partial<Outcome>> {
  const appLog = await app.readLog(AbortSignal.timeout(CAPTURE_TIMEOUT_MS)).catch(() => '');
  return {
    appLog: appLog ? await evidence.log(appLog) : undefined,
    stack: abort?.log ? await evidence.log(abort.log) : undefined,
  };
}

function isFault(abort: AbortReason | undefined): boolean {
  return abort?.kind === 'crash' || abort?.kind === 'anr';
}

/** After a crash or a hang, what shows now is the home screen or a system dialog. */
async function pictureBeforeFault(
  { abort }: UnsuccessfulStep,
  { watcher, evidence }: FailureReportContext,
): Promise<Partial<Outcome> | undefined> {
  const { kept } = watcher.capturer.lastScreen;
  if (!kept || !isFault(abort)) return undefined;
  const picture = await evidence.picture(kept.picture);
  return { picture, beforeFault: true, display: kept.screen.display, touched: kept.touched };
}

/** The screen that explains the outcome, where that may not be the one that shows now. */
async function decisiveScreen(
  { abort, judged }: UnsuccessfulStep,
  { watcher, secrets }: FailureReportContext,
): Promise<Screen | undefined> {
  if (isFault(abort)) return watcher.latestOfApp && redactScreen(watcher.latestOfApp, secrets);
  if (abort || !judged) return undefined;
  return redactScreen(await watcher.withActivity(judged).catch(() => judged), secrets);
}

/** Adds the picture, the tree, the logs and suggested sentences to a step that did not pass. */
export async function withEvidence(
  outcome: Outcome,
  step: UnsuccessfulStep,
  context: FailureReportContext,
): Promise<Outcome> {
  const { watcher, evidence, secrets, language } = context;
  const earlier = await pictureBeforeFault(step, context);
  const capture =
    outcome.picture || earlier
      ? undefined
      : await watcher.capturer.captureNow(AbortSignal.timeout(CAPTURE_TIMEOUT_MS)).catch(() => undefined);
  const current = capture?.screen ?? (watcher.latest && redactScreen(watcher.latest, secrets));
  const screen = (await decisiveScreen(step, context)) ?? current;
  const logs = await logsOf(step, context);
  if (!screen) return { ...outcome, ...earlier, ...logs };
  const { kind, abort, explain } = step;
  // The message of a `then`, or of an abort, already says if the app is not in the foreground.
  const otherForeground = kind === 'do' && !abort && explain.app && describeOtherForeground(screen, explain.app);
  return {
    ...outcome,
    message: otherForeground && outcome.message ? joinMessages([otherForeground, outcome.message]) : outcome.message,
    picture: outcome.picture ?? (capture && (await evidence.picture(capture.picture))),
    display: (current ?? screen).display,
    ...earlier,
    tree: await evidence.tree(screen),
    treeXml: await evidence.treeXml(screen),
    explain,
    ...logs,
    suggestions: suggestionsFor(screen, language),
  };
}
