import { UNIT } from './leftover.ts';

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?`;
const AMOUNT = new RegExp(
  String.raw`^(?<sign>-?)(?<before>\p{Sc})? ?(?<digits>-?${DIGITS})(?: ?(?<after>${UNIT}|\p{Sc}))?$`,
  'u',
);
const ANY_NUMBER = new RegExp(String.raw`(?<![\d.,+▲△\p{Sc}-])([-+▲△]?)\p{Sc}?(${DIGITS})`, 'gu');

export interface Amount {
  /** As written, without separators. */
  digits: string;
  /** A currency sign or a known unit. */
  unit?: string;
}

/** A folded text that is one number, with no more than a currency sign or a known unit. */
export function amountOf(folded: string): Amount | undefined {
  const { sign, before, digits, after } = AMOUNT.exec(folded)?.groups ?? {};
  if (digits === undefined) return undefined;
  return { digits: `${sign}${digits.replaceAll(',', '')}`, unit: before ?? (after === '円' ? '¥' : after) };
}

/** Whether a text has the amount's value among its numbers, however they are written. */
export function hasValueOf({ digits }: Amount, folded: string): boolean {
  // A sign is never dropped, not even a plus.
  const isIt = ([, sign, number]: RegExpExecArray): boolean =>
    (sign === '' || sign === '-') && Number(`${sign}${number?.replaceAll(',', '')}`) === Number(digits);
  return [...folded.matchAll(ANY_NUMBER)].some(isIt);
}
