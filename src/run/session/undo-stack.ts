/** Enough for a change of locale, which can restart the system. */
const TIMEOUT_MS = 300_000;
const AFTER_INTERRUPT_MS = 5000;

export interface CleanupLimits {
  timeoutMs: number;
  afterInterruptMs: number;
}

const DEFAULT_LIMITS: CleanupLimits = { timeoutMs: TIMEOUT_MS, afterInterruptMs: AFTER_INTERRUPT_MS };

/** Runs cleanup with a time limit of its own. Ctrl-C, before or during it, shortens the limit but does not skip it. */
export async function withCleanupSignal<T>(
  interrupt: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
  { timeoutMs, afterInterruptMs }: CleanupLimits = DEFAULT_LIMITS,
): Promise<T> {
  const controller = new AbortController();
  const timers = [setTimeout(() => controller.abort(), timeoutMs)];
  const shorten = (): void => void timers.push(setTimeout(() => controller.abort(), afterInterruptMs));
  if (interrupt.aborted) shorten();
  else interrupt.addEventListener('abort', shorten, { once: true });
  try {
    return await work(controller.signal);
  } finally {
    interrupt.removeEventListener('abort', shorten);
    for (const timer of timers) clearTimeout(timer);
  }
}

type Undo = (signal: AbortSignal) => Promise<void>;

/** How to restore what a session has changed on the device. */
export class UndoStack {
  readonly #interrupt: AbortSignal;
  readonly #limits?: CleanupLimits;
  readonly #entries: { subject: string; undo: Undo }[] = [];

  constructor(interrupt: AbortSignal, limits?: CleanupLimits) {
    this.#interrupt = interrupt;
    this.#limits = limits;
  }

  /**
   * Call this before making the change, which may fail halfway. Only the first undo for a subject (such as
   * "orientation") is kept, since that one restores the original state.
   */
  register(subject: string, undo: Undo): void {
    if (!this.#entries.some((entry) => entry.subject === subject)) this.#entries.push({ subject, undo });
  }

  /** Runs every undo once, the latest first, each with its own time limit. Returns the errors of those that failed. */
  async unwind(): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const { undo } of this.#entries.splice(0).reverse()) {
      await withCleanupSignal(this.#interrupt, undo, this.#limits).catch((error: unknown) => errors.push(error));
    }
    return errors;
  }
}
