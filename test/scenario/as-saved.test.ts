import { expect, test } from 'vitest';
import { loadScenarios } from '../../src/scenario/load.ts';
import { briefly, errorsIn, parsed, project, withActions } from './fixtures.ts';

const CLEAN = withActions(['do: 「あ」', 'then: "Note： a #1"']);
const SHIFT_JIS = Buffer.from(CLEAN.replace('「あ」', '\x81\x75\x82\xa0\x81\x76').replace('：', '\x81\x46'), 'latin1');
const EUC_JP = Buffer.from(CLEAN.replace('「あ」', '\xa1\xd6\xa4\xa2\xa1\xd7').replace('：', '\xa1\xa7'), 'latin1');

test.each([
  ['a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['lone CRs', CLEAN.replaceAll('\n', '\r')],
  ['UTF-16 with a BOM', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['UTF-16LE without one', Buffer.from(CLEAN, 'utf16le')],
  ['UTF-16BE without one', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Shift_JIS', SHIFT_JIS],
  ['EUC-JP', EUC_JP],
  ['full-width colons', CLEAN.replaceAll(': ', '：')],
  ['full-width spaces', CLEAN.replaceAll(': ', ':\u3000').replaceAll('- ', '-\u3000').replaceAll('\n', '\u3000\n')],
  ['a closing document mark', `${CLEAN}---\n`],
])('a file with %s gives the clean result', async (_, contents) => {
  const { scenarios } = await loadScenarios(['a.yaml'], await project({ 'a.yaml': contents }));
  expect(scenarios).toEqual([await parsed(CLEAN)]);
});

test('a block scalar is not repaired', async () => {
  expect((await parsed(withActions(['do: |\n          a：b\n          \u3000c']))).steps[0]?.sentence).toBe(
    'a：b\n\u3000c',
  );
});

test.each([
  ['do: 合言葉を入力: abc', '6 unquoted-colon'],
  ['do: Tap item #3', '6 cut-at-hash'],
  ['do: "Save" をタップ', '6 needs-quotes'],
  ['do: *abc', '6 needs-quotes'],
  ['do: !abc def', '6 needs-quotes'],
  [String.raw`do: "\(a\)"`, '6 yaml-escape'],
  ['do: "a\n      - do: "b"', '6 unclosed-quote'],
  ['do: a\n        do: b', '7 duplicate-key'],
  ['do: a\n\t- do: b', '7 tab-indent'],
  ['do: a\n\u3000\u3000\u3000- do: b', '7 full-width-indent'],
  ['do: a\n<<<<<<< HEAD', '7 merge-conflict'],
  ['do: a\n```', '7 markdown-fence'],
  [`${'- '.repeat(400_000)}a`, '6 too-deep'],
  [`do: a${'\n      - do: a'.repeat(1100)}`, '4 too-many-steps'],
  ['do: a\n---\nname: b', '7 several-documents'],
  [`do: ${'['.repeat(5000)}`, '6 too-deep'],
])('mistake %# is named with its line', async (action, problem) => {
  expect(await errorsIn(withActions([action]))).toEqual([problem]);
});

test('files past a limit are refused', async () => {
  const levels = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`);
  const where = await project({
    'scenarios/aliases.yaml': ['a0: &a0 x', ...levels].join('\n'),
    'scenarios/large.yaml': '#'.repeat(1024 * 1024 + 1),
  });
  expect(briefly((await loadScenarios([], where)).diagnostics)).toEqual(['10 too-many-aliases', 'too-large']);
});
