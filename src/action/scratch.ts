import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../common/host.ts';

/** Lends an empty folder outside the workspace, for downloads. */
export async function withScratch<Result>({ env }: Host, use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'dothen-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
