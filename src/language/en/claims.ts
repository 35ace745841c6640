import { allOf, contains, count, empty, literal, type State, state, value } from '../build.ts';
import { type Form, firstOf, form, forms, type Got, series, vocabulary } from '../form.ts';
import type { Claim, Target } from '../intent.ts';
import { evenlyQualified, hasRole, isBare, isRegion } from '../targets.ts';
import { QUOTED, quotation, type Words, without } from '../words.ts';
import { locate, readTarget } from './target.ts';
import { COMPARISONS, NUMBER, numberOf, TIMES } from './vocabulary.ts';

const STATES = vocabulary<State>({
  visible:
    'visible|displayed|shown|showing|present|listed|there|found|seen|on(?: the |-| )?screen|appears?|appeared|exists?|shows? up|pops? up|comes? up|shows?|displays?',
  absent: 'hidden|gone|absent|invisible|missing|disappears?|disappeared|vanish(?:es|ed)?|go(?:es)? away|dismissed',
  enabled:
    "enabled|clickable|tappable|editable|pressable|(?<=can be |cannot be |can't be )(?:tapped|clicked|pressed)|^(?:tapped|clicked|pressed)$",
  disabled: 'disabled|gr[ae]yed[ -]out|inactive|unclickable',
  checked: '(?:(?:turned|switched|toggled|set to) )?on|checked|ticked|selected',
  unchecked: '(?:(?:turned|switched|toggled|set to) )?off|unchecked|unticked|unselected|deselected',
});

/** The helping words before a predicate, which carry its negation: "should not be", "is no longer". */
const HELPER =
  "(?:is|are|am|was|were|be|been|being|becomes?|gets?|has|have|do|does|did|should|must|shall|will|can|cannot|to|now|not|never|no longer|able|(?:is|are|was|do|does|did|should|must|has|have|wo|ca)n't)";
const HELP = `(?<help>(?: ${HELPER}){0,5})`;

