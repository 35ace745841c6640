import { randomInt } from 'node:crypto';
import type { Baselines } from '../../baseline/baselines.ts';
import type { StepOutcome } from '../../baseline/checkpoint.ts';
import { ExplainedError, InfrastructureError } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { AttemptResult, StepResult } from '../../events/schema.ts';
import { STATUSES, type Status } from '../../events/schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { resolveVariables } from '../../scenario/variables.ts';
import type { RunContext } from '../context.ts';
import { tidyingSignal } from '../session/deadline.ts';
import { isStrict, type Session, type Variables } from '../session/session.ts';
import { type AbortReason, INTERRUPTED, rigTrouble } from '../steps/classify-error.ts';
import { placeOf, runSteps } from '../steps/run-steps.ts';
import { layersOf } from '../steps/then.ts';
import type { TestDevice } from './device-setup.ts';
import { type HookOutput, runHook } from './hooks.ts';
import { closeSession, openSession } from './setup.ts';

export interface AttemptParts {
  run: RunContext;
  testDevice: TestDevice;
  baselines?: Baselines;
  scenario: Scenario;
  attempt: number;
}

export interface Attempt extends Omit<AttemptResult, 'ms'> {
  steps: StepResult[];
  deviceLost?: boolean;
}

/** Lower-case letters and digits, a letter first: fit for a user name or an e-mail address. */
function newUnique(): string {
  return `u${randomInt(36 ** 8, 2 * 36 ** 8)
    .toString(36)
    .slice(1)}${randomInt(36).toString(36)}`;
}

function missingSecrets(names: readonly string[]): Message {
  const sources = names.map((name) => `DOTHEN_VAR_${name.toUpperCase()}`).join(', ');
  return {
    en: `No value was given for ${names.join(', ')}. Set ${sources}, or pass --var NAME=VALUE.`,
    ja: `変数 ${names.join(', ')} の値がありません。${sources} を設定するか、--var NAME=VALUE で渡してください。`,
  };
}

function cutShort({ finding, cause, message, log, deviceLost }: AbortReason, so: Partial<Attempt> = {}): Attempt {
  const findings = orderFindings([finding, ...(so.findings ?? [])]);
  return { steps: [], outcomeChanges: [], ...so, findings, cause: cause ?? so.cause, message, log, deviceLost };
}

function outcomesOf(session: Session, results: readonly StepResult[]): StepOutcome[] {
  return session.scenario.steps.map((step, index) => {
    const { key, section, kind, sentence, line } = step;
    const status = results[index]?.status ?? 'not-run';
    // An optional pop-up may come or stay away, and neither is a change.
    if (step.kind !== 'then')
      return { key, section, kind, sentence, line, status: status === 'skipped' ? 'passed' : status };
    const rigour = {
      strict: isStrict(session, step),
      verify: step.verify,
      live: step.live,
      layers: layersOf(session, step),
    };
    return { key, section, kind, sentence, line, status, rigour };
  });
}

async function play(session: Session): Promise<Attempt> {
  const { results, trouble } = await runSteps(session);
  const compared = await session.baseline?.finish(outcomesOf(session, results));
  const failed = results.some(({ status }) => status === 'failed');
  const undecided = results.some(({ status }) => status === 'undecided');
  const attempt: Attempt = {
    findings: orderFindings([
      failed && 'failed',
      undecided && 'undecided',
      compared?.status !== 'same' && compared?.status,
    ]),
    cause: failed ? 'step' : undefined,
    outcomeChanges: compared?.changes ?? [],
    lastPicture: results.findLast((result) => result.picture)?.picture,
    steps: results,
  };
  if (trouble?.finding === 'error') {
    if (!trouble.deviceLost) await closeSession(session).catch(() => undefined);
    return cutShort(trouble, attempt);
  }
  try {
    await closeSession(session);
  } catch (error) {
    // A screen that the app holds in one orientation cannot be turned back, and need not be.
    if (error instanceof InfrastructureError || !(error instanceof ExplainedError))
      return cutShort(rigTrouble(error), attempt);
  }
  // The failed step already has the trouble's words.
  return trouble ? { ...attempt, cause: trouble.cause, log: trouble.log } : attempt;
}

