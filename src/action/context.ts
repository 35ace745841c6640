import type { Host } from '../common/host.ts';
import type { Octokit } from '../github/client.ts';
import type { Log } from '../github/log.ts';
import type { Workflow } from '../github/workflow.ts';
import type { Inputs } from './inputs.ts';

/** What every mode of the Action receives. */
export interface ModeContext {
  inputs: Inputs;
  workflow: Workflow;
  octokit: Octokit;
  /** Its folder is `working-directory`, and its environment holds no input and no token. */
  host: Host;
  log: Log;
}

/** Returns the step's exit code. What it throws is annotated: an InputError exits 2, and anything else 3. */
export type Mode = (context: ModeContext) => Promise<number>;
