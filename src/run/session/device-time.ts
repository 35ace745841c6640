import { wallClockAt } from '../../baseline/compare/dates/calendar.ts';
import { type DeviceTime, MAX_ELAPSED_SECONDS } from '../../baseline/store/format.ts';
import type { Host } from '../../common/host.ts';
import type { Device } from '../../device/device.ts';
import type { Profile } from '../../events/profile.ts';
import type { AppSetup } from './app-setup.ts';

interface ClockContext {
  device: Pick<Device, 'readClock'>;
  host: Pick<Host, 'clock' | 'signal'>;
  profile: Pick<Profile, 'locale' | 'timeZone'>;
  app: Pick<AppSetup, 'locale' | 'timeZone'>;
}

/** Reads the device's clock once. The function that it returns adds the time that has passed on the host. */
export async function followDeviceClock({ device, host, profile, app }: ClockContext): Promise<() => DeviceTime> {
  const startedAt = await device.readClock(host.signal);
  const readAt = host.clock.now();
  return () => {
    const elapsedMs = Math.max(0, host.clock.now() - readAt);
    return {
      now: wallClockAt(startedAt + elapsedMs, app.timeZone ?? profile.timeZone),
      elapsed: Math.min(Math.ceil(elapsedMs / 1000), MAX_ELAPSED_SECONDS),
      locale: app.locale ?? profile.locale,
    };
  };
}
