import type { Attempt, ScenarioResult } from './types.ts';

type Attempts = Pick<ScenarioResult, 'attempts' | 'repeat'>;

/** The attempt that was compared with the baseline: the last, or the reference among repetitions. */
export function comparedAttempt({ attempts, repeat }: Attempts): Attempt | undefined {
  return attempts.find(({ number }) => number === repeat?.reference) ?? attempts.at(-1);
}

/** The attempt whose steps stand for the scenario: the last, or the worst of its repetitions. */
export function decidingAttempt(scenario: Attempts): Attempt | undefined {
  const worst = (['error', 'failed', 'undecided'] as const)
    .map((finding) => scenario.attempts.findLast(({ findings }) => findings.includes(finding)))
    .find(Boolean);
  return (scenario.repeat && worst) ?? comparedAttempt(scenario);
}

export function variesBetweenRepetitions({ repeat }: Pick<ScenarioResult, 'repeat'>): boolean {
  return (repeat?.variations.length ?? 0) > 0;
}
