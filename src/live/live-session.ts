import type { ApkSet } from '../apk/resolve.ts';
import { ExplainedError, InputError, messageOf } from '../common/errors.ts';
import type { Host } from '../common/host.ts';
import type { Message } from '../common/message.ts';
import type { Input } from '../device/device.ts';
import { DeviceLostError } from '../device/errors.ts';
import type { Picture } from '../image/picture.ts';
import type { RunContext } from '../run/context.ts';
import { wrongPackages } from '../run/plan/plan.ts';
import type { DeviceStarter, TestDevice } from '../run/scenario/device-setup.ts';
import { type AbortReason, abortReasonOf } from '../run/session/abort-reason.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Settings } from '../settings/settings.ts';
import { AppRun, blankScenario } from './app-run.ts';
import { HeldDevice, type InstalledBuild } from './held-device.ts';
import { runRange } from './run-range.ts';
import { type ModelStarter, Surroundings } from './surroundings.ts';
import type {
  FilesOptions,
  FilesRun,
  LiveDeviceInfo,
  LiveListeners,
  LiveState,
  Look,
  LookOptions,
  RestartOptions,
  StepsOptions,
  StepsRun,
} from './types.ts';
import { WorkQueue } from './work-queue.ts';

const PEEK_TIMEOUT_MS = 5000;
const IDLE_READ_INTERVAL_MS = 150;

/** The app crashed, hung or was killed. The state says so too. */
class AppGoneError extends ExplainedError {}

function unlessAppGone(error: unknown): void {
  if (!(error instanceof AppGoneError)) throw error;
}

function endsApp({ kind }: AbortReason): boolean {
  return kind === 'crash' || kind === 'anr' || kind === 'system-kill';
}

/** What `commands` wires in. */
export interface LiveServices {
  startDevice: DeviceStarter;
  /** `dothen run`. */
  runScenarios(
    settings: Settings,
    host: Host,
    listeners: Omit<FilesOptions, 'signal'> & { startDevice: DeviceStarter; secrets: Secrets },
  ): Promise<FilesRun>;
  startModel: ModelStarter;
}

/**
 * A device that stays up, with the runner's session on it. Work is done one piece at a time, in the order in which it
 * was asked for, and the first piece starts the device. What fails rejects with an `ExplainedError`, and `state` tells
 * if the app or the device has gone. Always call `close`.
 */
export class LiveSession {
  readonly #services: LiveServices;
  readonly #closing = new AbortController();
  readonly #around: Surroundings;
  readonly #queue: WorkQueue;
  readonly #held: HeldDevice;
  readonly #listeners = new Set<LiveListeners>();
  #state: LiveState = { kind: 'idle' };
  #packageName?: string;
  #appRun?: AppRun;
  #appRuns = 0;
  #closed?: Promise<void>;

