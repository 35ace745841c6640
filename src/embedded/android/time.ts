/** The local time in a time zone, keyed by `strftime` letter. */
function timeFields(time: number, timeZone: string): Record<string, string> {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  const [, sign = '+', hours = '00', minutes = '00'] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
  const local = new Date(time + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000);
  const [Y = '', m = '', d = '', H = '', M = '', S = ''] = local.toISOString().split(/\D/);
  const [a = '', , b = ''] = local.toUTCString().split(/,? /);
  const z = sign + hours + minutes;
  const s = String(Math.floor(time / 1000));
  const composed = { F: `${Y}-${m}-${d}`, T: `${H}:${M}:${S}`, e: d.replace(/^0/, ' '), Z: z === '+0000' ? 'GMT' : z };
  return { Y, m, d, H, M, S, a, b, z, s, '%': '%', ...composed };
}

/** Formats by a `strftime` pattern. Looking a zone up is slow, so the fields are kept for a second at a time. */
export function timeFormatter(pattern: string, timeZone: string): (time: number) => string {
  let second: number | undefined;
  let fields: Record<string, string> = {};
  return (time) => {
    if (second !== Math.floor(time / 1000)) fields = timeFields(time, timeZone);
    second = Math.floor(time / 1000);
    const ms = String(Math.floor(time) % 1000).padStart(3, '0');
    const all: Record<string, string> = { ...fields, N: `${ms}000000`, '3N': ms };
    return pattern.replace(/%(3N|.)/g, (whole, letter: string) => all[letter] ?? whole);
  };
}

export function isTimeZone(name: string): boolean {
  try {
    timeFields(0, name);
    return true;
  } catch {
    return false;
  }
}
