import { ExplainedError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { Action, Key } from '../../language/intent.ts';
import { throwOnIncident } from '../session/errors.ts';
import { isHomeScreen } from '../session/foreground.ts';
import type { Session } from '../session/session.ts';
import { type ActionResult, DONE, failure, type Task } from './result.ts';

/** A first launch on a busy emulator can outlast the launch command's own wait. */
const ARRIVAL_SECONDS = 30;

export const NEVER_ARRIVED: Message = {
  en: `The app was started, but did not come to the foreground in ${ARRIVAL_SECONDS} s.`,
  ja: `アプリを起動しましたが、${ARRIVAL_SECONDS} 秒たってもフォアグラウンドに表示されませんでした。`,
};

const KEY_CODES: Record<Key | 'back' | 'home', number> = {
  home: 3,
  back: 4,
  'volume-up': 24,
  'volume-down': 25,
  tab: 61,
  space: 62,
  enter: 66,
  delete: 67,
  menu: 82,
  search: 84,
  escape: 111,
  recents: 187,
};

export async function pressKey(key: keyof typeof KEY_CODES, task: Task): Promise<ActionResult> {
  await task.beforeTouch();
  await task.session.observer.perform({ kind: 'key', code: KEY_CODES[key] });
  if (key === 'home' || key === 'recents') task.session.memory.leftOnPurpose = true;
  return DONE;
}

/** Waits for the home screen to give way: to the app, or to a dialog or browser that the app opens. */
async function awaitArrival({ observer, packageName, memory }: Session): Promise<void> {
  memory.leftOnPurpose = false;
  const stillHome = await observer.poll(
    (screen) => isHomeScreen(screen, packageName),
    (home) => !home,
    { ms: ARRIVAL_SECONDS * 1000 },
  );
  if (stillHome) throw new ExplainedError(NEVER_ARRIVED);
}

export async function launchApp(session: Session): Promise<void> {
  await session.observer.after(() => session.app.launch(session.deadline.signal));
  await awaitArrival(session);
}

export async function stopApp({ app, deadline, memory }: Session): Promise<void> {
  // A crash just before the stop would otherwise look like the stop's own doing.
  await throwOnIncident(app, deadline.signal);
  await app.stop(deadline.signal);
  memory.leftOnPurpose = true;
}

/** As the launcher icon does. A launch that was a cold start is one on replay too, or it would merely resume. */
export async function launch({ session, step }: Task): Promise<ActionResult> {
  const { app, deadline, memory } = session;
  if (step.replayOf === undefined) {
    if (!(await app.isRunning(deadline.signal))) memory.coldStarts.add(step.key);
  } else if (memory.coldStarts.has(step.replayOf)) {
    await stopApp(session);
  }
  await launchApp(session);
  return DONE;
}

export async function openLink(url: string, { session }: Task): Promise<ActionResult> {
  const { app, observer, deadline } = session;
  let opened = false;
  await observer.after(async () => {
    opened = await app.openLink(url, deadline.signal);
  });
  if (!opened) return failure({ en: `The app handles no link ${url}.`, ja: `アプリはリンク ${url} を開けません。` });
  await awaitArrival(session);
  return DONE;
}

export async function rotate(orientation: 'landscape' | 'portrait', { session }: Task): Promise<ActionResult> {
  const { observer, device, deadline, memory } = session;
  const { width, height } = (await observer.still()).display;
  memory.turnedFrom ??= width > height ? 'landscape' : 'portrait';
  await observer.after(() => device.rotate(orientation, deadline.signal));
  return DONE;
}

/** Whether the action brings the app up by itself. */
export function startsApp(action: Action): boolean {
  if (action.kind === 'compound') return action.parts[0] !== undefined && startsApp(action.parts[0]);
  return action.kind === 'launch' || action.kind === 'restart' || action.kind === 'open_link';
}
