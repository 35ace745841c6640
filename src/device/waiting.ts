import type { Clock } from '../common/clock.ts';

export interface WaitContext {
  clock: Clock;
  signal: AbortSignal;
}

/** Polls until the condition is true. False on timeout. */
export async function pollUntil(
  condition: () => Promise<boolean>,
  { timeoutMs, intervalMs }: { timeoutMs: number; intervalMs: number },
  { clock, signal }: WaitContext,
): Promise<boolean> {
  const deadline = clock.now() + timeoutMs;
  while (!(await condition())) {
    if (clock.now() >= deadline) return false;
    await clock.sleep(intervalMs, signal);
  }
  return true;
}

/** Stops waiting when the signal aborts, without cancelling the work. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export class DeadlineError extends Error {}

/**
 * Runs work under the caller's signal and a time limit. The signal that the work gets aborts only on a failure, so
 * that it can release what it opened. The time is real, not the clock's, because it bounds a real socket.
 */
export async function withDeadline<T>(
  timeoutMs: number,
  signal: AbortSignal,
  work: (failed: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const scope = new AbortController();
  const timer = setTimeout(() => scope.abort(new DeadlineError(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
  try {
    return await untilAborted(untilAborted(work(scope.signal), scope.signal), signal);
  } catch (error) {
    scope.abort(error);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
