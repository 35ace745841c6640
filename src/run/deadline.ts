import type { Host } from '../common/host.ts';

/** The scenario's time ran out. */
export class TimeUp extends Error {}

/** A scenario's time budget: every wait and every device call goes through it. */
export class Deadline {
  readonly signal: AbortSignal;
  readonly #host: Host;
  readonly #endsAt: number;
  readonly #timer: AbortSignal;

  constructor(host: Host, seconds: number) {
    this.#host = host;
    this.#endsAt = host.clock.now() + seconds * 1000;
    // The clock ends waits; the timer ends a call that hangs.
    this.#timer = AbortSignal.timeout(Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1));
    this.signal = AbortSignal.any([host.signal, this.#timer]);
  }

  get expired(): boolean {
    return this.#timer.aborted || this.now() >= this.#endsAt;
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
}
