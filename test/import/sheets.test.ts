import { truncateSync } from 'node:fs';
import Encoding from 'encoding-japanese';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Project } from '../support/project.ts';
import { workbook } from '../support/workbook.ts';
import { csv, imported, runImport } from './support.ts';

const [A, B, C] = ['「A」をタップ', '「B」をタップ', '「C」をタップ'];
const [X, Y] = ['「X」が表示されること', '「Y」が表示されること'];
const [doA, doB, doC, thenX, thenY] = [`do: ${A}`, `do: ${B}`, `do: ${C}`, `then: ${X}`, `then: ${Y}`];

async function casesOf(rows: string[][], ...flags: string[]) {
  const { cases } = await imported('a.csv', csv(rows), ...flags);
  return cases.map(({ id, name, steps }) => [id, name, ...steps]);
}

function edited(bytes: Uint8Array, edits: Record<string, (xml: string) => string>): Uint8Array {
  const parts = unzipSync(bytes);
  for (const [path, edit] of Object.entries(edits))
    parts[path] = strToU8(edit(strFromU8(parts[path] ?? new Uint8Array())));
  return zipSync(parts);
}

describe('the cells of a case', () => {
  const table: [steps: string, expected: string, result: string[]][] = [
    [`①${A} ②${B}`, X, [doA, doB, thenX]],
    [`１．${A}<br>２．${B}`, `・${X}\n・${Y}`, [doA, doB, thenX, thenY]],
    [`1. ${A} 2. ${B}`, `1. ${X}\n2. ${Y}`, [doA, thenX, doB, thenY]],
    [`(1) ${A}\n(2) ${B}\n(3) ${C}`, `(1) ${X}\n(2) ${Y}`, [doA, doB, doC, thenX, thenY]],
    [`①${A}\n②${B}\n③${C}`, `②${X}\n③${Y}`, [doA, doB, thenX, doC, thenY]],
    [`1) ${A}\n2) ${B}`, `${Y}\n手順1の結果、${X}`, [doA, thenX, doB, thenY]],
    [`1. ${A}\n2. ${B}`, `${X}（手順１）\n手順5で${Y}`, [doA, thenX, doB, `todo: 手順5で${Y}`]],
    ['1. Tap "A"\n2. Tap "B"', 'After step 1, "X" is shown', ['do: Tap "A"', 'then: "X" is shown', 'do: Tap "B"']],
    [`1.「A」を\nタップ\n2.3秒待つ`, '「X」\nと表示されること', [doA, 'do: 3秒待つ', 'then: 「X」と表示されること']],
    [`${A} → ${X}\n${B}\n${Y}`, '-', [doA, thenX, doB, thenY]],
    [
      '1. 「1. 概要 2. 詳細」をタップ',
      '1.5倍と表示される',
      ['do: 「1. 概要 2. 詳細」をタップ', 'then: 1.5倍と表示される'],
    ],
    [A, '以下が表示されないこと\n・X\n・Y', [doA, 'then: 以下が表示されないこと X、Y']],
    [A, `以下を確認する\n・${X}\n※古い端末は遅い`, [doA, thenX]],
    [A, `${X}\n※3秒以内`, [doA, thenX, 'todo: ※3秒以内']],
    [`1. ${A}\n2. 手順1を繰り返す`, `${X}\n別紙の通り`, [doA, 'todo: 手順1を繰り返す', thenX, 'todo: 別紙の通り']],
    ['<ol><li>Tap &quot;A&quot;</li><li>Tap "B"</li></ol>', X, ['do: Tap "A"', 'do: Tap "B"', thenX]],
  ];

  it('are split into steps, with each expectation after its step', async () => {
    const rows = table.map(([steps, expected], index) => [`T-${index}`, steps, expected]);
    const cases = await casesOf([['ID', '手順', '期待結果'], ...rows]);
    expect(cases.map((each) => each.slice(2))).toEqual(table.map(([, , result]) => result));
  });

  it('neither drop nor assume a precondition or test data', async () => {
    const { cases } = await imported(
      'a.csv',
      csv([
        ['前提条件：会員登録済み'],
        ['ID', '事前条件', '手順', 'テストデータ', '期待結果'],
        [
          'T-1',
          '・アプリをインストール済み\n・設定画面が表示されていること',
          '名前欄に「太郎」を入力',
          '名前：太郎',
          X,
        ],
        ['T-2', 'なし', '名前を入力', '太郎', X],
      ]),
    );
    expect(cases.map(({ steps }) => steps)).toEqual([
      ['todo: 会員登録済み', 'do: 前提: 設定画面が表示されていること', 'do: 名前欄に「太郎」を入力', thenX],
      ['todo: 会員登録済み', 'todo: 太郎', 'do: 名前を入力', thenX],
    ]);
    expect(cases[0]?.text).toMatch(/# 事前条件: アプリをインストール済み\n# テストデータ: 名前：太郎/);
    expect(cases[1]?.actions[1]?.source).toBe('a.csv:4');
  });
});

describe('the layout of a sheet', () => {
  it('may have a title, sections, categories, dittos, results and unused rows', async () => {
    const { cases, stdout } = await imported(
      'a.csv',
      csv([
        ['テスト仕様書', '', '作成者', '山田'],
        [],
        ['No', 'テストID', '大項目', '中項目', '操作手順', '期待する結果', '結果', '実施者', '端末'],
        ['■ 基本', '', '', '', '', '', '', '', '全機種'],
        ['1', 'T-1', '設定', '表示', `1. ${A}\n2. ${B}`, X, 'OK', '佐藤', 'Pixel'],
        ['2', 'T-2', '', '保存', `1. 同上\n2. ${C}`, '〃', 'NG'],
        [],
        ['応用'],
        ['3', 'T-3', '検索', '', '同上', Y],
        ['4'],
        ['以上'],
      ]),
    );
    expect(cases).toMatchObject([
      { id: 'T-1', name: '設定 / 表示', tags: ['基本', '設定', '表示'], steps: [doA, doB, thenX] },
      { id: 'T-2', name: '設定 / 保存', steps: [doA, doC, thenX] },
      { id: 'T-3', name: '検索', tags: ['応用', '検索'], steps: [doA, doC, thenY] },
    ]);
    expect(cases[0]?.text).toContain('# 端末: Pixel');
    expect(stdout).toMatch(/kept as comments: "端末".*\n.*"結果", "実施者".*\na.csv:11: This row is no case/);
  });

  it.each([
    ['a blank id', ['ID', 'Title'], ['T-1', 'One'], ['', ''], ['T-2', 'Two'], ['T-1', 'T-2']],
    ['the id repeated', ['ID', 'Title'], ['T-1', 'One'], ['T-1', 'One'], ['T-2', 'Two'], ['T-1', 'T-2']],
    ['numbered steps', ['Title', 'No.'], ['One', '1'], ['', '2'], ['Two', '1'], [undefined, undefined]],
    ['a number on every row', ['No.', 'Title'], ['1', 'One'], ['2', ''], ['3', 'Two'], [['1', '2'], '3']],
  ])('may have a row for each step, with %s', async (_, headings, first, second, third, ids) => {
    const rows = [
      [...headings, 'Action', 'Expected'],
      [...first, A, ''],
      [...second, B, X],
      [...third, C, Y],
    ];
    expect(await casesOf(rows)).toEqual([
      [ids[0], 'One', doA, doB, thenX],
      [ids[1], 'Two', doC, thenY],
    ]);
  });

  it('may have merged cells and two rows of headings, in a workbook and once it is saved as CSV', async () => {
    const rows = [
      ['ID', 'テスト内容', '', '期待結果', '', '1回目', ''],
      ['', '項目名', '手順', '画面', '通知', '日付', '結果'],
      ['T-1', '保存', A, X, Y, '1/5', 'OK'],
      ['', '', B],
    ];
    const merges = ['A1:A2', 'B1:C1', 'D1:E1', 'F1:G1', 'A3:A4', 'B3:B4', 'D3:D4', 'E3:E4'];
    const { cases } = await imported('a.xlsx', workbook({ one: rows }, { merges }));
    expect(cases).toMatchObject([{ id: 'T-1', name: '保存', steps: [doA, doB, thenX, thenY] }]);
    expect(await casesOf(rows)).toEqual([['T-1', '保存', doA, doB, thenX, thenY]]);
  });

  it('may have several sheets, and hidden or struck-out rows', async () => {
    const struck = (words: string, rest = '') => ({
      attributes: 't="inlineStr"',
      xml: `<is><r><rPr><strike/></rPr><t>${words}</t></r><r><t>${rest}</t></r></is>`,
    });
    const headings = ['ID', '手順', '期待結果'];
    const book = workbook({
      表紙: [['テスト仕様書']],
      改訂履歴: [
        ['No', '日付', '内容', '担当'],
        ['1', '1/5', '初版', '山田'],
      ],
      設定: [headings, ['T-1', struck(`${C}\n`, A), X], ['T-2', B, X], ['T-3', struck(A), struck(X)]],
      検索: [headings, ['S-1', C, { attributes: 't="e"', xml: '<v>#REF!</v>' }]],
      旧版: [headings, ['O-1', C, Y]],
    });
    const bytes = edited(book, {
      'xl/worksheets/sheet3.xml': (xml) => xml.replace('<row r="3"', '$& hidden="1"'),
      'xl/workbook.xml': (xml) => xml.replace('name="旧版"', '$& state="hidden"'),
    });
    const { cases, stdout } = await imported('a.xlsx', bytes);
    expect(cases.map(({ file, steps }) => [file, ...steps.slice(0, 2)])).toEqual([
      ['scenarios/a/検索/s-1.yaml', doC, 'todo: 期待結果'],
      ['scenarios/a/設定/t-1.yaml', doA, thenX],
      ['scenarios/a/設定/t-2.yaml', doB, thenX],
    ]);
    for (const note of [
      '表紙: Skipped',
      '改訂履歴: Skipped',
      '旧版: Skipped',
      '設定:3: This row is hidden',
      '設定:4: This case is struck',
    ])
      expect(stdout).toContain(`a.xlsx#${note}`);
  });

  it('may end in totals and signatures, which are no steps', async () => {
    const { cases, stdout } = await imported(
      'a.csv',
      csv([
        ['ID', '手順', '期待結果'],
        ['T-1', A, X],
        [],
        ['', 'OK', Y],
        [],
        ['', '合計', '1件'],
        ['', 'NG件数', '0'],
        ['承認者', '佐藤'],
      ]),
    );
    expect(cases.map(({ steps }) => steps)).toEqual([[doA, thenX, 'do: OK', thenY]]);
    expect(stdout).toContain('a.csv:6: This row is no case, and was left out. (Also at 7, 8)');
  });

  it('may have a step or a check across a whole row, which is no title', async () => {
    const rows = [['ID', '手順', '期待結果'], [B], ['T-1', A, X], [`■ ${Y}`], ['T-2', A, Y]];
    expect((await casesOf(rows)).map((each) => each.slice(2))).toEqual([
      [`todo: ${B}`, doA, thenX],
      [doA, thenY],
    ]);
  });

  it('may have an index of its sheets, beside cases that have only a title', async () => {
    const book = workbook({
      はじめに: [
        ['No', 'テスト項目', 'シート'],
        ['1', '設定の画面', '設定'],
      ],
      設定: [
        ['No', '手順', '期待結果'],
        ['1', A, X],
      ],
      未作成: [
        ['No', 'テスト項目'],
        ['1', '検索できる'],
      ],
    });
    const { cases, stdout } = await imported('a.xlsx', book);
    expect(cases.map(({ name }) => name).sort()).toEqual([X, '検索できる']);
    expect(stdout).toMatch(/はじめに:2: .*taken for a summary/);
  });

  it('may have comments, which are kept, and pictures, which are told of', async () => {
    const link = (type: string) => `<Relationship Type="x/${type}" Target="../${type}1.xml"/>`;
    const rows = [
      ['ID', '手順', '期待結果'],
      ['T-1', A, X],
      ['T-2', B, Y],
    ];
    const bytes = edited(workbook({ one: rows }), {
      'xl/worksheets/_rels/sheet1.xml.rels': () =>
        `<Relationships>${link('comments')}${link('drawing')}</Relationships>`,
      'xl/comments1.xml': () =>
        '<comments><commentList><comment ref="C3"><text><r><t>文言は仮</t></r></text></comment></commentList></comments>',
      'xl/drawing1.xml': () => '<x:wsDr><x:twoCellAnchor><x:from><x:row>1</x:row></x:from></x:twoCellAnchor></x:wsDr>',
    });
    const { cases, stdout } = await imported('a.xlsx', bytes);
    expect(cases.map(({ text }) => text.includes('# C3: 文言は仮'))).toEqual([false, true]);
    expect(stdout).toMatch(/one:3: A cell has a comment.*\n.*one:2: A picture or a shape/);
  });

  it('may have a result after each of its numbered steps', async () => {
    const rows = [
      ['ID', 'Step 1', 'Result 1', 'Step 2', 'Result 2', 'Result'],
      ['T-1', A, X, B, 'Password is hidden', 'Passed'],
    ];
    expect(await casesOf(rows)).toEqual([['T-1', X, doA, thenX, doB, 'then: Password is hidden']]);
  });

  it('is told of where an expectation moves to the last of its rows', async () => {
    const { stdout } = await imported('a.csv', `ID,手順,期待結果\nT-1,${A},${X}\n,${B},\n`);
    expect(stdout).toContain('a.csv:2: Only the first row of this case has an expected result');
  });

  it('may be a form with a value that looks like a heading, or an unknown label', async () => {
    const form = [
      ['ID', 'T-1'],
      ['入力値', 'ID：7\n氏名：花子'],
      ['手順', A],
      ['期待結果', X],
      ['通知', Y],
    ];
    expect(await casesOf(form)).toEqual([['T-1', X, 'todo: ID：7\n氏名：花子', doA, thenX, `todo: ${Y}`]]);
  });

  it('may be a form for each case', async () => {
    const form = (id: string) => [
      ['Test Case ID', id, 'Title', 'One'],
      ['Precondition', 'Signed in'],
      ['Step', 'Action', 'Expected'],
      ['1', A, X],
      ['2', B, Y],
    ];
    expect(await casesOf([...form('T-1'), ...form('T-2')])).toEqual(
      ['T-1', 'T-2'].map((id) => [id, 'One', 'todo: Signed in', doA, thenX, doB, thenY]),
    );
  });

  it.each([
    [
      'TestRail',
      ['ID', 'Title', 'Steps', 'Steps (Expected Result)', 'Steps (Step)', 'Created By'],
      ['C1', 'One', `1. ${A}\nExpected Result:\n${X}`, X, A, 'Ann'],
      ['', '', '', Y, B],
    ],
    [
      'TestRail, in one column',
      ['ID', 'Title', 'Steps'],
      ['C1', 'One', `1. ${A}\nExpected Result:\n${X}\n2. ${B}\nExpected Result: ${Y}`],
    ],
    [
      'Zephyr',
      ['Key', 'Name', 'Status', 'Test Script (Step-by-Step) - Step', 'Test Script (Step-by-Step) - Expected Result'],
      ['C1', 'One', 'Draft', A, X],
      ['', '', '', B, Y],
    ],
    [
      'Qase',
      ['v2.id', 'title', 'steps_actions', 'steps_result', 'steps_data', 'suite_id', 'suite'],
      ['', '', '', '', '', '1', 'Shop'],
      ['C1', 'One', `1. "${A}"\n2. "${B}"`, `1. "${X}"\n2. "${Y}"`, '1. ""\n2. ""', '1', 'Shop'],
    ],
  ])('may be an export of %s', async (_, ...rows) => {
    expect(await casesOf(rows)).toEqual([['C1', 'One', doA, thenX, doB, thenY]]);
  });
});

describe('an ambiguous column', () => {
  const rows = [
    ['No', '手順', '確認内容', '期待結果'],
    ['1', A, Y, X],
  ];

  it('is named with the reading that it got, and takes a flag', async () => {
    const { cases, stdout } = await imported('a.csv', csv(rows));
    expect(cases).toMatchObject([{ name: Y, steps: [doA, `todo: ${Y}`, thenX] }]);
    expect(stdout).toMatch(/a.csv:1: The heading "確認内容" is ambiguous.*--column "確認内容=/);
    const told = await imported('a.csv', csv(rows), '--column', '確認内容=then');
    expect([told.cases[0]?.steps, told.stdout.includes('ambiguous')]).toEqual([[doA, thenY, thenX], false]);
  });

  it.each([
    ['an aim read as steps', ['確認内容', '期待結果'], ['画面を確認する', X]],
    ['steps read as a name', ['前提条件', 'テスト項目', '期待結果'], ['アプリを起動している', '保存の操作', X]],
    ['ticks read as checks', ['手順', 'チェック'], [A, 'OK']],
    ['a check in an unknown column', ['手順', '期待結果', '通知'], [A, X, Y]],
    ['a step in an unknown column', ['手順', 'その後', '期待結果'], [A, B, X]],
  ])('leaves a case undecided that would pass on %s', async (_, ...own) => {
    expect((await casesOf(own))[0]).toContainEqual(expect.stringMatching(/^todo/));
  });

  it('may be an aim, which is only a name', async () => {
    expect(await casesOf(rows.with(1, ['1', A, '保存できること', X]))).toEqual([['1', '保存できること', doA, thenX]]);
  });

  it('is the expectation where no other column is', async () => {
    expect(await casesOf(rows.map((cells) => cells.slice(0, 3)))).toEqual([['1', Y, doA, thenY]]);
  });

  it('may have an unknown heading, where its words or its cells show what it holds', async () => {
    const { cases, stdout } = await imported(
      'a.csv',
      csv([
        ['No', 'テスト項目', 'やること', 'あるべき姿'],
        ['1', '保存', A, X],
      ]),
    );
    expect([cases[0]?.steps, stdout.match(/is ambiguous/g)?.length]).toEqual([[doA, thenX], 2]);
  });

  it('is asked for where no heading is known', async () => {
    const own = [
      ['やる', '見る'],
      [A, X],
    ];
    expect((await imported('a.csv', csv(own))).stderr).toContain(
      'No test case was found. If it has some, name their columns',
    );
    expect(await casesOf(own, '--column', 'やる=do', '--column', '見る=then')).toEqual([[undefined, X, doA, thenX]]);
    expect((await imported('a.csv', csv(own), '--column', 'やる')).stderr).toContain('Write it like');
  });
});

describe('Markdown', () => {
  it('may be one case, with a heading for each part', async () => {
    const parts = ['ID', 'T-1', '目的', '保存', 'テストデータ', '太郎', '手順', `1. ${A}`, '期待結果', X];
    const text = parts.map((part, index) => (index % 2 ? part : `## ${part}`)).join('\n');
    const { cases } = await imported('a.md', `# 一\n${text}`);
    expect(cases).toMatchObject([{ id: 'T-1', name: '一', steps: ['todo: 太郎', doA, thenX] }]);
  });

  it('may mention a case before it writes it out', async () => {
    const { cases } = await imported('a.md', `- **TC-1** — 重要\n\n## TC-1 一\n\n- ${A}\n- ${X}`);
    expect(cases).toMatchObject([{ name: '一', steps: [doA, thenX] }]);
  });

  it('has cases in tables, under headings and in HTML', async () => {
    const { cases } = await imported(
      'a.md',
      `# 仕様書

## はじめに

### 前提条件

- 会員登録済み

## 設定

| ID | 項目 | 手順 | 期待結果 |
|---|---|---|---|
| T-1 | 一 | 1. ${A}<br>2. ~~${C}~~${B} | ${X} |

| T-2 | 二 | 「<name>」をタップ | ${Y} |

<table><tr><th>ID<th>手順<th>期待結果

<tr><td>T-3<td rowspan=2>${A}<td>${X}
<tr><td>T-4<td>${Y}</table>

## TC-5: 五

**手順**

1. ${A}
   - 期待結果: ${X}
2. ${B}

### 期待結果

![](done.png)

## TC-6

**六**

- ${A}
- ${X}

失敗した場合

- ${Y}

## TC-7 七

| # | 操作 | 期待結果 |
|---|---|---|
| 1 | ${A} | ${X} |
| 2 | ${B} | ${Y} |
`,
    );
    expect(cases.map(({ steps }) => steps[0])).toEqual(Array(7).fill('todo: 会員登録済み'));
    expect(cases.map(({ id, name, steps }) => [id, name, ...steps.slice(1)])).toEqual([
      ['T-1', '一', doA, doB, thenX],
      ['T-2', '二', 'do: 「<name>」をタップ', thenY],
      ['T-3', X, doA, thenX],
      ['T-4', Y, doA, thenY],
      ['TC-5', '五', doA, thenX, doB, 'todo: done.png'],
      ['TC-6', '六', doA, thenX, 'todo: 失敗した場合', thenY],
      ['TC-7', '七', doA, thenX, doB, thenY],
    ]);
  });
});

describe('the file', () => {
  const rows = [
    ['ID', '手順', '期待結果'],
    ['T-1', `①${A}\n②「1,200円, 税込」をタップ\n③「a,b」をタップ`, X],
  ];
  const clean = csv(rows);

  it('gives the same scenario however it is saved', async () => {
    const sjis = Uint8Array.from(
      Encoding.convert(clean.replace(/[①②③]/g, '・'), { from: 'UNICODE', to: 'SJIS', type: 'array' }),
    );
    const saved = [
      `\uFEFF${clean}`,
      clean.replaceAll('\n', '\r\n'),
      csv(rows, ';'),
      sjis,
      Buffer.from(`\uFEFF${csv(rows, '\t')}`, 'utf16le'),
    ];
    const wanted = (await imported('a.csv', clean)).cases[0]?.steps;
    expect(wanted).toHaveLength(4);
    for (const bytes of saved) expect((await imported('a.csv', bytes)).cases[0]?.steps).toEqual(wanted);
  });

  const bomb = Buffer.from(workbook({ one: rows }));
  // The size that the zip's directory declares for the sheet.
  bomb.writeUInt32LE(2 ** 31, bomb.lastIndexOf('xl/worksheets/sheet1.xml') - 22);

  it.each([
    ['a.xlsx', bomb, 'past the limit of 32 MiB when unpacked'],
    ['a.xlsx', workbook({ one: rows }).slice(0, -30), 'This workbook is damaged'],
    ['a.xlsx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'protected by a password'],
    ['a.md', `<table><tr><td>${'<b>'.repeat(20_000)}`, 'nested too deeply'],
    ['a.xls', '', 'old .xls format'],
    ['a.pdf', '', 'cannot be imported'],
  ])('is refused with its reason (%#)', async (file, bytes, message) => {
    expect(await imported(file, bytes)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  it('is refused unread when it is too large', async () => {
    const project = new Project({ 'a.xlsx': '' });
    truncateSync(project.path('a.xlsx'), 2 ** 30);
    expect((await runImport(project, 'a.xlsx')).stderr).toContain('past the limit of 64 MiB');
  });
});

describe('a check in an unusual place is not lost', () => {
  const form = [
    ['Test case ID', 'TC-1'],
    ['Steps', 'Tap "Save"'],
  ];
  const [first, second] = ['"Saved" is displayed', '"Total 5" is displayed'];

  it.each([
    ['in a further cell', [['Expected result', first, second]]],
    [
      'beside its verdict',
      [
        ['Expected result', first],
        [second, 'OK'],
      ],
    ],
    ['after an unknown label', [['Expected result', first], ['Browser', 'any'], [second]]],
  ])('in a form, %s', async (_, rows) => {
    const { cases } = await imported('a.csv', csv([...form, ...rows]));
    expect(cases[0]?.steps).toEqual(['do: Tap "Save"', `then: ${first}`, `todo: ${second}`]);
  });

  it.each(['Expected result', 'More'])('in Markdown, in a fold called %s', async (summary) => {
    const fold = `<details><summary>${summary}</summary>\n${second}\n</details>`;
    const { cases } = await imported(
      'a.md',
      `## TC-1: Save\n\nSteps:\n\n1. Tap "Save"\n\nExpected: ${first}\n\n${fold}\n`,
    );
    expect(cases[0]?.steps).toEqual(['do: Tap "Save"', `then: ${first}`, `then: ${second}`]);
  });
});
