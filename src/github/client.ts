import { getOctokit } from '@actions/github';
import { z } from 'zod';
import { InputError } from '../common/errors.ts';
import type { Host } from '../common/host.ts';

export type Octokit = ReturnType<typeof getOctokit>;

/** All the waiting for rate limits that one step will do. */
const PATIENCE_MS = 180_000;
const REQUEST_MS = 120_000;
const BETWEEN_WRITES_MS = 1000;
const TRIES = 4;

const refusalSchema = z.object({
  status: z.number(),
  message: z.string(),
  response: z.object({ headers: z.record(z.string(), z.unknown()) }).optional(),
});

/** The HTTP status of a request that failed. */
export function statusOf(error: unknown): number | undefined {
  return refusalSchema.safeParse(error).data?.status;
}

/** How long GitHub asks us to wait. Undefined if this is no rate limit. */
function limitedFor(error: unknown, now: number): number | undefined {
  const { status, message = '', response } = refusalSchema.safeParse(error).data ?? {};
  if (status !== 403 && status !== 429) return undefined;
  const header = (name: string): number => Number(response?.headers[name] ?? Number.NaN);
  if (header('retry-after') >= 0) return header('retry-after') * 1000;
  if (header('x-ratelimit-remaining') === 0) return Math.max(1000, header('x-ratelimit-reset') * 1000 - now || 60_000);
  return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}

/** The token may not do this. GitHub answers 404 for what a token may not even see. */
export function isForbidden(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error) ?? 0) && limitedFor(error, 0) === undefined;
}

/** For a request that a mode cannot do without: if it is refused, the error names the permission. */
export function needing(permission: string): (error: unknown) => never {
  const message = {
    en: `GitHub refused the token. Give this job the permission \`${permission}\`.`,
    ja: `GitHub がトークンを拒否しました。このジョブに \`${permission}\` 権限を付与してください。`,
  };
  return (error) => {
    throw isForbidden(error) ? new InputError({ message }) : error;
  };
}

/** Endless for what must not be repeated: a POST that broke half-way may have been carried out. */
function outageWait(error: unknown, method: string, tried: number): number {
  return (statusOf(error) ?? 0) >= 500 && method !== 'POST' ? tried * 1000 : Number.POSITIVE_INFINITY;
}

/** A client that spaces its writes, obeys rate limits within a bound, and repeats what is safe to repeat. */
export function createOctokit(
  token: string,
  apiUrl: string,
  { clock, signal }: Pick<Host, 'clock' | 'signal'>,
): Octokit {
  // With no token at all, GitHub's own refusal is the clearest answer.
  const octokit = getOctokit(token || 'none', { baseUrl: apiUrl });
  let waited = 0;
  let nextWriteAt = 0;
  octokit.hook.wrap('request', async (request, options) => {
    const writes = options.method !== 'GET' && !options.url.endsWith('/graphql');
    for (let tried = 1; ; tried += 1) {
      if (writes) {
        const pause = Math.max(0, nextWriteAt - clock.now());
        nextWriteAt = clock.now() + pause + BETWEEN_WRITES_MS;
        await clock.sleep(pause, signal);
      }
      try {
        // The hooks inside this one are bound to this very object.
        options.request = { ...options.request, signal: AbortSignal.any([signal, AbortSignal.timeout(REQUEST_MS)]) };
        return await request(options);
      } catch (error) {
        const wait = limitedFor(error, clock.now()) ?? outageWait(error, options.method, tried);
        if (tried === TRIES || waited + wait > PATIENCE_MS) throw error;
        waited += wait;
        await clock.sleep(wait, signal);
      }
    }
  });
  return octokit;
}
