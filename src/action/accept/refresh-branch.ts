import { ConflictError, mergeBase, refreshSummary } from '../../baseline/accept/refresh.ts';
import { localRefresh } from '../../github/accept/local.ts';
import { named } from '../../github/accept/reply.ts';
import { type Job, type Outcome, orLocally, push } from './job.ts';

/** Merges the base into the pull request's branch, so that GitHub runs its workflows again. */
export function refreshBranch(job: Job): Promise<Outcome> {
  const { clone, pull, place } = job;
  return orLocally(job, localRefresh(pull, place), async () => {
    const base = { commit: await clone.checkOutWithBase(), name: pull.base.name };
    await clone.requirePlain(place.baselines);
    try {
      const result = await mergeBase(clone.git, { base, baselines: place.baselines });
      const told = { words: refreshSummary(result), items: named(result.replaced) };
      return { done: true, reply: [told, ...(result.merged ? await push(job) : [])] };
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
      return { done: false, reply: [{ words: error.words, items: named(error.files) }] };
    }
  });
}
