import type { Clock } from './clock.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** What the CLI, the Action or a test passes to the library in place of process globals. */
export interface Host {
  cwd: string;
  env: Environment;
  /** Aborted on Ctrl-C or a cancelled job. */
  signal: AbortSignal;
  clock: Clock;
}
