import { acceptCandidates } from '../../src/commands/accept.ts';
import { runScenarios } from '../../src/commands/run.ts';
import type { RunEvent } from '../../src/events/schema.ts';
import type { Options } from '../../src/settings/options.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project, scenario } from './project.ts';
import { type Script, ScriptedDevice } from './scripted-device.ts';

export interface Extras {
  env?: Record<string, string>;
  signal?: AbortSignal;
  onBoot?: () => void;
}

/** Runs a project's real YAML on a scripted device, and reads back results.json. */
export async function runProject(project: Project, device: ScriptedDevice, options: Options = {}, extras: Extras = {}) {
  const signal = extras.signal ?? new AbortController().signal;
  const host = { cwd: project.root, env: { PATH: process.env.PATH, ...extras.env }, clock: device.clock, signal };
  const events: RunEvent[] = [];
  const { results } = await runScenarios(await resolveSettings({ device: 'attached', ...options }, host), host, {
    onEvent: (event) => events.push(event),
    startDevice: async (_run, apk) => {
      extras.onBoot?.();
      if (apk) await device.install(apk.paths);
      const { profile, physical: isPhysical } = device;
      return { kind: 'attached', serial: 'scripted', device, profile, isPhysical, release: async () => {} };
    },
  });
  const { scenarios } = project.results(options.out);
  const [first] = scenarios;
  return {
    exitCode: results.exitCode,
    events,
    scenarios,
    scenario: first,
    statuses: first?.steps.map((step: { status: string }) => step.status),
    notes: events.flatMap((event) => (event.type === 'note' ? event.message.en : [])),
    problems: events.flatMap((event) => (event.type === 'problem' ? event.problem : [])),
  };
}

/** One scenario, with no baselines. */
export async function runSteps(
  script: Script | ScriptedDevice,
  actions: Parameters<typeof scenario>[0],
  more: Record<string, unknown> = {},
  options: Options = {},
) {
  const device = script instanceof ScriptedDevice ? script : new ScriptedDevice(script);
  const project = new Project({ 'scenarios/test.yaml': scenario(actions, more) });
  return { device, project, ...(await runProject(project, device, { 'no-baselines': true, ...options })) };
}

export function acceptRun(project: Project, more: Partial<Parameters<typeof acceptCandidates>[0]> = {}) {
  return acceptCandidates(
    { from: 'dothen-results', scenarios: [], newOnly: false, prune: false, ...more },
    { cwd: project.root },
  );
}
