import { type Form, firstOf, form, forms, type Got } from '../form.ts';
import type { Target } from '../intent.ts';
import { beside, hasRole, inside, isBare, isLoose, isRegion, labelled, qualified, withRole } from '../targets.ts';
import { QUOTED, quotation, type Words, without, written } from '../words.ts';
import { KIND_OF_THING, numberOf, ORDINAL, POSITIONS, RELATIONS, ROLES, SIGNS } from './vocabulary.ts';

const CLAUSE =
  /[,;:]\s|\. |[をにが]\S*(?:タップ|入力|表示)|(?:^| )(?:and|or|but|then|if|unless|when|while|until|after|before|without|except|that|which|whose|where|is|are|was|be|has|have|should|does|(?<!trash |garbage )can|it|them|this|these|those|its|their|his|her|a|an|the|twice|again|times|seconds?|only|also|too|not|never|both|shown|displayed|slowly|quickly|firmly|repeatedly|hard|gently|immediately|somewhere|anywhere|outside|nothing|everything)(?: |$)/;
const PREPOSITION = /^(?:in|on|at|by|with|from|for|as|into|of|to|using|via|under|over|above|below|near|within|inside)$/;
const VAGUE = [SIGNS.appearance, SIGNS.choice, SIGNS.data, SIGNS.category];

/**
 * A plain noun phrase. Capitals mark the app's own words, so "Select All" and "Sign in with Apple" are names while
 * "select all items" and "Save with two fingers" are not.
 */
function isPlain(words: Words): boolean {
  const list = written(words).split(/\s+/);
  const lower = list.map((word) => (/^[A-Z]/.test(word) ? 'X' : word)).join(' ');
  if (/^(?:All|Every|Each|Both|Only|Other) [a-z]|^(?:Every|No|Any|Some)(?:thing|ne)$/.test(written(words)))
    return false;
  if (/ (?:Is|Are|Was|Not)$| [Tt]o (?:continue|proceed|confirm|close|dismiss)$/.test(written(words))) return false;
  if (/^(?:it|they|this|that|there|these|those|he|she|we|i)$/.test(words.text)) return false;
  if (list.length > 6 || words.text.startsWith('no ') || SIGNS.category.test(words.text)) return false;
  if (
    CLAUSE.test(lower) ||
    /[,;:] |^(?:an?|any|some) |\b(?:and|then|if)\b/.test(words.text) ||
    VAGUE.some((sign) => sign.test(lower))
  )
    return false;
  return list.every((word, index) => !PREPOSITION.test(word) || joinsName(word, list[index - 1], list[index + 1]));
}

function joinsName(preposition: string, before: string | undefined, after: string | undefined): boolean {
  if (before === undefined) return false;
  if (/^(?:sign|log|check|opt|zoom)$/i.test(before) && /^(?:in|on)$/.test(preposition)) return true;
  return after !== undefined && (/^(?:to|of)$/.test(preposition) || /^[A-Z]/.test(after));
}

/** With no role after it, "the product" describes; "Products" is a name. */
function isName(words: Words): boolean {
  return isPlain(words) && !KIND_OF_THING.test(written(words));
}

const ROLE = `(?<role>${ROLES.any})`;
const CALLED =
  '(?:labell?ed|named|called|titled|saying|reading|that says|that reads|with(?: the)? (?:text|label|title|message|name))';

const MESSAGE = '(?<role>(?:error|warning|success|confirmation|validation) (?:message|text)|error|warning)';

/** After a quotation these only say what sort of thing bears the words: the "7:00" alarm. */
const SORT =
  '(?:alarm|product|file|note|task|article|post|contact|chat|conversation|thread|album|playlist|song|plan|coupon|category|filter|app|tag|badge|setting|preference|element|control|suggestion)';

/** Before a quotation these say what its words are: the version "1.1". */
const DATUM = '(?:version|price|amount|total|(?:user ?)?name|date|time|value|number|e-?mail|address|status|greeting)';

/** The All tab and the No button are called so; "every row" and "the disabled button" are not. */
function isCalledSo(got: Got): boolean {
  return (
    /^(?:All|No|Any)$/.test(written(got('label'))) && /^(?:tab|button|chip|option|radio.*)$/.test(got('role').text)
  );
}

