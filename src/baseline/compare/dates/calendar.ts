/** What a text states of a date or a time of day. Months count from 1, and Sunday is 0. */
export interface Fields {
  year?: number;
  month?: number;
  day?: number;
  weekday?: number;
  hour?: number;
  minute?: number;
  second?: number;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// Every moment here is a reading of the device's wall clock, counted as if in UTC. So all days are equally long.

/** The wall clock of a time zone at a moment since the epoch, as `2027-01-15T10:00:00`. */
export function wallClockAt(epochMs: number, timeZone: string): string {
  const format = (zone: string): string =>
    new Date(epochMs).toLocaleString('sv-SE', { timeZone: zone }).replace(' ', 'T');
  try {
    return format(timeZone);
  } catch {
    // Android also takes names such as "GMT+09:00", which `Intl` does not.
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/u.exec(timeZone) ?? [];
    const offset = (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
    return new Date(epochMs + offset).toISOString().slice(0, 19);
  }
}

export function fieldsAt(moment: number): Required<Pick<Fields, 'year' | 'month' | 'day'>> {
  const date = new Date(moment);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** The midnights that a month and day may stand for: without a year, those in the years around `now`. */
export function midnightsOf({ year, month, day }: Fields, now: number): number[] {
  if (month === undefined || day === undefined) return [];
  const years = year === undefined ? [-1, 0, 1].map((offset) => fieldsAt(now).year + offset) : [year];
  return years.map((each) => Date.UTC(each, month - 1, day)).filter((at) => isOn({ month, day }, at));
}

/** Whether the year, month and day, as far as they are stated, are those of the moment. */
export function isOn(fields: Fields, moment: number): boolean {
  const actual = fieldsAt(moment);
  return (['year', 'month', 'day'] as const).every((unit) => (fields[unit] ?? actual[unit]) === actual[unit]);
}

/** The same day of a later month, or that month's last. */
export function addMonths(moment: number, months: number): number {
  const { year, month, day } = fieldsAt(moment);
  return Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0));
}

export function monthsAt(moment: number): number {
  const { year, month } = fieldsAt(moment);
  return year * 12 + month;
}

export function sinceMidnight({ hour = 0, minute = 0, second = 0 }: Fields): number {
  return hour * HOUR + minute * MINUTE + second * SECOND;
}

/** How far a value is from the nearest multiple of `period`. */
export function distanceInCycle(value: number, period: number): number {
  return Math.abs(value - Math.round(value / period) * period);
}
