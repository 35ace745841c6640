import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import {
  type Candidate,
  findCandidates,
  isFromGitHub,
  type RecordedOrphan,
  readCandidates,
  readOrphans,
} from '../baseline/accept/candidates.ts';
import { mergeCandidate } from '../baseline/accept/merge.ts';
import { type Confirm, confirmUndecided, validateCandidate } from '../baseline/accept/validate-candidate.ts';
import { isSameSystem } from '../baseline/baselines.ts';
import { readAbandoned, similarity } from '../baseline/renames.ts';
import { BaselineError } from '../baseline/store/errors.ts';
import { ignoreMissing, readHeader, readStored, type StoredBaseline } from '../baseline/store/files.ts';
import type { Conclusion } from '../baseline/store/format.ts';
import { scenarioFolderOf } from '../baseline/store/names.ts';
import { recoverStaging, rejectSymlinks, removeFolder, replaceFolder } from '../baseline/store/swap.ts';
import { codeOf, ExplainedError, InputError, messageOf } from '../common/errors.ts';
import type { Host } from '../common/host.ts';
import { relativePath } from '../common/inside.ts';
import type { Message } from '../common/message.ts';
import { fileOfScenario } from '../common/scenario-id.ts';
import { withTempFolder } from '../common/temp-folder.ts';
import { extractZip } from '../common/unzip.ts';
import { isRetired } from '../scenario/load.ts';

export interface AcceptOptions {
  /** A run's output folder, a folder of several, or a zip of either. */
  from: string;
  baselines?: string;
  /** Files, folders, globs or single rows. None means all. */
  scenarios: readonly string[];
  newOnly: boolean;
  prune: boolean;
  /** Asked for each undecided `then`. Without it, an undecided scenario is refused. */
  confirm?: Confirm;
  /** With no `scenarios`, leaves out those that passed, and the decisions that they would record. */
  leavePassed?: boolean;
}

/** Scenarios are listed once for each profile. Paths are from `cwd`, with forward slashes. */
export interface AcceptResult {
  accepted: string[];
  /** The accepted scenarios that were renamed, and took over the baseline of their old path. */
  moved: { from: string; to: string }[];
  unchanged: string[];
  /** Left alone by `newOnly`, since they have a baseline. */
  skipped: string[];
  refused: { scenario: string; reason: Message }[];
  /** Folders. */
  pruned: string[];
  written: string[];
  removed: string[];
  /** Why something that was asked for did not happen, such as pruning after an unfinished run. */
  notes: Message[];
}

interface AcceptState {
  options: AcceptOptions;
  cwd: string;
  root: string;
  result: AcceptResult;
}

const DUPLICATE_RUNS = {
  en: 'There are several runs of it on one profile. Accept from just one of them.',
  ja: '同じプロファイルでの実行結果が複数あります。どれか 1 つを指定して accept してください。',
};
const NOT_A_FULL_RUN = {
  en: 'Nothing was pruned: this run did not finish, so it cannot tell which baselines have lost their scenario.',
  ja: '何も削除していません。この実行は完了していないため、不要なベースラインを判別できません。',
};

/** Makes a run's candidates the baselines. It needs no device and trusts nothing in `from`. */
export async function acceptCandidates(options: AcceptOptions, { cwd }: Pick<Host, 'cwd'>): Promise<AcceptResult> {
  const from = resolve(cwd, options.from);
  const stats = await stat(from).catch(ignoreMissing);
  if (!stats) throw nothingToAccept(options.from);
  const result = {
    accepted: [],
    moved: [],
    unchanged: [],
    skipped: [],
    refused: [],
    pruned: [],
    written: [],
    removed: [],
    notes: [],
  };
  const state = { options, cwd, root: resolve(cwd, options.baselines ?? 'baselines'), result };
  if (stats.isDirectory()) return acceptFolder(from, state);

  return withTempFolder('accept', async (unpacked) => {
    await extractZip(from, unpacked);
    return acceptFolder(unpacked, state);
  });
}