function negated(got: Got): boolean {
  return (`${got('help').text} ${got('no').text}`.match(/not\b|n't|never|\bno\b|neither/g) ?? []).length % 2 === 1;
}

function subjects(words: Words): readonly Target[] | undefined {
  const one = readTarget(
    without(
      words,
      /^an? (?=.*(?:button|icon|link|dialog|spinner|indicator|toast|snackbar|popup|pop-up|field|tab|checkbox)$)/,
    ),
  );
  if (one) return [one];
  const listed = without(words, /^both /);
  return evenlyQualified(series(listed, /,? (?:and|nor) |, /g, readTarget));
}

function each(got: Got, claim: (target: Target | undefined) => Claim | undefined): Claim | undefined {
  return allOf(subjects(got('subject'))?.map((target) => claim(locate(target, got('place')))));
}

function stateClaim(got: Got): Claim | undefined {
  return each(got, (target) => state(STATES.meaning(got('state')) ?? 'visible', target, negated(got)));
}

/** The form alone, and followed by a place. */
function placed(template: string): string[] {
  return [template, `${template} {place}`];
}

const NO = '(?:(?<no>no|neither) )?';
const VIEWER = '(?:i|we|you|(?:the )?user)';
const SEE = `(?:${VIEWER}|(?=should|can|see|do))(?<help>(?: ?${HELPER}){0,5}) ?sees?`;
const AMOUNT = `(?:(?<before>${COMPARISONS.any}) )?(?<count>${NUMBER}|no)(?: (?<after>or (?:more|fewer|less)))?`;
const ROWS = '(?:items?|rows?|entries|entry|results?|elements?|cards?)';
const SHOWS = '(?:shows?|displays?|says?|reads?)';

function counting(target: Target | undefined, got: Got): Claim | undefined {
  if (negated(got) || (got('before').text && got('after').text)) return undefined;
  const number = got('count').text === 'no' ? 0 : numberOf(got('count').text);
  return count(target, COMPARISONS.meaning(got(got('before').text ? 'before' : 'after')), number);
}

/** "3 items in the list" counts the list; "3 'Remove' buttons" counts those. */
function countedThings(got: Got): Claim | undefined {
  const things = got('things');
  const thing = readTarget(things.text.endsWith('results') ? things : without(things, /(?<=box)es$|s$/));
  const target = locate(thing, got('place'));
  const isRows = thing?.role === 'item' && isBare(thing);
  if (got('count').text === 'no' && !isRows && !hasRole(thing, 'results')) return undefined;
  return counting(isRows && hasRole(target?.within, 'list', 'results') ? target?.within : target, got);
}

function onScreen(got: Got, ...roles: ('dialog' | 'drawer' | 'menu')[]): Target | undefined {
  const target = readTarget(got('subject'));
  return hasRole(target, 'screen', ...roles) ? target : undefined;
}

/** A region "shows" what is in it; anything else "shows" its value. */
function showing(got: Got): Claim | undefined {
  const holder = got('holder').text === 'the app' ? { role: 'screen' as const } : readTarget(got('holder'));
  if (!isRegion(holder)) return value(holder, literal(got('subject')), negated(got));
  return each(got, (target) =>
    state(
      'visible',
      holder?.role === 'screen' && isBare(holder) ? target : target && { ...target, within: holder },
      negated(got),
    ),
  );
}

const VALUE_OF = '(?:(?:the )?(?:value|text|contents?) (?:of|in) )?';
const ITS_VALUE = "(?:(?:'s)? value)?";

const simple: Form<Claim> = firstOf<Claim>([
  form(`{subject}${HELP} (?:has|have|contains?|shows?|displays?|lists?|returns?) ${AMOUNT} ${ROWS}`, (got) =>
    counting(readTarget(got('subject')), got),
  ),
  form(
    `{subject}${HELP} (?:appears?|shown|displayed|listed|occurs?) (?:(?<before>${COMPARISONS.any}) )?(?<count>${TIMES})`,
    (got) => counting(readTarget(got('subject')), got),
  ),
  forms(
    [
      ...placed(`(?:there${HELP}) ${AMOUNT} {things}`),
      ...placed(`${SEE} ${AMOUNT} {things}`),
      ...placed(`${AMOUNT} {things}${HELP} (?:shown|displayed|visible|listed|present|appears?)`),
    ],
    countedThings,
  ),
  form(`${VALUE_OF}{subject}${HELP} (?:empty|blank|cleared)`, (got) =>
    each(got, (target) => empty(target, negated(got))),
  ),
  forms(
    [
      `${NO}{subject}${HELP}(?: both| all)? (?<state>${STATES.any})`,
      `${NO}{subject}${HELP}(?: both| all)? (?<state>${STATES.any}) {place}`,
      `${NO}{subject}(?= (?:is|are|should|must))${HELP} (?=in |on |at ){place}`,
      ...placed(`${SEE} ${NO}{subject}`),
      ...placed(`there${HELP} ${NO}{subject}`),
    ],
    stateClaim,
  ),
  form(`{subject}${HELP} (?:opens?|opened|loads?|loaded)`, (got) =>
    state('visible', onScreen(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(`{subject}${HELP} (?:closes?|closed)`, (got) =>
    state('absent', onScreen(got, 'dialog', 'drawer', 'menu'), negated(got)),
  ),
  form(
    `(?:${VIEWER}|the app)(?:'m|'re)?${HELP} (?:(?:back |lands? |ends? up |arrives? )?(?:on|at)|(?:taken|redirected|navigated|returned|sent|brought|navigates?|returns?|go(?:es)?)(?: back)? to) {subject}`,
    (got) => state('visible', onScreen(got), negated(got)),
  ),
  form(`${VALUE_OF}{holder}${HELP} (?:contains?|includes?|mentions?) {subject}`, (got) =>
    each(got, (part) => contains(part, readTarget(got('holder')), negated(got))),
  ),
  form(`{holder}${HELP} ${SHOWS} {subject}`, showing),
  forms(
    [
      `${VALUE_OF}{subject}${ITS_VALUE}${HELP} (?:(?:has|have|holds?|shows?|contains?) (?:the |a )?(?:value|text)(?: of)?|equals?(?: to)?|(?:set|changed|updated) to|(?:pre-?)?filled with) {value}`,
      `${VALUE_OF}{subject}${ITS_VALUE}(?= (?:is|should|must|becomes))${HELP} {value}`,
    ],
    (got) => {
      const target = readTarget(got('subject'));
      return isRegion(target) && !hasRole(target, 'header', 'toast')
        ? undefined
        : value(target, literal(got('value')), negated(got));
    },
  ),
]);

const OPENING =
  /^(?:(?:then|and|but|expected(?: result)?:) )?(?:(?:i |we )?(?:verify|check|confirm|ensure|assert|expect|make sure|validate|observe):?(?: that| if| whether)? )?/;

/** I should see "Profile" but not "Log in". */
const exception = form<Claim>(`{claim},? (?:but|and) not (?<other>${QUOTED})`, (got) => {
  const first = simple(got('claim'));
  const isShown = first?.kind === 'visible' && first.target.within === undefined;
  return isShown ? allOf([first, state('absent', { label: quotation(got('other')), quoted: true })]) : undefined;
});

export function readEnglishClaim(sentence: Words): Claim | undefined {
  const words = without(without(sentence, OPENING), /[ .!。]+$/);
  return simple(words) ?? exception(words) ?? allOf(series(words, /,? (?:and|but|while) (?:that )?|[,;.] /g, simple));
}
