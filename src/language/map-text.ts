import type { Action, Claim, Open } from './intent.ts';

const TEXT_FIELDS: readonly string[] = ['label', 'text', 'value', 'id', 'url'];

/** A copy of the intent with `change` applied to every label, text, value, id and url, however deep. */
export function mapTexts<T extends Action | Claim | Open>(intent: T, change: (text: string) => string): T {
  return copy(intent, change) as T;
}

function copy(part: unknown, change: (text: string) => string): unknown {
  if (Array.isArray(part)) return part.map((item) => copy(item, change));
  if (typeof part !== 'object' || part === null) return part;
  return Object.fromEntries(
    Object.entries(part).map(([key, value]) => [
      key,
      typeof value === 'string' && TEXT_FIELDS.includes(key) ? change(value) : copy(value, change),
    ]),
  );
}
