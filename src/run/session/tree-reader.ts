import { isDeepStrictEqual } from 'node:util';
import { ExplainedError } from '../../common/errors.ts';
import type { App, Device, Idleness } from '../../device/device.ts';
import type { Profile } from '../../events/profile.ts';
import { coveredWindows } from '../../screen/tree/covered.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { parseScreen } from '../../screen/tree/parse.ts';
import { dismissErrorDialog, type ErrorDialogContext } from './error-dialog.ts';
import { NoUiTreeError, throwOnIncident } from './errors.ts';
import { HangCheck, type HangCheckParts } from './hang-check.ts';
import { hasToast } from './last-toast.ts';
import { ScreenHistory } from './screen-history.ts';

const RETRY_INTERVAL_MS = 150;
/** An older tree is not used to aim a touch, or paired with a picture. */
export const TREE_MAX_AGE_MS = 400;
/** An app that was idle is likely to be so again within this time, and a read before that would have to be repeated. */
export const IDLE_WAIT_MS = 100;

/** A tree, and how long it has been unchanged. `screen` is the same object for as long as the tree is. */
export interface TreeRead {
  xml: string;
  screen: Screen;
  /** When this tree was first returned, or the time of a later input. */
  unchangedSince: number;
  /** When the latest read of this tree began, and when it returned. */
  requestedAt: number;
  returnedAt: number;
  /** The device's count of changes, if it said that the app is idle. While the count stays, so does the tree. */
  idleCount?: number;
}

/** A wait before a read. A device that can tell ends it as soon as the app is idle. */
export interface Pause {
  ms: number;
  /** The app must also have done something since the last read. */
  needsChange?: boolean;
}

export interface TreeReaderParts extends ErrorDialogContext, Pick<HangCheckParts, 'warn'> {
  device: Pick<Device, 'readTree' | 'awaitIdle' | 'readForeground' | 'perform'>;
  app: App;
  /** The size is that of the device's natural orientation. */
  profile: Pick<Profile, 'width' | 'height' | 'density'>;
}

/** Reads and parses the UI tree. It throws if the app has crashed, and dismisses other apps' error dialogs. */
export class TreeReader {
  readonly history = new ScreenHistory();
  readonly #parts: TreeReaderParts;
  readonly #hangs: HangCheck;
  readonly #toasts = new Set<string>();
  #latest?: TreeRead;
  /** Unlike `#latest`, it outlasts a read that returns no tree. */
  #previous?: Screen;
  #latestOfApp?: Screen;
  #parseError?: string;
  #idleness?: Idleness;

  constructor(parts: TreeReaderParts) {
    this.#parts = parts;
    this.#hangs = new HangCheck(parts);
  }

  get latest(): TreeRead | undefined {
    return this.#latest;
  }

  /** The last screen that had the app in front. */
  get latestOfApp(): Screen | undefined {
    return this.#latestOfApp;
  }

  get appReadsClock(): boolean {
    return this.#idleness?.readsClock === true;
  }

