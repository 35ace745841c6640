import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenarios } from '../../src/scenario/load.ts';
import { bind } from '../../src/scenario/variables.ts';
import { briefly, HEAD, project, withActions } from './fixtures.ts';

const PLAIN = withActions(['then: 「A」が表示されていること']);

test('files, folders and globs give each file once, sorted and named from the root', async () => {
  const { cwd } = await project({
    'app/scenarios/b.YML': PLAIN,
    'app/scenarios/[x]/か\u3099.yaml': PLAIN,
    'app/scenarios/notes.txt': '',
    'common/a.yml': PLAIN,
  });
  const paths = ['app/scenarios/b.YML', 'app/scenarios', 'app/scenarios/[x]', 'common/*.yml'];
  const { scenarios, diagnostics } = await loadScenarios(paths, { cwd, root: join(cwd, 'app') });
  expect(diagnostics).toEqual([]);
  expect(scenarios.map(({ file }) => file)).toEqual(['../common/a.yml', 'scenarios/[x]/が.yaml', 'scenarios/b.YML']);
});

test('a path that finds nothing is an error, even beside one that does', async () => {
  const where = await project({ 'a.yaml': PLAIN });
  expect(briefly((await loadScenarios([], where)).diagnostics)).toEqual(['no-scenarios']);
  expect(briefly((await loadScenarios(['a.yaml', 'b/*.yaml'], where)).diagnostics)).toEqual(['no-scenarios']);
});

test('a flow runs in the including section with its variables, and secrets stay by name', async () => {
  const where = await project({
    'scenarios/flows/type.yaml': 'variables: { end: "!" }\nsteps:\n  - id: t\n    actions: [do: 「(text)(end)」と入力]',
    'scenarios/flows/login.yaml': 'actions:\n  - include: type.yaml\n    with: { text: <(word)> }',
    'scenarios/a.yaml': `${HEAD}variables: { secret: }
steps:
  - { id: in, include: flows/login.yaml, with: { word: (secret)」 }, actions: [then: 「A」が表示されていること] }
  - { id: again, replay: { from: in, to: in } }`,
  });
  const { scenarios, diagnostics } = await loadScenarios([], where);
  const [first, , copy] = scenarios[0]?.steps ?? [];
  expect(diagnostics).toEqual([]);
  expect(scenarios).toMatchObject([{ includes: ['scenarios/flows/login.yaml', 'scenarios/flows/type.yaml'] }]);
  expect(first).toMatchObject({
    file: 'scenarios/flows/type.yaml',
    section: 'in',
    sentence: '「<(secret)」>!」と入力',
  });
  expect(first?.kind === 'do' && bind(first.intent, { secret: 'pw' })).toMatchObject({
    kind: 'input',
    text: '<pw」>!',
  });
  expect(copy).toMatchObject({ replayedBy: 'again', replayOf: first?.key });
});

test.each([
  ['is missing', {}, '6 missing-flow'],
  ['is a scenario', { 'f.yaml': PLAIN }, '6 not-a-flow'],
  ['leads back', { 'f.yaml': 'actions: [include: g.yaml]', 'g.yaml': 'actions: [include: f.yaml]' }, '1 include-cycle'],
  ['lacks a variable', { 'f.yaml': 'variables: { a: }\nactions: [do: (a)]' }, '6 undefined-variable'],
  ['has a mistake', { 'f.yaml': 'actions:\n  - do: x\n  - than: y' }, '3 unknown-key'],
])('a scenario whose flow %s does not load', async (_, files, problem) => {
  const where = await project({ 'a.yaml': withActions(['include: f.yaml']), ...files });
  const { scenarios, diagnostics } = await loadScenarios(['a.yaml'], where);
  expect([scenarios, briefly(diagnostics)]).toEqual([[], [problem]]);
});

test('a file that forgot its name and app is not left out in silence', async () => {
  const where = await project({ 'scenarios/a.yaml': PLAIN, 'scenarios/b.yaml': PLAIN.replace(HEAD, '') });
  expect((await loadScenarios([], where)).diagnostics).toMatchObject([{ file: 'scenarios/b.yaml', severity: 'error' }]);
});
