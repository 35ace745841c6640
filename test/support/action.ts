import { shippedPath } from '../../src/common/locations.ts';
import { ArtifactStore } from './artifact-server.ts';
import { type Started, start } from './docker-engine.ts';
import { HEAD, type LoopbackGitHub, pullRequestEvent, TOKEN } from './github-server.ts';
import { Project } from './project.ts';

export interface StepOptions {
  inputs?: Record<string, string>;
  /** By default, pull request 7. */
  event?: { name: string; payload: unknown };
  workspace?: Project;
  runId?: number;
  env?: Record<string, string>;
  /** A script that stands in for the Action's entry. */
  entry?: string;
}

export interface StepResult {
  exitCode: number | null;
  log: string;
  summary: string;
  outputs: Record<string, string>;
  state: Record<string, string>;
  /** The `::error`, `::warning` and `::notice` lines, unescaped. */
  annotations: string[];
}

function assignments(text: string): Record<string, string> {
  return Object.fromEntries(
    [...text.matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
}

/** Starts the Action's own source as a runner starts a step. */
export function startAction(
  github: LoopbackGitHub,
  options: StepOptions = {},
): Started & { result: Promise<StepResult>; summary(): string } {
  const {
    event = { name: 'pull_request', payload: pullRequestEvent() },
    workspace = new Project(),
    runId = 1,
  } = options;
  const runner = new Project({ event: JSON.stringify(event.payload), summary: '', output: '', state: '' });
  const inputs = Object.entries({ 'github-token': TOKEN, ...options.inputs });
  const env = {
    PATH: process.env.PATH,
    HOME: runner.root,
    RUNNER_TEMP: runner.root,
    ...github.env,
    ACTIONS_RUNTIME_TOKEN: ArtifactStore.token(runId),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: runner.path('event'),
    GITHUB_STEP_SUMMARY: runner.path('summary'),
    GITHUB_OUTPUT: runner.path('output'),
    GITHUB_STATE: runner.path('state'),
    GITHUB_WORKSPACE: workspace.root,
    GITHUB_WORKFLOW_REF: 'example/app/.github/workflows/ui.yml@refs/pull/7/merge',
    GITHUB_JOB: 'ui',
    GITHUB_RUN_ID: String(runId),
    GITHUB_SHA: event.name === 'pull_request' ? 'c'.repeat(40) : HEAD,
    ...Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...options.env,
  };
  const started = start([process.execPath, options.entry ?? shippedPath('src/action/entry.ts')], env, workspace.root);
  const summary = (): string => runner.read('summary');
  const result = started.done.then(({ code, output }) => ({
    exitCode: code,
    log: output,
    summary: summary(),
    outputs: assignments(runner.read('output')),
    state: assignments(runner.read('state')),
    annotations: (output.match(/^::(error|warning|notice)\b.*/gm) ?? []).map((line) =>
      line.replace(/%[0-9A-F]{2}/g, decodeURIComponent),
    ),
  }));
  return { ...started, result, summary };
}

export function runAction(github: LoopbackGitHub, options: StepOptions = {}): Promise<StepResult> {
  return startAction(github, options).result;
}
