import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sh } from '../../src/device/adb/command.ts';

const shellish = fc.constantFrom(...'\'"\\$`!*?~#&|;<>(){}[]=%- \t\naZ東'.split(''), '🗼');
const word = fc.oneof(fc.string({ unit: shellish }), fc.string({ unit: 'grapheme' }));

test('any argument reaches a real shell as one unchanged word', () => {
  const arrivesWhole = (first: string, rest: string[]): void => {
    const printed = execFileSync('sh', ['-c', sh`printf '%s\\0' ${first} ${rest}`.text], { encoding: 'utf8' });
    expect(printed.split('\0').slice(0, -1)).toEqual([first, ...rest]);
  };
  fc.assert(fc.property(word, fc.array(word, { maxLength: 20 }), arrivesWhole), { seed: 7, numRuns: 100 });
});

test('a NUL, at which the device would cut the command, is refused', () => {
  expect(() => sh`echo ${'a\0b'}`).toThrow('NUL');
});
