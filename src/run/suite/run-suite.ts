import { type Baselines, loadBaselines } from '../../baseline/baselines.ts';
import { profileNameOf } from '../../baseline/store/names.ts';
import { InfrastructureError, messageOf } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { Notify } from '../../device/device.ts';
import { IncompatibleDeviceError } from '../../device-providers/compatibility.ts';
import type { chooseDevices } from '../../device-providers/several.ts';
import type { RunProblem, Status } from '../../events/schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { RunContext } from '../context.ts';
import type { RunPlan } from '../plan/plan.ts';
import { installedStringProblems } from '../plan/strings.ts';
import type { DeviceStarter, TestDevice } from '../scenario/device-setup.ts';
import { backendOutage } from '../scenario/health-check.ts';
import { reproduceAll } from '../scenario/reproduce.ts';
import { runScenario } from '../scenario/run-scenario.ts';
import { INTERRUPTED } from '../session/abort-reason.ts';
import { announceRun } from './announce.ts';
import { type BuildReader, startReadingBuild } from './build-under-test.ts';
import { checkChanges } from './covers-gate.ts';
import { inLocaleOrder, type Turn } from './locale-order.ts';
import { reportOrphans } from './orphans.ts';
import { runOnBase } from './red-before-green.ts';
import { renamesOf, reportRenames } from './renamed.ts';
import { devicesNeeded } from './workers/chains.ts';
import { Pool } from './workers/pool.ts';
import { shareOutSecondAttempts } from './workers/second-attempts.ts';
import { shareOut } from './workers/share-out.ts';

const REBOOTING: Message = {
  en: 'The device was lost. Starting it once more for the remaining scenarios.',
  ja: '端末との接続が切れました。残りのシナリオのために、もう一度起動します。',
};
const LOST_AGAIN: Message = {
  en: 'The device was lost a second time, so the remaining scenarios were not run.',
  ja: '端末との接続が再び切れたため、残りのシナリオは実行していません。',
};
const NOTHING_WIPED: Message = {
  en: "This is a physical phone, so the app's data is kept unless a scenario or --clear-data asks otherwise.",
  ja: '実機のため、シナリオか --clear-data で指定しない限りアプリのデータは消去しません。',
};

type EarlyEnd = Pick<RunProblem, 'kind' | 'message'>;

/** Where a run gets its devices. `choose` is asked only when several workers are wanted. */
export interface DeviceSource {
  choose: typeof chooseDevices;
  start: DeviceStarter;
}

/** One pass through the plan's scenarios, on devices that are started when needed and always released. */
class SuiteRun {
  readonly #run: RunContext;
  readonly #plan: RunPlan;
  readonly #source: DeviceSource;
  readonly #readBuild: BuildReader;
  #testDevice?: TestDevice;
  #hasRebooted = false;
  #oldPaths?: ReadonlyMap<string, string>;

  constructor(run: RunContext, plan: RunPlan, source: DeviceSource) {
    this.#run = run;
    this.#plan = plan;
    this.#source = source;
    this.#readBuild = startReadingBuild(plan, run);
  }

  /** Returns what ended the run early, if anything did. */
  async run(): Promise<EarlyEnd | undefined> {
    try {
      return await this.#runScenarios();
    } catch (error) {
      if (error instanceof IncompatibleDeviceError) throw error;
      return this.#run.host.signal.aborted
        ? { kind: 'interrupted', message: INTERRUPTED.message }
        : { kind: 'rig', message: messageOf(error) };
    } finally {
      await this.#testDevice?.release();
    }
  }

