import { isDeepStrictEqual } from 'node:util';
import type { ApkSet } from '../apk/resolve.ts';
import type { RunContext } from '../run/context.ts';
import type { DeviceStarter, TestDevice } from '../run/scenario/device-setup.ts';
import type { DeviceSettings } from '../settings/device.ts';
import { stampOf } from './stamp.ts';

/** The APK's files, and their stamp when they were installed. */
export interface InstalledBuild {
  paths: readonly string[];
  stamp: string;
}

/** A device that stays up between runs, with the latest APK installed. */
export class HeldDevice {
  readonly #start: DeviceStarter;
  #held?: { testDevice: TestDevice; settings: DeviceSettings; installed?: string };
  /** The build that was installed last, on this device or on one that was lost. */
  build?: InstalledBuild;

  constructor(start: DeviceStarter) {
    this.#start = start;
  }

  get current(): TestDevice | undefined {
    return this.#held?.testDevice;
  }

  /** Starts one, unless the one that is held has these settings and answers. `run` must last as long as the device. */
  async get(run: RunContext, apk: ApkSet | undefined): Promise<TestDevice> {
    const { settings, host, emit } = run;
    const stamp = (await Promise.all((apk?.paths ?? []).map(stampOf))).join();
    if (!isDeepStrictEqual(this.#held?.settings, settings.device) || !(await this.#answers(host.signal)))
      await this.release();
    this.#held ??= { testDevice: await this.#start(run, apk), settings: settings.device, installed: stamp };
    const held = this.#held;
    if (apk && held.installed !== stamp) {
      const message = { en: `Installing ${apk.packageName}`, ja: `${apk.packageName} をインストールしています` };
      emit({ type: 'note', level: 'progress', message });
      held.installed = undefined;
      await held.testDevice.device.install(apk.paths, host.signal);
      held.installed = stamp;
    }
    this.build = apk && { paths: apk.paths, stamp };
    return held.testDevice;
  }

  /** Call this when another build may have been installed. */
  forgetBuild(): void {
    if (this.#held) this.#held.installed = undefined;
  }

  async release(): Promise<void> {
    const testDevice = this.current;
    this.#held = undefined;
    await testDevice?.release();
  }

  async #answers(signal: AbortSignal): Promise<boolean> {
    return (await this.current?.device.readClock(signal).catch(() => undefined)) !== undefined;
  }
}
