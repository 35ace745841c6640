import { randomBytes } from 'node:crypto';
import { RigError, wordsOf } from '../common/errors.ts';
import { joinMessages } from '../common/message.ts';
import type { DeviceSettings } from '../settings/device.ts';
import { boot, removeOrWarn } from './boot.ts';
import { checkAppOnPrebuilt, checkRequest } from './fit.ts';
import { portsToRelay, relayPorts } from './host-ports.ts';
import { fetchImage, findImage, imageName } from './image.ts';
import type { Lease, LeaseContext } from './lease.ts';
import { checkDisk, checkDocker, checkKvm, type Engine } from './machine.ts';

/** This machine has no Docker or no KVM. Its words have a line for each. */
export class NoEmulatorError extends RigError {}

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
  throw new NoEmulatorError(joinMessages(faults.map(wordsOf), '\n'));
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
  const { container, endpoint } = await boot({ name, image, kvmDevice, relay, settings }, context).catch(
    async (error: unknown) => {
      await closeRelay();
      throw error;
    },
  );
  let releasing: Promise<void> | undefined;
  // The run itself only sees adb fail. This tells it why.
  void container.ended.then((reason) => {
    if (releasing) return;
    context.notify('warning', { en: `The emulator stopped. ${reason}`, ja: `エミュレーターが停止しました。${reason}` });
  });
  const release = (): Promise<void> => {
    releasing ??= removeOrWarn(container, context).then(closeRelay);
    return releasing;
  };
  return { kind: 'emulator', endpoint, ended: container.ended, release };
}
