import { z } from 'zod';
import type { Problem } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { zoneOffsetMs } from '../common/time-zone.ts';
import { refineMessage } from '../yaml/check.ts';

/** The `clock` setting, and where it is written if that is in a file. */
export interface StartTime extends Pick<Problem, 'file' | 'line' | 'column'> {
  /** A date and time with no zone, or `off`. */
  text: string;
}

const OFF = 'off';
const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?$/;
const WITH_OFFSET = /:\d\d(?:\.\d+)? ?(?:Z|UTC|GMT|[+-]\d\d?(?::?\d\d)?)$/i;
const YEARS = { first: 1971, last: 2099 };
const DAY_MS = 86_400_000;

const MISTAKES = {
  offset: {
    en: "Leave out the offset: the time is in the device's time zone, which `timezone` sets.",
    ja: '時差は書かないでください。時刻は端末のタイムゾーン (`timezone` で指定) で解釈されます。',
  },
  form: {
    en: 'Write a date and a time like 2027-01-15T10:00, or off.',
    ja: '2027-01-15T10:00 のように日付と時刻を書くか、off を指定してください。',
  },
  calendar: { en: 'There is no such date or time of day.', ja: '存在しない日付または時刻です。' },
  year: {
    en: `Give a year from ${YEARS.first} to ${YEARS.last}.`,
    ja: `${YEARS.first} 年から ${YEARS.last} 年までの日時を指定してください。`,
  },
};

/** The time read as if it were UTC, or what is wrong with it. */
function parse(text: string): number | keyof typeof MISTAKES {
  const [, date, minutes, seconds = ':00'] = LOCAL_TIME.exec(text) ?? [];
  if (!date) return WITH_OFFSET.test(text) ? 'offset' : 'form';
  const iso = `${date}T${minutes}${seconds}.000Z`;
  const parsed = new Date(iso);
  // Date reads 30 February as 2 March.
  if (parsed.toJSON() !== iso) return 'calendar';
  const year = parsed.getUTCFullYear();
  return year < YEARS.first || year > YEARS.last ? 'year' : parsed.getTime();
}

export const startTimeSchema: z.ZodType<string> = Object.entries(MISTAKES)
  .reduce(
    (schema, [mistake, message]) =>
      schema.refine((text) => text === OFF || parse(text) !== mistake, refineMessage(message)),
    z.string(),
  )
  .meta({ pattern: `^${OFF}$|${LOCAL_TIME.source}` });

/** A scenario's own wins over the suite's. Undefined when the clock is left alone. */
export function chooseStartTime(own: StartTime | undefined, suite: StartTime | undefined): StartTime | undefined {
  const chosen = own ?? suite;
  return chosen?.text === OFF ? undefined : chosen;
}

/** Milliseconds since the epoch. The first of two when the zone repeats the time, and undefined when it skips it. */
export function instantOf({ text }: StartTime, timeZone: string): number | undefined {
  const local = parse(text);
  if (typeof local !== 'number') return undefined;
  return [local - DAY_MS, local + DAY_MS]
    .map((near) => local - zoneOffsetMs(near, timeZone))
    .find((instant) => instant + zoneOffsetMs(instant, timeZone) === local);
}

export function skippedTime({ text, ...place }: StartTime, timeZone: string): Problem {
  const message: Message = {
    en: `The clock ${text} does not exist in ${timeZone}, where clocks go forward past it. Choose another time.`,
    ja: `clock の ${text} は、夏時間などへの切り替えで飛ばされるため、${timeZone} には存在しません。別の時刻を指定してください。`,
  };
  return { ...place, message };
}
