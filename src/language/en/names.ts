import { form } from '../form.ts';
import type { Target } from '../intent.ts';
import { withRole } from '../targets.ts';
import { type Words, without, written } from '../words.ts';
import { ROLES } from './vocabulary.ts';

/** The capital at the start is what tells these from a description. */
const PHRASE = new RegExp(
  `^(?:${[
    '[A-Z][a-z]+ and (?!Wait|Hold|Confirm|Swipe|Scroll|Back)[A-Z][a-z]+',
    '[A-Z][a-z]+ (?:an?|your|my|another) (?!few|second|lot|bit|couple)[a-z]+\\??',
    '(?:See|View|Show|Select|Clear|Delete|Accept|Reject|Allow|Play) all',
    '(?:Continue|(?:Sign|Log) ?(?:in|up)|Pay|Share|Register) (?:with|as|via|for) (?:an? )?[a-z]+',
    "(?:Don't|Already) have an account\\??(?: [A-Z][a-z]+(?: [a-z]+)?)?",
    '(?:Try|Play|Send|Scan) again|About this [a-z]+|Do not [a-z]+|Use [\\w -]+ format|(?:Error|Crash) report(?:s|ing)',
    'Skip for now|No,? thanks|Got it|Only this time|(?:Allow only w|W)hile using the app',
  ].join('|')})$`,
);

/** Between "the" and a role, a name is fenced in on both sides, so more can be taken for one. */
const FENCED = /^(?:[A-Z][a-z]+(?: (?!then|if|the|button|field|tab)[a-z]+){1,4}|(?:select|clear|see|view|show) all)$/;

const withItsRole = form<Target>('the {label} (?<role>button|link|field|tab|switch|toggle|checkbox)', (got) => {
  const label = written(got('label'));
  const isName = PHRASE.test(label) || (FENCED.test(label) && / (?:and|or|for|with|as|your|all)\b/.test(label));
  return isName && !/ (?:radio|text|input|icon|toggle)$/.test(label)
    ? withRole({ label }, ROLES.meaning(got('role')), got('role'))
    : undefined;
});

/**
 * An unquoted name that holds words of grammar, such as Terms and Conditions. It is for actions only: there a name
 * that is misread is not found, whereas a check that it is absent would pass.
 */
export function wholeName(words: Words): Target | undefined {
  const label = written(without(words, /^the /));
  return withItsRole(words) ?? (PHRASE.test(label) ? { label } : undefined);
}