  constructor(settings: Settings, host: Host, services: LiveServices) {
    const signal = AbortSignal.any([host.signal, this.#closing.signal]);
    this.#services = services;
    this.#queue = new WorkQueue(signal);
    this.#held = new HeldDevice(services.startDevice);
    this.#around = new Surroundings(settings, { ...host, signal }, services.startModel, (level, message) => {
      if (level === 'progress' && this.#state.kind === 'starting') this.#setState({ kind: 'starting', message });
      for (const { onNote } of this.#listeners) onNote?.(level, message);
    });
  }

  get state(): LiveState {
    return this.#state;
  }

  get settings(): Settings {
    return this.#around.settings;
  }

  /** The values of `--var` and of `addSecret`, by name. */
  get givenValues(): Record<string, string> {
    return { ...this.#around.added, ...this.settings.variables };
  }

  /** Holds the pictures and trees of steps, with secrets hidden, until the session is closed. */
  get evidenceFolder(): string {
    return this.#around.evidenceFolder;
  }

  get device(): LiveDeviceInfo | undefined {
    const held = this.#held.current;
    return held && { kind: held.kind, serial: held.serial, profile: held.profile };
  }

  /** Undefined for an app that was on the device already. */
  get build(): InstalledBuild | undefined {
    return this.#held.build;
  }

  /** Whether any work is running or waiting. */
  get isBusy(): boolean {
    return this.#queue.isBusy;
  }

  /** Returns the function that ends the listening. */
  listen(listeners: LiveListeners): () => void {
    this.#listeners.add(listeners);
    return () => void this.#listeners.delete(listeners);
  }

  /** The package under test. It needs no device, and rejects with an `InputError` if the APK is missing or broken. */
  async packageName(): Promise<string> {
    this.#packageName ??= (await this.#around.findApp()).packageName;
    return this.#packageName;
  }

  /** Gives a secret variable its value, for steps and runs. It is hidden from now on, and kept only in memory. */
  addSecret(name: string, value: string): void {
    this.#around.addSecret(name, value);
  }

  /** Replaces each known secret by its name. */
  hide(text: string): string {
    return this.#around.hide(text);
  }

  /** Takes new settings, as after an edit of dothen.yaml. Those of the device and the APK apply from the next restart. */
  configure(settings: Settings): void {
    this.#around.configure(settings);
  }

  /**
   * Starts the app from the state that a run would start from. First it starts a device if there is none, or it was
   * lost, and installs the APK if that has changed.
   */
  restart({ scenario, signal }: RestartOptions = {}): Promise<void> {
    return this.#queue.add(async (stop) => {
      const appRun = await this.#begin({ scenario, isClean: true });
      await this.#watching(appRun, stop, () => appRun.launch());
    }, signal);
  }

  look({ showsSecrets = false, signal }: LookOptions = {}): Promise<Look> {
    return this.#queue.add(async (stop) => this.#look(await this.#standing(), stop, showsSecrets), signal);
  }

  /** The picture alone, at once, even while steps run. Secrets show in it. Undefined if the device gives none. */
  async peek(): Promise<Picture | undefined> {
    return this.#held.current?.device.screenshot(AbortSignal.timeout(PEEK_TIMEOUT_MS)).catch(() => undefined);
  }

  /** Sends one input, and gives the look once the app has reacted. For `text`, the field must have the focus. */
  send(input: Input, { showsSecrets = false, signal }: LookOptions = {}): Promise<Look> {
    return this.#queue.add(async (stop) => {
      const appRun = await this.#standing();
      await this.#watching(appRun, stop, () => appRun.send(input)).catch(unlessAppGone);
      return this.#look(appRun, stop, showsSecrets);
    }, signal);
  }

  /**
   * For a caller that does not poll `look`: reads the screen for a while, until other work comes. A later check then
   * knows of a toast that has gone by now, and of when a text appeared. It never rejects.
   */
  async watchWhileIdle(ms: number): Promise<void> {
    const { clock } = this.#around.host;
    const endsAt = clock.now() + ms;
    const read = async (stop: AbortSignal): Promise<boolean> => {
      const appRun = this.#appRun;
      if (appRun) await this.#watching(appRun, stop, () => appRun.state.watcher.watch(IDLE_READ_INTERVAL_MS));
      return appRun !== undefined;
    };
    let goesOn = true;
    while (goesOn && !this.isBusy && clock.now() < endsAt) goesOn = await this.#queue.add(read).catch(() => false);
  }

  /** Runs a scenario's steps, or a range of them, on the app as it stands. No screen is compared with a baseline. */
  runSteps(scenario: Scenario, options: StepsOptions = {}): Promise<StepsRun> {
    return this.#queue.add(async (stop) => {
      const { restarts = false } = options;
      const problems = wrongPackages([scenario], { packageName: await this.packageName() }, this.settings.app);
      if (problems.length > 0) throw new InputError(...problems);
      const appRun = restarts ? await this.#begin({ scenario, isClean: true }) : await this.#standing();
      const { emit, hideInEvent: hide } = this.#around;
      const recordings = await this.#around.recordingsOf(scenario, appRun.state.options.profile);
      await appRun.follow(scenario, await this.#around.runContext(stop), { recordings, isTimed: restarts });
      const finished = await runRange(scenario, { ...options, session: appRun.session, emit, hide });
      const abort = finished.abort && this.#around.hideInAbort(finished.abort);
      await this.#takeIn(abort, appRun);
      return { ...finished, abort };
    }, options.signal);
  }

  /** `dothen run` on the held device, with its reports and candidates. With no paths, those of the settings run. */
  runFiles(paths: readonly string[], { signal, ...options }: FilesOptions = {}): Promise<FilesRun> {
    return this.#queue.add(async (stop) => {
      const settings = { ...this.settings, workers: 1, ...(paths.length > 0 && { scenarios: [...paths] }) };
      const startDevice: DeviceStarter = async (run, apk) => {
        const testDevice = await this.#connect(apk, run.emit);
        return { ...testDevice, release: () => this.#takeBack(testDevice) };
      };
      const { host, secrets } = this.#around;
      return this.#services.runScenarios(settings, { ...host, signal: stop }, { ...options, startDevice, secrets });
    }, signal);
  }

  /** Stops all work, restores the device and releases it. Harmless to call twice. */
  close(): Promise<void> {
    this.#closed ??= (async () => {
      this.#closing.abort();
      await this.#queue.stop();
      await this.#endAppRun();
      await this.#held.release();
      await this.#around.close();
      this.#setState({ kind: 'closed' });
    })();
    return this.#closed;
  }

  #setState(state: LiveState): void {
    if (state.kind === 'ready' && this.#state.kind === 'ready') return;
    this.#state = state;
    for (const { onState } of this.#listeners) onState?.(state);
  }

  /** Ends the app's session, and gets a device that works and has this APK. */
  async #connect(apk: ApkSet | undefined, emit?: RunContext['emit']): Promise<TestDevice> {
    this.#setState({ kind: 'starting' });
    await this.#endAppRun();
    // The device keeps the function that it is given, and outlasts the run that `emit` belongs to.
    let emitNow = emit ?? this.#around.emit;
    try {
      const run = await this.#around.runContext();
      const testDevice = await this.#held.get({ ...run, emit: (event) => emitNow(event) }, apk);
      if (emit) this.#setState({ kind: 'ready' });
      return testDevice;
    } catch (error) {
      this.#setState({ kind: 'lost', message: messageOf(error) });
      throw error;
    } finally {
      emitNow = this.#around.emit;
    }
  }

  /** A run leaves the rest to the release of its device: the base build, and the locale of a group that it broke off. */
  async #takeBack({ device, profile }: TestDevice): Promise<void> {
    const { signal } = this.#around.host;
    if (this.settings.gates.baseApks.length > 0) this.#held.forgetBuild();
    try {
      const { locale } = profile;
      if ((await device.readProfile(signal)).locale !== locale) await device.localize({ locale }, signal);
    } catch (error) {
      if (!signal.aborted) await this.#lose(messageOf(error));
    }
  }

  /** Starting is not stopped by the work's signal, which would leave a device half set up. */
  async #begin({ scenario, isClean }: { scenario?: Scenario; isClean: boolean }): Promise<AppRun> {
    try {
      const { apk, packageName } = await this.#around.findApp();
      this.#packageName = packageName;
      const testDevice = (!isClean && this.#held.current) || (await this.#connect(apk));
      const [run, own] = [await this.#around.runContext(), { ...(scenario ?? blankScenario()), app: packageName }];
      this.#appRuns += 1;
      this.#appRun = await AppRun.start({ run, testDevice, scenario: own, attempt: this.#appRuns }, isClean);
      this.#setState({ kind: 'ready' });
      return this.#appRun;
    } catch (error) {
      if (!this.#appRun) this.#setState({ kind: 'lost', message: messageOf(error) });
      throw error;
    }
  }

  /** The session on the app as it stands. */
  async #standing(): Promise<AppRun> {
    if (this.#state.kind === 'lost') throw new DeviceLostError(this.#state.message);
    return this.#appRun ?? this.#begin({ isClean: false });
  }

  async #endAppRun(): Promise<void> {
    const appRun = this.#appRun;
    this.#appRun = undefined;
    await appRun?.close();
  }

  async #lose(message: Message): Promise<void> {
    await this.#endAppRun();
    await this.#held.release();
    this.#setState({ kind: 'lost', message });
  }

  /** Turns what ended some work into the state. */
  async #takeIn(abort: AbortReason | undefined, appRun: AppRun): Promise<void> {
    if (abort?.kind === 'device-lost') return this.#lose(abort.message);
    const { kind } = this.#state;
    // Android's own dialog, which says less, may follow a crash.
    if (abort && endsApp(abort) && kind !== 'crashed')
      this.#setState({ kind: 'crashed', message: abort.message, log: abort.log });
    if (!abort && appRun.state.app.isShowing) this.#setState({ kind: 'ready' });
  }

  /** For work on the device that is no step. */
  async #watching<T>(appRun: AppRun, stop: AbortSignal, work: () => Promise<T>): Promise<T> {
    appRun.goOnWith(await this.#around.runContext(stop));
    try {
      const result = await work();
      await this.#takeIn(undefined, appRun);
      return result;
    } catch (error) {
      if (stop.aborted) throw error;
      const abort = this.#around.hideInAbort(abortReasonOf(error, appRun.state.deadline));
      await this.#takeIn(abort, appRun);
      throw endsApp(abort) ? new AppGoneError(abort.message) : error;
    }
  }

  /** A crash is told once, and the screen after it is then read like any other. */
  #look(appRun: AppRun, stop: AbortSignal, showsSecrets: boolean): Promise<Look> {
    const look = (): Promise<Look> => this.#watching(appRun, stop, () => appRun.look(showsSecrets));
    return look().catch((error: unknown) => {
      unlessAppGone(error);
      return look();
    });
  }
}
