import { expect, test } from 'vitest';
import { formatLint, lintFiles } from '../../src/commands/lint.ts';
import { briefly, project, withActions } from './fixtures.ts';

test('warnings name what is valid but probably not meant', async () => {
  const actions = [
    '{ do: 3秒待つ, wait: 3 }',
    'do: ホームに戻る',
    'do: 「A」をタップ',
    'do: ホームに戻る',
    'do: アプリを起動',
    '{ then: 一覧画面が表示されていること, strict: true, verify: screenshot }',
  ];
  const more = 'variables: { spare: x }\nreq_id: [R-1, R-7]\nquarantine: { reason: slow, until: 2001-01-01 }\n';
  const where = await project({ 'scenarios/a.yaml': withActions(actions, more), 'list.md': '- Ｒ－１' });
  expect(briefly((await lintFiles([], { ...where, requirements: `${where.root}/list.md` })).diagnostics)).toEqual([
    '1 no-then',
    '3 unused-variable',
    '4 unknown-requirement',
    '5 expired-quarantine',
    '9 double-wait',
    '10 home-leaves-app',
    '14 strict-not-applied',
  ]);
});

test('a sentence that needs a model is listed once, and printed as inert text', async () => {
  const source = withActions([
    'do: "いい感じにする\\n::error::x\\e[2J"',
    'do: 「A」をタップ',
    '{ then: 「A」が表示されていること, verify: ai }',
    '{ then: 見た目が良いこと, verify: screenshot }',
  ]);
  const where = await project({
    'scenarios/a.yaml': `${source}  - { id: again, replay: { from: main, to: main } }`,
    'scenarios/ios.yaml': source.replace('com.example.notes', '{ ios: x }'),
  });
  const result = await lintFiles([], where);
  expect(result).toMatchObject({ scenarios: 2, steps: 10, needsModel: [{ line: 6 }, { line: 8 }] });
  expect(formatLint(result, 'ja')).toContain('モデルが必要な文 2 件');
  expect(formatLint(result, 'en')).not.toMatch(/^\s*::/m);
  expect(formatLint(result, 'en')).not.toContain('\u001b');
});
