import { expect, test } from 'vitest';
import { nodeAt, placeAt, type YamlFile } from '../../src/yaml/document.ts';
import { parseYaml } from '../../src/yaml/load.ts';

function parsed(...lines: string[]): YamlFile {
  const { yaml, problems } = parseYaml(lines.join('\n'), 'a.yaml');
  expect(problems).toEqual([]);
  if (!yaml) throw new Error('Nothing was parsed');
  return yaml;
}

function problemsIn(...lines: string[]): string[] {
  return parseYaml(lines.join('\n'), 'a.yaml').problems.map(({ line, code }) => `${line} ${code}`);
}

const ANCHORS = ['a: &a { x: a, y: a }', 'b: &b { y: b, z: b }', 'both: &both [*a, *b]'];

test.each([
  ['*a', { x: 'a', y: 'a' }],
  ['{ <<: *a, y: own }', { x: 'a', y: 'own' }],
  ['{ y: own, <<: *a }', { x: 'a', y: 'own' }],
  ['{ <<: [*a, *b] }', { x: 'a', y: 'a', z: 'b' }],
  ['{ <<: *both }', { x: 'a', y: 'a', z: 'b' }],
  ['{ <<: *b, <<: *a }', { x: 'a', y: 'b', z: 'b' }],
  ['[&n 01, *n, &n ~, *n]', ['01', '01', null, null]],
])('%s is resolved', (written, value) => {
  expect(nodeAt(parsed(...ANCHORS, `c: ${written}`), ['c'])?.value).toEqual(value);
});

test('a merged or aliased value keeps its line, and the comment that cut it off', () => {
  const yaml = parsed('a: &a', '  do: Tap item #3', 'steps:', '  - *a', '  - <<: *a', '    then: b');
  const lineOf = (...path: PropertyKey[]): number => placeAt(yaml, ['steps', ...path]).line;
  expect([lineOf(0), lineOf(0, 'do'), lineOf(1), lineOf(1, 'do'), lineOf(1, 'then')]).toEqual([4, 2, 5, 2, 6]);
  expect([0, 1].map((index) => nodeAt(yaml, ['steps', index, 'do'])?.cutOff)).toEqual(['#3', '#3']);
});

test('an anchor that holds an alias can be used many times', () => {
  const yaml = parsed('a: &a x', `b: [${'*a, '.repeat(50)}]`, 'c: &c [*a]', `d: [${'*c, '.repeat(50)}]`);
  expect(nodeAt(yaml, ['d', 49, 0])?.value).toBe('x');
});

test('a duplicate key is named at its own line, and the rest is still read', () => {
  const { yaml, problems } = parseYaml('a:\na: 1\nb: 2\n"b": 3\nc: 4', 'a.yaml');
  expect(problems.map(({ line, message }) => `${line} ${message.en.slice(0, 17)}`)).toEqual([
    '2 "a" appears twice',
    '4 "b" appears twice',
  ]);
  expect(yaml && nodeAt(yaml, ['c'])?.value).toBe('4');
});

test.each([
  [
    ['a: *later', 'b: &later x', 'c: *none'],
    ['1 needs-quotes', '3 needs-quotes'],
  ],
  [['a: x', 'b: &b [*b]'], ['2 needs-quotes']],
  [['a: x', 'b: &word'], ['2 needs-quotes']],
  [['a: &a x', 'b:', '  c: d', '  <<: *a'], ['2 yaml-syntax']],
  [['a: &a x', `b: [${'*a, '.repeat(1001)}]`], ['2 too-many-aliases']],
  [[`a: &a [${'x, '.repeat(1000)}]`, `b: [${'*a, '.repeat(200)}]`], ['2 too-many-aliases']],
])('mistake %# is reported with its line', (lines, problems) => {
  expect(problemsIn(...lines)).toEqual(problems);
});

test.each([
  ['lists', '[]', (alias: string) => `[${alias}, ${alias}]`],
  ['merges', '{}', (alias: string) => `{ <<: [${alias}, ${alias}] }`],
])('empty %s that double at each level are refused', (_, empty, doubled) => {
  const levels = Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} ${doubled(`*a${i}`)}`);
  expect(problemsIn(`a0: &a0 ${empty}`, ...levels)).toEqual([expect.stringMatching(/^\d+ too-many-aliases$/)]);
});
