import { readApk } from '../apk/read.ts';
import { Adb } from './adb/adb.ts';
import type { Endpoint } from './adb/adb-server.ts';
import { installedApp } from './app.ts';
import { InstalledBuilds } from './builds.ts';
import type { Device, Notify } from './device.ts';
import { hideKeyboard, Rotation } from './display.ts';
import { performGesture } from './gestures.ts';
import { InstalledStrings } from './installed-strings.ts';
import { allowKeyboard, readKeyboard } from './keyboard.ts';
import { saveClock, setClock } from './setup/clock.ts';
import { disableKeyboards } from './setup/disable-keyboards.ts';
import { applyProfile } from './setup/prepare.ts';
import { readHardware, readProfile } from './setup/profile.ts';
import { RestartWatch } from './setup/restart-watch.ts';
import { deviceState } from './state/connect-state.ts';
import { enterText } from './text-entry.ts';
import { awaitIdleOn } from './tools/await-idle.ts';
import { readClock } from './tools/date.ts';
import { countAppWindows, readForeground } from './tools/dumpsys.ts';
import { setShadeOpen } from './tools/notifications.ts';
import { isInstalled } from './tools/pm.ts';
import { takeScreenshot } from './tools/screencap.ts';
import { dumpTree } from './tools/uiautomator.ts';
import { TouchMode } from './touch-mode.ts';
import { readSource } from './uiautomator2/source.ts';
import { type ServerContext, ServerSupervisor } from './uiautomator2/supervisor.ts';

export { listDevices } from './adb/adb-server.ts';

/** Connects to a device through any adb server. `signal` applies only to connecting; each method takes its own. */
export async function connectDevice(
  endpoint: Endpoint,
  { signal: connecting, isOwnEmulator, ...context }: ServerContext & { signal: AbortSignal; isOwnEmulator?: boolean },
): Promise<Device> {
  const { clock, notify } = context;
  const adb = new Adb(endpoint);
  const { apiLevel, physical, tellsIdleness } = await readHardware(adb, connecting);
  const awaitIdle = tellsIdleness ? awaitIdleOn(adb) : undefined;
  const server = new ServerSupervisor(adb, context);
  const rotation = new Rotation(adb);
  const restarts = new RestartWatch(adb);
  const touchMode = new TouchMode(adb);
  const builds = new InstalledBuilds(adb);
  const strings = new InstalledStrings(adb, apiLevel);
  const said = new Set<string>();
  const notifyOnce: Notify = (level, words) => {
    if (!said.has(words.en)) notify(level, words);
    said.add(words.en);
  };
  const state = deviceState({ adb, server, serial: endpoint.serial, apiLevel, physical, clock, notify });
  const appContext = {
    clock,
    notify: notifyOnce,
    readForeground: (signal: AbortSignal) => readForeground(adb, apiLevel, signal),
  };

  const getReady: Device['getReady'] = async (signal) => {
    const hasRestarted = await restarts.waitOut({ clock, notify, signal });
    if (hasRestarted) await server.stop();
    if (hasRestarted && isOwnEmulator) await disableKeyboards(endpoint, { notify, signal });
    // If an undo has failed, no scenario may run on the wrong build.
    await builds.restore(signal);
    await server.start(signal);
    return { hasRestarted };
  };

  const localize: Device['localize'] = async (wanted, signal) => {
    const beforeRestart = (): Promise<void> => {
      restarts.forget();
      return server.stop();
    };
    await applyProfile(adb, wanted, { clock, notify, signal, beforeRestart });
    if (isOwnEmulator) await disableKeyboards(endpoint, { notify, signal });
  };

  const packageToUninstall = async ([base]: readonly string[]): Promise<string | undefined> => {
    if (physical || !base) return undefined;
    const { packageName } = await readApk(base);
    notify('notice', {
      en: `Uninstalling ${packageName} first: the installed one has another signature or a higher version.`,
      ja: `署名が異なるか、より新しいバージョンの ${packageName} が入っているため、先にアンインストールします。`,
    });
    return packageName;
  };

  return {
    readProfile: (signal) => readProfile(adb, signal),
    isPhysical: async () => physical,
    getReady,
    install: (apks, signal) => builds.installOwn({ apks, packageToUninstall: () => packageToUninstall(apks) }, signal),
    builds,
    app: async (name, signal) =>
      (await isInstalled(adb, name, signal))
        ? touchMode.restoredOnStop(rotation.keptFor(installedApp(adb, name, appContext)))
        : undefined,
    readStrings: (name, signal) => strings.read(name, signal),
    readTree: (signal) =>
      server.use(
        { kind: 'read', withServer: (session) => readSource(session, signal), fallback: () => dumpTree(adb, signal) },
        signal,
      ),
    awaitIdle,
    readForeground: appContext.readForeground,
    countAppWindows: (signal) => countAppWindows(adb, signal),
    screenshot: (signal, reuseBuffer) => takeScreenshot(adb, signal, reuseBuffer),
    perform(input, signal) {
      touchMode.record(input);
      return input.kind === 'text'
        ? enterText(adb, server, input, { clock, signal, awaitIdle })
        : performGesture(adb, server, input, signal);
    },
    readKeyboard: (signal) => readKeyboard(adb, signal),
    allowKeyboard: (beforeChange, signal) => allowKeyboard(adb, beforeChange, { clock, signal }),
    setShadeOpen: (isOpen, signal) => setShadeOpen(adb, isOpen, signal),
    hideKeyboard: (signal) => hideKeyboard(adb, { clock, signal }),
    rotate: (orientation, signal) => rotation.turnTo(orientation, { clock, signal }),
    localize,
    readClock: (signal) => readClock(adb, signal),
    setClock: (time, signal) => setClock(adb, time, { clock, signal }),
    saveClock: (signal) => saveClock(adb, { clock, signal }),
    state,
    get requestCount() {
      return adb.requestCount;
    },
    async close() {
      await state.close();
      await touchMode.restoreOnClose();
      await server.stop();
    },
  };
}
