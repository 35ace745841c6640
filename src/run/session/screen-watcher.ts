import type { Capture } from '../../baseline/checkpoint.ts';
import type { Device, Input } from '../../device/device.ts';
import type { Picture } from '../../image/picture.ts';
import { contentsOf } from '../../screen/layout/list-position.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { parseScreen } from '../../screen/tree/parse.ts';
import { LastScreen } from './last-screen.ts';
import { type Privacy, Redactor } from './redact.ts';
import type { ScreenHistory } from './screen-history.ts';
import { TreeReader, type TreeReaderParts } from './tree-reader.ts';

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
/** A touch is not aimed with a tree older than this. */
const TOUCH_MAX_AGE_MS = 400;
/** A wait takes a picture for a crash report only if this much of it is left, and gives that picture no longer. */
const IDLE_PICTURE_MS = 1000;
/** A step's picture may be one this old, if the tree is the same. */
const PICTURE_MAX_AGE_MS = 1000;

/** How long a screen must be unchanged. A function is asked again after each read. */
type Rest = number | (() => number | undefined);

export interface ScreenWatcherParts extends TreeReaderParts {
  device: Pick<Device, 'readTree' | 'awaitIdle' | 'readForeground' | 'perform' | 'screenshot' | 'countAppWindows'>;
  privacy: Privacy;
}

export interface PairedCapture {
  capture: Capture;
  /** The tree was the same before and after the picture. */
  isPaired: boolean;
  /** The device says that the app did nothing between those two reads. */
  wasIdle: boolean;
}

/** Reads and captures the screen, and waits for it to become stable. */
export class ScreenWatcher {
  readonly lastScreen: LastScreen;
  readonly #parts: ScreenWatcherParts;
  readonly #reader: TreeReader;
  readonly #redactor: Redactor;
  #lastInputAt = Number.NEGATIVE_INFINITY;
  #beforeInput?: Screen;
  /** When the rests since the last input would have ended, had the device not cut them short. */
  #restsEndAt = Number.NEGATIVE_INFINITY;
  /** Two, so that one is free while the other is the last screen's. */
  #reuseBuffers: Picture[] = [];

