import type { Capture } from '../../baseline/checkpoint.ts';
import { ExplainedError } from '../../common/errors.ts';
import type { Size } from '../../common/geometry.ts';
import type { App, Device, Foreground, Input } from '../../device/device.ts';
import type { Picture } from '../../image/picture.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { parseScreen } from '../../screen/tree/parse.ts';
import type { Deadline } from './deadline.ts';
import { NoUiTreeError, throwOnIncident } from './errors.ts';
import { conceal, type Privacy } from './redact.ts';

/** Two looks this far apart that agree are a still screen. */
const STILL_MS = 60;
/** How long a screen that never rests, such as one with a timer, is waited for. */
const RESTLESS_MS = 2000;
/** On a busy machine that time can pass in one look, which shows nothing about rest. */
const RESTLESS_LOOKS = 4;
/** How long the app may take to begin reacting before its old screen counts as the new one. */
const REACTION_MS = 1000;
const BETWEEN_LOOKS_MS = 40;
const BETWEEN_POLLS_MS = 150;
const BETWEEN_GLANCES_MS = 1000;
/** A still screen seen this recently is not read again. */
const FRESH_MS = 100;
/** A touch is not aimed by a look older than this. */
const RECENT_MS = 400;
const BLIND_MS = 15_000;

interface Look {
  xml: string;
  screen: Screen;
  /** When this tree first came back, and when the latest read that agreed with it began. */
  since: number;
  confirmedAt: number;
  returnedAt: number;
}

export interface ObserverParts {
  device: Device;
  app: App;
  packageName: string;
  /** In the device's natural orientation. */
  display: Size;
  density: number;
  deadline: Deadline;
  privacy: Privacy;
  /** Deals with a system error dialog. True if the screen must be read again. */
  onErrorDialog(dialog: NonNullable<Foreground['errorDialog']>, screen: Screen): Promise<boolean>;
}

/** The runner's eyes: it reads the screen, and knows when the screen has come to rest. */
export class Observer {
  /** Every toast seen since the last input. A short one is gone before a `wait` ends. */
  readonly toasts = new Set<string>();
  lastInputAt = Number.NEGATIVE_INFINITY;
  readonly #parts: ObserverParts;
  #look?: Look;
  #unreadable?: string;
  #spent?: Picture;

  constructor(parts: ObserverParts) {
    this.#parts = parts;
  }

  /** The screen as last seen, without asking the device. */
  get latest(): Screen | undefined {
    return this.#look?.screen;
  }

