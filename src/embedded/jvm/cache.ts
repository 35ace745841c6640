import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { removeAbandonedDrafts, withDraft } from '../../common/drafts.ts';

/** A short name for a cache entry that changes whenever one of its inputs does. */
export function cacheKey(inputs: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
}

/** Makes `folder` unless it exists. It appears whole or not at all, and when two processes race the first one wins. */
export async function buildOnce(folder: string, build: (draft: string) => Promise<void>): Promise<string> {
  await removeAbandonedDrafts(dirname(folder));
  if (existsSync(folder)) return folder;
  await withDraft(dirname(folder), async (draft) => {
    await build(draft);
    // A container may read the cache as another user.
    await chmod(draft, 0o755);
    await rename(draft, folder);
  }).catch((error: unknown) => {
    if (!existsSync(folder)) throw error;
  });
  return folder;
}
