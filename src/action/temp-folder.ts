import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../common/host.ts';

/** Runs `use` with an empty temporary folder outside the workspace. */
export async function withTempFolder<Result>({ env }: Host, use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'dothen-'));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
