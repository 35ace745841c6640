import type { Host } from '../common/host.ts';
import type { Octokit } from '../github/client.ts';
import type { Log } from '../github/log.ts';
import type { Workflow } from '../github/workflow.ts';
import type { Inputs } from './inputs.ts';

/** All that a mode of the Action is given. */
export interface ModeContext {
  inputs: Inputs;
  workflow: Workflow;
  octokit: Octokit;
  /** Its folder is `working-directory`, and its environment holds no input and no token. */
  host: Host;
  log: Log;
}

/** Gives the step's exit code. What it throws is annotated: an InputError exits 2, and anything else 3. */
export type Mode = (context: ModeContext) => Promise<number>;
