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
    ['a.csv', Buffer.from('\uFEFFID\tTitle\nREQ-1\tログイン\nREQ-02\tSearch, sort\n', 'utf16le')],
    ['a.md', '# List\n\n| ID | Title |\n| --- | :-- |\n| `REQ-1` | ログイン |\n| REQ-02 | Search, sort |\n'],
    [
      'a.md',
      '# Requirements\n\n## REQ-1: ログイン\n\n- some prose\n- [x] **REQ-02** Search, sort\n\n```\n- REQ-9: code\n```',
    ],
  ])('is read from %s: %j', async (name, contents) => {
    const project = new Project({ [name]: contents });
    expect(await readRequirements(project.path(name), project.root)).toEqual(LIST);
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
