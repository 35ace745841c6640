import type { Picture } from '../image/picture.ts';
import type { Services } from './services.ts';

export interface Configuration {
  locale: string;
  timeZone: string;
  width: number;
  height: number;
  density: number;
  night: boolean;
  fontScale: number;
  /** Quarter turns, 0 to 3. */
  rotation: number;
}

export interface InstalledPackage {
  packageName: string;
  versionCode?: number;
  /** Full class names of the activities with MAIN and LAUNCHER. */
  launchers: string[];
  instrumentations: { className: string; targetPackage: string }[];
  requestedPermissions: string[];
}

export interface StartRequest {
  packageName?: string;
  className?: string;
  action?: string;
  data?: string;
  extras?: { name: string; type: 'string' | 'boolean' | 'int'; value: string }[];
}

export interface PostedNotification {
  packageName: string;
  tag: string;
  id: number;
  flags: number;
  importance: number;
  /** By the names of their extras, such as `android.title`. */
  texts: Record<string, string>;
}

export type StartResult =
  | { outcome: 'cold' | 'warm' | 'hot'; packageName: string; className: string }
  | { outcome: 'no-such-class' | 'unresolved' };

export interface SystemState {
  processes: { packageName: string; pid: number }[];
  /** Absent while the home screen shows. */
  resumed?: { packageName: string; className: string };
  /** The running app's activities, in front or not, bottom first. */
  task?: { packageName: string; className: string }[];
  /** How many windows of activities and dialogs show. */
  appWindows?: number;
  /** Milliseconds since the last accessibility event. */
  quietMs: number;
  /** Quarter turns. It differs from the configuration's while an activity requests an orientation. */
  rotation?: number;
  keyboard?: { enabled: boolean; shown: boolean };
}

export interface LogEntry {
  buffer: 'main' | 'system' | 'crash' | 'events';
  level: 'V' | 'D' | 'I' | 'W' | 'E' | 'F';
  pid: number;
  tag: string;
  /** May hold several lines. */
  message: string;
}

/** A request that the framework refused. For an install, `code` is the `INSTALL_…` code. */
export class FrameworkError extends Error {
  readonly code?: string;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }
}

/** The Android framework on a JVM, as the adb side sees it. */
export interface Framework {
  /** Running activities are reconfigured, as on a device. */
  configure(configuration: Configuration): Promise<void>;
  /** Sets the date and time that apps read, in milliseconds since the epoch. It runs on from there. */
  setClock(time: number): Promise<void>;
  /** The base APK and any splits, which may be deleted afterwards. Replacing a package stops it and keeps its data. */
  install(apks: string[]): Promise<InstalledPackage>;
  uninstall(packageName: string): Promise<void>;
  /** Stops the app, drops its data and revokes its permissions. */
  clearData(packageName: string): Promise<void>;
  forceStop(packageName: string): Promise<void>;
  /** Ends the process and keeps its task. It does nothing to an app that shows, or has a foreground service. */
  killInBackground?(packageName: string): Promise<void>;
  notifications?(): Promise<PostedNotification[]>;
  setShadeOpen?(open: boolean): Promise<void>;
  setPermission(packageName: string, permission: string, granted: boolean): Promise<void>;
  /** While `user-fixed` is set, a request for the permission is answered without a dialog. */
  setPermissionFlag?(packageName: string, permission: string, flag: string, isSet: boolean): Promise<void>;
  /** As the permission dialog has left them. A flag is written as `android.permission.CAMERA user-set`. */
  permissions?(packageName: string): Promise<{ granted: string[]; flags: string[] }>;
  /** The app's own languages, as tags. With none it follows the device. */
  setAppLocales?(packageName: string, locales: string[]): Promise<void>;
  /** Resolves once the activity has drawn, or has crashed. Starting a running app's launcher resumes its task. */
  startActivity(request: StartRequest): Promise<StartResult>;
  state(): Promise<SystemState>;
  /** One finger, from down to up. A tap is a gesture of no length and no time. */
  gesture(from: { x: number; y: number }, to: { x: number; y: number }, ms: number): Promise<void>;
  key(code: number): Promise<void>;
  /** Disabling the soft keyboard also closes it. */
  setKeyboardEnabled?(enabled: boolean): Promise<void>;
  /** Types ASCII as key events. */
  typeKeys(text: string): Promise<void>;
  /** Waits up to `maxMs` until the app has nothing to do, and its count of changes is another than `after`. */
  awaitIdle?(wait: {
    maxMs: number;
    after?: number;
  }): Promise<{ changes: number; isIdle: boolean; readsClock: boolean }>;
  screenshot(): Promise<Picture>;
  /** The active window as `uiautomator dump` writes it, or undefined when there is none. */
  dumpTree(): Promise<string | undefined>;
  /** Starts an installed instrumentation. `ended` resolves when it dies or is force-stopped. */
  instrument(packageName: string, className: string): Promise<{ ended: Promise<void> }>;
  /** The loopback port of this machine behind a port of the device, while something listens there. */
  hostPort(devicePort: number): Promise<number | undefined>;
  readonly services?: Services;
  /** Resolves, with the reason, when the JVM has ended. */
  readonly ended: Promise<string>;
  close(): Promise<void>;
}
