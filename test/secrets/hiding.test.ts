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
