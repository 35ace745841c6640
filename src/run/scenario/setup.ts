import type { ScenarioBaseline } from '../../baseline/checkpoint.ts';
import { centerOf } from '../../common/geometry.ts';
import type { Message } from '../../common/message.ts';
import type { Foreground } from '../../device/device.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Screen } from '../../screen/tree/node.ts';
import { subtree } from '../../screen/tree/node.ts';
import { isShort, MIN_DISTINCTIVE_LENGTH } from '../../secrets/forms.ts';
import type { RunContext } from '../context.ts';
import { Deadline, tidyingSignal } from '../session/deadline.ts';
import { AppFault } from '../session/errors.ts';
import { Evidence } from '../session/evidence.ts';
import { Observer } from '../session/screen-watcher.ts';
import type { Session, Variables } from '../session/session.ts';
import { notInstalled, type TestDevice } from './device-setup.ts';

export interface SessionParts {
  run: RunContext;
  testDevice: TestDevice;
  scenario: Scenario;
  attempt: number;
  baseline?: ScenarioBaseline;
  variables: Variables;
}

/**
 * This scenario's baseline must not depend on another's secret that it spells out, or that is so short as to be on its
 * screens by chance. The API key never reaches a screen.
 */
function isHarmlessHere({ run, scenario, variables }: SessionParts, value: string): boolean {
  if (variables.secretNames.some((name) => variables.values[name] === value)) return false;
  if (isShort(value) || value === run.settings.model.apiKey) return true;
  const written = [
    ...scenario.steps.map((step) => step.sentence),
    ...Object.values(scenario.variables).map((v) => v.value),
  ];
  return written.some((text) => text?.includes(value));
}

function tooShort(name: string): Message {
  return {
    en: `The secret ${name} is shorter than ${MIN_DISTINCTIVE_LENGTH} characters. Any element that shows it as a word is blacked out, and its pixels are not compared.`,
    ja: `シークレット ${name} が ${MIN_DISTINCTIVE_LENGTH} 文字未満です。同じ語を表示する要素はすべて黒塗りになり、その部分の画像は比較されません。`,
  };
}

/** Puts the app in its starting state (stopped, cleared, permitted) and starts the scenario's clock. */
export async function openSession(parts: SessionParts): Promise<Session> {
  const { run, testDevice, scenario, attempt, baseline, variables } = parts;
  const { settings, host } = run;
  const { device } = testDevice;
  const packageName = settings.app ?? scenario.app ?? '';
  const app = await device.app(packageName, host.signal);
  if (!app) throw notInstalled(packageName);

  const keepData =
    settings.keepData === true || !(scenario.config.clearDataBefore ?? !(settings.keepData ?? testDevice.isPhysical));
  await app.stop(host.signal);
  if (!keepData) await app.clearData(host.signal);
  for (const [permission, state] of Object.entries(scenario.permissions)) {
    await app.setPermission(permission, state, host.signal);
  }
  await app.takeIncident(host.signal);

  const deadline = new Deadline(host, scenario.config.timeoutSeconds);
  const secrets = run.secrets.except((value) => isHarmlessHere(parts, value));
  const note: Session['note'] = (level, message, line) =>
    run.emit({ type: 'note', level, message, scenario: scenario.id, line });
  const short = variables.secretNames.filter(
    (name) => name in variables.values && isShort(variables.values[name] ?? ''),
  );
  if (attempt === 1) for (const name of new Set(short)) note('warning', tooShort(name));
  const shared = { packageName, device, app, deadline, note };
  const observer = new Observer({
    ...shared,
    display: { width: testDevice.profile.width, height: testDevice.profile.height },
    density: testDevice.profile.density,
    privacy: { secrets, hidePasswords: variables.secretNames.length > 0 },
    onErrorDialog: (dialog, screen) => handleErrorDialog(shared, dialog, screen),
  });
  const evidence = new Evidence(settings.out, scenario.id, String(attempt));
  const memory = { history: [], coldStarts: new Set<string>(), leftOnPurpose: false };
  return { ...shared, run, scenario, attempt, observer, evidence, baseline, variables, secrets, memory };
}

/** Leaves the device as the next scenario expects it. */
export async function closeSession({ scenario, app, device, run, memory }: Session): Promise<void> {
  const signal = tidyingSignal(run.host);
  if (memory.turnedFrom) await device.rotate(memory.turnedFrom, signal);
  if (scenario.config.stopAppAfter) await app.stop(signal);
}

/** Ids are the same in every locale. "Wait" comes first because closing System UI restarts it. */
const DISMISS_BUTTONS = ['android:id/aerr_wait', 'android:id/aerr_close'];

/** The app's own error dialog fails the step. Another package's is dismissed and noted. */
export async function handleErrorDialog(
  { packageName, device, deadline, note }: Pick<Session, 'packageName' | 'device' | 'deadline' | 'note'>,
  dialog: NonNullable<Foreground['errorDialog']>,
  screen: Screen,
): Promise<boolean> {
  if (dialog.packageName === packageName) throw new AppFault(dialog.kind, packageName, '');
  const nodes = subtree(screen.top);
  const [button] = DISMISS_BUTTONS.flatMap((id) => nodes.filter((node) => node.id === id));
  if (!button) return false;
  await device.perform({ kind: 'tap', point: centerOf(button.bounds) }, deadline.signal);
  note('notice', {
    en: `Dismissed the system's ${dialog.kind === 'anr' ? 'not-responding' : 'crash'} dialog for ${dialog.packageName}, which is not the app under test.`,
    ja: `テスト対象ではない ${dialog.packageName} の${dialog.kind === 'anr' ? '応答なし' : 'クラッシュ'}ダイアログを閉じました。`,
  });
  // The dialog must be gone before the next look, or its place would be tapped again.
  await deadline.sleep(500);
  return true;
}
