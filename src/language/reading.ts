import type { Action, Claim, Open, Target } from './intent.ts';

/** An intent in brief, as `dothen explain` prints it. */
export interface Reading {
  kind: (Action | Claim | Open)['kind'];
  label?: string;
  text?: string;
  direction?: string;
  seconds?: number;
}

function labelOf(target: Target | undefined): string | undefined {
  if (!target) return undefined;
  // In 「A」のスイッチ and "the first of the results", the words that name the thing are its holder's.
  const holder = target.within ?? target.near?.target;
  const own = target.label ?? target.id;
  if (own === undefined && target.role === 'item' && holder) return labelOf(holder);
  return own ?? holder?.label ?? target.roleWord;
}

function details(intent: Action | Claim | Open): Omit<Reading, 'kind'> {
  switch (intent.kind) {
    case 'input':
      return { label: labelOf(intent.target), text: intent.text };
    case 'toggle':
      return { label: labelOf(intent.target), direction: intent.state };
    case 'scroll':
      return { label: labelOf(intent.container), direction: intent.direction };
    case 'scroll_until':
    case 'swipe':
      return { label: labelOf(intent.target), direction: intent.direction };
    case 'long_press':
    case 'wait_gone':
      return { label: labelOf(intent.target), seconds: intent.seconds };
    case 'wait_for':
      return { label: details(intent.claim).label, seconds: intent.seconds };
    case 'wait':
      return { seconds: intent.seconds };
    case 'key':
      return { label: intent.written };
    case 'open_link':
      return { label: intent.url };
    case 'rotate':
      return { direction: intent.orientation };
    default:
      return 'target' in intent ? { label: labelOf(intent.target) } : {};
  }
}

export function toReading(intent: Action | Claim | Open): Reading {
  const stated = Object.entries(details(intent)).filter(([, value]) => value !== undefined);
  return { kind: intent.kind, ...Object.fromEntries(stated) };
}
