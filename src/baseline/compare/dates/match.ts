import type { DeviceTime } from '../../store/format.ts';
import {
  addMonths,
  DAY,
  distanceInCycle,
  type Fields,
  fieldsAt,
  HOUR,
  isOn,
  MINUTE,
  midnightsOf,
  monthsAt,
  SECOND,
  sinceMidnight,
} from './calendar.ts';
import type { DateSpan } from './patterns.ts';
import { areAdjacent, dateReaderFor } from './reader.ts';

/** The device's clock is read to the second, and not instantly. */
const CLOCK_ERROR = 2 * SECOND;

/** The part of a run in which the app may have read the clock. */
interface Period {
  start: number;
  now: number;
}

/** The baseline's, then the new run's. */
type Pair<Value> = readonly [Value, Value];

/** Whether two texts differ only in dates that have kept their distance from the device's now. */
export function datesMatch([was, is]: Pair<string>, times: Pair<DeviceTime>): boolean {
  const reader = dateReaderFor(times[1].locale);
  const [before, after] = [reader.read(was), reader.read(is)];
  if (before.length !== after.length || withoutSpans(was, before) !== withoutSpans(is, after)) return false;
  const periods = [periodOf(times[0]), periodOf(times[1])] as const;
  return before.every((old, index) => {
    const span = after[index];
    if (span?.kind !== old.kind) return false;
    const [oldText, text] = [was.slice(old.start, old.end), is.slice(span.start, span.end)];
    if (oldText === text) return true;
    if (span.kind === 'relative') return /[a-z]/iu.test(oldText) === /[a-z]/iu.test(text);
    if (!reader.haveSameFormat(oldText, text)) return false;
    const [oldTime, time] = [timeBeside(was, before, index), timeBeside(is, after, index)];
    return old.readings.some((a, order) => {
      const b = span.readings[order];
      if (!b) return false;
      if (span.kind === 'time') return timeFollows([a, b], periods, /^[\p{Nd}:：.]+$/u.test(text));
      if (
        oldTime &&
        time &&
        momentFollows(
          [
            { ...a, ...oldTime },
            { ...b, ...time },
          ],
          periods,
        )
      )
        return true;
      return (!old.isAmbiguous || oldTime || isCurrent(a, periods[0])) && dateFollows([a, b], periods);
    });
  });
}

/** Whether a text has a date that could match another. */
export function holdsDate(text: string, time: DeviceTime): boolean {
  const spans = dateReaderFor(time.locale).read(text);
  return spans.some((span) => !span.isAmbiguous || span.readings.some((fields) => isCurrent(fields, periodOf(time))));
}

/** Whether a text shows the present time or a relative one, and so may change by itself. */
export function mayTick(text: string, time: DeviceTime): boolean {
  const { start, now } = periodOf(time);
  const isNow = (fields: Fields): boolean =>
    distanceInCycle(now - sinceMidnight(fields), DAY / 2) <= now - start + MINUTE;
  const spans = dateReaderFor(time.locale).read(text);
  return spans.some(({ kind, readings }) => kind === 'relative' || (kind === 'time' && readings.some(isNow)));
}

function periodOf({ now, elapsed }: DeviceTime): Period {
  const end = Date.parse(`${now}Z`);
  return { start: end - elapsed * SECOND, now: end };
}

function withoutSpans(text: string, spans: readonly DateSpan[]): string {
  const between = [...spans, undefined].map((span, index) => {
    const previous = spans[index - 1];
    const gap = text.slice(previous?.end ?? 0, span?.start);
    // Only some abbreviations end in a full stop: "Dez.", but "Mai".
    return previous && /\p{L}/u.test(text.charAt(previous.end - 1)) ? gap.replace(/^\./u, '') : gap;
  });
  return JSON.stringify(between);
}

function timeBeside(text: string, spans: readonly DateSpan[], index: number): Fields | undefined {
  const [previous, span, next] = [spans[index - 1], spans[index], spans[index + 1]];
  if (span && next?.kind === 'time' && areAdjacent(text, span, next)) return next.readings[0];
  return span && previous?.kind === 'time' && areAdjacent(text, previous, span) ? previous.readings[0] : undefined;
}

