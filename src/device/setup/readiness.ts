import { InfrastructureError, messageOf } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import { Adb } from '../adb/adb.ts';
import type { Endpoint } from '../adb/adb-server.ts';
import { sh } from '../adb/command.ts';
import { pollUntil, type WaitContext } from '../waiting.ts';

const SERVICES = ['activity', 'package', 'window', 'input'];

/** Waits until an app can be installed and driven. The boot flag alone is set too early for that. */
export function waitUntilReady(endpoint: Endpoint, options: WaitContext & { timeoutMs: number }): Promise<void> {
  return pollUntilReady(new Adb(endpoint), options);
}

export async function pollUntilReady(adb: Adb, options: WaitContext & { timeoutMs: number }): Promise<void> {
  const { timeoutMs, signal } = options;
  let reason: Message | undefined;
  const isReady = async (): Promise<boolean> => {
    reason = await whyNotReady(adb, signal).catch((error: unknown) => {
      // While booting, a device is reported as unknown, offline and authorizing.
      if (error instanceof InfrastructureError) return messageOf(error);
      throw error;
    });
    return reason === undefined;
  };
  await pollUntil(isReady, { timeoutMs, intervalMs: 500 }, options);
  if (!reason) return;
  const seconds = Math.round(timeoutMs / 1000);
  throw new InfrastructureError({
    en: `The device was not ready within ${seconds} s. ${reason.en}`,
    ja: `${seconds} 秒待っても端末の準備ができませんでした。${reason.ja}`,
  });
}

async function whyNotReady(adb: Adb, signal: AbortSignal): Promise<Message | undefined> {
  const [booted, animation] = await adb.readEach(
    [sh`getprop sys.boot_completed`, sh`getprop init.svc.bootanim`],
    signal,
  );
  if (booted !== '1' || animation === 'running') return { en: 'It is still booting.', ja: 'まだ起動中です。' };
  const [services = '', framework = ''] = await adb.readEach([sh`service list`, sh`pm path android`], signal);
  const missing = SERVICES.filter((name) => !new RegExp(`(^|\\s)${name}:`).test(services)).join(', ');
  if (missing) {
    return { en: `These services have not started: ${missing}.`, ja: `次のサービスが起動していません: ${missing}。` };
  }
  if (framework.startsWith('package:')) return undefined;
  return { en: 'The package manager does not answer.', ja: 'パッケージマネージャーが応答しません。' };
}
