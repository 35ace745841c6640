import { appIs, orInNotification } from '../build/app.ts';
import {
  allOf,
  contains,
  count,
  empty,
  existence,
  membership,
  notShownBy,
  onlyMember,
  rowsHeldBy,
  type State,
  state,
  value,
} from '../build/claims.ts';
import {
  allOrNonePlaced,
  checkable,
  hasRole,
  isBareLabel,
  isInList,
  isRoleOnly,
  namesRegion,
  placeInside,
  withRole,
} from '../build/targets.ts';
import { type Form, firstOf, form, forms, type Slots, series, vocabulary } from '../grammar/form.ts';
import type { Claim, Target } from '../intent.ts';
import { literal, QUOTED, quotation, replaced, toWords, type Words, without, written } from '../words.ts';
import { AUXILIARIES, AUXILIARY, IS, negated } from './auxiliaries.ts';
import { either, moreChecks } from './checks.ts';
import { everydayClaims } from './everyday-claims.ts';
import { facts } from './facts.ts';
import { hasOnlyNames } from './labels.ts';
import { inPlace, readTarget } from './target.ts';
import { COMPARISONS, NUMBER, numberOf, OPEN_SIGNS, TIMES } from './vocabulary.ts';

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

const PLURAL_ROLE = /(?<= and \uFFFC (?:button|tab|link|field|icon|option|label))s$/;

const ROLE_FIRST = /^(?:the )?(button|tab|link|field|icon|option|label)s (?=\uFFFC(?:, \uFFFC)*,? and \uFFFC$)/;

function subjects(words: Words): readonly Target[] | undefined {
  const one = readTarget(
    without(
      words,
      /^an? (?=.*(?:button|icon|link|dialog|spinner|indicator|toast|snackbar|popup|pop-up|dialog box|window|field|tab|checkbox)$)/,
    ),
  );
  if (one) return [one];
  // In the buttons "Yes" and "No", the role comes first.
  const first = ROLE_FIRST.exec(words.text)?.[1];
  if (first) return subjects(toWords(`${written(without(words, ROLE_FIRST))} ${first}s`));
  const listed = series(without(without(words, /^both /), PLURAL_ROLE), /,? (?:and|nor|as well as) |, /g, readTarget);
  // In "Yes" and "No" buttons, both are buttons.
  const last = PLURAL_ROLE.test(words.text) ? listed?.at(-1) : undefined;
  return allOrNonePlaced(
    listed?.map((target) => (last && !target.role ? { ...target, role: last.role, roleWord: last.roleWord } : target)),
  );
}

function forEachSubject(slot: Slots, claim: (target: Target | undefined) => Claim | undefined): Claim | undefined {
  return allOf(subjects(slot('subject'))?.map((target) => claim(inPlace(target, slot('place')))));
}

/** "Can be tapped" is a state, "can be hidden" is not; and "the sale is on" is not about a switch. */
function intendedState(slot: Slots, target: Target | undefined): State | undefined {
  const { text } = slot('state');
  const isAbility = /\b(?:can|cannot|able)\b/.test(slot('help').text);
  if (/^(?:tapped|clicked|pressed)$/.test(text)) return isAbility ? 'enabled' : undefined;
  if (text === '' || /^(?:seen|found)$/.test(text)) return 'visible';
  if (isAbility) return text === 'selected' ? 'enabled' : undefined;
  // An active search bar is one in use, and it is enabled either way.
  if (text.endsWith('active') && hasRole(target, 'field') && /search/i.test(target?.label ?? '')) return undefined;
  // An active tab is the selected one.
  if (text.endsWith('active') && !hasRole(target, 'button', 'link', 'field')) {
    return hasRole(target, 'tab') ? STATE_OF_TAB[text] : undefined;
  }
  const isDescribed = isBareLabel(target) && /^[Tt]he [a-z]+$/.test(written(slot('subject')));
  return isDescribed ? undefined : STATES.meaning(slot('state'));
}