/** Yesterday's, today's or tomorrow's. */
function isCurrent(fields: Fields, { now }: Period): boolean {
  return [-DAY, 0, DAY].some((offset) => isOn(fields, now + offset));
}

/**
 * The whole units that may have passed between the two readings of the clock. Counting whole ones is what keeps a fixed
 * date that has moved by a day from matching on the same day.
 */
function unitsPassed([old, run]: Pair<Period>, count: (moment: number) => number): number[] {
  const [least, most] = [count(run.start) - count(old.now), count(run.now) - count(old.start)];
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

function isAsFarFromNow(moved: number, { second }: Fields, [old, run]: Pair<Period>, cycle?: number): boolean {
  const drift = moved - (run.now - old.now);
  const duration = Math.max(old.now - old.start, run.now - run.start);
  const distance = cycle ? distanceInCycle(drift, cycle) : Math.abs(drift);
  return distance < (second === undefined ? MINUTE : SECOND) + duration + CLOCK_ERROR;
}

/** A time in digits alone may be on a 12-hour clock. */
function timeFollows([a, b]: Pair<Fields>, periods: Pair<Period>, isDigitsAlone: boolean): boolean {
  const moved = sinceMidnight(b) - sinceMidnight(a);
  const cycle = isDigitsAlone && [a, b].every(({ hour = 0 }) => hour >= 1 && hour <= 12) ? DAY / 2 : DAY;
  if (a.minute !== undefined) return isAsFarFromNow(moved, a, periods, cycle);
  const passed = unitsPassed(periods, (moment) => Math.floor(moment / HOUR));
  return passed.some((hours) => (moved - hours * HOUR) % cycle === 0);
}

/** "In 30 minutes" is today in one run and tomorrow in another. */
function momentFollows([a, b]: Pair<Fields>, periods: Pair<Period>): boolean {
  if (a.day === undefined && a.weekday !== undefined && b.weekday !== undefined) {
    const moved = (b.weekday - a.weekday) * DAY + sinceMidnight(b) - sinceMidnight(a);
    return isAsFarFromNow(moved, a, periods, 7 * DAY);
  }
  return midnightsOf(a, periods[0].now).some((was) =>
    midnightsOf(b, periods[1].now).some(
      (is) =>
        weekdayFollows([a, b], (is - was) / DAY) &&
        isAsFarFromNow(is + sinceMidnight(b) - was - sinceMidnight(a), a, periods),
    ),
  );
}

function weekdayFollows([a, b]: Pair<Fields>, days: number): boolean {
  return a.weekday === undefined || ((b.weekday ?? Number.NaN) - a.weekday - days) % 7 === 0;
}

function dateFollows([a, b]: Pair<Fields>, periods: Pair<Period>): boolean {
  const [old, run] = periods;
  const days = unitsPassed(periods, (moment) => Math.floor(moment / DAY));
  if (a.month !== undefined && a.day !== undefined) {
    return midnightsOf(a, old.now).some((was) => {
      // "A month from today" is not always the same number of days away.
      const months = monthsAt(was) - monthsAt(old.now);
      const byMonths = addMonths(old.now, months) === was ? [addMonths(run.now, months)] : [];
      const expected = [...days.map((count) => was + count * DAY), ...byMonths];
      return expected.some((is) => isOn(b, is) && weekdayFollows([a, b], (is - was) / DAY));
    });
  }
  if (a.day !== undefined) {
    const near = Array.from({ length: 29 }, (_, index) => old.now + (index - 14) * DAY).filter((at) => isOn(a, at));
    return near.some((was) => days.some((count) => isOn(b, was + count * DAY) && weekdayFollows([a, b], count)));
  }
  if (a.weekday !== undefined) return days.some((count) => weekdayFollows([a, b], count));
  const years = (b.year ?? 0) - (a.year ?? 0);
  if (a.month === undefined) return unitsPassed(periods, (moment) => fieldsAt(moment).year).includes(years);
  const moved = years * 12 + (b.month ?? Number.NaN) - a.month;
  return unitsPassed(periods, monthsAt).some(
    (count) => (a.year === undefined ? (moved - count) % 12 : moved - count) === 0,
  );
}
