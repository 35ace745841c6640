import type { Clock } from '../../common/clock.ts';
import type { Adb } from '../adb/adb.ts';
import type { Notify } from '../device.ts';
import type { Hardware } from '../setup/profile.ts';
import type { ServerSupervisor } from '../uiautomator2/supervisor.ts';
import { Clipboard } from './clipboard.ts';
import { setDarkMode } from './dark-mode.ts';
import type { DeviceState } from './device-state.ts';
import { SharedFiles } from './files.ts';
import { TestLocation } from './location.ts';
import { Network, usesNetworkForAdb } from './network.ts';

interface Parts extends Pick<Hardware, 'apiLevel' | 'physical'> {
  adb: Adb;
  server: ServerSupervisor;
  serial: string;
  clock: Clock;
  notify: Notify;
}

export function deviceState({ adb, server, serial, apiLevel, physical, clock, notify }: Parts): DeviceState {
  const network = new Network(adb, usesNetworkForAdb(serial, physical));
  const location = new TestLocation(adb, apiLevel);
  const clipboard = new Clipboard(adb, server, apiLevel);
  const files = new SharedFiles(adb);
  return {
    setNetwork: (radio, on, change) => network.set(radio, on, { ...change, clock }),
    setLocation: (coordinates, change) => location.set(coordinates, change),
    setDarkMode: (darkMode, change) => setDarkMode(adb, darkMode, { ...change, clock, notify }),
    readClipboard: (signal) => clipboard.read(signal),
    setClipboard: (text, change) => clipboard.set(text, change),
    addFile: (localPath, change) => files.add(localPath, { ...change, clock }),
    async keepAcross(restart, change) {
      const { coordinates } = location;
      const clip = await clipboard.read(change.signal).catch(() => 'empty' as const);
      await location.stop();
      await restart();
      if (coordinates) await location.set(coordinates, change);
      if (clip !== 'empty' && clip.text !== undefined) await clipboard.set(clip.text, change);
    },
    close: () => location.stop(),
  };
}
