import type { Bounds, Point } from '../common/geometry.ts';
import type { Message } from '../common/message.ts';
import type { Profile } from '../events/profile.ts';
import type { Picture } from '../image/picture.ts';

export type Input =
  | { kind: 'tap' | 'double_tap'; point: Point }
  | { kind: 'long_press'; point: Point; ms: number }
  /** A `drag` rests before the finger lifts, so a list moves by the stroke and no further. A `swipe` flings. */
  | { kind: 'drag' | 'swipe'; from: Point; to: Point }
  | { kind: 'key'; code: number }
  /** Replaces the contents of the field at these bounds, which the caller has focused. Any Unicode. */
  | { kind: 'text'; field: Bounds; text: string };

/** The app under test. */
export interface App {
  /** Acts as the launcher icon: resumes the app if it is running. */
  launch(signal: AbortSignal): Promise<void>;
  /** False when the app handles no such link. */
  openLink(url: string, signal: AbortSignal): Promise<boolean>;
  stop(signal: AbortSignal): Promise<void>;
  clearData(signal: AbortSignal): Promise<void>;
  /** `deny` refuses for good, so that no dialog is shown; `ask` leaves the choice to the dialog. */
  setPermission(permission: string, state: 'grant' | 'deny' | 'ask', signal: AbortSignal): Promise<void>;
  isRunning(signal: AbortSignal): Promise<boolean>;
  /** What went wrong with the app since the last call, from logcat. The first call only marks the start. */
  takeIncident(signal: AbortSignal): Promise<Incident | undefined>;
}

export interface Incident {
  /** `unsupported`: the device says that it lacks something the app needs. That is no fault of the app. */
  kind: 'crash' | 'anr' | 'unsupported';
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

/**
 * An Android device. Every method rejects with a `InfrastructureError` when the device fails (`DeviceLostError` when it is gone),
 * within a bounded time. Reads may be repeated inside; an input never is.
 */
export interface Device {
  readProfile(signal: AbortSignal): Promise<Profile>;
  /** A physical phone, on which nothing is wiped unasked. */
  isPhysical(signal: AbortSignal): Promise<boolean>;
  /** One APK, or a base and its splits. */
  install(apks: readonly string[], signal: AbortSignal): Promise<void>;
  /** Undefined when the package is not installed. */
  app(packageName: string, signal: AbortSignal): Promise<App | undefined>;
  /** Fresh XML of every window, in either dialect. Undefined while there is no window or no dump to be had. */
  readTree(signal: AbortSignal): Promise<string | undefined>;
  readForeground(signal: AbortSignal): Promise<Foreground>;
  /** `spent` is an earlier screenshot that may be drawn over: ten fresh megabytes cost more than the rest of a step. */
  screenshot(signal: AbortSignal, spent?: Picture): Promise<Picture>;
  perform(input: Input, signal: AbortSignal): Promise<void>;
  /** Sends no key unless a keyboard is showing. */
  hideKeyboard(signal: AbortSignal): Promise<void>;
  rotate(orientation: 'landscape' | 'portrait', signal: AbortSignal): Promise<void>;
  /** Applies and reads back a scenario's own locale or time zone. */
  localize(wish: { locale?: string; timeZone?: string }, signal: AbortSignal): Promise<void>;
  /** How many requests have gone to the adb server so far. */
  readonly requestCount: number;
  close(): Promise<void>;
}

/** Told of things that the user should know but that stop nothing, such as a restart of the UiAutomator2 server. */
export type Notify = (level: 'progress' | 'notice' | 'warning', message: Message) => void;
