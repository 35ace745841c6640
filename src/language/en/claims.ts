import {
  allOf,
  contains,
  count,
  empty,
  existence,
  literal,
  membership,
  onlyMember,
  type State,
  state,
  value,
} from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series, vocabulary } from '../form.ts';
import type { Claim, Target } from '../intent.ts';
import { evenlyQualified, hasRole, isBare, isInList, isLoose, isRegion, provable } from '../targets.ts';
import { QUOTED, quotation, type Words, without, written } from '../words.ts';
import { hasSoundLabels } from './labels.ts';
import { locate, readTarget } from './target.ts';
import { COMPARISONS, NUMBER, numberOf, SIGNS, TIMES } from './vocabulary.ts';

const STATES = vocabulary<State>({
  visible:
    'visible|rendered|in view|displayed|shown|showing|present|listed|there|found|seen|on(?: the |-| )?screen|appears?|appeared|exists?|shows? up|pops? up|comes? up|shows?|displays?',
  absent:
    'hidden|gone|absent|invisible|missing|disappears?|disappeared|vanish(?:es|ed)?|go(?:es)? away|gone away|went away|dismissed',
  enabled:
    'enabled|clickable|tappable|editable|pressable|selectable|interactive|interactable|active|tapped|clicked|pressed',
  disabled: 'disabled|gr[ae]yed[ -]out|inactive|(?:un|non-?)(?:clickable|tappable|editable)|dimmed',
  checked: '(?:(?:turned|switched|toggled|set to) )?on|checked|ticked|selected|chosen|in the on (?:state|position)',
  unchecked:
    '(?:(?:turned|switched|toggled|set to) )?off|unchecked|unticked|unselected|deselected|in the off (?:state|position)',
});

/** The helping words before a predicate, which carry its negation: "should not be", "is no longer". */
const HELPER =
  "(?:is|are|am|was|were|be|been|being|becomes?|gets?|has|have|do|does|did|should|must|shall|will|can|cannot|to|now|still|already|currently|also|yet|remains?|stays?|needs?|ought|left|expected|supposed|not|never|no longer|able|(?:is|are|was|do|does|did|should|must|has|have|wo|ca)n't)";
const HELP = `(?<help>(?: ${HELPER}){0,5})`;
/** The same, where "can be" would speak of what might happen. */
const IS = `(?! can| (?:is|are|should be) able)${HELP}`;

