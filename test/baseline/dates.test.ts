import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordsMatch } from '../../src/baseline/compare/masks/words.ts';
import { version1Words } from '../../src/baseline/compare/version-1.ts';

const DAY = 86_400_000;
/** A Tuesday. */
const BASELINE = '2026-12-29T09:30:10';
const SOON = '2026-12-29T09:50:10';
const NEXT_DAY = '2026-12-30T15:05:10';
const NEXT_YEAR = '2027-01-02T00:10:10';

function matches(was: string, is: string, now: string, { locale = 'ja-JP', from = BASELINE } = {}): boolean {
  return wordsMatch(
    { text: was, time: { now: from, elapsed: 8, locale } },
    { text: is, time: { now, elapsed: 8, locale } },
  );
}

describe('a date that keeps its distance from now matches, and on the same day does not', () => {
  test.each([
    ['更新: 2026年12月29日(火) ¥1,000', '更新: 2027年1月2日(土) ¥1,000'],
    ['１２月３１日（木）', '１月４日（月）'],
    ['令和8年12月29日 火曜日', '令和9年1月2日 土曜日'],
    ['29 12月 2026', '02 1月 2027'],
    ['火, 12月 29', '土, 1月 2'],
    ['12月 2026', '1月 2027'],
    ['2026年12月', '2027年1月'],
    ['2026/12', '2027/01'],
    ['今日は火曜日です', '今日は土曜日です'],
    ['火', '土'],
    ['12月29日 火曜', '1月2日 土曜'],
    ['12月29日分', '1月2日分'],
    ['26年12月29日', '27年1月2日'],
    ['2026/12/29-2026/12/31', '2027/01/02-2027/01/04'],
    ['12-29 09:30', '01-02 00:10'],
    ['12.29 Tue', '1.2 Sat'],
    ['Tue 29', 'Sat 2'],
    ['29\nTue', '2\nSat'],
    ["29 Dec '26", "2 Jan '27"],
    ['Dec 29 • 9:00', 'Jan 1 • 23:40'],
    ['Tue 9:00', 'Fri 23:40'],
    ['29日(火)', '2日(土)'],
    ['2026.12.29', '2027.01.02'],
    ['29.12.2026', '02.01.2027'],
    ['12/29', '1/2'],
    ['1/5(火)', '1/9(土)'],
    ['29/12/26', '02/01/27'],
    ['2026-12-29T00:30:05Z', '2027-01-01T15:10:05Z'],
    ['Tue Dec 29 09:30:05 GMT+09:00 2026', 'Sat Jan 02 00:10:05 GMT+09:00 2027'],
    ['Due December 31st', 'Due January 4th'],
    ['TUE, DEC 29', 'SAT, JAN 2'],
    ['Dec 29 - Jan 4', 'Jan 2 - Jan 8'],
    ['Wednesday', 'Sunday'],
    ['December', 'January'],
    ['© 2026 Acme', '© 2027 Acme'],
    ['午前9:30', '午前0:10'],
    ['9時30分', '0時10分'],
    ['9:30\u202fAM', '12:10\u202fAM'],
    ['9:30 午前', '12:10 午前'],
    ['9 am', '12 am'],
    ['9:30', '12:10'],
    ['Opens 10:00, Dec 30', 'Opens 10:00, Jan 3'],
    ['Ordered 12月29日 8:30', 'Ordered 1月1日 23:10'],
  ])('%s, then %s', (was, is) => {
    expect([matches(was, is, NEXT_YEAR), matches(was, is, SOON)]).toEqual([true, false]);
  });

  test('a month from today is not a number of days', () => {
    expect(matches('Renews Jan 29, 2027', 'Renews Mar 10, 2027', '2027-02-10T09:00:00')).toBe(true);
  });

  test('a scenario that runs over midnight may show either day', () => {
    const days = ['12月29日', '12月30日', '12月31日', '1月1日'];
    expect(days.map((day) => matches('12月29日', day, '2026-12-31T00:00:03'))).toEqual([true, true, true, false]);
  });

  test.each(['ja-JP', 'en-US', 'en-GB', 'de-DE', 'fr-FR', 'es-ES', 'pt-BR', 'ru-RU', 'ko-KR', 'zh-CN'])(
    'in every style of %s',
    (locale) => {
      const moment = fc.integer({ min: 1_700_000_000, max: 2_000_000_000 }).map((seconds) => seconds * 1000);
      const style = fc.constantFrom('full', 'long', 'medium', 'short');
      const property = fc.property(moment, moment, style, fc.boolean(), (first, second, dateStyle, hasTime) => {
        const options = { dateStyle, timeStyle: hasTime ? 'short' : undefined, timeZone: 'UTC' } as const;
        const shown = (at: number): string => `¥1,200 ${new Date(at).toLocaleString(locale, options)} | 3個`;
        const [from = '', now = ''] = [first, second].map((at) => new Date(at).toISOString().slice(0, 19));
        expect(matches(shown(first), shown(second), now, { locale, from })).toBe(true);
        expect(matches(shown(first), shown(second + DAY), now, { locale, from })).toBe(false);
      });
      fc.assert(property, { seed: 3, numRuns: 150 });
    },
  );
});

