import type { ScenarioBaseline } from '../baseline/checkpoint.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { RunContext } from './context.ts';
import { Deadline } from './deadline.ts';
import { handleErrorDialog } from './error-dialogs.ts';
import { Evidence } from './evidence.ts';
import { Observer } from './observer.ts';
import { notInstalled, type Rig } from './rig.ts';
import type { Session, Variables } from './session.ts';

export interface SessionParts {
  run: RunContext;
  rig: Rig;
  scenario: Scenario;
  attempt: number;
  baseline?: ScenarioBaseline;
  variables: Variables;
}

/** Another scenario's secret that this one spells out is no secret here, and its baseline must not depend on it. */
function spellsOut({ scenario, variables }: SessionParts, value: string): boolean {
  if (variables.secretNames.some((name) => variables.values[name] === value)) return false;
  const written = [
    ...scenario.steps.map((step) => step.sentence),
    ...Object.values(scenario.variables).map((v) => v.value),
  ];
  return written.some((text) => text?.includes(value));
}

/** Puts the app in its starting state (stopped, cleared, permitted) and starts the scenario's clock. */
export async function openSession(parts: SessionParts): Promise<Session> {
  const { run, rig, scenario, attempt, baseline, variables } = parts;
  const { settings, host } = run;
  const { device } = rig;
  const packageName = settings.app ?? scenario.app ?? '';
  const app = await device.app(packageName, host.signal);
  if (!app) throw notInstalled(packageName);

  const keepData =
    settings.keepData === true || !(scenario.config.clearDataBefore ?? !(settings.keepData ?? rig.isPhysical));
  await app.stop(host.signal);
  if (!keepData) await app.clearData(host.signal);
  for (const [permission, state] of Object.entries(scenario.permissions)) {
    await app.setPermission(permission, state, host.signal);
  }
  await app.takeIncident(host.signal);

  const deadline = new Deadline(host, scenario.config.timeoutSeconds);
  const secrets = run.secrets.except((value) => spellsOut(parts, value));
  const note: Session['note'] = (level, message, line) =>
    run.emit({ type: 'note', level, message, scenario: scenario.file, line });
  const shared = { packageName, device, app, deadline, note };
  const observer = new Observer({
    ...shared,
    display: { width: rig.profile.width, height: rig.profile.height },
    privacy: { secrets, hidePasswords: variables.secretNames.length > 0 },
    onErrorDialog: (dialog, screen) => handleErrorDialog(shared, dialog, screen),
  });
  const evidence = new Evidence(settings.out, scenario.file, String(attempt));
  const memory = { history: [], coldStarts: new Set<string>(), leftOnPurpose: false };
  return { ...shared, run, scenario, attempt, observer, evidence, baseline, variables, secrets, memory };
}

/** Leaves the device as the next scenario expects it. */
export async function closeSession({ scenario, app, device, run, memory }: Session): Promise<void> {
  if (memory.turnedFrom) await device.rotate(memory.turnedFrom, run.host.signal);
  if (scenario.config.stopAppAfter) await app.stop(run.host.signal);
}