function negated(got: Got): boolean {
  return (`${got('help').text} ${got('no').text}`.match(/not\b|n't|never|\bno\b|neither/g) ?? []).length % 2 === 1;
}

const PLURAL_ROLE = /(?<= and \uFFFC (?:button|tab|link|field|icon|option|label))s$/;

function subjects(words: Words): readonly Target[] | undefined {
  const one = readTarget(
    without(
      words,
      /^an? (?=.*(?:button|icon|link|dialog|spinner|indicator|toast|snackbar|popup|pop-up|field|tab|checkbox)$)/,
    ),
  );
  if (one) return [one];
  const listed = series(without(without(words, /^both /), PLURAL_ROLE), /,? (?:and|nor|as well as) |, /g, readTarget);
  // In "Yes" and "No" buttons, both are buttons.
  const last = PLURAL_ROLE.test(words.text) ? listed?.at(-1) : undefined;
  return evenlyQualified(
    listed?.map((target) => (last && !target.role ? { ...target, role: last.role, roleWord: last.roleWord } : target)),
  );
}

function each(got: Got, claim: (target: Target | undefined) => Claim | undefined): Claim | undefined {
  return allOf(subjects(got('subject'))?.map((target) => claim(locate(target, got('place')))));
}

/** "Can be tapped" is a state, "can be hidden" is not; and "the sale is on" is not about a switch. */
function meant(got: Got, target: Target | undefined): State | undefined {
  const { text } = got('state');
  const isAbility = /\b(?:can|cannot|able)\b/.test(got('help').text);
  if (/^(?:tapped|clicked|pressed)$/.test(text)) return isAbility ? 'enabled' : undefined;
  if (text === '' || /^(?:seen|found)$/.test(text)) return 'visible';
  if (isAbility) return text === 'selected' ? 'enabled' : undefined;
  // An active tab is the selected one.
  if (text.endsWith('active') && !hasRole(target, 'button', 'link', 'field')) {
    return hasRole(target, 'tab') ? STATE_OF_TAB[text] : undefined;
  }
  const isDescribed = isLoose(target) && /^[Tt]he [a-z]+$/.test(written(got('subject')));
  return isDescribed ? undefined : STATES.meaning(got('state'));
}

const STATE_OF_TAB: Readonly<Record<string, State>> = { active: 'checked', inactive: 'unchecked' };

function stateClaim(got: Got): Claim | undefined {
  // "Not both" denies only that both are.
  if (got('all').text !== '' && negated(got)) return undefined;
  return each(got, (target) => withExtent(state(meant(got, target), target, negated(got)), got));
}

/** Words for what the eye sees. They are about the screen, even with "in the list". */
const SEEING = /visible|rendered|view|display|show|see|screen|hidden/;

function withExtent(claim: Claim | undefined, got: Got): Claim | undefined {
  const verb = got('state').text + got('verb').text;
  if (SEEING.test(verb) || /^(?:anywhere |somewhere )?on(?: the |-| )?(?:screen|page)/.test(got('place').text))
    return claim;
  return /^(?:exist|listed)/.test(verb) ? existence(claim) : membership(claim);
}

/** What "not checked" or "off" says of a target that was named earlier. */
export function stateOf(predicate: Words, target: Target | undefined): Claim | undefined {
  return state(
    STATES.meaning(without(predicate, /^(?:not )?(?:already )?/)),
    target,
    predicate.text.startsWith('not '),
  );
}

/** The form alone, and followed by a place. */
function placed(template: string): string[] {
  return [template, `${template} {place}`];
}

const NO = '(?:(?<no>no|neither) )?';
const BOTH = '(?<all> (?:both|all)(?: be)?)?';
const VIEWER = '(?:i|we|you|they|(?:the )?user)';
const SEE = `(?:${VIEWER}|(?=should|can|see|do))(?<help>(?: ?${HELPER}){0,5}) ?(?<verb>sees?)`;
const AMOUNT = `(?:(?<before>${COMPARISONS.any}) )?(?<count>${NUMBER}|no)(?: (?<after>or (?:more|fewer|less)))?`;
const ROWS = '(?:items?|rows?|entries|entry|results?|elements?|cards?|products?|records?|options?)';
const SHOWS = '(?:shows?|displays?|says?|asks?|reads?|showing|displaying)';

function counting(target: Target | undefined, got: Got): Claim | undefined {
  if (negated(got) || (got('before').text && got('after').text)) return undefined;
  const number = got('count').text === 'no' ? 0 : numberOf(got('count').text);
  return count(target, COMPARISONS.meaning(got(got('before').text ? 'before' : 'after')), number);
}

function namedRows(things: Words): Target | undefined {
  return /^[a-z]+$/.test(things.text) ? { label: written(things) } : undefined;
}

/** "3 items in the list" counts the list; "3 'Remove' buttons" counts those. */
function countedThings(got: Got): Claim | undefined {
  const things = got('things');
  const one = readTarget(things.text.endsWith('results') ? things : without(things, /(?<=box|switch)es$|s$/));
  // "3 alarms" are the rows of the list that is called so.
  const thing = isLoose(one) || things.text === 'products' ? namedRows(things) : one;
  const target = locate(thing, got('place'));
  const isRows = thing?.role === 'item' && isBare(thing);
  if (got('count').text === 'no' && !isRows && !hasRole(thing, 'results')) return undefined;
  return counting(isRows && hasRole(target?.within, 'list', 'results') ? target?.within : target, got);
}

function onScreen(got: Got, ...roles: ('dialog' | 'drawer' | 'menu')[]): Target | undefined {
  const target = readTarget(got('subject'));
  return hasRole(target, 'screen', ...roles) ? target : undefined;
}

function holderOf(got: Got): Target | undefined {
  const isWhole = /^(?:it|the (?:app|ui|(?:current )?(?:screen|page)(?: text| contents?)?))$/.test(got('holder').text);
  return isWhole ? { role: 'screen' } : readTarget(got('holder'));
}

/** A region "shows" what is in it; anything else "shows" its value. */
function showing(got: Got): Claim | undefined {
  const holder = holderOf(got);
  if (!isRegion(holder)) return value(holder, literal(got('subject')), negated(got));
  const isWhole = holder?.role === 'screen' && isBare(holder);
  return each(got, (target) =>
    withExtent(state('visible', isWhole ? target : target && { ...target, within: holder }, negated(got)), got),
  );
}

/** The status is Active: after a verb in lower case, capitals mark the app's own words. */
function statedValue(got: Got): string | undefined {
  const words = got('value');
  const isName = /^[A-Z][a-z]+(?: [A-Z][a-z]+)?$/.test(written(words)) && !/[A-Z]/.test(written(got('help')));
  const isVague = Object.values(SIGNS).some((sign) => sign.test(words.text));
  return literal(words) ?? (isName && !isVague ? written(words) : undefined);
}

const VALUE_OF = '(?:(?:the )?(?:value|text|contents?) (?:of|in) )?';
const ITS_VALUE = "(?:(?:'s)? value|'s (?:text|contents?))?";

const LISTS = '(?:contains?|includes?|has|have|shows?|displays?|lists?)';
const LISTED = '(?: (?:listed|present|shown|displayed|visible|exists?|appears?))?';

const anyWording: Form<Claim> = firstOf<Claim>([
  form(`{subject}${HELP} (?:has|have|contains?|shows?|displays?|lists?|returns?) ${AMOUNT} ${ROWS}`, (got) =>
    counting(readTarget(got('subject')), got),
  ),
  form(
    `{subject}${HELP} (?:appears?|shown|displayed|listed|occurs?) (?:(?<before>${COMPARISONS.any}) )?(?<count>${TIMES})(?: on (?:the )?(?:screen|page))?`,
    (got) => counting(provable(readTarget(got('subject'))), got),
  ),
  form(`(?:the )?number of {things}(?: (?<place>in the list))?${HELP}(?: equals?(?: to)?)? ${AMOUNT}`, countedThings),
  forms(
    [
      ...placed(`(?:there${HELP}) ${AMOUNT} {things}`),
      ...placed(`${SEE} ${AMOUNT} {things}`),
      ...placed(`${AMOUNT} {things}${HELP} (?:shown|displayed|visible|listed|present|appears?|returned|found)`),
    ],
    countedThings,
  ),
  forms(
    [
      `{holder}${IS} (?:only ${LISTS}|${LISTS} only) {subject}`,
      `{holder}${IS} ${LISTS} {subject} only`,
      `only {subject}${IS}${LISTED} (?:in|on) {holder}`,
      `there${IS} only {subject} (?:in|on) {holder}`,
    ],
    (got) => (negated(got) ? undefined : onlyMember(readTarget(got('subject')), readTarget(got('holder')))),
  ),
  form(`{subject}${IS} (?:removed|deleted) (?=from ){place}`, (got) =>
    each(got, (target) => (isInList(target) ? existence(state('absent', target, negated(got))) : undefined)),
  ),
  form(
    `${VIEWER}(?<help> (?:can|cannot|can't|can no longer|(?:am|is|are|should)(?: not)?(?: be)? able to)) (?:tap|click|press)(?: on)? {subject}`,
    (got) => state('enabled', provable(readTarget(got('subject'))), negated(got)),
  ),
  form(`the (?:selected|active|current) (?:tab|option)${IS} {subject}`, (got) =>
    state('checked', readTarget(got('subject')), negated(got)),
  ),
  form(`{subject}${IS} filled(?: in| out)?`, (got) =>
    each(got, (target) => (hasRole(target, 'field') ? empty(target, !negated(got)) : undefined)),
  ),
  form(
    `${VALUE_OF}{subject}${IS} (?:(?:left )?(?:empty|blank)|(?<=(?:field|box|input|bar|\uFFFC) .*)cleared|(?:has|have|contains?) no (?:text|value))`,
    (got) => each(got, (target) => empty(target, negated(got))),
  ),
  forms(
    [
      `${NO}{subject}${HELP}${BOTH} (?<state>${STATES.any})`,
      `${NO}{subject}${HELP}${BOTH} (?<state>${STATES.any}) {place}`,
      `${NO}{subject}(?= (?:is|are|should|must))${HELP} (?=in |on |at ){place}`,
      ...placed(`${SEE} ${NO}{subject}`),
      ...placed(`there(?:'s)?${HELP} ${NO}{subject}`),
    ],
    stateClaim,
  ),
  form(`{subject}${IS} (?:opens?|opened|loads?|loaded)`, (got) =>
    state('visible', onScreen(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(`{subject}${IS} (?:closes?|closed)`, (got) =>
    state('absent', onScreen(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(
    `(?:${VIEWER}|the app)(?:'m|'re)?${HELP} (?:(?:back |lands? |ends? up |arrives? )?(?:on|at)|(?:taken|redirected|navigated|returned|sent|brought|navigates?|returns?|go(?:es)?|moves?|switch(?:es)?|redirects?|directed)(?: back)? to) {subject}`,
    (got) => state('visible', onScreen(got), negated(got)),
  ),
  form(`${VALUE_OF}{holder}${HELP} (?:contains?|includes?|mentions?) (?!the value){subject}`, (got) =>
    each(got, (part) => contains(part, holderOf(got), negated(got))),
  ),
  form(`{subject}${IS} (?:contained|included) in {holder}`, (got) =>
    each(got, (part) => contains(part, holderOf(got), negated(got))),
  ),
  form(`{holder}${HELP} (?<verb>${SHOWS}) (?:the value )?{subject}`, showing),
  form(`{holder}${HELP} (?:has|have|lists?) ${NO}{subject}(?: in it)?`, (got) =>
    isRegion(holderOf(got)) || hasRole(holderOf(got), 'field') ? showing(got) : undefined,
  ),
  forms(
    [
      `${VALUE_OF}{subject}${ITS_VALUE}${IS} (?:(?:has|have|holds?|shows?|contains?) (?:the |a )?(?:value|text)(?: of)?|holds?|(?:shown|displayed) as|equals?(?: to)?|exactly|=|(?:set|changed?|changes|updated?|updates|reset|defaults?) to|(?:pre-?)?(?:filled|populated)(?: in)? with) {value}`,
      `{value}${IS} (?:entered|typed|filled) in(?:to)? {subject}`,
      `${VALUE_OF}{subject}${ITS_VALUE}(?= (?:is|should|must|becomes|remains|stays))${HELP} {value}`,
    ],
    (got) => {
      const target = readTarget(got('subject'));
      return isRegion(target) && !hasRole(target, 'header', 'toast')
        ? undefined
        : value(target, statedValue(got), negated(got));
    },
  ),
]);

function simple(words: Words): Claim | undefined {
  const claim = anyWording(words);
  return claim && hasSoundLabels(claim, words) ? claim : undefined;
}

const OPENING =
  /^(?:(?:then|and|but|expected(?: result)?:) )?(?:(?:i |we )?(?:verify|check|confirm|ensure|assert|expect|make sure|validate|observe|note|see(?= that)):?(?: that| if| whether)? )?/;

/** I should see "Profile" but not "Log in". */
const exception = form<Claim>(`{claim},? (?:but|and) not (?<other>${QUOTED})`, (got) => {
  const first = simple(got('claim'));
  const isShown = first?.kind === 'visible' && first.target.within === undefined;
  const other = state('absent', { label: quotation(got('other')), quoted: true });
  return isShown ? allOf([first, first.wholeList ? existence(other) : other]) : undefined;
});

/** "Done" is visible and "Retry" is not. */
const contrast = form<Claim>(
  `{claim},? (?:but|and|while) {other} (?:is|are|should|does)(?: not|n't)(?: be)?`,
  (got) => {
    const first = simple(got('claim'));
    const isState =
      first && /^(?:visible|enabled|checked)$/.test(first.kind) && 'target' in first && !first.target.within;
    if (!isState || /\bnot\b|n't/.test(got('claim').text)) return undefined;
    const other = state(first.kind as State, readTarget(got('other')), true);
    return other && hasSoundLabels(other, got('other'))
      ? allOf([first, 'wholeList' in first ? existence(other) : other])
      : undefined;
  },
);

/** The Save button is visible and enabled. */
const secondState = form<Claim>(`{claim},? (?:and|but) (?:is )?(?<state>(?:not )?${STATES.any})`, (got) => {
  const first = simple(got('claim'));
  return first?.kind === 'visible' ? allOf([first, stateOf(got('state'), first.target)]) : undefined;
});

const whole = firstOf([simple, exception, contrast, secondState]);

export function readEnglishClaim(sentence: Words): Claim | undefined {
  const words = without(without(sentence, OPENING), /[ .!。]+$/);
  return whole(words) ?? allOf(series(words, /,? (?:and|but|while) (?:that )?|[,;.] /g, simple));
}
