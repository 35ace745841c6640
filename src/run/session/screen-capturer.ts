import type { Capture } from '../../baseline/checkpoint.ts';
import type { Device } from '../../device/device.ts';
import type { Picture } from '../../image/picture.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { parseScreen } from '../../screen/tree/parse.ts';
import { LastScreen } from './last-screen.ts';
import { type Privacy, Redactor } from './redact.ts';
import { TREE_MAX_AGE_MS, type TreeReader, type TreeReaderParts } from './tree-reader.ts';

export interface ScreenCapturerParts extends Pick<TreeReaderParts, 'deadline' | 'packageName' | 'profile'> {
  device: Pick<Device, 'readTree' | 'screenshot' | 'countAppWindows'>;
  privacy: Privacy;
}

export interface PairedCapture {
  capture: Capture;
  /** The tree was the same before and after the picture. */
  isPaired: boolean;
  /** The device says that the app was idle from before the picture, and still is. */
  isIdle: boolean;
}

/** Takes pictures and hides their secrets. It does not wait for the screen. */
export class ScreenCapturer {
  readonly lastScreen: LastScreen;
  readonly #parts: ScreenCapturerParts;
  readonly #reader: TreeReader;
  readonly #redactor: Redactor;
  /** Two, so that one is free while the other is the last screen's. */
  #reuseBuffers: Picture[] = [];

  constructor(parts: ScreenCapturerParts, reader: TreeReader) {
    this.#parts = parts;
    this.#reader = reader;
    this.lastScreen = new LastScreen(parts.packageName, parts.privacy.secrets);
    this.#redactor = new Redactor(parts.privacy, parts.device);
  }

  /** A screen that has just been read, with its picture. Without `keep`, a later capture overwrites the picture. */
  async captureOf(screen: Screen, { keep = false } = {}): Promise<Capture> {
    const { device, deadline, privacy } = this.#parts;
    const free = this.#reuseBuffers.find((each) => !this.lastScreen.holds(each));
    const picture = await device.screenshot(deadline.signal, free);
    this.#reuseBuffers = [...this.#reuseBuffers.filter((each) => each !== free), ...(keep ? [] : [picture])];
    // A secret may have appeared or moved while the picture was taken.
    const later = privacy.secrets.isEmpty ? screen : (await this.#reader.read()).screen;
    const capture = await this.#redactor.redact({ screen, picture }, later, deadline.signal);
    this.lastScreen.keep(capture, deadline.now(), screen, later);
    return capture;
  }

  /** A picture to compare with a later one. It may show secrets, so it must not be saved. */
  rawPicture(): Promise<Picture> {
    return this.#parts.device.screenshot(this.#parts.deadline.signal);
  }

  /** A picture between two reads of the tree. */
  async capturePair({ showsSecrets = false } = {}): Promise<PairedCapture> {
    const { deadline } = this.#parts;
    const { screen, idleCount } = await this.#reader.cached(TREE_MAX_AGE_MS);
    const raw = { screen, picture: await this.rawPicture() };
    const later = await this.#reader.read();
    const capture = showsSecrets ? raw : await this.#redactor.redact(raw, later.screen, deadline.signal);
    if (!showsSecrets) this.lastScreen.keep(capture, deadline.now(), screen, later.screen);
    return {
      capture,
      isPaired: later.screen === screen,
      isIdle: idleCount !== undefined && idleCount === later.idleCount,
    };
  }

  /** A capture with no deadline but `signal`, as evidence of a failure. */
  async captureNow(signal: AbortSignal): Promise<Capture | undefined> {
    const { device, profile } = this.#parts;
    const picture = await device.screenshot(signal);
    const xml = await device.readTree(signal);
    if (xml === undefined) return undefined;
    const display = { width: picture.width, height: picture.height };
    const screen = parseScreen(xml, { display, density: profile.density });
    return this.#redactor.redact({ screen, picture }, this.#reader.latest?.screen ?? screen, signal);
  }

  /** Only for `lastScreen`. A failed screenshot is ignored, since a fault of the device shows again at the next read. */
  async keepPictureOf(screen: Screen, timeoutMs: number): Promise<void> {
    const { device, deadline } = this.#parts;
    const signal = AbortSignal.any([deadline.signal, AbortSignal.timeout(timeoutMs)]);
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
}
