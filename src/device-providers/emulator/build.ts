import { z } from 'zod';
import { InfrastructureError } from '../../common/errors.ts';
import type { LeaseContext } from '../lease.ts';
import { type DockerOptions, docker, lastLines } from './docker.ts';
import type { Recipe } from './recipe.ts';

const BUILD_MS = 45 * 60_000;
const PRUNE_MS = 5 * 60_000;
const LICENCE = 'https://developer.android.com/studio/terms';

const cacheRecords = z.array(z.object({ ID: z.string(), Parent: z.string().catch(''), Description: z.string() }));

export async function buildImage(name: string, { folder, args }: Recipe, context: LeaseContext): Promise<void> {
  context.notify('progress', {
    en: `Building ${name}, which takes some minutes. This downloads the Android SDK and accepts its licence on your behalf: ${LICENCE}`,
    ja: `${name} をビルドしています (数分かかります)。Android SDK をダウンロードし、利用者に代わってそのライセンスに同意します: ${LICENCE}`,
  });
  const build = ['build', '--force-rm', '--tag', name, ...args, folder];
  const { ok, output } = await docker(build, { ...context, timeoutMs: BUILD_MS });
  await removeBuildLayers({ ...context, timeoutMs: PRUNE_MS });
  if (ok) return;
  // The download script says what it could not get, and how to name another.
  const reason = /\bdothen: (.*)/.exec(output)?.[1] ?? lastLines(output);
  const log = lastLines(output, 30);
  throw new InfrastructureError({
    en: `The emulator image could not be built: ${reason}\nThe end of the build's log:\n${log}`,
    ja: `エミュレーターのイメージをビルドできませんでした: ${reason}\nビルドログの末尾:\n${log}`,
  });
}

/** Removes only our layers, since other steps' caches are worth keeping. Leftovers show up in the disk check. */
async function removeBuildLayers(options: DockerOptions): Promise<void> {
  await docker(['image', 'prune', '--force', '--filter', 'label=dothen.image=emulator'], options);
  const ids = await ownCacheRecords(options);
  if (ids.length > 0)
    await docker(['builder', 'prune', '--all', '--force', '--filter', `id=${ids.join('|')}`], options);
}

async function readCacheRecords(options: DockerOptions): Promise<z.output<typeof cacheRecords>> {
  const { stdout } = await docker(['system', 'df', '--verbose', '--format', '{{json .BuildCache}}'], options);
  try {
    return cacheRecords.parse(JSON.parse(stdout));
  } catch {
    return [];
  }
}

/** BuildKit records have no labels. Ours mention /opt/dothen, or descend from one that does. */
async function ownCacheRecords(options: DockerOptions): Promise<string[]> {
  const records = await readCacheRecords(options);
  const own = new Set(records.filter(({ Description }) => Description.includes('/opt/dothen')).map(({ ID }) => ID));
  // The loop also visits what it adds.
  for (const id of own) {
    for (const child of records.filter(({ Parent }) => Parent.includes(id))) own.add(child.ID);
  }
  // A star marks a record in use.
  return [...own].filter((id) => !id.endsWith('*'));
}
