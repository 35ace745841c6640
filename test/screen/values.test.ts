import { describe, expect, it } from 'vitest';
import type { Claim } from '../../src/language/intent.ts';
import { readClaim } from '../../src/language/read.ts';
import { bind } from '../../src/scenario/variables.ts';
import { judgeClaim } from '../../src/screen/checks/check.ts';
import { button, field, row, screenOf, type TreeNode, text } from '../support/trees.ts';

function outcome(sentence: string, ...nodes: TreeNode[]): string {
  const claim = readClaim(sentence);
  return claim.kind === 'open'
    ? 'open'
    : judgeClaim(bind(claim, { before: '¥900' }), screenOf(...nodes), { strict: false }).outcome;
}

/** Texts side by side. */
function line(top: number, ...texts: string[]): TreeNode[] {
  return texts.map((words, at) => text(words, { at: [at * 300, top, at * 300 + 280, top + 80] }));
}

const [HOLDS, FAILS, UNSURE] = ['holds', 'disproved', 'needs-model'];

describe('a number', () => {
  it.each([
    ['is at least 1000', '¥1,000', HOLDS],
    ['is more than 1000', '¥1,000', FAILS],
    ['is at least 1000 yen', '１，０００円（税込）', HOLDS],
    ['is more than (before)', '1,000円', HOLDS],
    ['is at least 1万2千', '11,999円', FAILS],
    ['is between 1234 and 1235', '1.234,56 €', HOLDS],
    ['is at least 1000', '1\u202f000', HOLDS],
    ['is at least 100000', '₹1,00,000', HOLDS],
    ['is less than 13', '12,5', HOLDS],
    ['is at least 0', '-$5.00', FAILS],
    ['is at least 0', '$-5', FAILS],
    ['is at least 0', '−5', FAILS],
    ['is negative', '▲500円', HOLDS],
    ['is positive', '▲5%', UNSURE],
    ['is positive', '($5.00)', UNSURE],
    ['is not between 1 and 5', '6 items', HOLDS],
    ['is not between 1 and 5', '5', FAILS],
    ['is less than 5', '1.000', UNSURE],
    ['is at least 1', '1.000', HOLDS],
    ['is less than 5', '1.2万円', UNSURE],
    ['is less than 5', '2k', UNSURE],
    ['is less than 5', '2 millions', UNSURE],
    ['is at most 99', '99+', UNSURE],
    ['is at least 500', 'up to 500', UNSURE],
    ['is at least 3', '3 / 10', UNSURE],
    ['is at least 3', '12:30', UNSURE],
    ['is at least 3', '1.2.3', UNSURE],
    ['is at least 1 kg', '500 g', UNSURE],
    ['is at least $5', '¥500', UNSURE],
    ['is at most 9007199254740992', '9007199254740993', UNSURE],
    ['is not more than 5', 'NaN', UNSURE],
    ['is not between 9 and 1', '5', UNSURE],
    ['is at least 5', '$5 (incl. tax)', HOLDS],
    ['is at least 5', '$5 (overdrawn)', UNSURE],
    ['is less than 900', '500 (in thousands)', UNSURE],
  ])('Total %s, of %s: %s', (predicate, shown, expected) => {
    expect(outcome(`Total ${predicate}`, ...line(300, 'Total', shown), ...line(400, 'Tax', '80'))).toBe(expected);
  });

  it.each([
    ["in the label's own text", [text('Subtotal ¥1'), text('Total ¥1,000')], HOLDS],
    ['in a field', [field('1000', { hint: 'Total' })], HOLDS],
    ['in an empty field', [field('', { hint: 'Total' })], FAILS],
    ['one of two on its line', line(300, 'Total', '2,000 items', '¥500'), UNSURE],
    ['followed by another label', line(300, 'Total', '2,000', 'Tax', '5'), HOLDS],
    ['under one of two labels', [...line(300, 'Total', '2,000'), ...line(400, 'Total', '5')], UNSURE],
    ['also in a longer label', [...line(300, 'Total', '2,000'), ...line(400, 'Total: 5')], UNSURE],
    ['above or below its label', [...line(300, '5'), ...line(380, 'Total'), ...line(460, '2,000')], UNSURE],
    ['nearer below its label', [...line(260, '5'), ...line(380, 'Total'), ...line(460, '2,000')], HOLDS],
    ['only beside another label', line(300, 'Subtotal', '2,000'), UNSURE],
  ])('%s', (_name, nodes, expected) => {
    expect(outcome('Total is at least 1000', ...nodes)).toBe(expected);
  });

  it.each([
    ['1.000 €', '900 €', UNSURE],
    ['1.000 €', '1.200 €', HOLDS],
    ['1.500 €', '1.200 €', FAILS],
    ['▲5', '3', UNSURE],
    ['1.2万', '12,100', UNSURE],
  ])('from a variable is read as on a screen: %s, and then %s', (before, after, expected) => {
    const claim = bind(readClaim('Total is more than (before)'), { before }) as Claim;
    expect(judgeClaim(claim, screenOf(...line(300, 'Total', after)), { strict: false }).outcome).toBe(expected);
  });

  it.each([
    ['Total is at least 1000', '900', FAILS],
    ['Total is "5000"', '900', FAILS],
    ['Total is not "Unpaid"', 'Unpaid', FAILS],
    ['Total is at least 1000', 'Required', HOLDS],
    ['Total is "5000"', '4/10', HOLDS],
    ['The Total field is at least 1000', '900', HOLDS],
  ])('beside its label comes before a field under it: %s, beside %s', (sentence, beside, expected) => {
    expect(outcome(sentence, row(text('Total'), text(beside)), field('5000'))).toBe(expected);
  });

  it.each([
    ['Balance -500', UNSURE],
    ['Balance -$500', UNSURE],
    ['残高 500万円', UNSURE],
    ['Order A-500', HOLDS],
    ['Balance - 500 km', HOLDS],
  ])('keeps its sign and its multiplier under a pattern: %s', (shown, expected) => {
    expect(outcome(String.raw`The text matching "(\d+)" is between 1 and 900`, text(shown))).toBe(expected);
  });

  it('is the first group of a pattern, in every text that matches', () => {
    const sentence = String.raw`The text matching "(\d+) of \d+" is less than 4`;
    expect(outcome(sentence, text('Page 3 of 10'))).toBe(HOLDS);
    expect(outcome(sentence, text('3 of 10'), text('Step 7 of 9'))).toBe(UNSURE);
  });
});

