import { findRenames, type Renames, type ScenarioSteps } from '../../baseline/renames.ts';
import { stepId } from '../../baseline/store/names.ts';
import { loadScenarios } from '../../scenario/load.ts';
import type { Settings } from '../../settings/settings.ts';
import type { RunContext } from '../context.ts';
import type { RunPlan } from '../plan/plan.ts';

const RENAMED = {
  en: 'A scenario was renamed or moved, and is compared with its old baseline. Accept it to move the baseline.',
  ja: 'シナリオが改名または移動されたため、以前のベースラインと比較しました。accept するとベースラインを移動します。',
};

/** Those outside this run too, since one of them may be the better match. */
async function projectScenarios(plan: RunPlan, { projectScenarios: paths, root }: Settings): Promise<ScenarioSteps[]> {
  const { scenarios } = await loadScenarios(paths, { cwd: root, root });
  const byId = new Map([...scenarios, ...plan.suite].map((scenario) => [scenario.id, scenario]));
  return [...byId.values()]
    .filter(({ app }) => app !== undefined)
    .map(({ id, steps }) => ({ scenario: id, steps: steps.map(({ key, kind }) => ({ id: stepId(key), kind })) }));
}

/** A file that was moved out of what this run was asked for counts as deleted here. */
export async function renamesOf(
  plan: RunPlan,
  settings: Settings,
  baselinesDir: string,
  profileName: string,
): Promise<Renames> {
  const location = { root: settings.root, baselinesDir, profileName };
  const { oldPaths, ambiguous } = await findRenames(location, () => projectScenarios(plan, settings));
  const isInSuite = ([path]: [string, string]): boolean => plan.suite.some(({ id }) => id === path);
  return { oldPaths: new Map([...oldPaths].filter(isInSuite)), ambiguous };
}

/** A rename blocks until it is accepted, as a deletion does. Only the run or shard that has the scenario reports it. */
export function reportRenames({ oldPaths, ambiguous }: Renames, plan: RunPlan, { emit }: RunContext): void {
  const items = plan.toRun.flatMap(({ id }) => (oldPaths.has(id) ? [`${oldPaths.get(id)} → ${id}`] : []));
  if (items.length > 0) {
    emit({ type: 'problem', problem: { kind: 'scenario-renamed', severity: 'blocking', message: RENAMED, items } });
  }
  for (const { id } of plan.toRun) {
    const paths = ambiguous.get(id)?.join(', ');
    if (paths === undefined) continue;
    const message = {
      en: `It may have been renamed from ${paths}, but the match is not the only one, so it counts as new. Rename one file at a time to keep a baseline.`,
      ja: `${paths} から改名された可能性がありますが、候補が 1 つに決まらないため新規として扱います。ベースラインを引き継ぐには 1 ファイルずつ改名してください。`,
    };
    emit({ type: 'note', level: 'warning', scenario: id, message });
  }
}
