import type { Host } from '../common/host.ts';
import type { Endpoint } from '../device/adb/adb.ts';
import type { Notify } from '../device/device.ts';
import type { AppNeeds } from './compatibility.ts';

/** A device that is booted, set up and ours until it is released. */
export interface Lease {
  kind: 'emulator' | 'attached' | 'embedded';
  endpoint: Endpoint;
  /** Where another adb server can connect to it, if that was asked for. */
  adbdPort?: number;
  /** Resolves, with the reason, if a device that we started stops by itself. */
  ended?: Promise<string>;
  /** Harmless to call twice. It never rejects, and it has its own time budget, so it works after Ctrl-C. */
  release(): Promise<void>;
}

export interface LeaseContext extends Host {
  notify: Notify;
  /** What the device will be asked to run, for the checks before boot. */
  apk?: AppNeeds;
  /** Has the embedded device also answer as adbd on this port (0 for a free one). */
  adbdPort?: number;
  /** Called before a container is started, so that a post step can remove it whatever happens. */
  onContainer?: (name: string) => void;
}
