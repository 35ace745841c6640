import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from '../../common/host.ts';
import type { Message } from '../../common/message.ts';
import type { Configuration, Framework, LogEntry, PostedNotification } from '../framework.ts';
import { buildDevice } from './build.ts';
import { connect, type JvmConnection } from './connection.ts';
import { launchJvm } from './launch.ts';
import { screenshots } from './screenshots.ts';
import { servicesOf } from './services.ts';
import { findJava } from './tools.ts';

export interface FrameworkOptions {
  env: Environment;
  /** Stops the start-up. A framework that has started runs until it is closed. */
  signal: AbortSignal;
  configuration: Configuration;
  onLog(entry: LogEntry): void;
  onProgress(message: Message): void;
}

/** Starts Android on a JVM, after downloading and compiling what the cache lacks. */
export async function startFramework(options: FrameworkOptions): Promise<Framework> {
  const { env, signal, configuration } = options;
  const [{ java }, build] = await Promise.all([findJava(env), buildDevice(options)]);
  signal.throwIfAborted();
  const folder = await mkdtemp(join(resolve(env.TMPDIR || tmpdir()), 'dothen-device-'));
  const jvm = await launchJvm({ java, build, folder, configuration, env });
  const processes = new EventTarget();
  const connection = connect(jvm, {
    onLog: (entry) => options.onLog(entry),
    onProcessEnded: (pid) => processes.dispatchEvent(new Event(String(pid))),
  });
  const ended = connection.ended.finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
  const kill = (): boolean => jvm.kill('SIGKILL');
  const close = async (): Promise<void> => {
    kill();
    await ended;
  };

  signal.addEventListener('abort', kill);
  try {
    signal.throwIfAborted();
    await connection.request('state');
  } catch (error) {
    await close();
    throw signal.aborted ? signal.reason : error;
  } finally {
    signal.removeEventListener('abort', kill);
  }
  return { ...operations(connection, processes), ended, close };
}

function operations(connection: JvmConnection, processes: EventTarget): Omit<Framework, 'ended' | 'close'> {
  const query = async <T>(op: string, fields?: object): Promise<T> => (await connection.request<T>(op, fields)).value;
  const send = async (op: string, fields: object): Promise<void> => {
    await connection.request(op, fields);
  };
  return {
    configure: (configuration) => send('configure', { configuration }),
    setClock: (time) => send('setClock', { time }),
    install: (apks) => query('install', { apks: apks.map((apk) => resolve(apk)) }),
    uninstall: (packageName) => send('uninstall', { packageName }),
    clearData: (packageName) => send('clearData', { packageName }),
    forceStop: (packageName) => send('forceStop', { packageName }),
    killInBackground: (packageName) => send('killInBackground', { packageName }),
    notifications: async () => (await query<{ notifications: PostedNotification[] }>('notifications')).notifications,
    setShadeOpen: (open) => send('setShadeOpen', { open }),
    setPermission: (packageName, permission, granted) => send('setPermission', { packageName, permission, granted }),
    setPermissionFlag: (packageName, permission, flag, isSet) =>
      send('setPermissionFlag', { packageName, permission, flag, isSet }),
    permissions: (packageName) => query('permissions', { packageName }),
    setAppLocales: (packageName, locales) => send('setAppLocales', { packageName, tags: locales.join(',') }),
    startActivity: (request) => query('startActivity', request),
    services: servicesOf(connection),
    state: () => query('state'),
    gesture: (from, to, ms) => send('gesture', { from, to, ms }),
    key: (code) => send('key', { code }),
    setKeyboardEnabled: (enabled) => send('setKeyboardEnabled', { enabled }),
    typeKeys: (text) => send('typeKeys', { text }),
    awaitIdle: (wait) => query('awaitIdle', wait),
    screenshot: screenshots(connection),
    dumpTree: async () => (await query<{ xml?: string }>('dumpTree')).xml,
    hostPort: async (devicePort) => (await query<{ port?: number }>('hostPort', { devicePort })).port,
    instrument: async (packageName, className) => {
      const { pid } = await query<{ pid: number }>('instrument', { packageName, className });
      const stopped = new Promise((done) => processes.addEventListener(String(pid), done, { once: true }));
      return { ended: Promise.race([stopped, connection.ended]).then(() => undefined) };
    },
  };
}
