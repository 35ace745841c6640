import picomatch from 'picomatch';
import type { Message } from '../../common/message.ts';
import type { Status } from '../../events/schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { RunContext } from '../context.ts';
import { type Attempt, type AttemptParts, orderFindings, runAttempt } from './attempt.ts';
import { backendOutage } from './health-check.ts';

export type Excuses = Pick<Scenario, 'knownFailure' | 'quarantine'>;

/** The scenario's known failure and quarantine, where they are in force today and on this profile. */
export function excusesFor(scenario: Scenario, profileName: string, { host, emit }: RunContext): Excuses {
  const today = new Date(host.clock.now()).toISOString().slice(0, 10);
  const inForce = (key: string, until: string | undefined): boolean => {
    if (until === undefined || today <= until) return true;
    const message = {
      en: `Its ${key} ended on ${until}, so it counts as any other scenario does.`,
      ja: `${key} の期限 (${until}) が過ぎたため、通常のシナリオとして扱います。`,
    };
    emit({ type: 'note', level: 'warning', scenario: scenario.id, message });
    return false;
  };
  const { knownFailure, quarantine } = scenario;
  const onThisProfile =
    !knownFailure?.profile || picomatch.isMatch(profileName, knownFailure.profile, { nocase: true });
  return {
    knownFailure:
      knownFailure && onThisProfile && inForce('known_failure', knownFailure.until) ? knownFailure : undefined,
    quarantine: quarantine && inForce('quarantine', quarantine.until) ? quarantine : undefined,
  };
}

const UNEXPECTED_PASS: Message = {
  en: 'It is declared a known failure, but it passed. Remove `known_failure` from the scenario.',
  ja: '既知の失敗と宣言されていますが、成功しました。シナリオから `known_failure` を削除してください。',
};
const BACKEND_DOWN: Message = {
  en: 'It failed while the backend was down.',
  ja: 'バックエンドの停止中に失敗しました。',
};

export interface ScenarioEnd {
  /** Every step was carried out and judged, and none failed. */
  wentThrough: boolean;
  deviceLost: boolean;
  outage?: Message;
}

function wentThrough({ findings }: Attempt): boolean {
  return !findings.some((finding) => finding === 'error' || finding === 'failed' || finding === 'undecided');
}

function conclude(
  last: Attempt,
  retried: boolean,
  { knownFailure }: Excuses,
): { findings: Status[]; message?: Message } {
  if (knownFailure && wentThrough(last)) {
    return { findings: orderFindings([...last.findings, 'changed']), message: UNEXPECTED_PASS };
  }
  if (knownFailure && last.findings.includes('failed')) {
    // A failed scenario cannot be accepted, so its screens would otherwise block for ever.
    const rest = last.findings.filter((finding) => finding === 'error' || finding === 'undecided');
    return { findings: orderFindings([...rest, 'known-failure']) };
  }
  // A retry that decides nothing does not clear the failure before it.
  return { findings: orderFindings([...last.findings, retried && (wentThrough(last) ? 'flaky' : 'failed')]) };
}

/** Runs one scenario, again after a failure while retries last, and gives the last word on it. */
export async function runScenario(parts: Omit<AttemptParts, 'attempt'>, profileName: string): Promise<ScenarioEnd> {
  const { run, scenario, baselines } = parts;
  const excuses = excusesFor(scenario, profileName, run);
  const maxAttempts = excuses.knownFailure ? 1 : 1 + run.settings.retries;
  for (let attempt = 1; ; attempt += 1) {
    const last = await runAttempt({ ...parts, attempt });
    const failed = last.findings[0] === 'failed';
    const outage = failed ? await backendOutage(run) : undefined;
    if (failed && !outage && attempt < maxAttempts) continue;

    const end = outage
      ? { findings: orderFindings(['error']), message: BACKEND_DOWN }
      : conclude(last, attempt > 1, excuses);
    await baselines?.conclude(scenario.id, end.findings);
    const knownFailure = excuses.knownFailure && {
      reason: excuses.knownFailure.reason,
      until: excuses.knownFailure.until,
    };
    run.emit({
      type: 'scenario-finished',
      scenario: scenario.id,
      ...end,
      knownFailure,
      quarantine: excuses.quarantine,
    });
    return { wentThrough: wentThrough(last), deviceLost: last.deviceLost === true, outage };
  }
}
