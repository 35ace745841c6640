import { escapeRegExp } from '../../../common/regexp.ts';

/** The names that dates are written with, and the relative phrases, from the locale data of `Intl`. */
export interface Vocabulary {
  /** Keyed by the name in lower case, without a final full stop. Months count from 1. */
  months: ReadonlyMap<string, number>;
  /** Sunday is 0. */
  weekdays: ReadonlyMap<string, number>;
  /** 0 for the morning and 12 for the afternoon. */
  dayPeriods: ReadonlyMap<string, number>;
  /** Every style that a name belongs to, such as "en months short". "May" is both short and long. */
  styles: ReadonlyMap<string, readonly string[]>;
  /** Sources of regular expressions. */
  relativePhrases: readonly string[];
  /** The words for "now". */
  nowWords: readonly string[];
  /** The locale's own digits, from 0 to 9. */
  digits: readonly string[];
}

type Kind = 'months' | 'weekdays' | 'dayPeriods';

/** Apps often write dates in one of these whatever the device's language. */
const COMMON_LANGUAGES = ['en', 'ja'];
/** In wide use, but not in the locale data. */
const ENGLISH_VARIANTS: readonly (readonly [Kind, style: string, name: string, value: number])[] = [
  ['months', 'short', 'sept', 9],
  ['weekdays', 'short', 'tues', 2],
  ['weekdays', 'short', 'thur', 4],
  ['weekdays', 'short', 'thurs', 4],
  ['dayPeriods', 'dotted', 'a.m', 0],
  ['dayPeriods', 'dotted', 'p.m', 12],
];
const COMMON_PHRASES = [
  'just now',
  '(?:a moment|moments|seconds) ago',
  'たった今',
  '[数\\d]+ ?(?:秒|分|時間|日|週間?|[かヶヵカケ]月|年)前',
];
const UNITS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'] as const;
/** Between them, these counts take every plural form. */
const COUNTS = [1, 2, 3, 5, 11, 21, 100];

export function vocabularyOf(locale: string): Vocabulary {
  const own = supported(locale);
  const locales = [...new Set([...own, ...COMMON_LANGUAGES])];
  const names = { months: new Map(), weekdays: new Map(), dayPeriods: new Map() };
  const styles = new Map<string, string[]>();
  const add = (kind: Kind, style: string, written: string, value: number): void => {
    const name = keyOf(written);
    if (!/\p{L}/u.test(name)) return;
    if (!names[kind].has(name)) names[kind].set(name, value);
    styles.set(name, [...(styles.get(name) ?? []), `${kind} ${style}`]);
  };
  for (const each of locales) {
    for (const [kind, style, name, value] of namesIn(each)) add(kind, `${each} ${style}`, name, value);
  }
  for (const [kind, style, name, value] of ENGLISH_VARIANTS) add(kind, `en ${style}`, name, value);
  for (const [kind, , name, value] of namesIn('ja')) {
    if (name.endsWith('曜日')) add(kind, 'ja clipped', name.slice(0, -1), value);
  }
  const numbers = new Intl.NumberFormat(own[0] ?? 'en');
  return {
    ...names,
    styles,
    relativePhrases: [...new Set([...COMMON_PHRASES, ...locales.flatMap(relativePhrasesIn)])],
    nowWords: locales.map((each) => new Intl.RelativeTimeFormat(each, { numeric: 'auto' }).format(0, 'second')),
    digits: Array.from({ length: 10 }, (_, digit) => numbers.format(digit)),
  };
}

export function keyOf(name: string): string {
  return name.toLowerCase().replace(/\s/gu, ' ').replace(/\.$/u, '');
}

/** A pattern for any of the names, longest first. */
export function anyName(names: Iterable<string>): string {
  const sorted = [...names].sort((a, b) => b.length - a.length);
  return `(?:${sorted.map(escapeRegExp).join('|')})`;
}

/** A device may state a locale that `Intl` rejects. */
function supported(locale: string): string[] {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(locale.replaceAll('_', '-'));
  } catch {
    return [];
  }
}

function* namesIn(locale: string): Generator<readonly [Kind, style: string, name: string, value: number]> {
  const formatter = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' });
  const part = (format: Intl.DateTimeFormat, at: number, type: string): string =>
    format.formatToParts(at).find((each) => each.type === type)?.value ?? '';
  for (const style of ['long', 'short'] as const) {
    // Some languages inflect a month's name beside a day.
    const [alone, withDay] = [formatter({ month: style }), formatter({ month: style, day: 'numeric' })];
    for (let month = 1; month <= 12; month++) {
      const at = Date.UTC(2023, month - 1);
      yield ['months', style, alone.format(at), month];
      yield ['months', style, part(withDay, at, 'month'), month];
    }
    const weekdays = formatter({ weekday: style });
    // 2023 began on a Sunday.
    for (let day = 0; day < 7; day++) yield ['weekdays', style, weekdays.format(Date.UTC(2023, 0, day + 1)), day];
  }
  const hours = formatter({ hour: 'numeric', hour12: true });
  for (const hour of [0, 12])
    yield ['dayPeriods', 'short', part(hours, Date.UTC(2023, 0, 1, hour + 3), 'dayPeriod'), hour];
}

function relativePhrasesIn(locale: string): string[] {
  const phrases = (['long', 'short', 'narrow'] as const).flatMap((style) => {
    const format = new Intl.RelativeTimeFormat(locale, { style, numeric: 'auto' });
    const counted = new Intl.RelativeTimeFormat(locale, { style });
    return [
      ...UNITS.flatMap((unit) =>
        COUNTS.flatMap((count) => [counted.format(-count, unit), counted.format(count, unit)]),
      ),
      ...[-2, -1, 0, 1, 2].map((days) => format.format(days, 'day')),
      ...(['week', 'month', 'year'] as const).map((unit) => format.format(-1, unit)),
    ];
  });
  // Some narrow forms, such as "-3 min", are only a signed amount.
  return [...new Set(phrases.map((phrase) => phrase.replace(/\p{Nd}+/gu, '0')))]
    .filter((phrase) => !/^[-+−]/u.test(phrase))
    .map((phrase) => escapeRegExp(phrase).replace('0', '\\d+').replace(/\s/gu, ' ?').replaceAll('\\.', '\\.?'));
}
