import { systemClock } from '../../common/clock.ts';
import { InfrastructureError } from '../../common/errors.ts';
import type { Environment } from '../../common/host.ts';
import { type DockerAnswer, docker, lastLines } from './docker.ts';

/** Every container that we create has this label, with its own name as the value. */
export const CONTAINER_LABEL = 'dothen.container';

const BUDGET_MS = 20_000;
const TRIES = 20;

/**
 * Removes a container of ours, and all that runs in it, within 30 s. One that is gone already, or is not ours, is left
 * alone. Throws a InfrastructureError if it may still be there.
 */
export async function removeContainer(name: string, env: Environment): Promise<void> {
  const deadline = systemClock.now() + BUDGET_MS;
  const ask = (args: string[]): Promise<DockerAnswer> =>
    docker(args, { env, timeoutMs: Math.max(1000, deadline - systemClock.now()) });
  let answer: DockerAnswer;
  let tries = 0;
  do {
    answer = await ask(['ps', '--all', '--quiet', '--filter', `label=${CONTAINER_LABEL}=${name}`]);
    if (!answer.ok) break;
    const ids = answer.stdout.match(/\S+/g);
    if (!ids) return;
    answer = await ask(['rm', '--force', '--volumes', ...ids]);
    // Docker refuses while its own removal of a stopped container is under way.
    if (!answer.ok) await systemClock.sleep(500);
  } while (++tries < TRIES && systemClock.now() < deadline);
  const reason = lastLines(answer.output);
  throw new InfrastructureError({
    en: `The container ${name} could not be removed (${reason}). Run \`docker rm --force ${name}\`.`,
    ja: `コンテナ ${name} を削除できませんでした (${reason})。\`docker rm --force ${name}\` を実行してください。`,
  });
}
