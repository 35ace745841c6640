import { gist, toolFailed } from '../errors.ts';
import { ServerRefusal } from './http.ts';
import type { Session } from './session.ts';

const TRIES = 3;

/** The tree of every window. Undefined while there is none. */
export async function readSource(session: Session, signal: AbortSignal): Promise<string | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      const xml = await session.send('/source', undefined, signal);
      return typeof xml === 'string' && /<hierarchy\b[^>]*>\s*<[^/]/.test(xml) ? xml : undefined;
    } catch (error) {
      if (!(error instanceof ServerRefusal)) throw error;
      if (error.detail.includes('root AccessibilityNodeInfo')) return undefined;
      // A window that goes away while it is being read fails that one read.
      if (tries === TRIES) throw toolFailed('UiAutomator2 source', gist(error.detail) || error.code);
    }
  }
}