const STATE_OF_TAB: Readonly<Record<string, State>> = { active: 'checked', inactive: 'unchecked' };

function stateClaim(slot: Slots): Claim | undefined {
  // "Not both" denies only that both are.
  if (slot('all').text !== '' && negated(slot)) return undefined;
  return forEachSubject(slot, (target) => withExtent(state(intendedState(slot, target), target, negated(slot)), slot));
}

/** Verbs of sight are about the screen, even with "in the list". */
const SIGHT_VERB = /visible|rendered|view|display|show|see|screen|hidden/;

function verbOf(slot: Slots): string {
  return slot('state').text + slot('verb').text;
}

function isAboutScreen(slot: Slots): boolean {
  const isOnScreen =
    /^(?:anywhere |somewhere )?on(?: the |-| )?(?:screen|page)/.test(slot('place').text) ||
    / on(?: the |-| )?(?:screen|page)$/.test(slot('things').text);
  return isOnScreen || SIGHT_VERB.test(verbOf(slot));
}

function withExtent(claim: Claim | undefined, slot: Slots): Claim | undefined {
  if (isAboutScreen(slot)) return claim;
  return /^(?:exist|listed)/.test(verbOf(slot)) ? existence(claim) : membership(claim);
}

/** What "not checked" or "off" says of a target that was named earlier. */
export function stateClaimFor(predicate: Words, target: Target | undefined): Claim | undefined {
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
const SEE = `(?:${VIEWER}|(?=should|can|see|do))(?<help>(?: ?${AUXILIARY}){0,5}) ?(?<verb>sees?)`;
const AMOUNT = `(?:(?<before>${COMPARISONS.any}) )?(?<count>${NUMBER}|no)(?: (?<after>or (?:more|fewer|less)))?`;
const ROWS = '(?:items?|rows?|entries|entry|results?|elements?|cards?|products?|records?|options?)';
const SHOWS = '(?:shows?|displays?|says?|asks?|reads?|showing|displaying)';

function countClaim(target: Target | undefined, slot: Slots): Claim | undefined {
  if (negated(slot) || (slot('before').text && slot('after').text)) return undefined;
  const number = slot('count').text === 'no' ? 0 : numberOf(slot('count').text);
  const claim = count(target, COMPARISONS.meaning(slot(slot('before').text ? 'before' : 'after')), number);
  return isAboutScreen(slot) || verbOf(slot).startsWith('appear') ? claim : existence(claim);
}

function namedRows(things: Words): Target | undefined {
  return /^[a-z]+$/.test(things.text) ? { label: written(things) } : undefined;
}

/** "3 items in the list" counts the list; "3 'Remove' buttons" counts those. */
function countedThings(slot: Slots): Claim | undefined {
  const things = slot('things');
  const one = readTarget(things.text.endsWith('results') ? things : without(things, /(?<=box|switch)es$|s$/));
  // "3 alarms" are the rows of the list of that name.
  const thing = isBareLabel(one) || things.text === 'products' ? namedRows(things) : one;
  const target = inPlace(thing, slot('place'));
  const isRows = thing?.role === 'item' && isRoleOnly(thing);
  if (slot('count').text === 'no' && !isRows && !hasRole(thing, 'results')) return undefined;
  return countClaim(isRows && hasRole(target?.within, 'list', 'results') ? target?.within : target, slot);
}

function screenOrLayer(slot: Slots, ...roles: ('dialog' | 'drawer' | 'menu')[]): Target | undefined {
  const target = readTarget(slot('subject'));
  return hasRole(target, 'screen', ...roles) ? target : undefined;
}

/** What stands before the verb of a sentence that has no subject. */
const NO_SUBJECT = /^(?:(?:should|must|does)(?: not|n't)?|never|still|only|also|correctly|successfully)$/;

function holderOf(slot: Slots): Target | undefined {
  const isWhole =
    /^(?:it|screen|(?:the )?(?:system|application)|the (?:app|ui|(?:current )?(?:screen|page)(?: text| contents?)?))$/.test(
      slot('holder').text,
    );
  if (NO_SUBJECT.test(slot('holder').text)) return undefined;
  if (/^(?:toast|snack ?bar)$/.test(slot('holder').text)) return withRole({}, 'toast', slot('holder'));
  return isWhole ? { role: 'screen' } : readTarget(slot('holder'));
}

/** A region "shows" what is in it; anything else "shows" its value. */
function shownClaim(slot: Slots): Claim | undefined {
  const holder = holderOf(slot);
  if (!namesRegion(holder)) return (negated(slot) ? notShownBy : value)(holder, literal(slot('subject')));
  const isWhole = holder?.role === 'screen' && isRoleOnly(holder);
  return forEachSubject(slot, (target) =>
    withExtent(state('visible', isWhole ? target : target && { ...target, within: holder }, negated(slot)), slot),
  );
}

/** The status is Active: after a verb in lower case, capitals mark the app's own words. */
function statedValue(slot: Slots): string | undefined {
  const words = slot('value');
  const isName =
    /^[A-Z][a-z]+(?: [A-Z][a-z]+|(?:[A-Z][a-z]+)+)?$/.test(written(words)) && !/[A-Z]/.test(written(slot('help')));
  const isVague = Object.values(OPEN_SIGNS).some((sign) => sign.test(words.text));
  return literal(words) ?? (isName && !isVague ? written(words) : undefined);
}

/** One "result" with a value is a figure on screen, and no list. */
function valueHolder(words: Words): Target | undefined {
  return /^(?:the )?result$/.test(words.text) ? { label: written(without(words, /^the /)) } : readTarget(words);
}

const VALUE_OF = '(?:(?:the )?(?:value|text|contents?) (?:of|in) )?';
const ITS_VALUE = "(?:(?:'s)? value|'s (?:text|contents?))?";

const LISTS = '(?:contains?|includes?|has|have|shows?|displays?|lists?)';
const LISTED = '(?: (?:listed|present|shown|displayed|visible|exists?|appears?))?';

const anyWording: Form<Claim> = firstOf<Claim>([
  form(
    `{subject}${AUXILIARIES} (?<verb>has|have|contains?|shows?|displays?|lists?|returns?) ${AMOUNT} ${ROWS}`,
    (slot) => countClaim(rowsHeldBy(readTarget(slot('subject'))), slot),
  ),
  form(
    `{subject}${AUXILIARIES} (?<verb>appears?|shown|displayed|listed|occurs?|exists?) (?:(?<before>${COMPARISONS.any}) )?(?<count>${TIMES})(?: (?<place>on (?:the )?(?:screen|page)))?`,
    (slot) => countClaim(checkable(readTarget(slot('subject'))), slot),
  ),
  form(
    `(?:the )?number of {things}(?: (?<place>in the list))?${AUXILIARIES}(?: equals?(?: to)?)? ${AMOUNT}`,
    countedThings,
  ),
  forms(
    [
      ...placed(`(?:there${AUXILIARIES}) ${AMOUNT} {things}`),
      ...placed(`${SEE} ${AMOUNT} {things}`),
      ...placed(
        `${AMOUNT} {things}${AUXILIARIES} (?<verb>shown|displayed|visible|listed|present|appears?|returned|found|exists?)`,
      ),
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
    (slot) => (negated(slot) ? undefined : onlyMember(readTarget(slot('subject')), readTarget(slot('holder')))),
  ),
  form(`{subject}${IS} (?:removed|deleted) (?=from ){place}`, (slot) =>
    forEachSubject(slot, (target) =>
      isInList(target) ? existence(state('absent', target, negated(slot))) : undefined,
    ),
  ),
  form(
    `${VIEWER}(?<help> (?:can|cannot|can't|can no longer|(?:am|is|are|should)(?: not)?(?: be)? able to)) (?:tap|click|press)(?: on)? {subject}`,
    (slot) => state('enabled', checkable(readTarget(slot('subject'))), negated(slot)),
  ),
  form(`the (?:selected|active|current) (?:tab|option)${IS} {subject}`, (slot) =>
    state('checked', readTarget(slot('subject')), negated(slot)),
  ),
  form(`{subject}${IS} filled(?: in| out)?`, (slot) =>
    forEachSubject(slot, (target) => (hasRole(target, 'field') ? empty(target, !negated(slot)) : undefined)),
  ),
  form(
    `${VALUE_OF}{subject}${IS} (?:(?:left )?(?:empty|blank)|(?<=(?:field|box|input|bar|\uFFFC) .*)cleared|(?:has|have|contains?) no (?:text|value))`,
    (slot) => forEachSubject(slot, (target) => empty(target, negated(slot))),
  ),
  forms(
    [
      `${NO}{subject}${AUXILIARIES}${BOTH} (?<state>${STATES.any})`,
      `${NO}{subject}${AUXILIARIES}${BOTH} (?<state>${STATES.any}) {place}`,
      `${NO}{subject}(?= (?:is|are|should|must))${AUXILIARIES} (?=in |on |at ){place}`,
      ...placed(`${SEE} ${NO}{subject}`),
      ...placed(`there(?:'s)?${AUXILIARIES} ${NO}{subject}`),
    ],
    stateClaim,
  ),
  form(`{subject}${IS} (?:opens?|opened|loads?|loaded)`, (slot) =>
    state('visible', screenOrLayer(slot, 'dialog', 'drawer', 'menu'), negated(slot)),
  ),
  form(`{subject}${IS} (?:closes?|closed)`, (slot) =>
    state('absent', screenOrLayer(slot, 'dialog', 'drawer', 'menu'), negated(slot)),
  ),
  form(
    `(?:${VIEWER}|the app)(?:'m|'re)?${AUXILIARIES} (?:(?:back |lands? |ends? up |arrives? )?(?:on|at)|(?:taken|redirected|navigated|returned|sent|brought|navigates?|returns?|go(?:es)?|moves?|switch(?:es)?|redirects?|directed)(?: back)? to) {subject}`,
    (slot) => state('visible', screenOrLayer(slot), negated(slot)),
  ),
  form(`${VALUE_OF}{holder}${AUXILIARIES} (?:contains?|includes?|mentions?) (?!the value){subject}`, (slot) =>
    forEachSubject(slot, (part) => contains(part, holderOf(slot), negated(slot))),
  ),
  form(`{subject}${IS} (?:contained|included) in {holder}`, (slot) =>
    forEachSubject(slot, (part) => contains(part, holderOf(slot), negated(slot))),
  ),
  form(`{holder}${AUXILIARIES} (?<verb>${SHOWS}) (?:the value )?{subject}`, shownClaim),
  form(`{holder}${AUXILIARIES} (?:has|have|lists?) ${NO}{subject}(?: in it)?`, (slot) =>
    namesRegion(holderOf(slot)) || hasRole(holderOf(slot), 'field') ? shownClaim(slot) : undefined,
  ),
  forms(
    [
      `${VALUE_OF}{subject}${ITS_VALUE}${IS} (?:(?<shows>(?:has|have|holds?|shows?|displays?|contains?) (?:the |a )?(?:value|text)(?: of)?|holds?|(?:shown|displayed) as)|equals?(?: to)?|exactly|=|(?:set|changed?|changes|updated?|updates|reset|defaults?) to|(?<!not |n't |never )(?:change[sd]?|switch(?:es|ed)?) from ${QUOTED} to|(?:pre-?)?(?:filled|populated)(?: in)? with) {value}`,
      `{value}${IS} (?:entered|typed|filled) in(?:to)? {subject}`,
      `${VALUE_OF}{subject}${ITS_VALUE}(?= (?:is|should|must|becomes|remains|stays))${AUXILIARIES} {value}`,
    ],
    (slot) => {
      const target = valueHolder(slot('subject'));
      if (namesRegion(target) && !hasRole(target, 'header', 'toast')) return undefined;
      return negated(slot) && slot('shows').text !== ''
        ? notShownBy(target, statedValue(slot))
        : value(target, statedValue(slot), negated(slot));
    },
  ),
]);

function single(words: Words): Claim | undefined {
  const claim = facts(words) ?? anyWording(words) ?? moreChecks(words) ?? everydayClaims(words);
  return claim && hasOnlyNames(claim, words) ? orInNotification(claim) : undefined;
}

function simple(words: Words): Claim | undefined {
  return single(words) ?? either(words, single);
}

const OPENING =
  /^(?:(?:then|and|but|expected(?: result)?:) )?(?:(?:i |we )?(?:verify|check|confirm|ensure|assert|expect|make sure|validate|observe|note|see(?= that)):?(?: that| if| whether)? )?/;

/** I should see "Profile" but not "Log in". */
const exception = form<Claim>(`{claim},? (?:but|and) not (?<other>${QUOTED})`, (slot) => {
  const first = simple(slot('claim'));
  const isShown = first?.kind === 'visible' && first.target.within === undefined;
  const other = state('absent', { label: quotation(slot('other')), quoted: true });
  return isShown ? allOf([first, first.wholeList ? existence(other) : other]) : undefined;
});

/** "Done" is visible and "Retry" is not. */
const contrast = form<Claim>(
  `{claim},? (?:but|and|while) {other} (?:is|are|should|does)(?: not|n't)(?: be)?`,
  (slot) => {
    const first = simple(slot('claim'));
    const isState =
      first && /^(?:visible|enabled|checked)$/.test(first.kind) && 'target' in first && !first.target.within;
    if (!isState || /\bnot\b|n't/.test(slot('claim').text)) return undefined;
    const other = state(first.kind as State, readTarget(slot('other')), true);
    return other && hasOnlyNames(other, slot('other'))
      ? allOf([first, 'wholeList' in first ? existence(other) : other])
      : undefined;
  },
);

/** The Save button is visible and enabled. */
const secondState = form<Claim>(`{claim},? (?:and|but) (?:is )?(?<state>(?:not )?${STATES.any})`, (slot) => {
  const first = simple(slot('claim'));
  return first?.kind === 'visible' ? allOf([first, stateClaimFor(slot('state'), first.target)]) : undefined;
});

/** The Login screen is displayed with a "Help" link. */
const withContents = form<Claim>('{claim}(?<=displayed|shown|visible|appears|opens|loads) with {subject}', (slot) => {
  const first = simple(slot('claim'));
  if (first?.kind !== 'visible' || !hasRole(first.target, 'screen', 'dialog', 'drawer', 'menu')) return undefined;
  const place: Target = hasRole(first.target, 'screen') ? { role: 'screen' } : first.target;
  const things = subjects(slot('subject'));
  // A screen "with" a bare quotation may be one that is in that state.
  return things?.every(({ quoted, role }) => quoted && (role || !hasRole(first.target, 'screen')))
    ? allOf([first, ...things.map((thing) => state('visible', placeInside(thing, place)))])
    : undefined;
});

const withoutCrash = form<Claim>(
  '{claim},? (?:without (?:crashing|(?:a|any) crash(?: dialog)?)|with no crash)',
  (slot) => allOf([simple(slot('claim')), appIs('crashed', true)]),
);

const whole = firstOf([simple, exception, contrast, secondState, withContents, withoutCrash]);

/** The capital is the sentence's own: no sheet is called Bottom. */
const SORT_OF_DIALOG =
  /^(?:(?:bottom|action) sheet|(?:modal|pop-?up) dialog|(?:dialog|pop-?up|modal)(?= (?:shows|says|displays|asks) ))(?= )/;

export function readEnglishClaim(sentence: Words): Claim | undefined {
  const bare = without(without(sentence, OPENING), /[ .!。]+$/);
  const words = replaced(bare, SORT_OF_DIALOG, 'the dialog');
  return whole(words) ?? allOf(series(words, /,? (?:and|but|while) (?:that )?|[,;.] /g, simple));
}
