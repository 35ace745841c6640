import { unescape as unescapeUrl } from 'node:querystring';
import { messageOf } from '../../common/errors.ts';
import type { Message } from '../../common/message.ts';
import type { RunContext } from '../context.ts';

const MAX_TRIES = 3;
const TIMEOUT_MS = 5000;
const RETRY_INTERVAL_MS = 1000;

/** fetch refuses a URL that holds a user and a password, and repeats them in its error. */
function requestFor({ origin, pathname, search, username, password }: URL): Request {
  const credentials = Buffer.from(unescapeUrl(`${username}:${password}`)).toString('base64');
  const headers = username || password ? { authorization: `Basic ${credentials}` } : undefined;
  return new Request(origin + pathname + search, { headers });
}

async function probe(url: URL, signal: AbortSignal): Promise<string | undefined> {
  try {
    const response = await fetch(requestFor(url), {
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    await response.body?.cancel();
    return response.ok ? undefined : `HTTP ${response.status}`;
  } catch (error) {
    signal.throwIfAborted();
    return messageOf(error instanceof Error && error.cause ? error.cause : error).en;
  }
}

/** Says how the backend is down, or undefined if it is up or there is no `health-url`. */
export async function backendOutage({ settings, host }: RunContext): Promise<Message | undefined> {
  if (!settings.healthUrl) return undefined;
  const url = new URL(settings.healthUrl);
  let cause = await probe(url, host.signal);
  for (let tries = 1; cause !== undefined && tries < MAX_TRIES; tries += 1) {
    await host.clock.sleep(RETRY_INTERVAL_MS, host.signal);
    cause = await probe(url, host.signal);
  }
  // The query may hold a token.
  const shown = `${url.origin}${url.pathname}`;
  return cause === undefined
    ? undefined
    : {
        en: `The backend is down (${shown}: ${cause}). This says nothing about the app; run again once it is up.`,
        ja: `バックエンドが停止しています (${shown}: ${cause})。アプリの不具合ではありません。復旧後に再実行してください。`,
      };
}