  async #runScenarios(): Promise<EarlyEnd | undefined> {
    const run = this.#run;
    const edited = await checkChanges(this.#plan, run);
    if (this.#plan.toRun.length + this.#plan.kept.length === 0) return undefined;
    const outage = await backendOutage(run);
    if (outage) return { kind: 'backend', message: outage };
    const order = inLocaleOrder(this.#plan.toRun, run.settings);
    return run.settings.workers > 1 ? this.#runOnSeveral(order, edited) : this.#runOnOne(order, edited);
  }

  async #runOnSeveral(order: readonly Turn[], edited: ReadonlySet<Scenario>): Promise<EarlyEnd | undefined> {
    const [run, plan] = [this.#run, this.#plan];
    const { settings, host, emit } = run;
    const count = { wanted: settings.workers, needed: devicesNeeded(order, settings) };
    const notify: Notify = (level, message) => emit({ type: 'note', level, message });
    const devices = await this.#source.choose(settings.device, count, { ...host, notify, apk: plan.apk });
    const pool = new Pool(devices, plan, run, this.#source.start);
    try {
      const first = await pool.open();
      const shared = { ...(await this.#begin(first)), oldPaths: this.#oldPaths, run };
      const { finished, outage } = await shareOut(order, pool, shared);
      if (outage) return { kind: 'backend', message: outage };
      if (shared.baselines) await reportOrphans(shared.baselines, plan, run);
      await shareOutSecondAttempts(finished, pool, shared);
      const proofs = finished.flatMap(({ scenario, end }) =>
        end.allStepsPassed && edited.has(scenario) ? scenario : [],
      );
      if (plan.baseApk && proofs.length > 0) {
        const { testDevice, run: own } = pool.anyWorking();
        await runOnBase(proofs, plan, { testDevice, oldPaths: this.#oldPaths }, own);
      }
      return undefined;
    } finally {
      await pool.close();
    }
  }

  async #runOnOne(order: readonly Turn[], edited: ReadonlySet<Scenario>): Promise<EarlyEnd | undefined> {
    const run = this.#run;
    let testDevice = await this.#acquireDevice();
    const { profileName, baselines } = await this.#begin(testDevice);
    const passedAndEdited: Scenario[] = [];
    const reproducible: { scenario: Scenario; findings: Status[] }[] = [];
    for (const [index, { scenario, keepsLocale, endsGroup }] of order.entries()) {
      const end = await runScenario({ run, testDevice, baselines, scenario, keepsLocale }, profileName);
      run.host.signal.throwIfAborted();
      if (end.outage) return { kind: 'backend', message: end.outage };
      if (end.allStepsPassed && edited.has(scenario)) passedAndEdited.push(scenario);
      if (end.reproducible) reproducible.push({ scenario, findings: end.reproducible });
      if (end.deviceLost && index === order.length - 1) {
        reproducible.length = 0;
        break;
      }
      if (end.deviceLost) testDevice = await this.#replaceLostDevice();
      // If the run ends before this, releasing the device restores it.
      if (endsGroup) await testDevice.device.localize({ locale: testDevice.profile.locale }, run.host.signal);
    }
    if (baselines) await reportOrphans(baselines, this.#plan, run);
    await reproduceAll(reproducible, { run, testDevice, baselines }, profileName);
    await runOnBase(passedAndEdited, this.#plan, { testDevice, oldPaths: this.#oldPaths }, run);
    return undefined;
  }

  async #begin(testDevice: TestDevice): Promise<{ profileName: string; baselines?: Baselines }> {
    await this.#checkInstalledStrings(testDevice);
    const profileName = profileNameOf(testDevice.profile, this.#run.settings.variant);
    return { profileName, baselines: await this.#announceDeviceAndLoadBaselines(testDevice, profileName) };
  }

  /** With an APK, that was done before the device started. */
  async #checkInstalledStrings({ device }: TestDevice): Promise<void> {
    const { settings, host } = this.#run;
    const problems = this.#plan.apk
      ? []
      : await installedStringProblems(this.#plan.toRun, settings, device, host.signal);
    if (problems.length > 0) throw new IncompatibleDeviceError(...problems);
  }

  async #replaceLostDevice(): Promise<TestDevice> {
    if (this.#hasRebooted) throw new InfrastructureError(LOST_AGAIN);
    this.#hasRebooted = true;
    this.#run.emit({ type: 'note', level: 'warning', message: REBOOTING });
    return this.#acquireDevice();
  }

  async #acquireDevice(): Promise<TestDevice> {
    await this.#testDevice?.release();
    this.#testDevice = await this.#source.start(this.#run, this.#plan.apk);
    return this.#testDevice;
  }

  async #announceDeviceAndLoadBaselines(
    { kind, serial, device, profile, isPhysical }: TestDevice,
    profileName: string,
  ): Promise<Baselines | undefined> {
    const { settings, emit } = this.#run;
    emit({ type: 'device-ready', kind, serial, profile, profileName, build: await this.#readBuild(device) });
    if (isPhysical && settings.keepData === undefined) emit({ type: 'note', level: 'notice', message: NOTHING_WIPED });
    if (!settings.baselines) return undefined;
    const { variant, out } = settings;
    const renames = await renamesOf(this.#plan, settings, settings.baselines, profileName);
    reportRenames(renames, this.#plan, this.#run);
    this.#oldPaths = renames.oldPaths;
    const baselines = await loadBaselines({
      baselinesDir: settings.baselines,
      outDir: out,
      profile,
      variant,
      oldPaths: this.#oldPaths,
    });
    // The scenarios come out as `new`, and `--fail-on` decides whether that blocks.
    const { mismatch: message } = baselines;
    if (message) emit({ type: 'problem', problem: { kind: 'profile-mismatch', severity: 'warning', message } });
    return baselines;
  }
}

/** Runs a plan and emits all that happens. A scenario that is never reached gets no result, which never counts as a pass. */
export async function runSuite(plan: RunPlan, run: RunContext, source: DeviceSource): Promise<void> {
  announceRun(plan, run);
  const earlyEnd = await new SuiteRun(run, plan, source).run();
  if (earlyEnd) run.emit({ type: 'problem', problem: { ...earlyEnd, severity: 'error' } });
  run.emit({ type: 'run-finished' });
}
