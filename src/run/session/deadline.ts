import type { Host } from '../../common/host.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const TIDYING_MS = 5000;

/** For undoing what a scenario did, which gets a little time of its own after Ctrl-C. */
export function tidyingSignal({ signal }: Host): AbortSignal {
  return signal.aborted ? AbortSignal.timeout(TIDYING_MS) : signal;
}

/** The scenario's time ran out. */
export class TimeUp extends Error {}

/** A scenario's time budget: every wait and every device call goes through it. */
export class Deadline {
  readonly #host: Host;
  #endsAt = 0;
  #signal: AbortSignal;

  constructor(host: Host, seconds: number) {
    this.#host = host;
    this.#signal = this.#start(seconds * 1000);
  }

  /** The clock ends waits; this ends a call that hangs. */
  get signal(): AbortSignal {
    return this.#signal;
  }

  get expired(): boolean {
    return this.#signal.aborted || this.now() >= this.#endsAt;
  }

  now(): number {
    return this.#host.clock.now();
  }

  check(): void {
    this.#host.signal.throwIfAborted();
    if (this.expired) throw new TimeUp();
  }

  async sleep(ms: number): Promise<void> {
    if (ms > 0) await this.#host.clock.sleep(Math.max(0, Math.min(ms, this.#endsAt - this.now())), this.signal);
    this.check();
  }

  /** Does work that has its own limits and is not the app's time, such as asking a model. */
  async excluding<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.check();
    const left = this.#endsAt - this.now();
    try {
      return await work(this.#host.signal);
    } finally {
      this.#signal = this.#start(left);
    }
  }

  #start(ms: number): AbortSignal {
    this.#endsAt = this.now() + ms;
    const timer = new AbortController();
    setTimeout(() => timer.abort(), Math.min(ms, LONGEST_TIMER_MS)).unref();
    return AbortSignal.any([this.#host.signal, timer.signal]);
  }
}
