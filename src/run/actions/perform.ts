import { joinMessages } from '../../common/message.ts';
import type { Action, Claim } from '../../language/intent.ts';
import { awaitClaim } from './expect.ts';
import { type ActionResult, DONE, failure, type Task, waitedFor } from './result.ts';
import { scroll, scrollUntil } from './scrolling.ts';
import { launch, launchApp, openLink, pressKey, rotate, stopApp } from './system.ts';
import { touch } from './touch.ts';
import { typeText } from './typing.ts';

const WAIT_UNTIL_SECONDS = 30;
/** How long an optional pop-up gets to show itself. */
const CONDITION_MS = 2000;

async function waitUntil(claim: Claim, seconds: number | undefined, task: Task): Promise<ActionResult> {
  const ms = (seconds ?? WAIT_UNTIL_SECONDS) * 1000;
  const verdict = await awaitClaim(task.session, claim, { strict: task.strict, ms });
  if (verdict.outcome === 'holds') return DONE;
  if (verdict.outcome === 'needs-model') return { status: 'undecided', message: verdict.message };
  return failure(verdict.message, { nearest: verdict.nearest, tried: [waitedFor(ms)] });
}

async function performAll(parts: readonly Action[], task: Task): Promise<ActionResult> {
  for (const [index, part] of parts.entries()) {
    const result = await perform(part, task);
    if (result.status === 'passed' || result.status === 'skipped') continue;
    const which = { en: `Part ${index + 1} of ${parts.length}:`, ja: `${parts.length} 個中 ${index + 1} 個目の操作:` };
    return { ...result, message: result.message && joinMessages([which, result.message]), unresolved: undefined };
  }
  return DONE;
}

async function performIf(condition: Claim, action: Action, task: Task): Promise<ActionResult> {
  const ms = Math.min(CONDITION_MS, task.timeoutMs);
  const verdict = await awaitClaim(task.session, condition, { strict: task.strict, ms });
  if (verdict.outcome === 'holds') return { ...(await perform(action, task)), unresolved: undefined };
  if (verdict.outcome === 'needs-model') return { status: 'undecided', message: verdict.message };
  return { status: 'skipped', message: { en: 'The condition was not met.', ja: '条件を満たしませんでした。' } };
}

/** Carries out one action by rule. */
export async function perform(action: Action, task: Task): Promise<ActionResult> {
  const { session } = task;
  const { observer, device, deadline } = session;
  switch (action.kind) {
    case 'tap':
    case 'long_press':
    case 'double_tap':
    case 'toggle':
      return touch(action, task);
    case 'input':
    case 'clear':
      return typeText(action, task);
    case 'scroll':
    case 'swipe':
      return scroll(action, task);
    case 'scroll_until':
      return scrollUntil(action, task);
    case 'back':
    case 'home':
      return pressKey(action.kind, task);
    case 'key':
      return pressKey(action.key, task);
    case 'hide_keyboard':
      await observer.after(() => device.hideKeyboard(deadline.signal));
      return DONE;
    case 'rotate':
      return rotate(action.orientation, task);
    case 'launch':
      return launch(task);
    case 'restart':
      await stopApp(session);
      await launchApp(session);
      return DONE;
    case 'stop':
      await observer.after(() => stopApp(session));
      return DONE;
    case 'open_link':
      return openLink(action.url, task);
    case 'wait':
      await observer.watch(action.seconds * 1000);
      return DONE;
    case 'wait_for':
      return waitUntil(action.claim, action.seconds, task);
    case 'wait_gone':
      return waitUntil({ kind: 'absent', target: action.target }, action.seconds, task);
    case 'compound':
      return performAll(action.parts, task);
    case 'conditional':
      return performIf(action.condition, action.action, task);
  }
}
