import { createHash } from 'node:crypto';
import type { Scenario } from '../../scenario/scenario.ts';

/** What starting a scenario costs, counted in steps. */
const START_COST = 3;

function weightOf({ steps }: Scenario): number {
  return steps.reduce((sum, step) => sum + 1 + step.wait, START_COST);
}

/**
 * The scenarios of shard `index` (from 1), in their own order. The heaviest go first to the lightest shard.
 * Only the files decide, so every job of a matrix and every rerun splits the suite alike.
 */
export function shardOf(
  scenarios: readonly Scenario[],
  { index, total }: { index: number; total: number },
): Scenario[] {
  const loads = Array.from({ length: total }, () => 0);
  const selected = new Set<Scenario>();
  const weighed = scenarios.map((scenario) => ({ scenario, weight: weightOf(scenario) }));
  for (const { scenario, weight } of weighed.sort((a, b) => b.weight - a.weight)) {
    const least = Math.min(...loads);
    const lightest = loads.indexOf(least);
    loads[lightest] = least + weight;
    if (lightest === index - 1) selected.add(scenario);
  }
  return scenarios.filter((scenario) => selected.has(scenario));
}

/** Equal for two jobs exactly when they would split the suite alike. */
export function suiteDigest(scenarios: readonly Scenario[]): string {
  const weights = JSON.stringify(scenarios.map((scenario) => [scenario.id, weightOf(scenario)]));
  return createHash('sha256').update(weights).digest('hex').slice(0, 16);
}
