import { systemClock } from '../../common/clock.ts';
import { InfrastructureError } from '../../common/errors.ts';
import type { Environment } from '../../common/host.ts';
import { type DockerResult, docker, lastLines } from './docker.ts';

/** Every container that we create has this label, with its own name as the value. */
export const CONTAINER_LABEL = 'dothen.container';

const TIMEOUT_MS = 20_000;
const MAX_ATTEMPTS = 20;

/** Removes one of our containers within 30 s. Does nothing if it is gone or not ours, and throws if it may remain. */
export async function removeContainer(name: string, env: Environment): Promise<void> {
  const deadline = systemClock.now() + TIMEOUT_MS;
  const run = (args: string[]): Promise<DockerResult> =>
    docker(args, { env, timeoutMs: Math.max(1000, deadline - systemClock.now()) });
  let result: DockerResult;
  let attempts = 0;
  do {
    result = await run(['ps', '--all', '--quiet', '--filter', `label=${CONTAINER_LABEL}=${name}`]);
    if (!result.ok) break;
    const ids = result.stdout.match(/\S+/g);
    if (!ids) return;
    result = await run(['rm', '--force', '--volumes', ...ids]);
    // Docker refuses while its own removal of a stopped container is under way.
    if (!result.ok) await systemClock.sleep(500);
  } while (++attempts < MAX_ATTEMPTS && systemClock.now() < deadline);
  const reason = lastLines(result.output);
  throw new InfrastructureError({
    en: `The container ${name} could not be removed (${reason}). Run \`docker rm --force ${name}\`.`,
    ja: `コンテナ ${name} を削除できませんでした (${reason})。\`docker rm --force ${name}\` を実行してください。`,
  });
}
