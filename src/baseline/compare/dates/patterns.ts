import * as chrono from 'chrono-node';
import type { Fields } from './calendar.ts';
import { anyName, keyOf, type Vocabulary } from './vocabulary.ts';

/** A date, a time of day or a relative phrase in a text. */
export interface DateSpan {
  kind: 'date' | 'time' | 'relative';
  start: number;
  end: number;
  /** One for each order that its numbers may be in. Spans of one format list them in the same order. */
  readings: Fields[];
  /** It could as well be a fraction, a version, an amount or a name. */
  isAmbiguous?: boolean;
}

export type Finder = (text: string) => DateSpan[];
type Groups = Partial<Record<string, string>>;

/** Takes the place of what has been read. No span includes it. */
export const READ = '\u0000';
/** Not a part of a longer number or of an amount. */
const START = '(?<![\\d\\p{Sc}]|\\d[.,:/])';
const END = '(?![\\d%円個件点]|[.,/]\\d)';
/** A letter of a script that puts spaces between words. */
const LETTER = '[^\\P{L}\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}ー]';
const YEAR = '(?<year>(?:19|20)\\d\\d)';
const DAY = '(?<day>3[01]|[12]\\d|0?[1-9])';
const HOUR = '(?<hour>2[0-4]|[01]?\\d)';
const ERAS: Partial<Record<string, number>> = { 昭和: 1925, 平成: 1988, 令和: 2018 };
const ORDERS = [
  ['month', 'day', 'year'],
  ['day', 'month', 'year'],
  ['year', 'month', 'day'],
] as const;

const { de, en, es, fi, fr, it, ja, nl, pt, ru, sv, uk, vi, zh } = chrono;
const LIBRARY_LANGUAGES = new Map(Object.entries({ de, en, es, fi, fr, it, ja, nl, pt, ru, sv, uk, vi, zh }));

/** Each group of finders reads what the groups before it have left, so that "Dec 29 10:30" has no year 10. */
export function findersFor(locale: string, vocabulary: Vocabulary): Finder[][] {
  const language = LIBRARY_LANGUAGES.get(locale.split(/[-_]/u, 1).join(''));
  // Without its refiners, the library joins no date to a time or to another date.
  const parsers = [...new Set([language ?? en, en, ja])].flatMap(({ strict }) => strict.parsers);
  const library = new chrono.Chrono({ parsers, refiners: [] });
  return [
    relativeFinders(vocabulary),
    timeFinders(vocabulary),
    numericFinders(vocabulary),
    [(text) => libraryDates(library, text), ...namedMonthFinders(vocabulary)],
    partialFinders(vocabulary),
  ];
}

function finder(
  kind: DateSpan['kind'],
  source: string,
  read: (groups: Groups) => Fields[],
  isAmbiguous = false,
): Finder {
  const pattern = new RegExp(source, 'giu');
  return (text) =>
    Array.from(text.matchAll(pattern), ({ 0: found, index, groups = {} }) => ({
      kind,
      start: index,
      end: index + found.length,
      readings: read(groups),
      isAmbiguous,
    }));
}