async function playWith(parts: AttemptParts, handed: HookOutput | undefined, unique: string): Promise<Attempt> {
  const { run, testDevice, scenario, baselines, attempt } = parts;
  const given = { ...run.settings.variables, ...handed?.values };
  const resolved = resolveVariables(scenario, { given, env: run.host.env, unique });
  const secretNames = [...Object.keys(resolved.secrets), ...(handed?.secretNames ?? [])];
  for (const name of secretNames) run.secrets.add(name, resolved.values[name] ?? given[name] ?? '');
  if (resolved.missing.length > 0) {
    return { findings: ['undecided'], message: missingSecrets(resolved.missing), outcomeChanges: [], steps: [] };
  }

  const variables: Variables = { values: resolved.values, secretNames, unique };
  const baseline = await baselines?.forScenario(scenario.id, attempt);
  const { locale, timeZone } = scenario.config;
  if (!locale && !timeZone) return play(await openSession({ ...parts, baseline, variables }));
  await testDevice.device.localize({ locale, timeZone }, run.host.signal);
  try {
    return await play(await openSession({ ...parts, baseline, variables }));
  } finally {
    await testDevice.device.localize(testDevice.profile, tidyingSignal(run.host));
  }
}

/** The attempt between its `before_each` and `after_each` commands. The after command always runs. */
async function playBetweenHooks(parts: AttemptParts): Promise<Attempt> {
  const { run, scenario } = parts;
  const { beforeEach, afterEach } = run.settings;
  const troubled = (error: unknown, so?: Attempt): Attempt =>
    cutShort(run.host.signal.aborted ? { finding: 'error', message: INTERRUPTED } : rigTrouble(error), so);
  const unique = newUnique();
  const env = { DOTHEN_SCENARIO: scenario.file, DOTHEN_SCENARIO_NAME: scenario.name, DOTHEN_UNIQUE: unique };

  let handed: HookOutput | undefined;
  let attempt: Attempt;
  try {
    handed = beforeEach ? await runHook({ name: 'before_each', command: beforeEach, env }, run) : undefined;
    attempt = await playWith(parts, handed, unique);
  } catch (error) {
    attempt = troubled(error);
  }
  if (!afterEach) return attempt;
  const passedOn = Object.entries(handed?.values ?? {}).map(([name, value]) => [
    `DOTHEN_VAR_${name.toUpperCase()}`,
    value,
  ]);
  const afterEnv = { ...env, ...Object.fromEntries(passedOn), DOTHEN_STATUS: attempt.findings[0] };
  try {
    await runHook({ name: 'after_each', command: afterEach, env: afterEnv }, run);
    return attempt;
  } catch (error) {
    return attempt.findings.includes('error') ? attempt : troubled(error, attempt);
  }
}

/** Runs a scenario once from a clean start. Whatever goes wrong is in the result. */
export async function runAttempt(parts: AttemptParts): Promise<Attempt> {
  const { run, scenario, attempt } = parts;
  const about = { scenario: scenario.id, attempt };
  const startedAt = run.host.clock.now();
  run.emit({ type: 'attempt-started', ...about, steps: scenario.steps.map((step) => placeOf(scenario, step)) });
  const finished = await playBetweenHooks(parts);
  const { steps: _steps, deviceLost: _deviceLost, ...result } = finished;
  if (run.model) run.emit({ type: 'model-usage', usage: run.model.usage() });
  run.emit({ type: 'attempt-finished', ...about, result: { ...result, ms: run.host.clock.now() - startedAt } });
  return finished;
}

/** Worst first, each once. `passed` stands only alone. */
export function orderFindings(findings: readonly (Status | false | undefined)[]): Status[] {
  const found = STATUSES.filter((status) => status !== 'passed' && findings.includes(status));
  return found.length > 0 ? found : ['passed'];
}