test.each([
  ['3分前', 'たった今'],
  ['2 hours ago', 'just now'],
  ['Posted an hour ago by Ann', 'Posted 5 min. ago by Ann'],
  ['about a minute ago', 'Yesterday'],
  ['now', '3d ago'],
  ['昨日 9:30', '今日 15:05'],
  ['約1か月前に更新', '数秒前に更新'],
])('the relative phrase in %s matches that in %s', (was, is) => {
  expect(matches(was, is, NEXT_DAY)).toBe(true);
});

test.each([
  ['a date gone to 1970', '2026年12月29日', '1970年1月1日'],
  ['a duration gone to zero', '3:45', '0:00'],
  ['opening hours', '10:00〜19:00', '0:00〜0:00'],
  ['a date that is a day out', '2026/12/29', '2026/12/31'],
  ["a fixed date with today's weekday", '3月16日(火)', '3月16日(水)'],
  ['a stuck weekday', '12月29日(火)', '12月30日(火)'],
  ['an amount beside a date', '12月29日 ¥100', '12月30日 ¥101'],
  ['another order', '12/29/2026', '30/12/2026'],
  ['another separator', '2026/12/29', '2026-12-30'],
  ['another language', 'Tuesday', '水曜日'],
  ['a longer name', 'Dec 29', 'December 30'],
  ['capitals', 'Dec 29', 'DEC 30'],
  ['padding', '1月5日', '01月06日'],
  ['full-width digits', '12月29日', '１２月３０日'],
  ['a 24-hour clock', '9:30 AM', '15:05'],
  ['the wrong half of the day', '9:30 AM', '3:05 AM'],
  ['a price', '$12.29', '$12.30'],
  ['a version', 'v1.2.26', 'v1.3.26'],
  ['a version by year', '2026.1.5', '2026.1.6'],
  ['a page', '1/3', '1/4'],
  ['a score with a weekday', '3-1 Tue', '3-2 Wed'],
  ['a temperature', 'Tue 29°', 'Wed 30°'],
  ['a count beside a weekday', 'Tue 29 orders', 'Wed 30 orders'],
  ['an amount beside a weekday', 'Tue 12.29', 'Wed 12.31'],
  ['a score', '3-1', '3-2'],
  ['a number of days', '残り3日', '残り4日'],
  ['a deadline', '3日前まで無料', '30日前まで無料'],
  ['a reminder', '出発の30分前', '出発の5分前'],
  ['a period', 'Return within 30 days', 'Return within 3 days'],
  ['a button', 'Buy now', 'Buy tomorrow'],
  ['a relative phrase in another language', '3分前', '3 minutes ago'],
  ['a date in place of a relative phrase', '3分前', '1970/01/01'],
])('%s is a change', (_, was, is) => {
  expect(matches(was, is, NEXT_DAY)).toBe(false);
});

test('a locale that Intl rejects still reads English and Japanese', () => {
  expect(matches('Dec 29', 'Dec 30', NEXT_DAY, { locale: 'not a locale' })).toBe(true);
});

test('version 1 erases dates and times, and nothing like them', () => {
  const masking = { masks: [], maskDates: true, volatile: ['u1'] };
  const texts = ['2026年12月25日(金) 午後3:05', 'Fri, Dec 25, 2026 11 am', 'u1 U1', '10分前 1/3 $12.25 3時間30分'];
  expect(texts.map((text) => version1Words(text, masking))).toEqual([
    '<date> <time>',
    '<date> <time>',
    '<unique> U1',
    '10分前 1/3 $12.25 3時間30分',
  ]);
});