function named(got: Got): Target | undefined {
  // "The previous screen" has no name to look for.
  if (
    /^(?:previous|next|original|new|right|different)$/.test(got('label').text) &&
    ROLES.meaning(got('role')) === 'screen'
  )
    return undefined;
  if (
    /^(?:All|Every|Each|Any|Some|No|unread|disabled|enabled|selected|power|blank|empty)$/.test(written(got('label'))) &&
    !isCalledSo(got)
  )
    return undefined;
  if (/^(?:previous|next|new)$/.test(written(got('label'))) && ROLES.meaning(got('role')) === 'item') return undefined;
  if (SIGNS.category.test(`${got('label').text} ${got('role').text}`)) return undefined;
  return withRole(labelled(got('label'), isPlain), ROLES.meaning(got('role')), got('role'));
}

/** "Tap Menu" and "Tap Photo" name a label; "the menu" is a role. */
function bareRole(got: Got): Target | undefined {
  return /^[A-Z]/.test(written(got('role'))) ? undefined : withRole({}, ROLES.meaning(got('role')), got('role'));
}

const head: Form<Target> = firstOf<Target>([
  form(`(?:(?:element|view) with (?:the )?)?(?:resource[ -])?id ?[:=]? ?(?<id>${QUOTED})`, (got) =>
    qualified({}, { id: quotation(got('id')) || undefined }),
  ),
  form(`${ROLE} with (?:the )?id (?<id>${QUOTED})`, (got) =>
    qualified(bareRole(got), { id: quotation(got('id')) || undefined }),
  ),
  forms([`(?:an? )?${MESSAGE}(?: ${CALLED})? (?<label>${QUOTED})`, `(?:an? )?(?<label>${QUOTED}) ${MESSAGE}`], (got) =>
    withRole(labelled(got('label'), isPlain), 'text', got('role')),
  ),
  form('(?:point|coordinates?) ?\\( ?(?<x>\\d{1,5}) ?, ?(?<y>\\d{1,5}) ?\\)', (got) => ({
    point: { x: Number(got('x').text), y: Number(got('y').text) },
  })),
  form(
    `(?:an? |some )?${ROLE} (?:containing|(?:that|which) (?:contains|includes)|including)(?: the (?:text|word))? (?<label>${QUOTED})`,
    (got) => qualified(named(got), { partial: true }),
  ),
  form(`(?:an? )?${ROLE} (?:${CALLED} |for )?(?<label>${QUOTED})`, named),
  form(`(?:an? )?${ROLE} (?:labell?ed|named|called|titled) {label}`, named),
  forms(
    [`(?:an? )?(?<label>${QUOTED}) ${SORT}`, `(?:an? )?(?:${SORT}|${DATUM}) (?:${CALLED} )?(?<label>${QUOTED})`],
    (got) => labelled(got('label'), isPlain),
  ),
  form('(?<scope>dialog|popup|header|toolbar) (?<role>title|message|text)', (got) =>
    inside(bareRole(got), withRole({}, ROLES.meaning(got('scope')), got('scope'))),
  ),
  form(ROLE, bareRole),
  form('(?<label>(?:\\w+ )?search|address|url) (?<role>bar)', (got) =>
    withRole(labelled(got('label'), isPlain), 'field', got('role')),
  ),
  form(`(?:an? (?=${QUOTED}))?{label} ${ROLE}`, named),
  (words) => labelled(words, isName),
]);

const POSITION = `(?<position>${POSITIONS.any})(?:[ -]hand)?(?: corner| side| edge)?`;

function positioned(target: Target | undefined, got: Got): Target | undefined {
  return qualified(target, { position: POSITIONS.meaning(got('position')) });
}

/** "First name" and "Top charts" are labels. The word qualifies only in lower case, before a role or a quotation. */
function qualifiable(got: Got, word: string): Target | undefined {
  const target = /^[A-Z]/.test(written(got(word))) || /^name\b/.test(got('rest').text) ? undefined : head(got('rest'));
  if (hasRole(target, 'screen') && word === 'position') return undefined;
  return target?.quoted || target?.role || target?.id ? target : undefined;
}

const COUNTS = new RegExp(`^${ORDINAL} (?!name)`);

