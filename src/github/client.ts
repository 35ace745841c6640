import { getOctokit } from '@actions/github';
import { z } from 'zod';
import { InputError } from '../common/errors.ts';
import type { Host } from '../common/host.ts';

export type Octokit = ReturnType<typeof getOctokit>;

/** The total time that one step may spend waiting to retry. */
const MAX_TOTAL_WAIT_MS = 180_000;
const REQUEST_MS = 120_000;
const BETWEEN_WRITES_MS = 1000;
const MAX_ATTEMPTS = 4;

const errorSchema = z.object({
  status: z.number(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

/** The HTTP status of a request that failed. */
export function statusOf(error: unknown): number | undefined {
  return errorSchema.safeParse(error).data?.status;
}

/** The delay that GitHub asks for. Undefined if the error is not a rate limit. */
function rateLimitDelay(error: unknown, now: number): number | undefined {
  const { status, message = '', response } = errorSchema.safeParse(error).data ?? {};
  if (status !== 403 && status !== 429) return undefined;
  const header = (name: string): number => Number(response?.headers[name] ?? Number.NaN);
  if (header('retry-after') >= 0) return header('retry-after') * 1000;
  if (header('x-ratelimit-remaining') === 0) return Math.max(1000, header('x-ratelimit-reset') * 1000 - now || 60_000);
  return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}

/** Whether the token lacks permission. GitHub returns 404 for resources that a token cannot see. */
export function isForbidden(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && rateLimitDelay(error, 0) === undefined;
}

/** A `.catch` handler that turns a permission error into one that names the required permission. */
export function explainMissingPermission(permission: string): (error: unknown) => never {
  const message = {
    en: `GitHub refused the token. Give this job the permission \`${permission}\`.`,
    ja: `GitHub がトークンを拒否しました。このジョブに \`${permission}\` 権限を付与してください。`,
  };
  return (error) => {
    throw isForbidden(error) ? new InputError({ message }) : error;
  };
}

/** Infinite when the request must not be retried: a failed POST may still have taken effect. */
function serverErrorDelay(error: unknown, method: string, attempt: number): number {
  return (statusOf(error) ?? 0) >= 500 && method !== 'POST' ? attempt * 1000 : Number.POSITIVE_INFINITY;
}

/** A client that throttles writes, waits for rate limits up to a bound, and retries idempotent requests. */
export function createOctokit(
  token: string,
  apiUrl: string,
  { clock, signal }: Pick<Host, 'clock' | 'signal'>,
): Octokit {
  // With no token, GitHub's own 401 is the clearest error.
  const octokit = getOctokit(token || 'none', { baseUrl: apiUrl });
  let waited = 0;
  let nextWriteAt = 0;
  octokit.hook.wrap('request', async (request, options) => {
    const writes = options.method !== 'GET' && !options.url.endsWith('/graphql');
    for (let attempt = 1; ; attempt += 1) {
      if (writes) {
        const pause = Math.max(0, nextWriteAt - clock.now());
        nextWriteAt = clock.now() + pause + BETWEEN_WRITES_MS;
        await clock.sleep(pause, signal);
      }
      try {
        // Mutated in place, because the inner hooks are bound to this object.
        options.request = { ...options.request, signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]) };
        return await request(options);
      } catch (error) {
        const wait = rateLimitDelay(error, clock.now()) ?? serverErrorDelay(error, options.method, attempt);
        if (attempt === MAX_ATTEMPTS || waited + wait > MAX_TOTAL_WAIT_MS) throw error;
        waited += wait;
        await clock.sleep(wait, signal);
      }
    }
  });
  return octokit;
}
