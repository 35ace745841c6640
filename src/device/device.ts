import type { AppStrings } from '../apk/app-strings.ts';
import type { Bounds, Point } from '../common/geometry.ts';
import type { Message } from '../common/message.ts';
import type { Profile } from '../events/profile.ts';
import type { Picture } from '../image/picture.ts';
import type { DeviceState } from './state/device-state.ts';

/** Moves the finger of a drag further before it lifts. */
export type MoveFinger = (point: Point) => Promise<void>;

export type Input =
  | { kind: 'tap' | 'double_tap'; point: Point }
  | { kind: 'long_press'; point: Point; ms: number }
  /** A `swipe` flings, and may be given its `ms`. A `carry` begins with a long press, which picks a thing up. */
  | { kind: 'swipe' | 'carry'; from: Point; to: Point; ms?: number; beforeLifting?: () => Promise<void> }
  /** It rests before lifting, so a list scrolls by exactly that distance. With `maxPiece` it is several short drags. */
  | { kind: 'drag'; from: Point; to: Point; maxPiece?: number; beforeLifting?: (moveTo: MoveFinger) => Promise<void> }
  | { kind: 'pinch'; fingers: readonly { from: Point; to: Point }[] }
  | { kind: 'key'; code: number }
  /** Replaces the contents of the field at these bounds, which the caller has focused. Any Unicode, unless `byKeys`.
   * With `atCursor` the keys are pressed and nothing is replaced. */
  | { kind: 'text'; field: Bounds; text: string; byKeys?: boolean; isEmpty?: boolean; atCursor?: boolean };

/** The app under test. */
export interface App {
  /** Like tapping the launcher icon: resumes the app if it is running. */
  launch(signal: AbortSignal, extras?: readonly IntentExtra[]): Promise<void>;
  /** False when the app handles no such link. */
  openLink(url: string, signal: AbortSignal): Promise<boolean>;
  stop(signal: AbortSignal): Promise<void>;
  /** Ends the process of an app in the background, and keeps its saved state. False if Android spares it. */
  kill(signal: AbortSignal): Promise<boolean>;
  clearData(signal: AbortSignal): Promise<void>;
  /** Whether a task holds one of its activities, in front or not. */
  hasActivities(signal: AbortSignal): Promise<boolean>;
  readNotifications(signal: AbortSignal): Promise<PostedNotification[]>;
  /** Its runtime permissions, by full name. */
  readPermissions(signal: AbortSignal): Promise<Map<string, PermissionState>>;
  /** `deny` is permanent, so no dialog is shown; `ask` lets the permission dialog appear. `all` is each that the app requests. */
  setPermission(permission: string, state: 'grant' | 'deny' | 'ask', signal: AbortSignal): Promise<void>;
  /** Sends a key that does nothing, without waiting for the answer. False, and nothing is sent, unless it is in front. */
  ping(signal: AbortSignal): Promise<boolean>;
  isRunning(signal: AbortSignal): Promise<boolean>;
  /** The app's first incident since the last call, from logcat. The first call only sets the starting point. */
  takeIncident(signal: AbortSignal): Promise<Incident | undefined>;
  /** Leaves the processes that have ended so far out of `readLog`. */
  markLog(signal: AbortSignal): Promise<void>;
  /** The last lines that the app's own processes logged. Empty if none has run. */
  readLog(signal: AbortSignal): Promise<string>;
}

/** With no `type` it is a string. */
export interface IntentExtra {
  label: string;
  value: string;
  type?: 'boolean' | 'int';
}

export interface PermissionState {
  isGranted: boolean;
  /** Such as `USER_SET` and `ONE_TIME`. */
  flags: string[];
}

export interface PostedNotification {
  key: string;
  /** Its title, text and the like. */
  texts: string[];
}

/** Replaces the app during a scenario. */
export interface Builds {
  /** What `Device.install` installed last. Empty if the app was on the device already. */
  readonly own: readonly string[];
  /** Undefined when the package is not installed. */
  versionOf(packageName: string, signal: AbortSignal): Promise<number | undefined>;
  /** Keeps the data of an app that is installed. */
  install(apks: readonly string[], signal: AbortSignal): Promise<void>;
  uninstall(packageName: string, signal: AbortSignal): Promise<void>;
  /** Puts the `own` build back, with no data, if anything was changed. `Device.getReady` does so too. */
  restore(signal: AbortSignal): Promise<void>;
}

export interface Incident {
  /**
   * Only `crash` and `anr` are the app's. `unsupported`: the device lacks a feature that the app needs. `killed`: the
   * system ended its process. `restarted`: Android restarted.
   */
  kind: 'crash' | 'anr' | 'unsupported' | 'killed' | 'restarted';
  summary: string;
  log: string;
}

