import type { Host } from '../common/host.ts';
import type { Notify } from '../device/device.ts';

export interface Endpoint {
  host: string;
  port: number;
  serial: string;
}

/** A device that is booted, set up and ours until it is released. */
export interface Lease {
  kind: 'emulator' | 'attached' | 'embedded';
  endpoint: Endpoint;
  /** Harmless to call twice. It never rejects, and it has its own time budget, so it works after Ctrl-C. */
  release(): Promise<void>;
}

export interface LeaseContext extends Host {
  notify: Notify;
  /** What the device will be asked to run, for the checks before boot. */
  apk?: { packageName: string; minSdk: number; abis: string[] };
  /** Called before a container is started, so that a post step can remove it whatever happens. */
  onContainer?: (name: string) => void;
}
