import type { Action, Claim, Target } from '../intent.ts';
import { quote } from '../quotes.ts';

const STATES = {
  visible: 'is displayed',
  absent: 'is not displayed',
  enabled: 'is enabled',
  disabled: 'is disabled',
  checked: 'is on',
  unchecked: 'is off',
};
const TOUCHES = { tap: 'Tap', long_press: 'Long-press', double_tap: 'Double tap' };

function quoted(text: string): string {
  return quote(text, '"“「');
}

function nth(ordinal: number): string {
  const suffix = ordinal % 100 > 10 && ordinal % 100 < 14 ? undefined : ['th', 'st', 'nd', 'rd'][ordinal % 10];
  return `${ordinal}${suffix ?? 'th'}`;
}

function named({ label, role, id, point, ordinal, within }: Target): string {
  if (point) return `the point (${point.x}, ${point.y})`;
  if (id !== undefined) return `id ${quoted(id)}`;
  const words = [(role || ordinal) && 'the', ordinal && nth(ordinal), label !== undefined && quoted(label), role];
  return [...words, within && `in ${named(within)}`].filter(Boolean).join(' ');
}

function subject(target: Target): string {
  return named(target).replace(/^the/, 'The');
}

/** A sentence for the intents that a model or a suggestion can have. */
export function writeEnglish(intent: Action | Claim): string | undefined {
  switch (intent.kind) {
    case 'tap':
    case 'long_press':
    case 'double_tap':
      return `${TOUCHES[intent.kind]} ${named(intent.target)}`;
    case 'input':
      return `Type ${quoted(intent.text)}${intent.target ? ` into ${named(intent.target)}` : ''}`;
    case 'clear':
      return intent.target && `Clear ${named(intent.target)}`;
    case 'toggle':
      return `${intent.state ? `Turn ${intent.state}` : 'Toggle'} ${named(intent.target)}`;
    case 'scroll':
      return `Scroll ${intent.direction}`;
    case 'swipe':
      return `Swipe ${intent.direction}`;
    case 'back':
      return 'Go back';
    case 'hide_keyboard':
      return 'Hide the keyboard';
    case 'key':
      return `Press the ${intent.key} key`;
    case 'wait':
      return `Wait ${intent.seconds} seconds`;
    case 'value':
      return `${subject(intent.target)} has the value ${quoted(intent.value)}`;
    case 'visible':
    case 'absent':
    case 'enabled':
    case 'disabled':
    case 'checked':
    case 'unchecked':
      return `${subject(intent.target)} ${STATES[intent.kind]}`;
    default:
      return undefined;
  }
}
