import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readAction, readClaim } from '../../src/language/read.ts';
import { notation } from './notation.ts';

const FOLDER = new URL('sentences/', import.meta.url);

describe.each(readdirSync(FOLDER))('%s', (file) => {
  const lines = readFileSync(new URL(file, FOLDER), 'utf8').split('\n');
  it.each(lines.filter((line) => line !== '' && !line.startsWith('#')))('%s', (line) => {
    const [, step, sentence = '', intent] = /^(do|then) \| (.+?) \| (.+)$/.exec(line) ?? [];
    expect(notation((step === 'do' ? readAction : readClaim)(sentence))).toBe(intent);
  });
});
