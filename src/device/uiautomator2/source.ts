import { summarizeOutput, toolFailed } from '../errors.ts';
import { ServerResponseError } from './http.ts';
import type { ServerSession } from './session.ts';

const TRIES = 3;

/** The tree of every window. Undefined while there is none. */
export async function readSource(session: ServerSession, signal: AbortSignal): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      const xml = await session.send('/source', undefined, signal);
      return typeof xml === 'string' && /<hierarchy\b[^>]*>\s*<[^/]/.test(xml) ? xml : undefined;
    } catch (error) {
      if (!(error instanceof ServerResponseError)) throw error;
      if (error.detail.includes('root AccessibilityNodeInfo')) return undefined;
      // A window that goes away while it is being read fails that one read.
      if (tries === TRIES) throw toolFailed('UiAutomator2 source', summarizeOutput(error.detail) || error.code);
    }
  }
}
