import type { Clock } from '../../common/clock.ts';

/** The device's date and time: the host's, until it is set. */
export class WallClock {
  readonly #host: Clock;
  #offsetMs = 0;

  constructor(host: Clock) {
    this.#host = host;
  }

  now(): number {
    return this.#host.now() + this.#offsetMs;
  }

  /** The time is kept only once `apply` has given it to the framework, so a time that is read back is in effect. */
  async set(time: number, apply: (time: number) => Promise<void>): Promise<void> {
    const offsetMs = time - this.#host.now();
    await apply(time);
    this.#offsetMs = offsetMs;
  }
}