describe('a format', () => {
  it.each([
    ['is 8 digits', '20481632', HOLDS],
    ['is 8 digits', '204816320', FAILS],
    ['is 8 digits', 'A20481632', FAILS],
    ['is 8 digits', '２０４８１６３２', HOLDS],
    ['が半角数字8桁であること', '２０４８１６３２', FAILS],
    ['is not 8 digits', '2048163', HOLDS],
    ['has at most 3 characters', 'a😀b', HOLDS],
    ['has at most 3 characters', 'abc\nd', FAILS],
    ['has at most 3 characters', '', HOLDS],
    ['is at most 3 digits', '', FAILS],
    ['is in the format "YYYY/MM/DD HH:mm"', '2027/01/31 23:59', HOLDS],
    ['is in the format "YYYY/MM/DD"', '2027/31/01', FAILS],
    ['starts with "A.1"', 'A.1-9', HOLDS],
    ['starts with "A.1"', 'AB1-9', FAILS],
    ['starts with "A"', 'x\nA', FAILS],
    [String.raw`matches "\d+"`, '12', HOLDS],
    [String.raw`matches "\d+"`, 'NaN 12', UNSURE],
    [String.raw`does not match "\d+"`, 'NaN 12', UNSURE],
    [String.raw`matches "^\d{4}"`, '2027-01', HOLDS],
    [String.raw`matches "^\d+$"`, '12\nexpired', UNSURE],
  ])('Code %s, of %j: %s', (predicate, shown, expected) => {
    expect(outcome(`Code ${predicate}`, field(shown, { hint: 'Code' }))).toBe(expected);
  });

  it('as a target is no part of a longer number, and may be split over two texts', () => {
    expect(outcome('A 6-digit code is displayed', text('Your code is 123456.'))).toBe(HOLDS);
    expect(outcome('A 6-digit code is displayed', text('1234567'), text('0.123456'))).toBe('missing');
    expect(outcome(String.raw`A text matching "Total ¥\d+" is not displayed`, ...line(300, 'Total', '¥5'))).toBe(FAILS);
  });
});

