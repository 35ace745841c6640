import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAction, readClaim } from '../../src/language/read.ts';
import { toReading } from '../../src/language/reading.ts';

const FOLDER = new URL('sentences/', import.meta.url);

// A line that starts with ? has a reading that rules do not reach: it may stay open, but must not be misread.
describe.each(readdirSync(FOLDER))('%s', (file) => {
  const lines = readFileSync(new URL(file, FOLDER), 'utf8').split('\n');
  it.each(lines.filter((line) => line !== '' && !line.startsWith('#')))('%s', (line) => {
    const [step = '', sentence = '', kind, ...fields] = line.split(' | ');
    const reading = toReading((step.endsWith('do') ? readAction : readClaim)(sentence));
    const expected = Object.fromEntries(
      fields.map((field) => {
        const [name, value] = [field.slice(0, field.indexOf('=')), field.slice(field.indexOf('=') + 1)];
        return [name, name === 'seconds' ? Number(value) : value];
      }),
    );
    const isDeferred = step.startsWith('?') && reading.kind === 'open';
    expect(reading).toMatchObject(isDeferred ? { kind: 'open' } : { kind, ...expected });
  });
});
