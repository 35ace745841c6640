import { setTimeout as delay } from 'node:timers/promises';

/** Injectable time, so that tests need not really wait. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Math.round(performance.timeOrigin + performance.now()),
  sleep: (ms, signal) => delay(ms, undefined, { signal }),
};
