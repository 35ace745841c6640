// How release 1.0.0 masked a screen. A checkpoint without a version is compared this way until it is accepted again,
// and the words of a recorded match are stored this way. Do not change what it does.

import { areaOf } from '../../common/geometry.ts';
import type { Screen, ScreenLine } from '../../screen/tree/node.ts';
import { describeScreen, formatLine } from '../../screen/tree/snapshot.ts';
import type { Capture, Masking } from '../checkpoint.ts';
import { asText, DOTS_PER_DP, type MaskedSnapshot } from './masked-snapshot.ts';
import { areaAt, BUILT_IN_MASKS, DATES_MASK } from './masks/area.ts';
import { inferBars } from './masks/bars.ts';
import { elementsIn, maskContent, regionAreas } from './masks/content.ts';
import { caretAndScrollbarAreas, overlayAreas } from './masks/system.ts';
import { applyRules, type TextRule, textRules } from './masks/words.ts';

// Only forms that cannot be a price or a quantity: `3日`, `1/3`, `10分前` and `2 hours` are left alone.

const YEAR = '(?:19|20)\\d\\d';
const MONTH = '(?:1[0-2]|0?[1-9])';
const DAY = '(?:3[01]|[12]\\d|0?[1-9])';
const HOUR = '(?:2[0-4]|[01]?\\d)';
const MINUTE = '[0-5]\\d';

const JA_YEAR = `(?:${YEAR}|(?:令和|平成|昭和)(?:\\d{1,2}|元)) ?年 ?`;
const EN_WEEKDAY = '(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs?)?|Fri|Sat(?:ur)?|Sun)(?:day)?';
const WEEKDAY_AFTER = `(?: ?\\((?:[月火水木金土日祝・]{1,3}|${EN_WEEKDAY})\\)| ?[月火水木金土日]曜日?)`;
const WEEKDAY_BEFORE = `(?:\\b${EN_WEEKDAY}\\.?,? )?`;
const EN_MONTHS =
  'Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?';
const EN_MONTH = `\\b(?:${EN_MONTHS}|${EN_MONTHS.toUpperCase()})\\b`;
const EN_DAY = `${DAY}(?:st|nd|rd|th)?\\b`;
const AM_PM = '\\s?(?:[AaPp][Mm]\\b|[ap]\\.m\\.)';

/** The match is not part of a longer number or of an amount. */
const START = '(?<![\\d\\p{Sc}]|\\d[.,:/])';
const END = '(?![\\d%円個件点]|[.,]\\d)';

const DATES = [
  `(?:${JA_YEAR})?${MONTH} ?月 ?${DAY} ?日(?!間|分)${WEEKDAY_AFTER}?`,
  `${JA_YEAR}${MONTH} ?月`,
  `(?<!\\d-)${YEAR}(?:-${MONTH}-|/${MONTH}/)${DAY}(?!-\\d)${END}${WEEKDAY_AFTER}?`,
  `${YEAR}\\.(?=\\d\\d\\.\\d\\d)${MONTH}\\.${DAY}${END}${WEEKDAY_AFTER}?`,
  `${WEEKDAY_BEFORE}(?:${MONTH}/${DAY}|${DAY}/${MONTH})/(?:${YEAR}|[2-9]\\d)${END}`,
  `${MONTH}/${DAY}${WEEKDAY_AFTER}`,
  `${WEEKDAY_BEFORE}${EN_DAY} ${EN_MONTH}(?:,? ${YEAR}${END})?`,
  `${WEEKDAY_BEFORE}${EN_MONTH}\\.? (?:${EN_DAY}(?:,? ${YEAR})?|${YEAR})${END}`,
];

const TIMES = [
  `(?:午[前後] ?)?${HOUR}:${MINUTE}(?::${MINUTE}(?:\\.\\d{1,6})?)?(?!:\\d)${END}(?:${AM_PM})?`,
  `(?:午[前後] ?)?${HOUR}時 ?[0-5]?\\d分(?:[0-5]?\\d秒)?`,
  `午[前後] ?${HOUR}時(?!間)`,
  `\\b(?:1[0-2]|[1-9])${AM_PM}`,
];

const DATE = new RegExp(`${START}(?:${DATES.join('|')})`, 'gu');
const TIME = new RegExp(`${START}(?:${TIMES.join('|')})`, 'gu');

/** Full-width digits and signs as ASCII, with every character left at its index. */
function foldWidth(text: string): string {
  return text.replace(/[！-～]/gu, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** Only the top window is masked, any date matches any other, and a masked text hides the whole of its node. */
export function version1Snapshot({ screen, picture }: Capture, masking: Masking, density: number): MaskedSnapshot {
  const dp = density / DOTS_PER_DP;
  const lines = describeScreen(screen);
  const content = maskContent(screen.top, lines, masking, version1Rules(masking));
  const bars = screen.systemBars.length > 0 ? screen.systemBars : inferBars(screen, lines, dp);
  const areas = [
    ...bars.filter((bar) => areaOf(bar) > 0).map((bar) => areaAt(BUILT_IN_MASKS.bars, bar)),
    ...caretAndScrollbarAreas(screen.top, dp, (field) => field.focused),
    ...overlayAreas(screen, dp),
    ...regionAreas(masking),
    ...[...elementsIn(screen.top, masking), ...content.hits].map(({ mask, node }) => areaAt(mask, node.bounds)),
  ];
  return { text: asText(content.lines.map(formatLine)), picture, areas };
}

export function version1Lines(screen: Screen, masking: Masking): ScreenLine[] {
  return maskContent(screen.top, describeScreen(screen), masking, version1Rules(masking)).lines;
}

export function version1Words(text: string, masking: Masking): string {
  return applyRules(text, version1Rules(masking)).text;
}

function version1Rules(masking: Masking): TextRule[] {
  const dates: TextRule[] = [
    { mask: DATES_MASK, placeholder: '<date>', find: (text) => foldWidth(text).matchAll(DATE) },
    { mask: DATES_MASK, placeholder: '<time>', find: (text) => foldWidth(text).matchAll(TIME) },
  ];
  return [...textRules(masking, { ignoreCase: false }), ...(masking.maskDates ? dates : [])];
}
