import { once } from 'node:events';
import { expect, test } from 'vitest';
import type { LogEntry } from '../../src/embedded/framework.ts';
import { type Fixture, jumpingClock, startFixture } from './fixture.ts';

const CRASH: LogEntry = { buffer: 'crash', level: 'E', pid: 42, tag: 'AndroidRuntime', message: 'FATAL\nProcess' };
const CHATTER: LogEntry = { buffer: 'main', level: 'I', pid: 7, tag: 'Shop', message: 'hello' };

async function rigWithLogs(): Promise<Fixture> {
  const clock = jumpingClock();
  const fixture = await startFixture({ clock, configuration: { timeZone: 'Asia/Tokyo' } });
  fixture.framework.log(CRASH);
  await clock.sleep(1500);
  fixture.framework.log(CHATTER);
  return fixture;
}

test.each([
  ['logcat -d -b main', '01-02 12:04:06.560     7     7 I Shop    : hello\n'],
  [
    'logcat -d -b crash -v threadtime -v epoch | tail -1',
    '         1735787045.060    42    42 E AndroidRuntime: Process\n',
  ],
  ["logcat -d -v raw AndroidRuntime:E Shop:W '*:S'", '--------- beginning of crash\nFATAL\nProcess\n'],
  ["logcat -d -v raw -T '01-02 12:04:06.000' | grep -v beginning", 'hello\n'],
  ['logcat -d -v raw -T 1735787046.560 | grep -v beginning', 'hello\n'],
  ['logcat -b crash -c; logcat -d -b all -v raw', '--------- beginning of main\nhello\n'],
  ['logcat -d -b radio 2>&1', "logcat: Unknown buffer 'radio' listed for -b.\n"],
])('%s', async (command, expected) => {
  expect(await (await rigWithLogs()).out(command)).toBe(expected);
});

test('follows new entries', async () => {
  const { adb, framework } = await rigWithLogs();
  const stream = (await adb.shell('logcat -b main -v raw')).resume();
  expect(String(await once(stream, 'data'))).toBe('hello\n');
  framework.log(CRASH);
  framework.log({ ...CHATTER, message: 'again' });
  expect(String(await once(stream, 'data'))).toBe('again\n');
});

test('a flood drops its own oldest entries, and not a crash', async () => {
  const { out, framework } = await rigWithLogs();
  for (let count = 0; count < 3000; count++) framework.log({ ...CHATTER, message: 'x'.repeat(1000) });
  expect(await out('logcat -d -v raw | grep -E "FATAL|hello"')).toBe('FATAL\n');
});
