import { join } from 'node:path';
import type { InstalledBuild } from '../live/held-device.ts';
import { stampOf } from '../live/stamp.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { filesUsedBy } from '../scenario/used-files.ts';
import { FILE_NAMES } from '../settings/project-file.ts';

/** The files, other than its own, that a scenario's result depends on, as they were when it ran. */
export interface Dependencies {
  paths: string[];
  stamp: string;
  /** The stamp of the build that the device had, which is older than its files until the next restart. */
  installed?: string;
}

async function stampsOf(paths: readonly string[]): Promise<string[]> {
  return Promise.all(paths.map(stampOf));
}

export async function dependenciesOf(scenario: Scenario | undefined, root: string): Promise<Dependencies> {
  const paths = [...FILE_NAMES.map((name) => join(root, name)), ...(scenario ? filesUsedBy(scenario, root) : [])];
  return { paths, stamp: (await stampsOf(paths)).join() };
}

/** Adds the app, which is known only after a run, since a run may install it. */
export async function withBuild(own: Dependencies, build: Partial<InstalledBuild> = {}): Promise<Dependencies> {
  const apks = build.paths?.toSorted() ?? [];
  const stamp = [own.stamp, ...(await stampsOf(apks))].join();
  return { paths: [...own.paths, ...apks], stamp, installed: build.stamp };
}

export async function areUnchanged(
  { paths, stamp, installed }: Dependencies,
  build?: InstalledBuild,
): Promise<boolean> {
  return (installed === undefined || installed === build?.stamp) && (await stampsOf(paths)).join() === stamp;
}
