import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Clock } from '../../common/clock.ts';
import type { Configuration, Framework } from '../framework.ts';
import { type Habit, tellsIdleness } from '../habits.ts';
import { Boot } from './boot.ts';
import type { FileStore } from './files.ts';
import { Kills } from './kills.ts';
import type { DeviceLog } from './log.ts';
import { Packages } from './packages.ts';
import { initialProperties, initialSettings, type Namespace } from './properties.ts';
import { SharedState } from './shared-state.ts';
import type { WallClock } from './wall-clock.ts';

const IDLE_LIMIT_MS = 2000;

export interface SystemParts {
  framework: Framework;
  /** What the framework was started with. */
  configuration: Configuration;
  files: FileStore;
  log: DeviceLog;
  clock: Clock;
  wallClock: WallClock;
  habits: readonly Habit[];
}

/** The device's state, shared by all commands. */
export class AndroidSystem {
  readonly framework: Framework;
  readonly files: FileStore;
  readonly log: DeviceLog;
  readonly clock: Clock;
  readonly wallClock: WallClock;
  readonly habits: readonly Habit[];
  readonly boot: Boot;
  readonly kills: Kills;
  readonly packages: Packages;
  readonly properties: Map<string, string>;
  readonly settings: Record<Namespace, Map<string, string>>;
  /** The physical display, before any override. */
  readonly physical: Configuration;
  readonly shared = new SharedState();
  readonly idleWhitelist = new Set<string>();
  /** Android keeps this in the lock settings' own database. */
  isLockScreenDisabled = false;
  /** Who holds UiAutomation, which takes one client at a time. */
  readonly automationClients = new Set<{ packageName?: string }>();
  serverPid = 500;

  readonly #stop = new AbortController();
  readonly #work = new Set<Promise<unknown>>();
  #configuration: Configuration;
  #lastChange: Promise<unknown> = Promise.resolve();

  constructor({ framework, configuration, files, log, clock, wallClock, habits }: SystemParts) {
    this.framework = framework;
    this.files = files;
    this.log = log;
    this.clock = clock;
    this.wallClock = wallClock;
    this.habits = habits;
    this.boot = new Boot(clock, habits.includes('staged-restart'));
    this.kills = new Kills(this);
    this.packages = new Packages(framework, files);
    this.properties = initialProperties(configuration);
    if (framework.awaitIdle && tellsIdleness(habits)) this.properties.set('ro.dothen.await_idle', '1');
    this.settings = initialSettings(configuration);
    this.physical = configuration;
    this.#configuration = configuration;
    setMaxListeners(0, this.#stop.signal);
  }

  get configuration(): Configuration {
    return this.#configuration;
  }

  /** Aborted when the device has died or been closed. */
  get stopped(): AbortSignal {
    return this.#stop.signal;
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Changes are made one at a time, and one that the framework refuses is not kept. */
  configure(change: Partial<Configuration>): Promise<void> {
    const done = this.#lastChange.then(async () => {
      const next = { ...this.#configuration, ...change };
      if (!isDeepStrictEqual(next, this.#configuration)) await this.framework.configure(next);
      this.#configuration = next;
    });
    this.#lastChange = done.catch(() => {});
    return done;
  }

  /** What restarting the zygote does: every app dies, and the locale is read again, from the setting if it is set. */
  async restartFramework(): Promise<void> {
    this.serverPid++;
    this.boot.restart();
    // RescueParty's first measure against a boot loop.
    if (this.boot.isLooping && this.properties.get('persist.sys.disable_rescue') !== 'true') {
      const { global, secure } = initialSettings(this.physical);
      Object.assign(this.settings, { global, secure });
    }
    for (const { packageName } of this.packages.all()) await this.framework.forceStop(packageName);
    await this.shared.restart(this.framework.services);
    // Android enables its default keyboard again when it finds none enabled.
    await this.framework.setKeyboardEnabled?.(this.habits.includes('keyboard'));
    const stored = this.settings.system.get('system_locales')?.split(',')[0];
    await this.configure({ locale: stored || this.properties.get('persist.sys.locale') || 'en-US' });
  }

  /** Tracks running work, so that shutdown waits for it before removing the files. */
  track<T>(work: Promise<T>): Promise<T> {
    const forget = (): boolean => this.#work.delete(work);
    this.#work.add(work);
    work.then(forget, forget);
    return work;
  }

  /** Waits for tracked work, with a timeout since some may be blocked on a framework that has exited. */
  async idle(): Promise<void> {
    const done = new AbortController();
    await Promise.race([Promise.allSettled(this.#work), delay(IDLE_LIMIT_MS, undefined, { signal: done.signal })]);
    done.abort();
  }
}