describe('order', () => {
  const nodes = [
    ...line(300, 'Apple', 'Pear'),
    ...line(400, 'Plum', 'Sale'),
    ...line(200, 'Sale'),
    ...line(600, 'Fig\nLime'),
  ];

  it.each([
    ['"Apple" is above "Plum"', HOLDS],
    ['"Apple" is below "Plum"', FAILS],
    ['"Apple" is above "Pear"', FAILS],
    ['"Apple" is not above "Pear"', HOLDS],
    ['"Apple" is not above "Kiwi"', 'missing'],
    ['"Pear" is to the right of "Apple"', HOLDS],
    ['"Pear" is to the right of "Plum"', UNSURE],
    ['"Apple", "Pear" and "Plum" are displayed in this order', HOLDS],
    ['"Apple", "Plum" and "Pear" are displayed in this order', FAILS],
    ['"Sale" is above "Apple"', UNSURE],
    ['"Sale" is above "Fig"', HOLDS],
    ['"Lime" is not below "Fig"', UNSURE],
    ['"Apple" is not above "Apple"', UNSURE],
    ['"Kiwi" or "Plum" is displayed', HOLDS],
    ['"Kiwi" or "Mango" is displayed', 'missing'],
  ])('%s: %s', (sentence, expected) => {
    expect(outcome(sentence, ...nodes)).toBe(expected);
  });
});

describe('a field', () => {
  it.each([
    ['The PIN field is masked', field('••••', { hint: 'PIN', password: true }), HOLDS],
    ['The PIN field is not masked', field('••••', { hint: 'PIN', password: true }), FAILS],
    ['The PIN field is masked', field('1234', { hint: 'PIN' }), FAILS],
    ['The PIN field is masked', field('****', { hint: 'PIN' }), HOLDS],
    ['The PIN field is masked', field('**** 1234', { hint: 'PIN' }), UNSURE],
    ['The PIN field is not masked', field('', { hint: 'PIN' }), UNSURE],
    ['The PIN field is not masked', field('1234', { hint: 'Name' }), 'missing'],
    ['The PIN field is 4 characters', field('••••', { hint: 'PIN', password: true }), UNSURE],
    ['The PIN field is focused', field('', { hint: 'PIN', focused: true }), HOLDS],
    ['The PIN field is focused', field('', { hint: 'PIN' }), FAILS],
    ['The PIN field is not focused', field('', { hint: 'Name' }), 'missing'],
    ['"PIN" is not focused', text('PIN'), UNSURE],
    ['The OK button is not focused', button('OK'), HOLDS],
  ])('%s (%#)', (sentence, shown, expected) => {
    expect(outcome(sentence, text('Account'), shown)).toBe(expected);
  });
});

describe('a name that follows from what a field holds', () => {
  const shown = (name: string): string => `The "${name}" field is displayed`;

  it.each([
    ['Password', field('', { password: true })],
    ['Password', field('', { hint: '••••••••', password: true })],
    ['Email', field('a@b.co')],
    ['Email', field('', { hint: 'you@example.com' })],
    ['Phone number', field('', { hint: '+81 90 1234 5678' })],
  ])('"%s" proves a check of a field with no label (%#)', (name, node) => {
    expect(outcome(shown(name), node)).toBe(HOLDS);
  });

  it.each([
    ['Password', [field('', { hint: 'Card security code', password: true })]],
    ['Password', [field('', { hint: 'Confirm password', password: true })]],
    ['Email', [field('a@b.co', { hint: 'Username' })]],
    ['Email', [row(text('Nickname'), field('a@b.co'))]],
    ['Phone number', [field('+81 90 1234 5678', { hint: 'Fax' })]],
  ])('"%s" proves none if the field has another label (%#)', (name, nodes) => {
    expect(outcome(shown(name), ...nodes)).not.toBe(HOLDS);
  });
});