  /** Every toast seen since the last input. A short one is gone before a `wait` ends. */
  get recentToasts(): string[] {
    return [...this.#toasts];
  }

  /** The time for which the screen was unchanged before an input does not count after it. */
  recordInput(at: number): void {
    this.#toasts.clear();
    this.history.recordInput();
    this.#latest &&= { ...this.#latest, unchangedSince: at, idleCount: undefined };
  }

  /** Call this when the app's windows have all closed. */
  forgetWindows(): void {
    this.#previous = undefined;
  }

  /** The latest read if it is younger than `maxAgeMs`, else a new one. */
  async cached(maxAgeMs: number): Promise<TreeRead> {
    const latest = this.#latest;
    return latest && this.#parts.deadline.now() - latest.returnedAt < maxAgeMs ? latest : this.read();
  }

  /** Retries until the device returns a tree. */
  async read(pause?: Pause): Promise<TreeRead> {
    const { deadline, app } = this.#parts;
    for (let isFirst = true; ; isFirst = false) {
      deadline.check();
      const read = await this.readOnce(isFirst ? pause : undefined);
      if (read) return read;
      await throwOnIncident(app, deadline.signal);
      if (this.#hangs.isOver) throw new NoUiTreeError(this.#parseError);
      await deadline.sleep(RETRY_INTERVAL_MS);
    }
  }

  async readOnce(pause?: Pause): Promise<TreeRead | undefined> {
    const { device, deadline } = this.#parts;
    const idleCount = await this.#wait(pause);
    const requestedAt = deadline.now();
    const isKnown = idleCount !== undefined && idleCount === this.#latest?.idleCount;
    const xml = isKnown ? this.#latest?.xml : await device.readTree(deadline.signal);
    // The server drops a toast by itself, with no part of the app running.
    const times = { requestedAt, returnedAt: deadline.now(), idleCount: hasToast(xml) ? undefined : idleCount };
    if (this.#latest && xml === this.#latest.xml) {
      this.#latest = { ...this.#latest, ...times };
    } else {
      const screen = xml === undefined ? undefined : await this.#toScreen(xml);
      this.#latest = xml && screen ? { xml, screen, unchangedSince: times.returnedAt, ...times } : undefined;
    }
    await this.#recordLatest(requestedAt);
    return this.#latest;
  }

  async #recordLatest(requestedAt: number): Promise<void> {
    const { packageName } = this.#parts;
    if (this.#latest) this.history.observe(this.#latest.screen, this.#latest.returnedAt);
    for (const toast of this.#latest?.screen.toasts ?? []) this.#toasts.add(toast);
    const isOfApp = this.#latest?.screen.top.packageName === packageName;
    if (isOfApp) this.#latestOfApp = this.#latest?.screen;
    if (this.#latest) this.#hangs.recordTree({ isOfApp });
    else await this.#hangs.recordNoTree(requestedAt, { wasShowing: this.#previous?.top.packageName === packageName });
  }

  /** Gives the device's count of changes, if it says that the app is idle. */
  async #wait({ ms, needsChange }: Pause = { ms: 0 }): Promise<number | undefined> {
    const { device, deadline } = this.#parts;
    if (!device.awaitIdle) {
      if (ms > 0) await deadline.sleep(ms);
      return undefined;
    }
    const after = needsChange ? this.#idleness?.changes : undefined;
    const maxMs = this.#latest?.idleCount === undefined ? ms : Math.max(ms, IDLE_WAIT_MS);
    this.#idleness = await device.awaitIdle({ maxMs, after }, deadline.signal);
    return this.#idleness.isIdle ? this.#idleness.changes : undefined;
  }

  /** A hung app's window is left out of the tree, and another package's edge handle or bubble then looks like the top one. */
  #isOnlyOverlay({ top }: Screen): boolean {
    const setAside = this.#previous?.systemBars ?? [];
    return (
      top.packageName !== this.#parts.packageName && setAside.some((bounds) => isDeepStrictEqual(bounds, top.bounds))
    );
  }

  /** Undefined if the tree must be read again. */
  async #toScreen(xml: string): Promise<Screen | undefined> {
    const { device, app, deadline, packageName } = this.#parts;
    const { width, height, density } = this.#parts.profile;
    const isRotated = /<hierarchy[^>]* rotation="[13]"/.test(xml);
    let screen: Screen;
    try {
      screen = parseScreen(xml, { display: isRotated ? { width: height, height: width } : { width, height }, density });
    } catch (error) {
      if (!(error instanceof ExplainedError)) throw error;
      this.#parseError = error.message;
      return undefined;
    }
    if (this.#isOnlyOverlay(screen)) return undefined;
    // A crash takes the app off the screen, and there is no use in waiting for its elements then.
    if (screen.top.packageName !== packageName) await throwOnIncident(app, deadline.signal);
    const hasSystemWindow = screen.windows.some((window) => window.packageName === 'android');
    const dialog = hasSystemWindow && (await device.readForeground(deadline.signal)).errorDialog;
    if (dialog && (await dismissErrorDialog(dialog, screen, this.#parts))) return undefined;
    this.#previous = { ...screen, covered: coveredWindows(screen, this.#previous, packageName) };
    return this.#previous;
  }
}
