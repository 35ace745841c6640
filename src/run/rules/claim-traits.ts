import { partsOf } from '../../language/build/targets.ts';
import { isFact, simpleClaimsOf } from '../../language/claim-parts.ts';
import type { Claim, Target } from '../../language/intent.ts';
import { allowsNone, isLowerBound } from '../../screen/checks/count.ts';
import { namesList } from '../../screen/checks/whole-list.ts';

/** Whether a screen could satisfy the claim merely by lacking something. */
export function dependsOnAbsence(claim: Claim): boolean {
  if (isFact(claim)) return claim.negated === true;
  switch (claim.kind) {
    case 'compound':
    case 'either':
      return claim.parts.some(dependsOnAbsence);
    case 'count':
      return !isLowerBound(claim.comparison);
    case 'value':
      return claim.negated === true;
    case 'absent':
      return true;
    case 'visible':
    case 'contains':
    case 'enabled':
    case 'disabled':
    case 'checked':
    case 'unchecked':
    case 'number':
    case 'format':
    case 'order':
    case 'masked':
    case 'focused':
      return false;
  }
}

/** Whether the claim rules something out altogether. A count of two does not, so a message may repeat its words. */
export function forbidsSomething(claim: Claim): boolean {
  if ('parts' in claim) return claim.parts.some(forbidsSomething);
  return claim.kind === 'count' ? allowsNone(claim) : dependsOnAbsence(claim);
}

/** A number or a position counts what is on screen, so it would mean something else after a scroll. */
export function isByPlace({ ordinal, position, point }: Target): boolean {
  return ordinal !== undefined || position !== undefined || point !== undefined;
}

export function dependsOnScroll(target: Target | undefined): boolean {
  return target !== undefined && partsOf(target).some(isByPlace);
}

function isScreen(target: Target | undefined): boolean {
  return target !== undefined && (target.role === 'screen' || isScreen(target.within));
}

export function namesScreen(claim: Claim): boolean {
  return simpleClaimsOf(claim).some(({ target }) => isScreen(target));
}

/** A condition is about the screen unless it names a list: an optional pop-up is not looked for along a feed. */
export function asCondition(claim: Claim): Claim {
  if ('parts' in claim) return { ...claim, parts: claim.parts.map(asCondition) };
  return 'wholeList' in claim && !namesList(claim) ? { ...claim, wholeList: undefined } : claim;
}

export function hasAlternatives(claim: Claim): boolean {
  return claim.kind === 'either' || (claim.kind === 'compound' && claim.parts.some(hasAlternatives));
}
