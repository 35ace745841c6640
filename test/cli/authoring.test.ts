import { describe, expect, it } from 'vitest';
import { dothen } from '../support/cli.ts';
import { Project, scenario } from '../support/project.ts';
import { button, field, treeXml } from '../support/trees.ts';

const FILES = {
  'dump.xml': treeXml(
    field({ hint: 'メール', at: [0, 200, 1080, 400] }),
    button('Save', { at: [0, 1100, 1080, 1300] }),
  ),
  'dothen.yaml': 'glossary:\n  確定する: Save',
};

const inProject = (args: string[], input?: string, files: Record<string, string> = FILES) =>
  dothen(args, { cwd: new Project(files).root, input });

describe('dothen explain', () => {
  it('answers each JSON line with one line, a bad one too', async () => {
    const lines = [
      { do: '「Save」をタップ', screen: 'dump.xml' },
      { do: '確定するボタンをタップ', screen: 'dump.xml' },
      { then: '"save" is displayed', strict: true, screen: 'dump.xml' },
      { do: 'データを入力', screen: 'dump.xml' },
      { do: '3秒待つ' },
      { do: 'Tap "A"', screen: 'missing.xml' },
    ];
    const { stdout, code } = await inProject(
      ['explain', '--json'],
      `${lines.map((line) => JSON.stringify(line)).join('\r\n')}\n\nnot JSON`,
    );
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      {
        reading: { kind: 'tap', label: 'Save' },
        result: { action: 'tap', point: [540, 1200] },
        why: ['button "Save": taken. The label is the whole text.'],
      },
      {
        reading: { kind: 'tap', label: '確定する' },
        result: { action: 'tap', point: [540, 1200] },
        why: ['button "Save": taken. The label is the same word in the glossary.'],
      },
      {
        reading: { kind: 'visible', label: 'save' },
        result: { holds: false },
        why: ['No text on screen is exactly "save".'],
      },
      { reading: { kind: 'open' }, result: { needs: 'model' }, why: [expect.stringContaining('exact text')] },
      { reading: { kind: 'wait', seconds: 3 } },
      { error: expect.stringContaining('missing.xml') },
      { error: expect.stringContaining('JSON object') },
    ]);
    expect(code).toBe(2);
  });

  it('lists a screen as sentences to paste', async () => {
    const { stdout } = await inProject(['explain', '--screen', 'dump.xml', '--lang', 'ja']);
    expect(stdout).toContain('- do: "「Save」をタップ"');
  });

  it('tells a then from a do, and says what it would come to', async () => {
    const { stdout } = await inProject(['explain', 'メール欄が空であること', '--screen', 'dump.xml']);
    expect(stdout).toMatch(/^then: .*kind: value.*Holds on this screen/s);
  });
});

describe('dothen lint', () => {
  const files = {
    'scenarios/a.yaml': scenario(['データを入力', '? 「A」と表示されていること'], { req_id: 'REQ-2' }),
    'list.csv': 'id\nREQ-1',
  };

  it('names the sentences that need a model, which fail it only with --strict', async () => {
    const { code, stdout } = await inProject(['lint', '--json'], undefined, files);
    expect([code, JSON.parse(stdout).needsModel]).toMatchObject([
      0,
      [{ file: 'scenarios/a.yaml', line: 6, sentence: 'データを入力' }],
    ]);
    expect((await inProject(['lint', '--strict'], undefined, files)).code).toBe(1);
  });

  it('names a requirement that is not on the list', async () => {
    expect(await inProject(['lint', '--requirements', 'list.csv'], undefined, files)).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('REQ-2'),
    });
  });
});
