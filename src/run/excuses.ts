import picomatch from 'picomatch';
import type { Scenario } from '../scenario/scenario.ts';
import type { RunContext } from './context.ts';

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
    emit({ type: 'note', level: 'warning', scenario: scenario.file, message });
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