function numberOf(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

function fullYear(year: number | undefined): number | undefined {
  return year !== undefined && year < 100 ? year + 2000 : year;
}

function asWord(source: string): string {
  return `(?<!${LETTER})${source}(?!${LETTER})`;
}

function relativeFinders({ relativePhrases, nowWords }: Vocabulary): Finder[] {
  const phrases = relativePhrases.toSorted((a, b) => b.length - a.length).join('|');
  const rounding = '(?:(?:about|over|almost|less than) |約 ?)?';
  const largerUnit = '(?:\\d+(?:日|時間))?';
  const ago = new chrono.Chrono({ parsers: en.casual.parsers, refiners: [] });
  // "出発の30分前", "3日前まで" and "Today's deals" do not count from now.
  const source = `(?<!の|\\d|\\d[.,])${asWord(`${rounding}${largerUnit}(?:${phrases})`)}(?! ?(?:まで|から|より|の)|['’]s)`;
  return [
    finder('relative', source, () => [{}]),
    finder('relative', `^${anyName(nowWords)}$`, () => [{}]),
    (text) =>
      (/\bago\b/iu.test(text) ? ago.parse(text) : [])
        .filter((result) => /ago$/iu.test(result.text))
        .map(({ index, text: found }) => {
          const start = index - (/(?:over|almost|less than) $/iu.exec(text.slice(0, index))?.[0].length ?? 0);
          return { kind: 'relative', start, end: index + found.length, readings: [{}] };
        }),
  ];
}

function timeFinders({ dayPeriods }: Vocabulary): Finder[] {
  const period = anyName(dayPeriods.keys());
  const [before, after] = [`(?<!${LETTER})(?<before>${period}) ?`, ` ?(?<after>${period})(?!${LETTER})`];
  const read = ({ hour, minute, second, ...names }: Groups): Fields[] => {
    const offset = dayPeriods.get(keyOf(names.after ?? names.before ?? ''));
    const hours = offset === undefined ? Number(hour) : (Number(hour) % 12) + offset;
    return [{ hour: hours, minute: numberOf(minute), second: numberOf(second) }];
  };
  const clock = `${HOUR}:(?<minute>[0-5]\\d)(?::(?<second>[0-5]\\d)(?:\\.\\d{1,9})?)?(?!:\\d)${END}`;
  const units = `${HOUR}[時时시](?!間)(?: ?(?<minute>[0-5]?\\d)[分분](?: ?(?<second>[0-5]?\\d)[秒초])?)?`;
  return [
    // The digits after the sign of "+09:00" are an offset from UTC.
    `(?:${before})?${START}(?<!\\+)${clock}(?:${after})?`,
    `(?:${before})?${START}${units}`,
    `${START}${HOUR}${after}`,
  ].map((source) => finder('time', source, read));
}

/** An app's own format may not be in the locale's order, so every order is read. */
function numericFinders({ weekdays }: Vocabulary): Finder[] {
  const read = ({ a = '', b = '', c }: Groups): Fields[] =>
    ORDERS.filter(([first]) => (first === 'year' ? c !== undefined && c.length <= 2 : a.length <= 2)).map((order) => {
      const fields: Fields = Object.fromEntries([a, b, c].map((digits, index) => [order[index], numberOf(digits)]));
      return { ...fields, year: fullYear(fields.year) };
    });
  // A hyphen joins the parts of a phone number, and also the two dates of a range.
  const date = (source: string, isAmbiguous = false): Finder =>
    finder('date', `${START}(?<!(?<![\\d/.])\\d+-)${source}(?!-\\d{1,4}(?![\\d/.]))${END}`, read, isAmbiguous);
  const [year, short] = ['(?:19|20)\\d\\d', '\\d\\d?'];
  return [
    date(`(?<a>${year})(?<sign>[-/]|\\. )(?<b>${short})\\k<sign>(?<c>${short})`),
    date(`(?<a>${short})(?<sign>[-/]|\\. ?)(?<b>${short})\\k<sign>(?<c>${year})`),
    date(`(?<a>${short})/(?<b>${short})/(?<c>\\d\\d)`),
    date(`(?<a>\\d\\d)\\. (?<b>${short})\\. (?<c>${short})(?=\\.)`),
    date(`(?<a>${year})\\.(?<b>\\d\\d)\\.(?<c>\\d\\d)`),
    date(`(?<a>${year})\\.(?<b>${short})\\.(?<c>${short})`, true),
    date('(?<a>\\d\\d)(?<sign>[-.])(?<b>\\d\\d)\\k<sign>(?<c>\\d\\d)', true),
    date(`(?<a>${short})/(?<b>${short})`, true),
    date(`(?<a>\\d\\d)-(?<b>\\d\\d)(?= ${READ})`, true),
    date(`(?<a>${short})\\.(?<b>${short})(?= ?\\(?${anyName(weekdays.keys())}(?!\\p{L}))`, true),
    ...[`${YEAR}[-/](?<month>${short})(?!-\\d)`, `(?<month>${short})/${YEAR}`].map((source) =>
      finder('date', `${START}(?<!\\d-)${source}${END}`, (at) => [{ year: Number(at.year), month: Number(at.month) }]),
    ),
  ];
}

function libraryDates(library: chrono.Chrono, text: string): DateSpan[] {
  if (!/\d/u.test(text) || !/\p{L}/u.test(text)) return [];
  // The reference only fills in what the text does not state, which is not used. A leap year has every day.
  return library.parse(text, new Date(2028, 5, 15)).flatMap((result) => {
    const { index, start, end } = result;
    const found = result.text.trimEnd();
    const [year, month, day] = (['year', 'month', 'day'] as const).map((unit) =>
      start.isCertain(unit) ? (start.get(unit) ?? undefined) : undefined,
    );
    const isRelative = [...start.tags()].some((tag) => /relative|casual/iu.test(tag));
    const isNamed = /\p{L}/u.test(found) && !/^(?:[\d%円個件点間分]|[.,]\d)/u.test(text.slice(index + found.length));
    if (end || isRelative || !isNamed || month === undefined || day === undefined) return [];
    return [
      { kind: 'date', start: index, end: index + found.length, readings: [{ year: fullYear(year), month, day }] },
    ];
  });
}

/** What the library lacks: its other languages, a month and year, and one language's names in another's order. */
function namedMonthFinders({ months }: Vocabulary): Finder[] {
  const month = `(?<!${LETTER}|\\d)(?<month>${anyName(months.keys())})(?!${LETTER})`;
  const eraYear = `(?:${YEAR}|(?<era>${Object.keys(ERAS).join('|')})(?<count>\\d\\d?|元)) ?[年년]`;
  const read = ({ year, era = '', count, month: name = '', day }: Groups): Fields[] => {
    const eraStart = ERAS[era];
    const years = eraStart === undefined ? fullYear(numberOf(year)) : eraStart + (Number(count) || 1);
    return [{ year: years, month: months.get(keyOf(name)), day: numberOf(day) }];
  };
  return [
    `${DAY}\\.?[ -]${month}(?:\\.?,?[ -]${YEAR})?`,
    `${month}\\.? ${DAY}(?:,? ${YEAR})?(?![日일])`,
    `${month}\\.?,? (?:de )?${YEAR}`,
    `(?:${eraYear} ?)?${month} ?${DAY} ?[日일](?!間)`,
    `${DAY} ${month},? ['’](?<year>\\d\\d)`,
    `${month} ${DAY},? ['’](?<year>\\d\\d)`,
    `${eraYear} ?${month}`,
    `${YEAR}\\.? ${month}(?:\\.? ${DAY})?`,
  ].map((source) => finder('date', `${START}${source}${END}(?!st|nd|rd|th)`, read));
}

function partialFinders({ months, weekdays }: Vocabulary): Finder[] {
  const names = [...weekdays.keys()];
  // A name of one character, such as 日, is also a part of many words.
  const [single, longer] = [names.filter((name) => name.length === 1), names.filter((name) => name.length > 1)];
  const weekday = `(?<name>(?<![\\p{L}\\d])${anyName(single)}(?![\\p{L}\\d])|${asWord(anyName(longer))})`;
  const month = `(?<!\\d)${asWord(`(?<name>${anyName(months.keys())})`)}`;
  return [
    finder('date', weekday, ({ name = '' }) => [{ weekday: weekdays.get(keyOf(name)) }]),
    ...[`^${weekday},?\\s${DAY}$`, `^${DAY}\\s${weekday}$`].map((source) =>
      finder('date', source, ({ name = '', day }) => [{ day: Number(day), weekday: weekdays.get(keyOf(name)) }]),
    ),
    finder('date', month, ({ name = '' }) => [{ month: months.get(keyOf(name)) }], true),
    finder('date', `${START}${DAY}[日일](?![間分目])`, ({ day }) => [{ day: Number(day) }], true),
    finder('date', `${START}${asWord(YEAR)}${END}`, ({ year }) => [{ year: Number(year) }], true),
  ];
}
