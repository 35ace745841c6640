import { readAction, readClaim } from '../../src/language/read.ts';
import { isScreenAction, planAction } from '../../src/screen/actions/plan.ts';
import { judgeClaim } from '../../src/screen/checks/check.ts';
import type { Screen } from '../../src/screen/tree/node.ts';
import { shortId } from '../../src/screen/tree/node.ts';
import type { MatchOptions, Plan, Verdict } from '../../src/screen/tree/results.ts';

export const STRICT = { strict: true };

export function plan(screen: Screen, sentence: string, options: Partial<MatchOptions> = {}): Plan {
  const action = readAction(sentence);
  if (action.kind === 'open' || !isScreenAction(action)) throw new Error(`Not an action on a screen: ${sentence}`);
  return planAction(action, screen, { strict: false, ...options });
}

/** The id of the node that a sentence touches, or else why it touches nothing. */
export function touched(screen: Screen, sentence: string, options: Partial<MatchOptions> = {}): string {
  const result = plan(screen, sentence, options);
  if (result.outcome === 'refuse') return result.reason;
  return result.outcome === 'touch' && result.node ? `#${shortId(result.node)}` : result.outcome;
}

export function verdict(screen: Screen, sentence: string, options: Partial<MatchOptions> = {}): Verdict {
  const claim = readClaim(sentence);
  if (claim.kind === 'open') throw new Error(`Not a claim that rules read: ${sentence}`);
  return judgeClaim(claim, screen, { strict: false, ...options });
}

export function judged(screen: Screen, sentence: string, options: Partial<MatchOptions> = {}): Verdict['outcome'] {
  return verdict(screen, sentence, options).outcome;
}