export interface Foreground {
  packageName?: string;
  /** The resumed activity's class. */
  activity?: string;
  /** Set while the system's own not-responding or crash dialog has the focus. */
  errorDialog?: { kind: 'anr' | 'crash'; packageName: string };
}

export interface Idleness {
  /** The app has nothing running or scheduled, so its screen stays as it is until it gets an input. */
  isIdle: boolean;
  /** Grows with anything that may change the screen. */
  changes: number;
  /** The app has read a clock in the last seconds, so it may ignore an input that comes too soon. */
  readsClock: boolean;
}

/** Waits up to `maxMs` until the app is idle, and `changes` is another than `after`. */
export type AwaitIdle = (wait: { maxMs: number; after?: number }, signal: AbortSignal) => Promise<Idleness>;

/**
 * An Android device. When it fails, every method rejects within a bounded time with an `InfrastructureError`
 * (`DeviceLostError` if it disconnected). Reads may be retried internally; inputs never are.
 */
export interface Device {
  readProfile(signal: AbortSignal): Promise<Profile>;
  /** Whether it is a physical phone, where data is never wiped without being asked for. */
  isPhysical(signal: AbortSignal): Promise<boolean>;
  /**
   * Call this before each scenario. It waits out a restart of Android since the last call, and starts the UiAutomator2
   * server, which must be listening by the launch to see its toasts.
   */
  getReady(signal: AbortSignal): Promise<{ hasRestarted: boolean }>;
  /** One APK, or a base and its splits. */
  install(apks: readonly string[], signal: AbortSignal): Promise<void>;
  readonly builds: Builds;
  /** Undefined when the package is not installed. */
  app(packageName: string, signal: AbortSignal): Promise<App | undefined>;
  /** The app's strings in the language that it has now. Undefined when the package is not installed. */
  readStrings(packageName: string, signal: AbortSignal): Promise<AppStrings | undefined>;
  /** The current XML of every window, in either dialect. Undefined while there is no window or the dump fails. */
  readTree(signal: AbortSignal): Promise<string | undefined>;
  /** Only on a device that knows all of the app's threads and timers. On any other, one has to wait and see. */
  readonly awaitIdle?: AwaitIdle;
  readForeground(signal: AbortSignal): Promise<Foreground>;
  /** How many windows of activities and dialogs show, whether or not the tree holds them. */
  countAppWindows(signal: AbortSignal): Promise<number>;
  /** `reuseBuffer` is an earlier screenshot to overwrite: allocating 10 MB costs more than the rest of a step. */
  screenshot(signal: AbortSignal, reuseBuffer?: Picture): Promise<Picture>;
  perform(input: Input, signal: AbortSignal): Promise<void>;
  /** `none` if no soft keyboard is enabled. */
  readKeyboard(signal: AbortSignal): Promise<'shown' | 'hidden' | 'none'>;
  /** Lets the soft keyboard show when an app asks for it. `beforeChange` gets the function that undoes this. */
  allowKeyboard(
    beforeChange: (undo: (signal: AbortSignal) => Promise<void>) => void,
    signal: AbortSignal,
  ): Promise<void>;
  /** It returns before the notification shade has moved. */
  setShadeOpen(isOpen: boolean, signal: AbortSignal): Promise<void>;
  /** Sends no key unless a keyboard is showing. */
  hideKeyboard(signal: AbortSignal): Promise<void>;
  rotate(orientation: 'landscape' | 'portrait', signal: AbortSignal): Promise<void>;
  /** Applies and reads back a scenario's own locale or time zone. */
  localize(wanted: { locale?: string; timeZone?: string }, signal: AbortSignal): Promise<void>;
  /** The device's wall clock, in milliseconds since the epoch. */
  readClock(signal: AbortSignal): Promise<number>;
  /** Turns automatic time off, sets the wall clock and reads it back. It runs on from there. */
  setClock(time: number, signal: AbortSignal): Promise<void>;
  /** Changes nothing, and gives the function that undoes a later `setClock`. */
  saveClock(signal: AbortSignal): Promise<(signal: AbortSignal) => Promise<void>>;
  readonly state: DeviceState;
  /** How many requests have gone to the adb server so far. */
  readonly requestCount: number;
  close(): Promise<void>;
}

/** Reports non-fatal events to the user, such as a restart of the UiAutomator2 server. */
export type Notify = (level: 'progress' | 'notice' | 'warning', message: Message) => void;
