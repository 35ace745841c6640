import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quote } from '../../src/screen/tree/snapshot.ts';
import { Secrets } from '../../src/secrets/secrets.ts';
import { xmlEscaped } from './search.ts';

const SPELLINGS = [String, JSON.stringify, quote, xmlEscaped, encodeURI, encodeURIComponent];

it('hides any value in each of its spellings, and hiding twice changes nothing', () => {
  const middles = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.string({ unit: fc.constantFrom('\\', ' ', '\n', '%', '&', '+') }),
  );
  const property = fc.property(middles, fc.constantFrom(...SPELLINGS), (middle, spell) => {
    const secrets = new Secrets();
    secrets.add('key', `Qx${middle}Zy`);
    const hidden = secrets.hide(`before ${spell(`Qx${middle}Zy`)} after`);
    expect(hidden).toMatch(/^before "?\(key\)"? after$/);
    expect(secrets.hide(hidden)).toBe(hidden);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

it('hides a long key of many lines, whole or line by line', () => {
  const lines = Array.from({ length: 400 }, (_, line) => Buffer.from(`line ${line} ?>~`.repeat(5)).toString('base64'));
  const secrets = new Secrets();
  secrets.add('pem', lines.join('\n'));
  expect(secrets.hide(JSON.stringify(lines.join('\n')))).toMatch(/^"(\(pem\)|\\n)+"$/);
  expect(secrets.hide(`at ${lines[77]}`)).toBe('at (pem)');
});

it.each(['\\', ' ', '\n'])('gives up on a near miss that is full of %j', (mark) => {
  const secrets = new Secrets();
  secrets.add('key', `a${mark.repeat(60)}z`);
  expect(secrets.occurIn(`a${mark.repeat(110)}y`)).toBe(false);
});

it.each([
  ['5500123456789012', 'Card 5500 1234 5678 9012.', 'Card (key).'],
  ['5500123456789012', '5500‑1234‑5678‑9012', '(key)'],
  ['5500-1234-5678-9012', '番号は５５００　１２３４５６７８９０１２です', '番号は(key)です'],
  ['829417', 'Code: 829 417', 'Code: (key)'],
  ['8294', '8 2 9 4', '(key)'],
  ['qx7-Lm29_vvTe4Kd81zPw0a', 'QX7- LM29 _VVT E4KD 81ZP W0A', '(key)'],
  ['qx7Lm29vvTe4', 'Hi qx7Lm29vvTe!', 'Hi (key…)!'],
  ['qx7Lm29vvTe4', 'x7Lm29vvTe4', '(key…)'],
  ['qx7Lm29vvTe4', 'qx7L m29v vT eleven', '(key…) eleven'],
  ['qx7Lm29vvTe4Kd81zPw0aHHu73nB5c', 'qx7Lm29vvTe4Kd81', '(key…)'],
  ['swordfish', 'swordfis', '(key…)'],
])('hides %s in %s', (value, shown, expected) => {
  const secrets = new Secrets();
  secrets.add('key', value);
  expect([secrets.hide(shown), secrets.hide(expected)]).toEqual([expected, expected]);
});

it.each([
  ['Password1', 'Forgot password?'],
  ['welcome2027', 'Welcome back'],
  ['1201', 'Due 12-01'],
  ['1234', 'Pages 1 2 3 4 5'],
  ['48291', 'Total 4829'],
  ['202612', '2026-12-29'],
  ['together', 'How to get here'],
  ['5500123456789012', 'Card 5500 •••• •••• 9012'],
])('with the secret %s, leaves %s alone', (value, shown) => {
  const secrets = new Secrets();
  secrets.add('key', value);
  expect(secrets.hide(shown)).toBe(shown);
});