async function acceptFolder(from: string, state: AcceptState): Promise<AcceptResult> {
  const { options, result } = state;
  const { candidates: folders, orphanLists } = await findCandidates(from);
  if (folders.length + orphanLists.length === 0) throw nothingToAccept(options.from);
  const candidates = await readCandidates(folders);
  const orphans = options.prune ? await readOrphans(orphanLists) : [];
  const wanted = selection([...candidates, ...orphans], state);

  await recoverStaging(state.root);
  const copies = new Map<string, number>();
  const folderOf = ({ profile, name }: Candidate): string => `${profile}/${name}`;
  for (const candidate of candidates) copies.set(folderOf(candidate), (copies.get(folderOf(candidate)) ?? 0) + 1);
  for (const candidate of candidates.filter(wanted)) {
    await refuseOnError(candidate.scenario, state, () => {
      if (copies.get(folderOf(candidate)) !== 1) throw new ExplainedError(DUPLICATE_RUNS);
      return acceptOne(candidate, state);
    });
  }
  if (options.prune && orphanLists.length === 0) result.notes.push(NOT_A_FULL_RUN);
  for (const orphan of orphans.filter(wanted))
    await refuseOnError(orphan.scenario, state, () => pruneOne(orphan, state));
  return result;
}

async function acceptOne(candidate: Candidate, state: AcceptState): Promise<void> {
  const { options, root, result } = state;
  const { profile, name, scenario, conclusion } = candidate;
  if (conclusion instanceof ExplainedError) throw conclusion;
  const hasPassed = conclusion.findings?.every((finding) => finding === 'passed' || finding === 'flaky');
  const isIncidental = hasPassed && options.scenarios.length === 0;
  if (isIncidental && options.leavePassed) {
    result.unchanged.push(scenario);
    return;
  }
  const folder = join(root, profile, name);
  await rejectSymlinks(root, profile, name);
  const validated = await validateCandidate(candidate, conclusion);
  const previous = existsSync(folder) ? undefined : await readBeforeRename(profile, conclusion, validated, state);
  const old = previous ?? (await readOld(folder, scenario));
  // A rename must not carry changed screens past `--new-only`.
  const hasBaseline = previous ? conclusion.findings?.includes('changed') : existsSync(folder);
  if (options.newOnly && hasBaseline && (!old || isSameSystem(old.manifest, validated.manifest))) {
    result.skipped.push(scenario);
    return;
  }
  await confirmUndecided(validated, options.confirm);
  const { plan, written, removed } = await mergeCandidate(validated, old, folder);
  if (written.length + removed.length === 0) {
    result.unchanged.push(scenario);
    return;
  }
  // GitHub tests a merge with the base, whose newer screens would make this branch conflict later.
  if (isIncidental && isFromGitHub(candidate) && changesScreens(validated, old, written)) {
    result.unchanged.push(scenario);
    result.notes.push({
      en: `${scenario} passed on GitHub, perhaps against a newer baseline of the base branch, so its screens were left. To take them anyway, name it.`,
      ja: `${scenario} は GitHub 上で成功しています。ベースブランチの新しいベースラインと比較された可能性があるため、画面は更新していません。更新するには、このシナリオを指定してください。`,
    });
    return;
  }
  const from = previous?.manifest.scenario;
  const oldName = from === undefined ? name : scenarioFolderOf(from);
  await replaceFolder(root, profile, name, plan, oldName);
  result.accepted.push(scenario);
  result.written.push(...(previous ? [...plan.keys()] : written).map((file) => displayPath(state, folder, file)));
  result.removed.push(...removed.map((file) => displayPath(state, folder, file)));
  if (from === undefined) return;
  const files = await removeFolder(root, profile, oldName);
  result.moved.push({ from, to: scenario });
  result.removed.push(...files.map((file) => displayPath(state, root, profile, oldName, file)));
}

function changesScreens({ manifest }: StoredBaseline, old: StoredBaseline | undefined, written: string[]): boolean {
  return (
    !old || manifest.checkpoints.some(({ name }) => written.includes(`${name}.txt`) || written.includes(`${name}.png`))
  );
}

