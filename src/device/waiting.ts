import type { Clock } from '../common/clock.ts';

export interface Waiting {
  clock: Clock;
  signal: AbortSignal;
}

/** Asks until the answer is yes. False when the time is up. */
export async function pollUntil(
  holds: () => Promise<boolean>,
  { timeoutMs, everyMs }: { timeoutMs: number; everyMs: number },
  { clock, signal }: Waiting,
): Promise<boolean> {
  const deadline = clock.now() + timeoutMs;
  while (!(await holds())) {
    if (clock.now() >= deadline) return false;
    await clock.sleep(everyMs, signal);
  }
  return true;
}

/** Stops waiting when the signal aborts. The work itself is left alone. */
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