  constructor(parts: ScreenWatcherParts) {
    this.#parts = parts;
    this.lastScreen = new LastScreen(parts.packageName, parts.privacy.secrets);
    this.#reader = new TreeReader(parts);
    this.#redactor = new Redactor(parts.privacy, parts.device);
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
    return read ? read.unchangedUntil - read.unchangedSince : 0;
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
    return (await this.#reader.cached(TOUCH_MAX_AGE_MS)).screen;
  }

  /** The screen once it has been unchanged for `rest`, or as it is if it keeps changing. */
  async waitForStable(rest?: Rest): Promise<Screen> {
    const { device, deadline } = this.#parts;
    const stableMs = (): number => (typeof rest === 'function' ? rest() : rest) ?? STABLE_MS;
    const giveUpAt = deadline.now() + UNSTABLE_TIMEOUT_MS + stableMs();
    // A long rest is not taken on the device's earlier word, which may be of the tree alone, or from before a change of its state.
    let read = await this.#reader.cached(device.awaitIdle && stableMs() > STABLE_MS ? 0 : STABLE_MAX_AGE_MS);
    for (let reads = 1; read.unchangedUntil - read.unchangedSince < stableMs(); reads += 1) {
      if (reads >= UNSTABLE_MIN_READS && deadline.now() >= giveUpAt) break;
      const idleMs = Math.max(read.unchangedSince + stableMs() - deadline.now(), 1);
      read = await this.#reader.read({ ms: Math.min(idleMs, POLL_INTERVAL_MS), endsWhen: { idleMs } });
    }
    this.#restsEndAt = Math.max(this.#restsEndAt, Math.min(read.unchangedSince + stableMs(), read.unchangedUntil));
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
    const timeLeftOf = this.#pauses(giveUpAt, this.lastScreen.kept ? deadline.now() + IDLE_PICTURE_MS : 0);
    let last: { screen: Screen; value: Value } | undefined;
    for (;;) {
      const screen = await this.waitForStable(limits.stableMs);
      if (last?.screen !== screen || limits.always) last = { screen, value: await evaluate(screen) };
      if (isFinal(last.value) || deadline.now() >= giveUpAt) return last.value;
      await this.#reader.read({ ms: await timeLeftOf(POLL_INTERVAL_MS), endsWhen: 'changed' });
    }
  }

  /** Gives what is left of each pause of one wait. The first from `pictureFrom` on that finds a new screen is spent on its picture. */
  #pauses(endsAt: number, pictureFrom = 0): (ms: number) => Promise<number> {
    const { deadline } = this.#parts;
    let hasTried = false;
    return async (ms) => {
      const [now, read] = [deadline.now(), this.#reader.latest];
      const isNew = read && now - read.returnedAt < TOUCH_MAX_AGE_MS && this.lastScreen.lacks(read.screen);
      if (hasTried || !isNew || now < pictureFrom || endsAt - now < IDLE_PICTURE_MS) return ms;
      hasTried = true;
      await this.#keepPictureOf(read.screen);
      return Math.max(0, now + ms - deadline.now());
    };
  }

  /** A failed screenshot is ignored, since a fault of the device shows again at the next read. */
  async #keepPictureOf(screen: Screen): Promise<void> {
    const { device, deadline } = this.#parts;
    const signal = AbortSignal.any([deadline.signal, AbortSignal.timeout(IDLE_PICTURE_MS)]);
    const picture = await device.screenshot(signal).catch(() => undefined);
    const later = picture && (await this.#reader.readOnce())?.screen;
    if (!picture || !later) return;
    // On a copy, so that no checkpoint depends on whether this picture was taken.
    const capture = await this.#redactor
      .copy()
      .redact({ screen, picture }, later, signal)
      .catch(() => undefined);
    if (capture) this.lastScreen.keep(capture, deadline.now(), screen, later);
  }

  /** The activity's name costs a request, and only a claim about a named screen needs it. */
  async withActivity(screen: Screen): Promise<Screen> {
    const { device, deadline } = this.#parts;
    return { ...screen, activity: (await device.readForeground(deadline.signal)).activity };
  }

  /** Waits for `ms` after the last rest, reading the screen now and then so that no toast is missed. */
  async watch(ms: number, intervalMs = WATCH_INTERVAL_MS): Promise<void> {
    const { deadline } = this.#parts;
    if (ms <= 0) return;
    const endsAt = Math.max(deadline.now(), this.#restsEndAt) + ms;
    const timeLeftOf = this.#pauses(endsAt);
    while (deadline.now() < endsAt) {
      await deadline.sleep(await timeLeftOf(Math.min(endsAt - deadline.now(), intervalMs)));
      await this.#reader.readOnce();
    }
  }

  /** A new read. Only an app whose main thread is free can answer it. */
  async read(): Promise<Screen> {
    return (await this.#reader.read()).screen;
  }

  /** Sends one input, never twice, and returns the stable screen after it. `more` follow it with no wait. */
  async perform(input: Input, ...more: Input[]): Promise<Screen> {
    const before = this.latest;
    for (const each of [input, ...more]) await this.#parts.device.perform(each, this.#parts.deadline.signal);
    const after = await this.waitForReaction();
    if (input.kind !== 'drag') this.#beforeInput = before;
    return after;
  }

  /** Call this right after doing anything to the device. It gives the app time to react, and waits for a stable screen. */
  async waitForReaction(): Promise<Screen> {
    const { deadline } = this.#parts;
    const before = this.latest;
    this.#beforeInput = undefined;
    this.#lastInputAt = deadline.now();
    this.#restsEndAt = this.#lastInputAt;
    this.#reader.recordInput(this.#lastInputAt);
    const giveUpAt = this.#lastInputAt + REACTION_TIMEOUT_MS;
    // An app that was idle is likely to be so again soon, and a read before that would have to be repeated.
    const wasIdle = this.#reader.latest?.changes !== undefined;
    let read = await this.#reader.read({
      ms: wasIdle ? STABLE_MS : 0,
      endsWhen: { idleMs: STABLE_MS, treeOnly: true },
    });
    while (read.screen === before && Math.max(read.returnedAt, read.unchangedUntil) < giveUpAt) {
      read = await this.#reader.read({ ms: wasIdle ? STABLE_MS : REACTION_INTERVAL_MS, endsWhen: 'changed' });
    }
    return this.waitForStable();
  }

  /** The stable screen and its picture, both redacted. Without `keep`, the next capture overwrites the picture. */
  async capture({ keep = false } = {}): Promise<Capture> {
    const { device, deadline, privacy } = this.#parts;
    const screen = await this.waitForStable();
    const free = this.#reuseBuffers.find((each) => !this.lastScreen.holds(each));
    const picture = await device.screenshot(deadline.signal, free);
    this.#reuseBuffers = [...this.#reuseBuffers.filter((each) => each !== free), ...(keep ? [] : [picture])];
    // A secret may have appeared or moved while the picture was taken.
    const later = privacy.secrets.isEmpty ? screen : await this.read();
    const capture = await this.#redactor.redact({ screen, picture }, later, deadline.signal);
    this.lastScreen.keep(capture, deadline.now(), screen, later);
    return capture;
  }

  /** A capture that only illustrates a step. One that has just been taken of the same screen will do. */
  async recentCapture(): Promise<Capture> {
    const screen = await this.waitForStable();
    const since = Math.max(this.#lastInputAt, this.#parts.deadline.now() - PICTURE_MAX_AGE_MS);
    return this.lastScreen.keptOf(screen, since) ?? this.capture();
  }

  /** A picture to compare with a later one. It may show secrets, so it must not be saved. */
  rawPicture(): Promise<Picture> {
    return this.#parts.device.screenshot(this.#parts.deadline.signal);
  }

  /** A redacted capture with no waiting. */
  async capturePair({ showsSecrets = false } = {}): Promise<PairedCapture> {
    const { device, deadline, privacy } = this.#parts;
    const { screen, changes } = await this.#reader.cached(TOUCH_MAX_AGE_MS);
    const picture = await device.screenshot(deadline.signal);
    const { screen: later, changes: laterChanges } = await this.#reader.read();
    const capture =
      showsSecrets || privacy.secrets.isEmpty
        ? { screen, picture }
        : await this.#redactor.redact({ screen, picture }, later, deadline.signal);
    if (!showsSecrets) this.lastScreen.keep(capture, deadline.now(), screen, later);
    return { capture, isPaired: later === screen, wasIdle: changes !== undefined && changes === laterChanges };
  }

  /** A capture with no waiting and no deadline but `signal`, as evidence of a failure. */
  async captureNow(signal: AbortSignal): Promise<Capture | undefined> {
    const { device, profile } = this.#parts;
    const picture = await device.screenshot(signal);
    const xml = await device.readTree(signal);
    if (xml === undefined) return undefined;
    const display = { width: picture.width, height: picture.height };
    const screen = parseScreen(xml, { display, density: profile.density });
    return this.#redactor.redact({ screen, picture }, this.latest ?? screen, signal);
  }
}
