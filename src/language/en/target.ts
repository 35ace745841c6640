import { type Form, firstOf, form, forms, type Got } from '../form.ts';
import type { Target } from '../intent.ts';
import { beside, hasRole, inside, isBare, isLoose, isRegion, labelled, qualified, withRole } from '../targets.ts';
import { QUOTED, quotation, type Words, without, written } from '../words.ts';
import { isName, isPlain, isRelative } from './labels.ts';
import { ICONS, numberOf, ORDINAL, POSITIONS, RELATIONS, ROLES, SIGNS } from './vocabulary.ts';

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
  if (/^(?:screen|dialog)$/.test(ROLES.meaning(got('role')) ?? '') && isRelative(written(got('label'))))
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

/** An icon named by its shape. With a capital, "Pencil" is the app's own word. */
function icon(words: Words): Target | undefined {
  const role = /^[A-Z][a-z]/.test(written(words)) ? undefined : ICONS.meaning(words);
  return role && { label: written(words), role };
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
  icon,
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
  icon,
  form(ROLE, bareRole),
  form(`${POSITION} {rest}`, (got) => positioned(qualifiable(got, 'position'), got)),
  // "The first product" counts things that the tree cannot tell apart.
  (words) => (COUNTS.test(written(words)) ? undefined : head(words)),
]);

const OF_SCREEN = '(?: of the (?:screen|page))?';

/** A common noun for a row, with nothing on screen to say which one: "the task", "the added item". */
const SOME_ITEM =
  /^(?:[Tt]he (?:new |[a-z]+ed )?|one )(?:item|entry|row|record|task|note|contact|post|file|article|product)$/;

const single: Form<Target> = firstOf<Target>([
  form(`the (?<label>x)(?: (?:at|in|on) the ${POSITION}${OF_SCREEN})?`, (got) => {
    const cross: Target = { label: written(got('label')), role: 'button' };
    return got('position').text === '' ? cross : positioned(cross, got);
  }),
  form(`(?:the )?{rest} (?:at|in|on) (?:the )?${POSITION}${OF_SCREEN}`, (got) => positioned(counted(got('rest')), got)),
  (words) => (SOME_ITEM.test(written(words)) ? undefined : counted(without(words, /^the /))),
]);

const MANNER =
  /^(?:english|japanese|french|german|spanish|chinese|red|green|blue|bold|foreground|background|front|order|(?:left|right)(?:-hand)? side|(?:\w+ )?(?:format|mode|currency|language|place|position))$/i;

const IS_POSITION = new RegExp(`^(?:the )?${POSITION}$`);

/** "In" starts a place only before "the", a quotation or a name, and never after "sign" or "log". */
function holder(words: Words, outer: Form<Target>): Target | undefined {
  const scope = outer(words);
  if (!scope || (isBare(scope) && !isRegion(scope) && !hasRole(scope, 'title', 'field'))) return undefined;
  if (isLoose(scope) && / (?:screen|page|dialog)$/.test(scope.label)) return undefined;
  if (isLoose(scope) && (MANNER.test(scope.label) || IS_POSITION.test(words.text))) return undefined;
  return scope.quoted || isRegion(scope) || /^(?:the |[A-Z])/.test(written(words)) ? scope : undefined;
}

function nested(outer: Form<Target>): Form<Target> {
  return firstOf<Target>([
    form(`(?:the )?${POSITION} of the (?:screen|page)`, (got) => positioned({ role: 'screen' }, got)),
    form(`{rest} (?:at|in|on) the ${POSITION} of {scope}`, (got) => {
      const target = positioned(single(got('rest')), got);
      return target && inside(target, outer(got('scope')));
    }),
    form(`{rest} (?<relation>${RELATIONS.any}) {other}`, (got) => {
      const target = single(got('rest'));
      return target && beside(target, RELATIONS.meaning(got('relation')), outer(got('other')));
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
