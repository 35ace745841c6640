import { join } from 'node:path';
import type { Message } from '../common/message.ts';
import { removeOutput, writeOutput } from '../common/output-files.ts';
import { isSameTimeZone } from '../common/time-zone.ts';
import type { Profile } from '../events/profile.ts';
import type { Status } from '../events/schema.ts';
import { AttemptBaseline, type AttemptOptions } from './attempt.ts';
import type { ScenarioBaseline } from './checkpoint.ts';
import { foldersIn, readHeader, readStored } from './store/files.ts';
import { FORMAT_VERSION, type Header, MANIFEST_VERSION, nameSchema } from './store/format.ts';
import {
  CANDIDATES,
  CONCLUSION,
  DIFFS,
  isProfileName,
  ORPHANS,
  profileNameOf,
  scenarioFolderOf,
} from './store/names.ts';
import { currentFolder } from './store/swap.ts';

export interface BaselineOptions {
  baselinesDir: string;
  /** The run's output folder, with no candidates of an earlier run left in it. */
  outDir: string;
  profile: Profile;
  variant?: string;
  /** The old paths of renamed scenarios, by their new ones. */
  oldPaths?: ReadonlyMap<string, string>;
}

export interface Orphan {
  /** PROFILE/SCENARIO, in the baselines folder. */
  folder: string;
  /** The scenario file that it belonged to, or the folder's name when the manifest is unreadable. */
  scenario: string;
}

/** The baselines of a run's device profile. Read-only: results go to the output folder. */
export interface Baselines {
  profileName: string;
  /** Set when baselines exist only for another profile, time zone or build, so that scenarios are reported as `new`. */
  mismatch?: Message;
  /** Rejects with a `BaselineError` when the stored baseline is unreadable. Each call starts the candidate afresh. */
  forScenario(file: string, attempt: number): Promise<ScenarioBaseline>;
  /** As `forScenario`, for a caller that makes the attempt itself. */
  attemptOptions(file: string, attempt: number): Promise<AttemptOptions>;
  /** Set if the scenario is compared with the baseline of that path. */
  oldPathOf(file: string): string | undefined;
  /** Records a scenario's final statuses. Accept refuses a candidate without them. */
  conclude(file: string, findings: readonly Status[], more?: { varies: boolean }): Promise<void>;
  orphans(allScenarioFiles: readonly string[]): Promise<Orphan[]>;
  /** This is what lets `accept --prune` remove them. */
  recordOrphans(orphans: readonly Orphan[]): Promise<void>;
}

type System = Pick<Header, 'timeZone' | 'build'>;

export function isSameSystem(a: System, b: System): boolean {
  return isSameTimeZone(a.timeZone, b.timeZone) && a.build === b.build;
}

/** The options of an attempt that has nothing to compare with. */
export function bareAttemptOptions(
  scenario: string,
  attempt: number,
  { outDir, profile, profileName }: { outDir: string; profile: Profile; profileName: string },
): AttemptOptions {
  const name = scenarioFolderOf(scenario);
  return {
    header: { version: MANIFEST_VERSION, scenario, timeZone: profile.timeZone, build: profile.build },
    density: profile.density,
    outDir,
    candidateDir: join(outDir, CANDIDATES, profileName, name),
    diffDir: `${DIFFS}/${profileName}/${name}/${attempt}`,
  };
}

export async function loadBaselines(options: BaselineOptions): Promise<Baselines> {
  const { baselinesDir, outDir, profile, variant, oldPaths } = options;
  const profileName = profileNameOf(profile, variant);
  const candidates = join(outDir, CANDIDATES, profileName);
  const headers = new Map<string, Header | undefined>();
  for (const name of await foldersIn(join(baselinesDir, profileName))) {
    if (nameSchema.safeParse(name.normalize()).success) {
      headers.set(name.normalize(), await readHeader(join(baselinesDir, profileName, name)));
    }
  }
  const conclude = (scenario: string, findings?: readonly Status[], more?: { varies: boolean }): Promise<void> => {
    const conclusion = { scenario, findings, varies: more?.varies || undefined, renamedFrom: oldPaths?.get(scenario) };
    return writeJson(outDir, join(candidates, scenarioFolderOf(scenario), CONCLUSION), conclusion);
  };
  const attemptOptions = async (scenario: string, attempt: number): Promise<AttemptOptions> => {
    const bare = bareAttemptOptions(scenario, attempt, { outDir, profile, profileName });
    await removeOutput(outDir, bare.candidateDir);
    await conclude(scenario);
    const owner = oldPaths?.get(scenario) ?? scenario;
    const stored = await readStored(currentFolder(baselinesDir, profileName, scenarioFolderOf(owner)), owner);
    return {
      ...bare,
      baseline: stored && isSameSystem(stored.manifest, profile) ? stored : undefined,
      decisions: stored,
    };
  };

  return {
    profileName,
    mismatch:
      headers.size > 0
        ? systemMismatch([...headers.values()], profile)
        : await profileMismatch(baselinesDir, profileName),
    conclude,

    oldPathOf: (scenario) => oldPaths?.get(scenario),
    attemptOptions,
    forScenario: async (scenario, attempt) => new AttemptBaseline(await attemptOptions(scenario, attempt)),

    async orphans(allScenarioFiles) {
      const inUse = new Set([...allScenarioFiles, ...(oldPaths?.values() ?? [])].map(scenarioFolderOf));
      return [...headers]
        .filter(([name]) => !inUse.has(name))
        .map(([name, header]) => ({ folder: `${profileName}/${name}`, scenario: header?.scenario ?? name }));
    },

    recordOrphans(orphans) {
      const named = orphans.map(({ folder, scenario }) => ({ name: folder.slice(profileName.length + 1), scenario }));
      return writeJson(outDir, join(candidates, ORPHANS), { orphans: named });
    },
  };
}

function writeJson(outDir: string, file: string, value: object): Promise<void> {
  return writeOutput(outDir, file, `${JSON.stringify({ version: FORMAT_VERSION, ...value }, undefined, 2)}\n`);
}

async function profileMismatch(baselinesDir: string, profileName: string): Promise<Message | undefined> {
  const others = (await foldersIn(baselinesDir))
    .filter((name) => isProfileName(name) && name !== profileName)
    .join(', ');
  if (!others) return undefined;
  return {
    en: `There are no baselines for this device's profile, ${profileName}, only for ${others}. Run on the same kind of device, or accept this run to add the profile.`,
    ja: `この端末のプロファイル ${profileName} のベースラインがありません (あるのは ${others})。同じ種類の端末で実行するか、この実行を accept してプロファイルを追加してください。`,
  };
}

function systemMismatch(headers: readonly (Header | undefined)[], now: System): Message | undefined {
  const others = headers.filter((header) => header && !isSameSystem(header, now));
  const [old] = others;
  if (!old) return undefined;
  const differing = (['timeZone', 'build'] as const).filter((key) => old[key] !== now[key]);
  const [was, is] = [old, now].map((system) => differing.map((key) => system[key]).join(', '));
  return {
    en: `The time zone or system build has changed from ${was} to ${is}, so scenarios with a baseline from before (${others.length}) count as new. Restore the device's settings, or accept this run.`,
    ja: `タイムゾーンまたはシステムビルドが ${was} から ${is} に変わったため、以前のベースラインを持つシナリオ (${others.length} 件) は新規として扱います。端末の設定を戻すか、この実行を accept してください。`,
  };
}
