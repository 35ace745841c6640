import { errorText } from '../android/files.ts';
import { SERIAL } from '../android/properties.ts';
import type { AndroidSystem } from '../android/system.ts';
import { type Listener, listen } from './channel.ts';
import { openService } from './services.ts';

interface Forward {
  listener: Listener;
  remote: string;
}

/** `adb forward`: loopback ports of this machine that lead to a service of the device. */
export class Forwards {
  readonly #system: AndroidSystem;
  readonly #byLocal = new Map<string, Forward>();

  constructor(system: AndroidSystem) {
    this.#system = system;
  }

  list(): string {
    return [...this.#byLocal].map(([local, { remote }]) => `${SERIAL} ${local} ${remote}\n`).join('');
  }

  /** Carries out a `forward` or `killforward` request, and returns the port that it opened, if any. */
  async change(request: string): Promise<number | undefined> {
    const [, noRebind, port, remote] = /^forward:(norebind:)?tcp:(\d{1,5});(.+)$/.exec(request) ?? [];
    if (remote) return this.#add(Number(port), remote, !noRebind);
    if (request === 'killforward-all') await this.removeAll();
    else if (request.startsWith('killforward:')) await this.#remove(request.slice('killforward:'.length));
    else throw new Error(`bad forward: ${request}`);
    return undefined;
  }

  async removeAll(): Promise<void> {
    await Promise.all([...this.#byLocal.keys()].map((local) => this.#remove(local)));
  }

  async #add(port: number, remote: string, rebind: boolean): Promise<number | undefined> {
    const existing = this.#byLocal.get(`tcp:${port}`);
    if (existing) {
      if (!rebind) throw new Error('cannot rebind existing socket');
      existing.remote = remote;
      return undefined;
    }
    const forward: Forward = {
      remote,
      listener: await listen(port, async (channel) => {
        const service = await openService(this.#system, forward.remote);
        await service?.(channel);
      }).catch((error: unknown) => {
        throw new Error(`cannot bind listener: ${errorText(error)}`);
      }),
    };
    this.#byLocal.set(`tcp:${forward.listener.port}`, forward);
    if (this.#system.stopped.aborted) await this.removeAll();
    return forward.listener.port;
  }

  async #remove(local: string): Promise<void> {
    const forward = this.#byLocal.get(local);
    if (!forward) throw new Error(`listener '${local}' not found`);
    this.#byLocal.delete(local);
    await forward.listener.close();
  }
}
