import { expect, test } from 'vitest';
import { connected, PACKAGE, signal, withApp } from './fixture.ts';

test.each([
  ['1799974800.123456789', 1_799_974_800_123],
  ['1799974800.%N', 1_799_974_800_000],
])('reads the clock from %s', async (printed, time) => {
  const { device } = await connected(({ adb }) => adb.on('date', printed));
  expect(await device.readClock(signal)).toBe(time);
});

test('a clock that cannot be read is an error', async () => {
  const { device } = await connected(({ adb }) => adb.on('date', { err: 'date: not found', exit: 127 }));
  await expect(device.readClock(signal)).rejects.toThrow('`date` failed on the device: date: not found');
});

const JANUARY = Date.parse('2027-01-15T01:00:00Z');

/** An emulator whose clock starts at 1,000,000 s, and takes a new time unless `refusal` says what it prints instead. */
function withClock(refusal?: string) {
  return connected(({ adb, state, context: { clock } }) => {
    let offsetMs = 1e9;
    state.set('auto_time', '1');
    adb.on('date', () => ((clock.now() + offsetMs) / 1000).toFixed(3));
    adb.on('cmd alarm set-time', ([, , , time]) => {
      if (refusal === undefined && state.get('auto_time') === '0') offsetMs = Number(time) - clock.now();
      return refusal ?? '';
    });
  });
}

test('a clock that was set runs on, and is put back with the time that has passed and automatic time', async () => {
  const { device, state, context } = await withClock();
  const restore = await device.saveClock(signal);
  await device.setClock(JANUARY, signal);
  await context.clock.sleep(5000);
  expect([await device.readClock(signal), state.get('auto_time')]).toEqual([JANUARY + 5000, '0']);
  await restore(signal);
  expect([await device.readClock(signal), state.get('auto_time')]).toEqual([1e9 + 5000, '1']);
});

test.each([
  ['', 'The device did not take the clock 2027-01-15T01:00:00.000Z: it reports 1970-01-12'],
  ['java.lang.SecurityException: setTime', '(java.lang.SecurityException: setTime)'],
])('a clock that does not read back is an error, when the device says "%s"', async (refusal, message) => {
  const { device, state } = await withClock(refusal);
  const restore = await device.saveClock(signal);
  await expect(device.setClock(JANUARY, signal)).rejects.toThrow(message);
  await restore(signal);
  expect(state.get('auto_time')).toBe('1');
});

test('each incident is reported once, wherever the clock has moved', async () => {
  const { adb, app } = await withApp();
  const log: string[] = [];
  adb.on('logcat', () => log.join('\n'));
  await app.takeIncident(signal);
  for (const seconds of [1_799_974_800, 946_684_800, 1_799_974_800]) {
    log.push(`${seconds}.250   500   520 E ActivityManager: ANR in ${PACKAGE}`);
    expect(await app.takeIncident(signal)).toMatchObject({ kind: 'anr' });
    expect(await app.takeIncident(signal)).toBeUndefined();
  }
});
