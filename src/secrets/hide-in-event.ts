import type { UntimedEvent } from '../events/schema.ts';
import type { Secrets } from './secrets.ts';

/** The fields that quote a screen, a log, a model or a command. Paths and statuses must survive a secret such as "1". */
const FREE_TEXT = new Set([
  'en',
  'ja',
  'expected',
  'actual',
  'nearest',
  'suggestions',
  'resolvedInto',
  'reason',
  'log',
]);

/** A near miss ends with the codes of the characters that differ, which may be a secret's. */
const SPELT_OUT = / \[#\d+: \S+ ≠ \S+\]$/;

export function hideInEvent(event: UntimedEvent, secrets: Secrets): UntimedEvent {
  // A checkpoint is made from a capture that holds no secret, and its `actual` is a path.
  if (secrets.isEmpty || event.type === 'checkpoint') return event;
  const hide = (value: unknown): unknown => {
    if (typeof value === 'string') return secrets.occurIn(value) ? secrets.hide(value).replace(SPELT_OUT, '') : value;
    return Array.isArray(value) ? value.map(hide) : value;
  };
  return JSON.parse(JSON.stringify(event, (key, value: unknown) => (FREE_TEXT.has(key) ? hide(value) : value)));
}
