import type { Relation, Role, Target } from './intent.ts';
import { QUOTED, quotation, type Words, written } from './words.ts';

/** Roles that hold other things. */
const REGIONS: readonly Role[] = ['list', 'results', 'menu', 'drawer', 'dialog', 'toast', 'header', 'footer', 'screen'];

/** Roles of which a screen has too many for the bare word to mean one. */
const COMMON: readonly Role[] = ['button', 'icon', 'link', 'tab', 'text', 'item', 'screen'];

/** Roles after which an unquoted label is a name (保存ボタン) rather than a kind of content (エラーメッセージ). */
const NAMED: readonly Role[] = [
  'button',
  'field',
  'icon',
  'link',
  'tab',
  'switch',
  'checkbox',
  'radio',
  'dropdown',
  'slider',
  'screen',
  'dialog',
  'progress',
];

/** OK, Item 5, Sign In or a variable. One capital may only be the start of the sentence. */
const READS_AS_NAME = /^(?!(?:ID|URL|UI|API)\b|\d+ [a-z]+s$)(?:[A-Z][ -~]*[A-Z0-9!][ -~]*|[0-9$¥][ -~]*|\(\w+\))$/;

export function hasRole(target: Target | undefined, ...roles: readonly Role[]): boolean {
  return target?.role !== undefined && roles.includes(target.role);
}

export function isRegion(target: Target | undefined): boolean {
  return hasRole(target, ...REGIONS);
}

/** Only a role: "the button". */
export function isBare(target: Target): boolean {
  const { label, id, point, ordinal, position, within, near } = target;
  return [label, id, point, ordinal, position, within, near].every((part) => part === undefined);
}

/** Words with neither quotes nor a role, which might describe as well as name. */
export function isLoose(target: Target | undefined): target is Target & { label: string } {
  return target?.label !== undefined && !target.quoted && !target.role;
}

/** "Title" and "message" are roles elsewhere, but of something typed into they are its name. */
export function asField(target: Target | undefined, space: string): Target | undefined {
  if (!target || target.quoted || !hasRole(target, 'title', 'text', 'item', 'link')) return target;
  const { role: _role, roleWord, ...rest } = target;
  return { ...rest, label: [target.label, roleWord].join(space).trim() };
}

export function isWholeScreen(target: Target): boolean {
  return target.role === 'screen' && isBare(target);
}

/** A quotation as a label, or unquoted words that the language finds plain. */
export function labelled(words: Words, isPlain: (words: Words) => boolean): Target | undefined {
  const label = quotation(words);
  if (label !== undefined) return label.trim() === '' ? undefined : { label, quoted: true };
  const unreadable = words.text === '' || words.text.includes(QUOTED) || /["“”「」『』【】`\uFFFD]/.test(words.text);
  return !unreadable && isPlain(words) ? { label: written(words) } : undefined;
}

/** Adds to a target, unless that would overwrite something that the sentence has already said. */
export function qualified(target: Target | undefined, extra: Target): Target | undefined {
  const clashes = Object.entries(extra).some(([key, value]) => value === undefined || (target && key in target));
  return target && !clashes ? { ...target, ...extra } : undefined;
}

export function withRole(target: Target | undefined, role: Role | undefined, word: Words): Target | undefined {
  return qualified(target, { role, roleWord: written(word) });
}

export function inside(target: Target | undefined, scope: Target | undefined): Target | undefined {
  if (!target || !scope) return undefined;
  if (isWholeScreen(scope)) return target;
  // "At the top of the screen" is a position, not a region.
  if (scope.role === 'screen' && isBare({ ...scope, position: undefined })) {
    return qualified(target, { position: scope.position });
  }
  const within = target.within ? inside(target.within, scope) : scope;
  return within && { ...target, within };
}

export function beside(
  target: Target | undefined,
  relation: Relation | undefined,
  other: Target | undefined,
): Target | undefined {
  return relation && other ? qualified(target, { near: { relation, target: other } }) : undefined;
}

/** A target that says which thing it means. */
export function definite(target: Target | undefined): Target | undefined {
  return target && isBare(target) && hasRole(target, ...COMMON) ? undefined : target;
}

/** A target for a finger. A bare "menu" is the name of a button there, not a region. */
export function touchable(target: Target | undefined): Target | undefined {
  if (target?.role === 'menu' && target.label === undefined) {
    const { role: _role, roleWord, ...rest } = target;
    return { ...rest, label: roleWord };
  }
  return hasRole(target, 'screen') && target?.position === undefined ? undefined : definite(target);
}

/**
 * A target whose presence the tree can prove. Unquoted words may name a kind of content ("the user name"), and
 * looking for those very words would prove nothing, so they need a role or must read as a name.
 */
export function provable(target: Target | undefined): Target | undefined {
  if (!target || target.quoted || target.id !== undefined) return target;
  if (target.label === undefined) return hasRole(target, 'results', 'title', 'image') ? undefined : definite(target);
  if (hasRole(target, ...NAMED)) return target;
  return target.role === undefined && READS_AS_NAME.test(target.label) ? target : undefined;
}

/** In "A and B", a region or position on only some of them may or may not cover the rest. */
export function evenlyQualified(targets: readonly Target[] | undefined): readonly Target[] | undefined {
  const placed = targets?.filter((target) => target.within ?? target.position ?? target.near).length;
  return placed === 0 || placed === targets?.length ? targets : undefined;
}
