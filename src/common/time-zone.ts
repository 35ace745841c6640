const WINTER_AND_SUMMER = [Date.UTC(2025, 0), Date.UTC(2025, 6)];

/** The name under which `Intl` knows a zone, or undefined if it is none. */
function resolved(timeZone: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export function zoneOffsetMs(time: number, timeZone: string): number {
  const named = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }).format(time);
  const [, sign = '+', hours = 0, minutes = 0, seconds = 0] = /GMT([+-])(\d\d):(\d\d)(?::(\d\d))?/.exec(named) ?? [];
  return Number(`${sign}1000`) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** A zone that keeps this offset all year, for one such as +05:30 that no Etc zone has. */
function zoneWithOffsetOf(offset: string): string | undefined {
  const keeps = (zone: string): boolean =>
    WINTER_AND_SUMMER.every((time) => zoneOffsetMs(time, zone) === zoneOffsetMs(time, offset));
  return Intl.supportedValuesOf('timeZone').find(keeps);
}

/**
 * A zone's name as Android spells it, or undefined if it has none. `Intl` also takes JST, +09:00 and asia/tokyo, for
 * which Android stays as it is or falls back to GMT.
 */
export function androidTimeZone(written: string): string | undefined {
  const name = resolved(written);
  if (name === undefined) return undefined;
  if (/^(?:UTC|GMT)$/i.test(written)) return written.toUpperCase();
  const [, sign, hours, minutes] = /^([+-])(\d\d):(\d\d)$/.exec(name) ?? [];
  // The sign of an Etc zone is the opposite of its offset's.
  if (sign)
    return minutes === '00' ? resolved(`Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}`) : zoneWithOffsetOf(name);
  // `Intl` may prefer an older name: Asia/Calcutta for Asia/Kolkata.
  const isOtherName = /^[A-Z][^/]*(?:\/[A-Z][^/]*)+$/.test(written) && written.toLowerCase() !== name.toLowerCase();
  return isOtherName ? written : name;
}

export function isSameTimeZone(one: string, other: string): boolean {
  const nameOf = (zone: string): string => resolved(androidTimeZone(zone) ?? zone) ?? zone;
  return nameOf(one) === nameOf(other);
}
