import type { Baselines } from '../../baseline/baselines.ts';
import type { RunContext } from '../context.ts';
import type { RunPlan } from '../plan/plan.ts';

/** After a run of whole folders, lists the baselines of scenarios that are no longer in them. Deleting a test blocks. */
export async function reportOrphans(baselines: Baselines, plan: RunPlan, { emit }: RunContext): Promise<void> {
  const { wholeFolders } = plan;
  if (!wholeFolders) return;
  const unowned = await baselines.orphans(plan.suite.map((scenario) => scenario.id));
  const wasAskedFor = (id: string): boolean =>
    wholeFolders.some((folder) => folder === '' || id.startsWith(`${folder}/`));
  const orphans = unowned.filter(({ scenario }) => wasAskedFor(scenario));
  await baselines.recordOrphans(orphans);
  if (orphans.length === 0) return;
  emit({ type: 'orphans', folders: orphans.map(({ folder }) => folder) });
  const message = {
    en: 'A scenario that has a baseline was deleted or renamed. If that is meant, run `dothen accept --prune`.',
    ja: 'ベースラインのあるシナリオが削除または改名されています。意図した変更なら `dothen accept --prune` を実行してください。',
  };
  const items = orphans.map(({ scenario }) => scenario);
  emit({ type: 'problem', problem: { kind: 'scenario-deleted', severity: 'blocking', message, items } });
}
