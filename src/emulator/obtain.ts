import type { DeviceSettings } from '../settings/device.ts';
import { leaseAttached } from './attached.ts';
import { leaseEmbedded } from './embedded.ts';
import type { Lease, LeaseContext } from './lease.ts';

/** Starts or attaches the device that the settings name. */
export function obtainDevice(settings: DeviceSettings, context: LeaseContext): Promise<Lease> {
  const choice = settings.device;
  if (choice?.kind === 'embedded') return leaseEmbedded(settings, context);
  return leaseAttached(settings, context);
}
