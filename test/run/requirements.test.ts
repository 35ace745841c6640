import { describe, expect, it } from 'vitest';
import { readRequirements } from '../../src/run/plan/requirements-file.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

const LIST = [
  { id: 'REQ-1', title: 'ログイン' },
  { id: 'REQ-02', title: 'Search, sort' },
];

describe("the team's list", () => {
  it.each([
    ['a.yaml', '- { id: REQ-1, title: ログイン }\n- { id: REQ-02, title: "Search, sort", owner: x }'],
    ['a.yml', 'requirements:\n  REQ-1: ログイン\n  REQ-02: { title: "Search, sort" }'],
    ['a.yaml', 'requirements:\n  - { id: REQ-1, title: ログイン }\n  - { id: REQ-02, name: "Search, sort" }'],
    ['a.csv', '\uFEFFid,title\r\nREQ-1,ログイン\r\n\r\nREQ-02,"Search, sort"\r\n'],
    ['a.CSV', '要件一覧;;\n優先度;要件ＩＤ;要件名\n高;REQ-1;ログイン\n;;\n低; REQ-02 ;Search, sort'],
    ['a.csv', 'REQ-1,ログイン\nREQ-02,"Search, sort"'],
    ['a.csv', 'id,title\n\x1b[1mREQ-1\x1b[0m,\x1b[32mログイン\x1b[0m\nREQ-02,"Search, sort"'],
    ['a.csv', 'id,title,note\nREQ-1,ログイン,a\vb\nREQ-02,"Search, sort"'],
    ['a.csv', Buffer.from('\uFEFFID\tTitle\nREQ-1\tログイン\nREQ-02\tSearch, sort\n', 'utf16le')],
    ['a.md', '# List\n\n| ID | Title |\n| --- | :-- |\n| `REQ-1` | ログイン |\n| REQ-02 | Search, sort |\n'],
    [
      'a.md',
      '# Requirements\n\n## REQ-1: ログイン\n\n- some prose\n- [x] **REQ-02** Search, sort\n\n```\n- REQ-9: code\n```',
    ],
  ])('is read from %s: %j', async (name, contents) => {
    const project = new Project({ [name]: contents });
    expect(await readRequirements(project.path(name), project.root)).toEqual({ requirements: LIST, warnings: [] });
  });

  async function read(name: string, contents: string, named: string[] = []) {
    const project = new Project({ [name]: contents });
    const scenarios = [{ requirements: named.map((id) => ({ id, line: 1 })) }];
    const { requirements, warnings } = await readRequirements(project.path(name), project.root, scenarios);
    return [requirements.map(({ id }) => id).join(' '), warnings.map(({ line }) => line)];
  }

  it.each<[string, string, string, number[]]>([
    [
      'a.md',
      '- REQ-1: a\n- ＲＥＱ－２：b\n- 要件-3 c\n- 【機能4】d\n- 最大3回まで',
      'REQ-1 ＲＥＱ－２ 要件-3 機能4',
      [],
    ],
    ['a.md', '## 1.1 [R-1](x) a\n\n- **R-2**ログイン\n- ✅ R-3\n\nR-4: d\n・R-5 e', 'R-1 R-2 R-3 R-4 R-5', []],
    ['a.md', '- R-1\n  ~~~\n  - R-8\n\n  ~~~\n````\n```\n- R-9\n````\n<!--\n- R-7\n-->', 'R-1', []],
    ['a.md', '- R-1: a\n  - OAuth2 only\n  - AC-1: b\n  - R-2 comes first\n- R-2: c', 'R-1 R-2', [2, 3]],
    ['a.md', '- Accounts\n  - R-1: a\n    - R-1.1: b', 'R-1 R-1.1', [3]],
    ['a.md', '# Phase1\n## R-1: a\n- UTF-8 only\n## NFR2 b', 'R-1 NFR2', [1, 3]],
    ['a.md', '- R-1\n- ~~R-2~~\n- Sign in (R-3)\n\n<table><td>R-4</td></table>', 'R-1', [2, 3, 5]],
    ['a.md', 'ID | Title\n-|-\nR-1 | a \\| b\n\n| R-2 | c |\n| **Total** | 2 |', 'R-1 R-2', [6]],
    ['a.md', '| No | 機能ID | 名称 |\n|-|-|-|\n| 1 | F-1 | a |\n| 2 | F-2 | b |', 'F-1 F-2', []],
    ['a.csv', 'id,title\nAccounts,\nR-1,"a\nb"\n,c\nLOGIN,d\n合計,2件\nR-1,e', 'R-1 LOGIN', [2, 5, 7, 8]],
    ['a.csv', 'id,title\n1,5" screen\n2,"Save" button\n\ntitle,id\nc,3', '1 2 3', []],
    ['a.csv', 'id,title\n1,"a\n2,b"\n3,c', '1 3', [2]],
    ['a.csv', 'ＲＥＱ－１,a\n要件-2,b\nLogin,c', 'ＲＥＱ－１ 要件-2', [3]],
    ['a.yaml', 'version: 2\nauth:\n  R-1: a\n  more:\n    R-2: b\ncart: [R-3, { id: R-4 }]', 'R-1 R-2 R-3 R-4', []],
    ['a.yaml', '- group: Auth\n  items:\n    - R-1: a\n- id: CART\n  requirements: [{ id: R-2 }]', 'R-1 R-2', [4]],
    [
      'a.yaml',
      'requirements: [{ id: R-1, tags: [v2], children: [{ id: R-2 }] }]\nother: [{ id: N-1 }]',
      'R-1 R-2 N-1',
      [],
    ],
    ['a.yaml', 'login: a\nsearch: { title: b, tests: [TC-1] }\ncart:\n  add: c', 'login search cart', [3]],
    ['a.md', '- R-1\n- お知らせ-1: a\n- 要件3 b\n- R-LOGIN: c\n\n> - S-1: d', 'R-1 お知らせ-1 要件3', [4, 6]],
    ['a.md', '- R-1: a\n- SEC-LOGIN: b\n- NOTE: c\n\nNFR-1 d\nOAuth2 only', 'R-1', [2, 5]],
    ['a.md', '# List\n\n    - R-1: a\n    - R-2: b', 'R-1 R-2', []],
    ['a.yaml', '- id: login\n  children: [{ id: logout }]', 'login logout', []],
    ['a.yaml', '- id: 007\n- 1.10', '007 1.10', []],
  ])('%s, %j, lists %s and warns of the lines %j', async (name, contents, ids, lines) => {
    expect(await read(name, contents)).toEqual([ids, lines]);
  });

  it('counts nested entries of a series that scenarios name', async () => {
    expect(await read('a.md', '- EPIC-1: a\n  - R-1: b\n  - R-2: c', ['R-1'])).toEqual(['EPIC-1 R-1 R-2', [3]]);
  });

  it.each([
    ['a.csv', 'id,title\nR-1,"a\nR-2,b\n', /^a\.csv:2: A quote/],
    ['a.csv', 'id,title\nR-0,"x\ny"\n\nR-1,"a\nR-2,b\nR-3,"c"\n', /^a\.csv:5: A quote/],
    ['a.md', '- R-1\n\n```\n- R-2\n', /^a\.md:3: This code fence/],
    ['a.yaml', '- id: R-1\n- title: b\n', /^a\.yaml:2:\d+: This item has no "id"/],
  ])('%s, %j, is refused with its line', async (name, contents, message) => {
    await expect(read(name, contents)).rejects.toThrow(message);
  });

  it('matches ids across widths, and its warnings reach the report', async () => {
    const project = new Project({
      'list.md': '- ＲＥＱ－１: a\n- 要件-2: b\n  - OAuth2 only\n',
      'scenarios/a.yaml': scenario(['? 「ホーム」と表示されていること'], { req_id: ['REQ-1', '要件ー２'] }),
    });
    const options = { 'no-baselines': true, requirements: 'list.md', 'min-coverage': 100 };
    const run = await runProject(project, new ScriptedDevice({ draw: () => [text('ホーム')] }), options);
    expect([run.exitCode, project.results().coverage.total]).toEqual([0, 2]);
    expect(project.read('dothen-results/summary.md')).toMatch(/list\.md:3.*OAuth2/);
  });

  it('is refused by name when it is missing or lists nothing', async () => {
    const project = new Project({ 'empty.md': '# Nothing here' });
    await expect(readRequirements(project.path('empty.md'), project.root)).rejects.toThrow(
      /^empty\.md: No requirement/,
    );
    await expect(readRequirements(project.path('no.csv'), project.root)).rejects.toThrow(/^no\.csv: .*cannot be read/);
  });

  it.each([
    [50, 0],
    [51, 1],
  ])('with half covered, a minimum of %d per cent gives exit %d', async (least, exitCode) => {
    const project = new Project({
      'list.csv': 'id,title\nREQ-1,a\nREQ-2,b\n',
      'scenarios/a.yaml': scenario(['? 「ホーム」と表示されていること'], { req_id: 'REQ-1' }),
    });
    const options = { 'no-baselines': true, requirements: 'list.csv', 'min-coverage': least };
    const run = await runProject(project, new ScriptedDevice({ draw: () => [text('ホーム')] }), options);
    expect(run.exitCode).toBe(exitCode);
    expect(project.read('dothen-results/summary.md')).toContain('REQ-2');
  });
});
