import { distinct, groupBy, worstFirst } from '../collect.ts';
import type { Leg, ScenarioResult } from '../types.ts';
import type { Run } from './run.ts';
import { scenariosOf } from './scenarios.ts';

export interface LegRuns extends Leg {
  runs: Run[];
  /** Each once. */
  scenarios: ScenarioResult[];
  /** The files that more than one of the runs ran. */
  doubled: string[];
}

/** The same settings can reach different devices. A run that started none goes where its shard is wanted. */
function splitByProfile(runs: readonly Run[]): Run[][] {
  const booted = runs.filter(({ device }) => device);
  const groups: Run[][] = [...groupBy(booted, ({ device }) => device?.profileName).values()];
  for (const run of runs.filter(({ device }) => !device)) {
    const index = run.start?.shard?.index;
    const wanting = groups.find((group) => group.every(({ start }) => start?.shard?.index !== index));
    const home = wanting ?? groups[0];
    if (home) home.push(run);
    else groups.push([run]);
  }
  return groups;
}

function legOf(name: string, unordered: readonly Run[]): LegRuns {
  const runs = unordered.toSorted((a, b) => (a.start?.shard?.index ?? 0) - (b.start?.shard?.index ?? 0));
  const all = runs.flatMap((run) => scenariosOf(run, name));
  const doubled: string[] = [];
  // Jobs that split a suite by tag each skip what the others run.
  const scenarios = [...groupBy(all, ({ file }) => file)].map(([file, copies]) => {
    const ran = copies.filter(({ status }) => status !== 'skipped');
    if (ran.length > 1) doubled.push(file);
    return worstFirst(ran)[0] ?? copies[0];
  });
  const ready = runs.find(({ device }) => device)?.device;
  const device = ready && {
    kind: ready.kind,
    serial: ready.serial,
    profile: ready.profile,
    profileName: ready.profileName,
  };
  return { name, device, runs, scenarios, doubled };
}

export function legsOf(runs: readonly Run[]): LegRuns[] {
  const started = runs.filter(({ start }) => start);
  return [...groupBy(started, ({ start }) => start?.leg ?? '')].flatMap(([asked, alike]) => {
    const groups = splitByProfile(alike);
    return groups.map((group) => {
      const [profile] = distinct(group.map(({ device }) => device?.profileName));
      return legOf(groups.length > 1 ? `${asked} (${profile})` : asked, group);
    });
  });
}
