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

export const DATE = new RegExp(`${START}(?:${DATES.join('|')})`, 'gu');
export const TIME = new RegExp(`${START}(?:${TIMES.join('|')})`, 'gu');

/** Full-width digits and signs as ASCII, with every character left at its index. */
export function foldWidth(text: string): string {
  return text.replace(/[！-～]/gu, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}