/** The baseline that a renamed scenario takes over. The run's word for it may be stale or forged, so all is checked again. */
async function readBeforeRename(
  profileName: string,
  { scenario, renamedFrom }: Conclusion,
  candidate: StoredBaseline,
  { root, cwd, result }: AcceptState,
): Promise<StoredBaseline | undefined> {
  if (renamedFrom === undefined) return undefined;
  await rejectSymlinks(root, profileName, scenarioFolderOf(renamedFrom));
  const old = await readAbandoned(renamedFrom, { root: cwd, baselinesDir: root, profileName });
  if (old && existsSync(resolve(cwd, fileOfScenario(scenario))) && similarity(old.manifest, candidate.manifest) > 0)
    return old;
  result.notes.push({
    en: `No baseline was moved to ${scenario}, since it is not a renamed ${renamedFrom} in this checkout.`,
    ja: `このチェックアウトでは ${scenario} は ${renamedFrom} を改名したものではないため、ベースラインは移動していません。`,
  });
  return undefined;
}

/** A damaged baseline is replaced. One in a newer format must not be overwritten. */
async function readOld(folder: string, scenario: string): Promise<StoredBaseline | undefined> {
  try {
    return await readStored(folder, scenario);
  } catch (error) {
    if (error instanceof BaselineError && error.problem !== 'newer') return undefined;
    throw error;
  }
}

async function pruneOne({ profile, name }: RecordedOrphan, state: AcceptState): Promise<void> {
  const folder = join(state.root, profile, name);
  await rejectSymlinks(state.root, profile, name);
  if (!existsSync(folder)) return;
  // The list may be stale or forged, so the scenario file is read from the baseline itself.
  const owner = (await readHeader(folder))?.scenario;
  if (owner !== undefined && !(await isRetired(owner, state.cwd))) {
    state.result.notes.push({
      en: `The baseline of ${owner} was kept, since that scenario exists.`,
      ja: `${owner} は存在するため、そのベースラインは残しました。`,
    });
    return;
  }
  const files = await removeFolder(state.root, profile, name);
  state.result.pruned.push(displayPath(state, folder));
  state.result.removed.push(...files.map((file) => displayPath(state, folder, file)));
}

/** An error, such as a full disk, refuses only this scenario and leaves its baseline unchanged. */
async function refuseOnError(scenario: string, { result }: AcceptState, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const code = codeOf(error);
    if (!(error instanceof ExplainedError) && !(code && /^E[A-Z]+$/u.test(code))) throw error;
    const disk = {
      en: `Its baseline could not be replaced (${code}). Check the disk's free space and permissions, and accept again.`,
      ja: `ベースラインを置き換えられませんでした (${code})。ディスクの空き容量と権限を確認して、もう一度 accept してください。`,
    };
    result.refused.push({ scenario, reason: code ? disk : messageOf(error) });
  }
}

/** Throws, before anything is written, when a name matches nothing. */
function selection(
  known: readonly { scenario: string }[],
  state: AcceptState,
): (entry: { scenario: string }) => boolean {
  const tests = state.options.scenarios.map((given) => {
    const path = displayPath(state, given).normalize();
    // A scenario's own name is never a pattern, whatever characters it has.
    const isName = known.some(({ scenario }) =>
      [scenario, fileOfScenario(scenario)].some((name) => name.normalize() === path),
    );
    const glob = isName ? () => false : picomatch(path || '**');
    const matches = ({ scenario }: { scenario: string }): boolean => {
      const file = fileOfScenario(scenario).normalize();
      return scenario.normalize() === path || `${file}/`.startsWith(`${path}/`) || glob(file);
    };
    return { given, matches };
  });
  const problems = tests
    .filter(({ matches }) => !known.some(matches))
    .map(({ given }) => ({
      file: given,
      message: {
        en: "This run has no such scenario. Give its path from the folder that you are in, or in a comment from the project's root.",
        ja: 'この実行に該当するシナリオがありません。現在のフォルダーからのパス（コメントではプロジェクトのルートからのパス）を指定してください。',
      },
    }));
  if (problems.length > 0) throw new InputError(...problems);
  return (entry) => tests.length === 0 || tests.some(({ matches }) => matches(entry));
}

function displayPath({ cwd }: AcceptState, ...parts: string[]): string {
  return relativePath(cwd, resolve(cwd, ...parts));
}

function nothingToAccept(file: string): InputError {
  const message = {
    en: "There is no run to accept here. Run `dothen run` with baselines first, or point --from at a run's folder or zip.",
    ja: 'accept できる実行結果がありません。先にベースラインを有効にして `dothen run` を実行するか、--from に実行結果のフォルダか zip を指定してください。',
  };
  return new InputError({ file, message });
}