const counted: Form<Target> = firstOf<Target>([
  form(`(?<nth>${ORDINAL}) (?<role>(?:search )?(?:result|suggestion))`, (got) =>
    qualified({ role: 'item' }, { ordinal: numberOf(got('nth').text), within: withRole({}, 'results', got('role')) }),
  ),
  form(`(?<nth>${ORDINAL}) {rest}`, (got) =>
    qualified(qualifiable(got, 'nth'), { ordinal: numberOf(got('nth').text) }),
  ),
  form(ROLE, bareRole),
  form(`${POSITION} {rest}`, (got) => positioned(qualifiable(got, 'position'), got)),
  // "The first product" counts things that the tree cannot tell apart.
  (words) => (COUNTS.test(written(words)) ? undefined : head(words)),
]);

const OF_SCREEN = '(?: of the (?:screen|page))?';

const single: Form<Target> = firstOf<Target>([
  form(`(?:the )?{rest} (?:at|in|on) (?:the )?${POSITION}${OF_SCREEN}`, (got) => positioned(counted(got('rest')), got)),
  form(`(?:the )?${POSITION} of the (?:screen|page)`, (got) => positioned({ role: 'screen' }, got)),
  (words) => counted(without(words, /^the /)),
]);

const MANNER =
  /^(?:english|japanese|french|german|spanish|chinese|red|green|blue|bold|foreground|background|front|order|(?:left|right)(?:-hand)? side|(?:\w+ )?(?:format|mode|currency|language|place|position))$/i;

/** "In" starts a place only before "the", a quotation or a name, and never after "sign" or "log". */
function holder(words: Words, outer: Form<Target>): Target | undefined {
  const scope = outer(words);
  if (!scope || (isBare(scope) && !isRegion(scope) && !hasRole(scope, 'title', 'field'))) return undefined;
  if (isLoose(scope) && (MANNER.test(scope.label) || POSITIONS.meaning(without(words, /^the /)))) return undefined;
  return scope.quoted || isRegion(scope) || /^(?:the |[A-Z])/.test(written(words)) ? scope : undefined;
}

function nested(outer: Form<Target>): Form<Target> {
  return firstOf<Target>([
    form(`{rest} (?<relation>${RELATIONS.any}) {other}`, (got) => {
      const target = single(got('rest'));
      return target && beside(target, RELATIONS.meaning(got('relation')), outer(got('other')));
    }),
    form(`{rest} (?:at|in|on) the ${POSITION} of {scope}`, (got) => {
      const target = positioned(single(got('rest')), got);
      return target && inside(target, outer(got('scope')));
    }),
    form(
      `{rest}(?<!\\b(?:sign|log|check|opt|zoom)) (?:in|on|inside|within|from|(?:of|for)(?= the | ${QUOTED})) {scope}`,
      (got) => {
        const target = single(got('rest'));
        return target && inside(target, holder(got('scope'), outer));
      },
    ),
    form('{rest}(?<=button|icon|switch|toggle|checkbox|menu) (?:for|of) {scope}', (got) =>
      inside(single(got('rest')), holder(got('scope'), outer)),
    ),
    single,
  ]);
}

/** A thing on screen, inside at most two others. */
export const readTarget: Form<Target> = nested(nested(single));

const placeOf: Form<(target: Target | undefined) => Target | undefined> = firstOf([
  form(
    '(?:anywhere )?on(?: the |-| )?(?:screen|page)(?: any ?more)?|anywhere|any ?more|any longer|now|by default|yet|again|at all|to the user|somewhere on the (?:screen|page)',
    () => (target: Target | undefined) => target,
  ),
  form(`(?<relation>${RELATIONS.any}) {other}`, (got) => (target: Target | undefined) => {
    // "Above" and "below" in a claim are about layout.
    const relation = RELATIONS.meaning(got('relation'));
    return relation === 'beside' ? beside(target, relation, readTarget(got('other'))) : undefined;
  }),
  form(
    `(?:in|on|inside|within|from) (?!the ${POSITION}${OF_SCREEN}$){scope}`,
    (got) => (target: Target | undefined) => inside(target, holder(got('scope'), readTarget)),
  ),
]);

/** Puts a target in the place that follows the verb: "… is shown in the header". */
export function locate(target: Target | undefined, place: Words): Target | undefined {
  return place.text === '' ? target : placeOf(place)?.(target);
}
