import type { Clock } from '../../common/clock.ts';
import { messageOf } from '../../common/errors.ts';
import type { Environment } from '../../common/host.ts';
import type { Adb } from '../adb/adb.ts';
import type { Notify } from '../device.ts';
import { untilAborted } from '../waiting.ts';
import { ServerDownError } from './http.ts';
import { Session, stopServerCommand } from './session.ts';

export interface ServerContext {
  env: Environment;
  clock: Clock;
  notify: Notify;
}

/** One piece of work, done through the server, or with the shell's tools where the server cannot run. */
export interface Job<T> {
  /** Only a read may be done again when the server dies during it. */
  kind: 'read' | 'input';
  withServer(session: Session): Promise<T>;
  without(): Promise<T>;
}

/** Starts the server when it is first needed, and again when it has died. */
export class ServerSupervisor {
  readonly #adb: Adb;
  readonly #context: ServerContext;
  /** Resolves to undefined once the server has proved unable to start. */
  #session?: Promise<Session | undefined>;
  #life = new AbortController();

  constructor(adb: Adb, context: ServerContext) {
    this.#adb = adb;
    this.#context = context;
  }

  async use<T>(job: Job<T>, signal: AbortSignal): Promise<T> {
    try {
      return await this.#tryOnce(job, signal);
    } catch (error) {
      if (!(error instanceof ServerDownError) || (job.kind === 'input' && error.maybeDone)) throw error;
      return this.#tryOnce(job, signal);
    }
  }

  /** The next job starts it again. */
  async stop(): Promise<void> {
    const session = this.#session;
    if (!session) return;
    this.#life.abort();
    this.#life = new AbortController();
    this.#session = undefined;
    (await session.catch(() => undefined))?.close();
    await this.#adb.attempt(stopServerCommand(), AbortSignal.timeout(5000)).catch(() => undefined);
  }

  async #tryOnce<T>(job: Job<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    // The start outlives a caller that gives up, or short steps would cut it off again and again.
    this.#session ??= this.#start(this.#life.signal);
    const current = this.#session;
    const session = await untilAborted(current, signal).catch((error: unknown) => {
      if (!signal.aborted && this.#session === current) this.#session = undefined;
      throw error;
    });
    if (!session) return job.without();
    try {
      return await job.withServer(session);
    } catch (error) {
      if (error instanceof ServerDownError && this.#session === current) await this.#bury(session, error, signal);
      throw error;
    }
  }

  async #bury(session: Session, { words }: ServerDownError, signal: AbortSignal): Promise<void> {
    session.close();
    this.#session = undefined;
    await this.#adb.checkAlive(signal);
    this.#context.notify('notice', { en: `${words.en} Restarting it.`, ja: `${words.ja}再起動します。` });
  }

  async #start(signal: AbortSignal): Promise<Session | undefined> {
    const context = { ...this.#context, signal };
    try {
      return await Session.start(this.#adb, context).catch(async () => {
        await this.#adb.checkAlive(signal);
        // A client that has just been stopped takes a moment to let go of the accessibility service.
        await context.clock.sleep(3000, signal);
        return Session.start(this.#adb, context);
      });
    } catch (error) {
      await this.#adb.checkAlive(signal);
      // A server that is half up would kill every dump.
      await this.#adb.attempt(stopServerCommand(), signal);
      const reason = messageOf(error);
      context.notify('warning', {
        en: `The UiAutomator2 server did not start, so \`uiautomator dump\` is used: it is slower, sees no toasts and allows only ASCII input. ${reason.en}`,
        ja: `UiAutomator2 サーバーを起動できないため \`uiautomator dump\` を使います。動作が遅く、トーストは読めず、入力は ASCII のみになります。${reason.ja}`,
      });
      return undefined;
    }
  }
}
