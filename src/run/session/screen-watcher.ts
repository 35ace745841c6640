import { isDeepStrictEqual } from 'node:util';
import type { Capture } from '../../baseline/checkpoint.ts';
import type { Input } from '../../device/device.ts';
import { contentsOf } from '../../screen/layout/list-position.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { ScreenCapturer, type ScreenCapturerParts } from './screen-capturer.ts';
import type { ScreenHistory } from './screen-history.ts';
import { IDLE_WAIT_MS, TREE_MAX_AGE_MS, type TreeRead, TreeReader, type TreeReaderParts } from './tree-reader.ts';

/** A screen is stable when two reads this far apart agree. */
const STABLE_MS = 60;
/** How long to wait for a screen that keeps changing, such as one with a timer. */
const UNSTABLE_TIMEOUT_MS = 2000;
/** On a busy machine that time can pass in one read, which shows nothing about stability. */
const UNSTABLE_MIN_READS = 4;
/** How long the app may take to begin reacting before its old screen counts as the new one. */
const REACTION_TIMEOUT_MS = 1000;
const REACTION_INTERVAL_MS = 20;
const POLL_INTERVAL_MS = 150;
const WATCH_INTERVAL_MS = 1000;
/** A stable screen that was read this recently is not read again. */
const STABLE_MAX_AGE_MS = 100;
/** A wait takes a picture for a crash report only if this much of it is left, and gives that picture no longer. */
const IDLE_PICTURE_MS = 1000;
/** A step's picture may be one this old, if the tree is the same. */
const PICTURE_MAX_AGE_MS = 1000;

/** How long a screen must be unchanged. A function is asked again after each read. */
type Rest = number | (() => number | undefined);

export type ScreenWatcherParts = TreeReaderParts & ScreenCapturerParts;

/** An idle app's tree stays as it is for any rest. */
function unchangedMsOf({ idleCount, requestedAt, unchangedSince }: TreeRead): number {
  return idleCount === undefined ? requestedAt - unchangedSince : Number.POSITIVE_INFINITY;
}

/** Sends inputs, and waits for the screen to become stable. */
export class ScreenWatcher {
  readonly capturer: ScreenCapturer;
  readonly #parts: ScreenWatcherParts;
  readonly #reader: TreeReader;
  #lastInput?: Input;
  #lastInputAt = Number.NEGATIVE_INFINITY;
  #beforeInput?: Screen;
  /** When the waits since the last input would have ended, had the app not been known to be idle. */
  #skippedUntil = Number.NEGATIVE_INFINITY;

