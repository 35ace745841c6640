import { ConflictError, mergeBase, refreshSummary } from '../../baseline/accept/refresh.ts';
import { localRefresh } from '../../github/accept/local.ts';
import { itemsOf } from '../../github/accept/reply.ts';
import { type AcceptOutcome, type AcceptTask, pushAndReply, withLocalFallback } from './task.ts';

/** Merges the base into the pull request's branch, so that GitHub runs its workflows again. */
export function refreshBranch(task: AcceptTask): Promise<AcceptOutcome> {
  const { clone, pull, paths } = task;
  return withLocalFallback(task, localRefresh(pull, paths), async () => {
    const base = { commit: await clone.checkOutWithBase(), name: pull.base.name };
    await clone.requireRegularFiles(paths.baselines);
    try {
      const result = await mergeBase(clone.git, { base, baselines: paths.baselines });
      const summary = { words: refreshSummary(result), items: itemsOf(result.replaced) };
      return { ok: true, reply: [summary, ...(result.merged ? await pushAndReply(task) : [])] };
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      return { ok: false, reply: [{ words: error.words, items: itemsOf(error.files) }] };
    }
  });
}
