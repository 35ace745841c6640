import type { Claim, Comparison, Target } from '../intent.ts';
import {
  checkable,
  hasRole,
  identifiable,
  isInList,
  isRoleOnly,
  isUnquoted,
  namesList,
  namesRegion,
  placeInside,
} from './targets.ts';

// Claims from their parts, for every language. Each gives nothing when a part is missing or does not fit.

export type State = 'visible' | 'absent' | 'enabled' | 'disabled' | 'checked' | 'unchecked';

const OPPOSITE: Readonly<Record<State, State>> = {
  visible: 'absent',
  absent: 'visible',
  enabled: 'disabled',
  disabled: 'enabled',
  checked: 'unchecked',
  unchecked: 'checked',
};

export function allOf(claims: readonly (Claim | undefined)[] | undefined): Claim | undefined {
  if (!claims?.every((claim) => claim !== undefined)) return undefined;
  const parts = claims.flatMap((claim) => (claim.kind === 'compound' ? claim.parts : [claim]));
  return parts.length === 1 ? parts[0] : { kind: 'compound', parts };
}

export function state(stated: State | undefined, subject: Target | undefined, negated = false): Claim | undefined {
  if (!stated) return undefined;
  const kind = negated ? OPPOSITE[stated] : stated;
  if (kind !== 'visible' && kind !== 'absent') {
    if (!subject || !identifiable(subject) || namesRegion(subject)) return undefined;
    const isCheckBox = kind.endsWith('checked') && /^(?:box|ボックス)$/i.test(subject.roleWord ?? '');
    return { kind, target: isCheckBox ? { ...subject, role: 'checkbox' } : subject };
  }
  const target = checkable(subject);
  return target && { kind: kind === 'visible' && target.partial ? 'contains' : kind, target };
}

export function contains(part: Target | undefined, holder: Target | undefined, negated: boolean): Claim | undefined {
  const target = placeInside(checkable(part), holder);
  if (!target) return undefined;
  // A screen that "contains the Save button" shows it; only words can be a substring.
  const isWords = target.label !== undefined && (target.role === undefined || hasRole(target, 'text', 'item'));
  return membership(state('visible', isWords ? { ...target, partial: true } : target, negated));
}

/** Marks a claim that something exists, or how many do. A dialog or a spinner is never further along a list. */
export function existence(claim: Claim | undefined): Claim | undefined {
  if (claim?.kind === 'count' && namesList(claim.target)) return { ...claim, wholeList: true };
  if (claim?.kind !== 'visible' && claim?.kind !== 'absent' && claim?.kind !== 'contains' && claim?.kind !== 'count')
    return claim;
  return namesRegion(claim.target) || hasRole(claim.target, 'progress') ? claim : { ...claim, wholeList: true };
}

/** Marks a claim that something is or is not in a place, if that place is a list. */
export function membership(claim: Claim | undefined): Claim | undefined {
  return claim && 'target' in claim && isInList(claim.target) ? existence(claim) : claim;
}

/** The list holds this one label and nothing else. */
export function onlyMember(member: Target | undefined, list: Target | undefined): Claim | undefined {
  const isOneLabel = member?.label !== undefined && !member.partial && isRoleOnly({ ...member, label: undefined });
  const target = isOneLabel && namesList(list) ? placeInside(checkable(member), list) : undefined;
  return target && { kind: 'visible', target, wholeList: true, only: true };
}

export function value(subject: Target | undefined, text: string | undefined, negated = false): Claim | undefined {
  const target = identifiable(subject);
  if (!target || text === undefined || hasRole(target, 'screen')) return undefined;
  return { kind: 'value', target, value: text, ...(negated && { negated }) };
}

/**
 * "X does not show Y". A row has several lines, so one that differs proves nothing. A label with no such role may head
 * a row or caption a value, and then both readings must hold.
 */
export function notShownBy(holder: Target | undefined, text: string | undefined): Claim | undefined {
  const differs = value(holder, text, true);
  const hasOneValue = holder?.label === undefined || hasRole(holder, 'field', 'dropdown', 'slider', 'title');
  if (!differs || !text || (hasOneValue && !hasRole(holder, 'item'))) return differs;
  const absent: Claim = { kind: 'absent', target: { label: text, quoted: true, within: holder } };
  return hasRole(holder, 'item') ? absent : allOf([differs, absent]);
}

export function empty(target: Target | undefined, negated: boolean): Claim | undefined {
  if (hasRole(target, 'list', 'results'))
    return existence(count(target, negated ? 'at-least' : 'exactly', negated ? 1 : 0));
  return target && (target.role === 'field' || !isUnquoted(target) || /^[A-Z]/.test(target.label ?? ''))
    ? value(target, '', negated)
    : undefined;
}

/** A dialog that has 3 items is not 3 dialogs. */
export function rowsHeldBy(holder: Target | undefined): Target | undefined {
  return holder?.role && !hasRole(holder, 'list', 'results', 'screen') ? { role: 'item', within: holder } : holder;
}

export function count(
  target: Target | undefined,
  comparison: Comparison | undefined,
  number: number | undefined,
): Claim | undefined {
  if (!target || !comparison || number === undefined || !Number.isInteger(number)) return undefined;
  // Unquoted words with no role stand for the rows of the list of that name.
  const isRows = !target.role || hasRole(target, 'list', 'results');
  const countable = !hasRole(target, 'screen') && (!isUnquoted(target) || isRows || checkable(target));
  return countable ? { kind: 'count', target, comparison, count: number } : undefined;
}
