import { randomBytes } from 'node:crypto';
import { InfrastructureError, messageOf } from '../../common/errors.ts';
import { joinMessages } from '../../common/message.ts';
import { listDevices } from '../../device/adb/adb-server.ts';
import { untilAborted } from '../../device/waiting.ts';
import type { DeviceSettings } from '../../settings/device.ts';
import { checkAppOnPrebuilt, checkRequest } from '../compatibility.ts';
import type { Lease, LeaseContext } from '../lease.ts';
import { type Booted, boot, removeOrWarn } from './boot.ts';
import { checkDisk, checkDocker, checkKvm, type Engine } from './host-checks.ts';
import { portsToRelay, relayPorts } from './host-ports.ts';
import { fetchImage, findImage, imageName } from './image.ts';

const LAST_WORDS_MS = 6000;

/** This machine has no Docker or no KVM. Its words have a line for each. */
export class NoEmulatorError extends InfrastructureError {}

async function checkMachine(
  settings: DeviceSettings,
  context: LeaseContext,
): Promise<{ engine: Engine; kvmDevice: string }> {
  const faults: unknown[] = [];
  const collect = (error: unknown): undefined => void faults.push(error);
  const engine = await checkDocker(context).catch(collect);
  const kvmDevice = await checkKvm(settings.kvmDevice, engine).catch(collect);
  context.signal.throwIfAborted();
  if (engine && kvmDevice) return { engine, kvmDevice };
  throw new NoEmulatorError(joinMessages(faults.map(messageOf), '\n'));
}

async function readyImage(engine: Engine, settings: DeviceSettings, context: LeaseContext): Promise<string> {
  let image = await findImage(imageName(settings), context);
  if (!image) {
    await checkDisk(engine, settings, false);
    image = await fetchImage(settings, context);
  }
  if (settings.image) checkAppOnPrebuilt(context.apk, image.apiLevel);
  await checkDisk(engine, settings, true);
  return image.name;
}

/** Checks the request and the machine, gets the image, and boots it in a container. */
export async function leaseEmulator(settings: DeviceSettings, context: LeaseContext): Promise<Lease> {
  checkRequest(settings, context.apk);
  const { engine, kvmDevice } = await checkMachine(settings, context);
  const image = await readyImage(engine, settings, context);
  const name = `dothen-${randomBytes(6).toString('hex')}`;
  context.onContainer?.(name);
  const ports = portsToRelay(settings);
  const relay = ports.length > 0 ? await relayPorts(ports, context.env) : undefined;
  const closeRelay = async (): Promise<void> => relay?.close().catch(() => undefined);
  try {
    return leaseOf(await boot({ name, image, kvmDevice, relay, settings }, context), closeRelay, context);
  } catch (error) {
    await closeRelay();
    throw error;
  }
}

/** adb can notice a death before Docker reports it. Removing the container at once would lose the reason. */
async function awaitLastWords({ container, endpoint }: Booted): Promise<void> {
  const listed = await listDevices(endpoint, AbortSignal.timeout(1000)).catch(() => []);
  if (listed.some(({ state }) => state === 'device')) return;
  await untilAborted(container.ended, AbortSignal.timeout(LAST_WORDS_MS)).catch(() => undefined);
}

function leaseOf(booted: Booted, closeRelay: () => Promise<void>, context: LeaseContext): Lease {
  const { container, endpoint } = booted;
  let isOurDoing = false;
  // The run itself only sees adb fail. This tells it why.
  void container.ended.then((reason) => {
    if (isOurDoing) return;
    context.notify('warning', { en: `The emulator stopped. ${reason}`, ja: `エミュレーターが停止しました。${reason}` });
  });
  const giveBack = async (): Promise<void> => {
    if (!context.signal.aborted) await awaitLastWords(booted);
    isOurDoing = true;
    await removeOrWarn(container, context);
    await closeRelay();
  };
  let releasing: Promise<void> | undefined;
  const release = (): Promise<void> => {
    releasing ??= giveBack();
    return releasing;
  };
  return { kind: 'emulator', endpoint, ended: container.ended, release };
}
