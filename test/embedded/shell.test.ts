import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jumpingClock, startFixture } from './fixture.ts';

test.each([
  [`echo 'a  b' "c  d" e\\ f 'it'\\''s' ''`, "a  b c  d e f it's \n"],
  ['x="1  2"; echo $x "$x" \'$x\' "\\$x"', '1 2 1  2 $x $x\n'],
  ['false; echo $?; false && echo no || echo yes; ! true; echo $?', '1\nyes\n1\n'],
  ['echo a > /sdcard/f; echo b >> /sdcard/f; cat < /sdcard/f | grep -v a', 'b\n'],
  ['cat /nothing 2>&1; cat /nothing 2>/dev/null', 'cat: /nothing: No such file or directory\n'],
  ['echo "sdk $(getprop ro.build.version.sdk)" `id -u` # comment', 'sdk 34 0\n'],
  ['for x in a b; do if [ $x = a ]; then echo first; else echo $x; fi; done', 'first\nb\n'],
  ['(exit 3); echo $?; exit; echo no', '3\n'],
  ['while true; do echo y; done | head -n 2', 'y\ny\n'],
  ['export A="b=c"; exec echo $A; echo no', 'b=c\n'],
  ['echo a & wait; echo b', 'a\nb\n'],
  [`echo 'a|b' | grep -c 'a|b'; echo b | grep 'a\\|b'; echo B | grep -iE '^(a|b)$'`, '1\nb\nB\n'],
  ['mkdir -p /a/b; echo > /a/x.apk; echo > /a/y; rm /a/*.apk; ls /a; rm -rf /a; ls /a', 'b\ny\n'],
  ['echo -n abc | sha256sum', 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  -\n'],
  [`su 0 sh -c 'sleep 2; date "+%F %T.%3N %z"'`, '2025-01-02 12:04:07.060 +0900\n'],
])('%s', async (command, expected) => {
  const { out } = await startFixture({ clock: jumpingClock(), configuration: { timeZone: 'Asia/Tokyo' } });
  expect(await out(command)).toBe(expected);
});

test.each([
  ['screenrecord /sdcard/v.mp4', 127, 'not found'],
  ['constructor', 127, 'not found'],
  [`echo ran; echo 'open`, 1, 'no closing quote'],
  ['echo ran; && echo', 1, 'syntax error'],
  ['('.repeat(5000), 1, 'nested too deeply'],
  ['rm --sideways /sdcard', 1, 'Unknown option'],
  ['echo ran > /missing/f', 1, "can't create /missing/f"],
  ['cmd wifi status', 20, "Can't find service: wifi"],
])('failure %#', async (command, exit, words) => {
  const { run } = await startFixture();
  expect(await run(command)).toEqual({ out: '', err: expect.stringContaining(words), exit });
});

test('a path cannot leave the device', async () => {
  const { run, out } = await startFixture();
  expect(await out('ls /../..; echo x > ../../up; cat /up')).toBe('data\nsdcard\nx\n');
  expect(await run(`cat '/../../../..${import.meta.filename}'`)).toMatchObject({ out: '', exit: 1 });
});

test('any single-quoted text stays text', async () => {
  const { out } = await startFixture();
  const text = fc.string({ unit: fc.constantFrom(...`a '"\\$\`;&|<>()*#\n日{}`.split('')) });
  const property = fc.asyncProperty(text, async (value) => {
    expect(await out(`echo '${value.replaceAll("'", `'\\''`)}'`)).toBe(`${value}\n`);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the old shell service mixes stderr in', async () => {
  const { bytes } = await startFixture();
  expect(String(await bytes('shell:echo a; echo b >&2'))).toBe('a\nb\n');
});
