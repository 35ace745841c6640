import { type AcceptOptions, type AcceptResult, acceptCandidates } from './commands/accept.ts';
import { type LintResult, lintProject } from './commands/lint.ts';
import { runScenarios } from './commands/run.ts';
import { systemClock } from './common/clock.ts';
import type { Host } from './common/host.ts';
import type { RunEvent } from './events/schema.ts';
import type { Results } from './report/results.ts';
import type { Options } from './settings/options.ts';
import { resolveSettings } from './settings/resolve.ts';

export { InputError } from './common/errors.ts';
export type { AcceptResult, LintResult, Options, Results, RunEvent };

/** What is left out is this process's own. */
export type Surroundings = Partial<Pick<Host, 'cwd' | 'env' | 'signal'>>;

function hostOf({ cwd = process.cwd(), env = process.env, signal = new AbortController().signal }: Surroundings): Host {
  return { cwd, env, signal, clock: systemClock };
}

/** `dothen run`. Options have the flags' names. Bad input rejects with an `InputError`. */
export async function run(
  options: Options,
  surroundings: Surroundings & { onEvent?: (event: RunEvent) => void } = {},
): Promise<Results> {
  const host = hostOf(surroundings);
  const { results } = await runScenarios(await resolveSettings(options, host), host, { onEvent: surroundings.onEvent });
  return results;
}

/** `dothen lint`. */
export async function lint(
  options: Pick<Options, 'scenarios' | 'requirements'> = {},
  surroundings: Surroundings = {},
): Promise<LintResult> {
  const host = hostOf(surroundings);
  return lintProject(await resolveSettings(options, host), host.clock);
}

/** `dothen accept`. Paths start from the project's root. */
export async function accept(
  options: Partial<AcceptOptions> = {},
  surroundings: Surroundings = {},
): Promise<AcceptResult> {
  const host = hostOf(surroundings);
  const { out, baselines, root } = await resolveSettings({}, host);
  return acceptCandidates(
    { from: out, baselines, scenarios: [], newOnly: false, prune: false, ...options },
    { cwd: root },
  );
}
