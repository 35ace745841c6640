import { expect, test } from 'vitest';
import { connected, signal } from './fixture.ts';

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