  constructor(parts: ScreenWatcherParts) {
    this.#parts = parts;
    this.#reader = new TreeReader(parts);
    this.capturer = new ScreenCapturer(parts, this.#reader);
  }

  /** The screen as last read, without asking the device. */
  get latest(): Screen | undefined {
    return this.#reader.latest?.screen;
  }

  get latestOfApp(): Screen | undefined {
    return this.#reader.latestOfApp;
  }

  get recentToasts(): string[] {
    return this.#reader.recentToasts;
  }

  get history(): ScreenHistory {
    return this.#reader.history;
  }

  /** For how long the tree is known to be unchanged. */
  get unchangedMs(): number {
    const read = this.#reader.latest;
    return read ? unchangedMsOf(read) : 0;
  }

  get lastInputAt(): number {
    return this.#lastInputAt;
  }

  /** Whether the last touch, key or text has changed nothing so far. A scroll is left out: at an end it never does. */
  get awaitsReaction(): boolean {
    const [before, now] = [this.#beforeInput, this.latest];
    return before !== undefined && now !== undefined && contentsOf(before.top) === contentsOf(now.top);
  }

  /** Call this when the app's windows have all closed. */
  forgetWindows(): void {
    this.#reader.forgetWindows();
  }

  /** The screen as last read, or read again if that is too old to aim a touch with. */
  async recent(): Promise<Screen> {
    return (await this.#reader.cached(TREE_MAX_AGE_MS)).screen;
  }

  /** The screen once it has been unchanged for `rest`, or as it is if it keeps changing. */
  async waitForStable(rest?: Rest): Promise<Screen> {
    const { device, deadline } = this.#parts;
    const stableMs = (): number => (typeof rest === 'function' ? rest() : rest) ?? STABLE_MS;
    const giveUpAt = deadline.now() + UNSTABLE_TIMEOUT_MS + stableMs();
    // A step may have changed the device's state since it last said that the app is idle.
    let read = await this.#reader.cached(device.awaitIdle && stableMs() > STABLE_MS ? 0 : STABLE_MAX_AGE_MS);
    for (let reads = 1; unchangedMsOf(read) < stableMs(); reads += 1) {
      if (reads >= UNSTABLE_MIN_READS && deadline.now() >= giveUpAt) break;
      const remainingMs = read.unchangedSince + stableMs() - deadline.now();
      read = await this.#reader.read({ ms: Math.min(Math.max(remainingMs, 1), POLL_INTERVAL_MS) });
    }
    if (read.idleCount !== undefined)
      this.#skippedUntil = Math.max(this.#skippedUntil, read.unchangedSince + stableMs());
    return read.screen;
  }

  /** Evaluates each new stable screen until a value is final or the time is up, and returns the last value. */
  async poll<Value>(
    evaluate: (screen: Screen) => Value | Promise<Value>,
    isFinal: (value: Value) => boolean,
    /** With `always`, an unchanged screen is evaluated again, for a value that depends on more than the tree. */
    limits: { ms: number; stableMs?: Rest; always?: boolean },
  ): Promise<Value> {
    const { deadline } = this.#parts;
    const giveUpAt = deadline.now() + limits.ms;
    // What comes soon is not held up by a picture, unless there is none at all.
    const timeLeftOf = this.#pauses(giveUpAt, this.capturer.lastScreen.kept ? deadline.now() + IDLE_PICTURE_MS : 0);
    let last: { screen: Screen; value: Value } | undefined;
    for (;;) {
      const screen = await this.waitForStable(limits.stableMs);
      if (last?.screen !== screen || limits.always) last = { screen, value: await evaluate(screen) };
      if (isFinal(last.value) || deadline.now() >= giveUpAt) return last.value;
      await this.#reader.read({ ms: await timeLeftOf(POLL_INTERVAL_MS), needsChange: true });
    }
  }

  /** What is left of each pause of a wait. The first from `pictureFrom` on that finds a new screen takes its picture. */
  #pauses(endsAt: number, pictureFrom = 0): (ms: number) => Promise<number> {
    const { deadline } = this.#parts;
    let hasTried = false;
    return async (ms) => {
      const [now, read] = [deadline.now(), this.#reader.latest];
      const isNew = read && now - read.returnedAt < TREE_MAX_AGE_MS && this.capturer.lastScreen.lacks(read.screen);
      if (hasTried || !isNew || now < pictureFrom || endsAt - now < IDLE_PICTURE_MS) return ms;
      hasTried = true;
      await this.capturer.keepPictureOf(read.screen, IDLE_PICTURE_MS);
      return Math.max(0, now + ms - deadline.now());
    };
  }

  /** The activity's name costs a request, and only a claim about a named screen needs it. */
  async withActivity(screen: Screen): Promise<Screen> {
    const { device, deadline } = this.#parts;
    return { ...screen, activity: (await device.readForeground(deadline.signal)).activity };
  }

  /** Waits for `ms`, reading the screen now and then so that no toast is missed. */
  async watch(ms: number, intervalMs = WATCH_INTERVAL_MS): Promise<void> {
    const { deadline } = this.#parts;
    const endsAt = deadline.now() + ms;
    const timeLeftOf = this.#pauses(endsAt);
    while (deadline.now() < endsAt) {
      await deadline.sleep(await timeLeftOf(Math.min(endsAt - deadline.now(), intervalMs)));
      await this.#reader.readOnce();
    }
  }

  /** The screen as it is now. It is given only while the app's main thread is free. */
  async read(): Promise<Screen> {
    return (await this.#reader.read()).screen;
  }

  /** Sends one input, never twice, and returns the stable screen after it. `more` follow it with no wait. */
  async perform(input: Input, ...more: Input[]): Promise<Screen> {
    const { device, deadline } = this.#parts;
    const before = this.latest;
    // So much sooner, the app could ignore the input, and Android could take the same touch for a double tap.
    const mustKeepPace = this.#reader.appReadsClock || isDeepStrictEqual(input, this.#lastInput);
    const skippedMs = this.#skippedUntil - deadline.now();
    if (skippedMs > 0 && mustKeepPace) await deadline.sleep(skippedMs);
    for (const each of [input, ...more]) await device.perform(each, deadline.signal);
    const after = await this.waitForReaction();
    this.#lastInput = input;
    if (input.kind !== 'drag') this.#beforeInput = before;
    return after;
  }

  /** Call this right after doing anything to the device. It gives the app time to react, and waits for a stable screen. */
  async waitForReaction(): Promise<Screen> {
    const { device, deadline } = this.#parts;
    const before = this.latest;
    this.#beforeInput = undefined;
    this.#lastInputAt = deadline.now();
    const wasBusy = before !== undefined && this.#reader.latest?.idleCount === undefined;
    const idleWaitMs = device.awaitIdle && !wasBusy ? IDLE_WAIT_MS : undefined;
    this.#reader.recordInput(this.#lastInputAt);
    const giveUpAt = this.#lastInputAt + REACTION_TIMEOUT_MS;
    let read = await this.#reader.read({ ms: idleWaitMs ?? 0 });
    while (read.screen === before && read.idleCount === undefined && deadline.now() < giveUpAt) {
      read = await this.#reader.read({ ms: idleWaitMs ?? REACTION_INTERVAL_MS });
    }
    this.#skippedUntil = read.screen === before ? giveUpAt : this.#lastInputAt;
    return this.waitForStable();
  }

  /** The stable screen and its picture, both redacted. Without `keep`, a later capture overwrites the picture. */
  async capture({ keep = false } = {}): Promise<Capture> {
    return this.capturer.captureOf(await this.waitForStable(), { keep });
  }

  /** A capture that only illustrates a step. One that has just been taken of the same screen will do. */
  async recentCapture(): Promise<Capture> {
    const screen = await this.waitForStable();
    const since = Math.max(this.#lastInputAt, this.#parts.deadline.now() - PICTURE_MAX_AGE_MS);
    return this.capturer.lastScreen.keptOf(screen, since) ?? this.capturer.captureOf(screen);
  }
}
