import { distinct, groupBy, worstFirst } from '../collect.ts';
import type { MatrixEntry, ScenarioResult } from '../types.ts';
import type { Run } from './run.ts';
import { scenariosOf } from './scenarios.ts';

export interface MatrixEntryRuns extends MatrixEntry {
  runs: Run[];
  /** Without duplicates. */
  scenarios: ScenarioResult[];
  /** The scenarios that ran in more than one of the runs. */
  duplicates: string[];
}

/** The same settings can reach different devices. A run that started no device joins a group that lacks its shard. */
function splitByProfile(runs: readonly Run[]): Run[][] {
  const booted = runs.filter(({ device }) => device);
  const groups: Run[][] = [...groupBy(booted, ({ device }) => device?.profileName).values()];
  for (const run of runs.filter(({ device }) => !device)) {
    const index = run.start?.shard?.index;
    const lackingShard = groups.find((group) => group.every(({ start }) => start?.shard?.index !== index));
    const target = lackingShard ?? groups[0];
    if (target) target.push(run);
    else groups.push([run]);
  }
  return groups;
}

function toMatrixEntry(name: string, unordered: readonly Run[]): MatrixEntryRuns {
  const runs = unordered.toSorted((a, b) => (a.start?.shard?.index ?? 0) - (b.start?.shard?.index ?? 0));
  const all = runs.flatMap((run) => scenariosOf(run, name));
  const duplicates: string[] = [];
  // Jobs that split a suite by tag each skip what the others run.
  const scenarios = [...groupBy(all, ({ id, file }) => id ?? file)].map(([id, copies]) => {
    const ran = copies.filter(({ status }) => status !== 'skipped');
    if (ran.length > 1) duplicates.push(id);
    return worstFirst(ran)[0] ?? copies[0];
  });
  const ready = runs.find(({ device }) => device)?.device;
  const device = ready && {
    kind: ready.kind,
    serial: ready.serial,
    profile: ready.profile,
    profileName: ready.profileName,
  };
  return { name, device, runs, scenarios, duplicates };
}

export function groupByMatrixEntry(runs: readonly Run[]): MatrixEntryRuns[] {
  const started = runs.filter(({ start }) => start);
  return [...groupBy(started, ({ start }) => start?.leg ?? '')].flatMap(([name, sameName]) => {
    const groups = splitByProfile(sameName);
    return groups.map((group) => {
      const [profile] = distinct(group.map(({ device }) => device?.profileName));
      return toMatrixEntry(groups.length > 1 ? `${name} (${profile})` : name, group);
    });
  });
}