  /** The screen as last seen, or read again if that was a while ago. */
  async recent(): Promise<Screen> {
    return (await this.#lookWithin(RECENT_MS)).screen;
  }

  /** The screen once it has been unchanged for `quietMs`, or as it is if it never rests. */
  async still(quietMs = STILL_MS): Promise<Screen> {
    const { deadline } = this.#parts;
    const giveUpAt = deadline.now() + RESTLESS_MS + quietMs;
    let look = await this.#lookWithin(FRESH_MS);
    for (let looks = 1; look.confirmedAt - look.since < quietMs; looks += 1) {
      if (looks >= RESTLESS_LOOKS && deadline.now() >= giveUpAt) break;
      const missing = look.since + quietMs - deadline.now();
      await deadline.sleep(Math.min(Math.max(missing, 1), BETWEEN_POLLS_MS));
      look = await this.#read();
    }
    return look.screen;
  }

  /** Asks still screens until an answer is final or the time is up, and gives the last answer. */
  async poll<Answer>(
    ask: (screen: Screen) => Answer | Promise<Answer>,
    isFinal: (answer: Answer) => boolean,
    limits: { ms: number; quietMs?: number },
  ): Promise<Answer> {
    const { deadline } = this.#parts;
    const giveUpAt = deadline.now() + limits.ms;
    let asked: { screen: Screen; answer: Answer } | undefined;
    for (;;) {
      const screen = await this.still(limits.quietMs);
      if (asked?.screen !== screen) asked = { screen, answer: await ask(screen) };
      if (isFinal(asked.answer) || deadline.now() >= giveUpAt) return asked.answer;
      await deadline.sleep(BETWEEN_POLLS_MS);
    }
  }

  /** The activity's name costs a request, and only a claim about a named screen has a use for it. */
  async withActivity(screen: Screen): Promise<Screen> {
    const { device, deadline } = this.#parts;
    return { ...screen, activity: (await device.readForeground(deadline.signal)).activity };
  }

  /** Lets the time pass, with a look now and then so that no toast comes and goes unseen. */
  async watch(ms: number): Promise<void> {
    const { deadline } = this.#parts;
    const endsAt = deadline.now() + ms;
    while (deadline.now() < endsAt) {
      await deadline.sleep(Math.min(endsAt - deadline.now(), BETWEEN_GLANCES_MS));
      await this.#tryToRead();
    }
  }

  /** Sends one input, once, and waits for what comes of it. */
  perform(input: Input): Promise<Screen> {
    return this.after(() => this.#parts.device.perform(input, this.#parts.deadline.signal));
  }

  /** Does something to the device, gives the app a moment to react, and waits for a still screen. */
  async after(act: () => Promise<unknown>): Promise<Screen> {
    const { deadline } = this.#parts;
    const old = this.#look;
    await act();
    this.lastInputAt = deadline.now();
    this.toasts.clear();
    // However long the old screen had been still, that says nothing about the time since the input.
    if (old) old.since = this.lastInputAt;
    while ((await this.#read()) === old && deadline.now() - this.lastInputAt < REACTION_MS) {
      await deadline.sleep(BETWEEN_LOOKS_MS);
    }
    return this.still();
  }

  /** The still screen and its picture, with every secret taken out of both. Unless kept, the next one draws over it. */
  async capture({ keep = false } = {}): Promise<Capture> {
    const { device, deadline, privacy } = this.#parts;
    const screen = await this.still();
    const picture = await device.screenshot(deadline.signal, this.#spent);
    this.#spent = keep ? undefined : picture;
    if (privacy.secrets.isEmpty) return { screen, picture };
    // A secret may have appeared or moved while the picture was taken.
    return conceal({ screen, picture }, (await this.#read()).screen, privacy);
  }

  /** A capture with no waiting and no deadline but `signal`, for evidence of what has gone wrong. */
  async glimpse(signal: AbortSignal): Promise<Capture | undefined> {
    const { device, density, privacy } = this.#parts;
    const picture = await device.screenshot(signal);
    const xml = await device.readTree(signal);
    if (xml === undefined) return undefined;
    const screen = parseScreen(xml, { display: { width: picture.width, height: picture.height }, density });
    return conceal({ screen, picture }, this.latest ?? screen, privacy);
  }

  async #lookWithin(ms: number): Promise<Look> {
    return this.#look && this.#parts.deadline.now() - this.#look.returnedAt < ms ? this.#look : this.#read();
  }

  async #read(): Promise<Look> {
    const { deadline, app } = this.#parts;
    const giveUpAt = deadline.now() + BLIND_MS;
    for (;;) {
      deadline.check();
      const look = await this.#tryToRead();
      if (look) return look;
      await throwOnIncident(app, deadline.signal);
      if (deadline.now() >= giveUpAt) throw new NoUiTreeError(this.#unreadable);
      await deadline.sleep(BETWEEN_POLLS_MS);
    }
  }

  async #tryToRead(): Promise<Look | undefined> {
    const { device, deadline } = this.#parts;
    const askedAt = deadline.now();
    const xml = await device.readTree(deadline.signal);
    const returnedAt = deadline.now();
    if (this.#look && xml === this.#look.xml) {
      this.#look.confirmedAt = askedAt;
      this.#look.returnedAt = returnedAt;
    } else {
      const screen = xml === undefined ? undefined : await this.#interpret(xml);
      this.#look = xml && screen ? { xml, screen, since: returnedAt, confirmedAt: askedAt, returnedAt } : undefined;
    }
    for (const toast of this.#look?.screen.toasts ?? []) this.toasts.add(toast);
    return this.#look;
  }

  async #interpret(xml: string): Promise<Screen | undefined> {
    const { device, app, deadline, display, density, packageName } = this.#parts;
    const sideways = /<hierarchy[^>]* rotation="[13]"/.test(xml);
    let screen: Screen;
    try {
      screen = parseScreen(xml, {
        display: sideways ? { width: display.height, height: display.width } : display,
        density,
      });
    } catch (error) {
      if (!(error instanceof ExplainedError)) throw error;
      this.#unreadable = error.message;
      return undefined;
    }
    // A crash takes the app off the screen, and there is no use in waiting for its elements then.
    if (screen.top.packageName !== packageName) await throwOnIncident(app, deadline.signal);
    const hasSystemWindow = screen.windows.some((window) => window.packageName === 'android');
    const dialog = hasSystemWindow && (await device.readForeground(deadline.signal)).errorDialog;
    return dialog && (await this.#parts.onErrorDialog(dialog, screen)) ? undefined : screen;
  }
}
