import { BaselineError } from '../../baseline/store/errors.ts';
import { ExplainedError, InfrastructureError, messageOf } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { DeviceLostError } from '../../device/errors.ts';
import type { AttemptResult } from '../../events/schema.ts';
import { TimeUp } from '../session/deadline.ts';
import { AppFault } from '../session/errors.ts';
import type { Session } from '../session/session.ts';

/** What ended an attempt, other than a step's own verdict. */
export interface AbortReason extends Pick<AttemptResult, 'cause' | 'log'> {
  finding: 'error' | 'failed';
  message: Message;
  deviceLost?: boolean;
}

export const INTERRUPTED: Message = { en: 'The run was interrupted.', ja: '実行が中断されました。' };

export function rigTrouble(error: unknown): AbortReason {
  // An error that nobody explained is a fault of ours, and its stack is the only clue.
  const log = error instanceof Error && !(error instanceof ExplainedError) ? error.stack : undefined;
  return { finding: 'error', message: messageOf(error), log, deviceLost: error instanceof DeviceLostError };
}

export function troubleOf(error: unknown, { run, deadline, scenario }: Session): AbortReason {
  if (run.host.signal.aborted) return { finding: 'error', message: INTERRUPTED };
  if (error instanceof AppFault) return { finding: 'failed', cause: error.kind, message: error.words, log: error.log };
  if (error instanceof TimeUp || (deadline.expired && !(error instanceof InfrastructureError))) {
    const seconds = scenario.config.timeoutSeconds;
    const message = {
      en: `The scenario ran out of its ${seconds} s (config.timeout).`,
      ja: `シナリオが制限時間の ${seconds} 秒 (config.timeout) を超えました。`,
    };
    return { finding: 'failed', cause: 'timeout', message };
  }
  // Such as a screen that will not rotate, or a package with no launcher.
  const isAppsDoing =
    error instanceof ExplainedError && !(error instanceof InfrastructureError || error instanceof BaselineError);
  return isAppsDoing ? { finding: 'failed', cause: 'step', message: error.words } : rigTrouble(error);
}
