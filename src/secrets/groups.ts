import { UNMISTAKABLE_LENGTH } from './loose-forms.ts';
import { PLACEHOLDER, type Secrets } from './secrets.ts';

/** A single character is left out, since the keys of a keypad would spell a code by chance. */
const GROUP = /^\s*[\p{L}\p{N}]{2,8}\s*$/u;
const MAX_GROUPS = 16;

/** The placeholder of each text that is one group of a secret, as a card number is shown in four boxes. */
export function groupsOfSecrets(texts: readonly string[], secrets: Pick<Secrets, 'hide'>): Map<string, string> {
  const groups = texts.filter((text) => GROUP.test(text) && secrets.hide(text) === text);
  const found = new Map<string, string>();
  if (secrets.hide(groups.join(' ')) === groups.join(' ')) return found;
  for (let start = 0; start < groups.length; start += 1) {
    for (let count = 2; count <= MAX_GROUPS; count += 1) {
      const run = groups.slice(start, start + count);
      const hidden = secrets.hide(run.join(' ')).trim();
      const [placeholder, name] = hidden.matchAll(PLACEHOLDER).next().value ?? [];
      if (hidden !== placeholder || run.join('').length < UNMISTAKABLE_LENGTH) continue;
      for (const group of run) found.set(group, `(${name}…)`);
    }
  }
  return found;
}
