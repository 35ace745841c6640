import { InputError } from '../common/errors.ts';
import type { Environment } from '../common/host.ts';

/** What a real device does and this one does only on request, since it costs time or changes pictures. */
const HABITS = [
  'keyboard',
  'staged-restart',
  'task-kill',
  'provider-kill',
  'slow-screenshot',
  'slow-shell',
  'no-idle-signal',
] as const;

export type Habit = (typeof HABITS)[number];

/** Every habit but the keyboard imitates an emulator, which cannot tell, and some have timers outside the framework. */
export function tellsIdleness(habits: readonly Habit[]): boolean {
  return habits.every((habit) => habit === 'keyboard');
}

/** `DOTHEN_EMBEDDED_HABITS` is `all`, or names with commas between them. */
export function habitsOf(env: Environment): Habit[] {
  const names = (env.DOTHEN_EMBEDDED_HABITS ?? '').split(/[\s,]+/).filter(Boolean);
  const unknown = names.find((name) => name !== 'all' && !HABITS.some((habit) => habit === name));
  if (unknown === undefined) return HABITS.filter((habit) => names.includes('all') || names.includes(habit));
  const choices = ['all', ...HABITS].join(', ');
  throw new InputError({
    message: {
      en: `DOTHEN_EMBEDDED_HABITS has "${unknown}". Use any of: ${choices}.`,
      ja: `DOTHEN_EMBEDDED_HABITS に「${unknown}」があります。次から選んでください: ${choices}。`,
    },
  });
}
