import Encoding from 'encoding-japanese';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { importTests } from '../../src/commands/import.ts';
import { locatedMessage } from '../../src/common/errors.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

async function importFeature(contents: string | Uint8Array) {
  const project = new Project({ 'a.feature': contents });
  const cwd = project.root;
  const request = { paths: ['a.feature'], cwd, columns: {}, given: { app: true, apk: false } };
  const result = await importTests(request, await resolveSettings({ app: 'com.example.app' }, { cwd, env: {} }));
  const texts = result.files.map(({ file }) => project.read(file));
  const cases = texts.map((written) => {
    const { steps, app: _, ...rest } = parse(written);
    const actions: Record<string, string>[] = steps.flatMap(({ actions }: { actions: object[] }) => actions);
    return { ...rest, steps: actions.map((action) => Object.entries(action)[0]?.join(': ')) };
  });
  const [errors, notes] = [result.errors, result.notes].map((all) => all.map((each) => locatedMessage(each).en));
  return { project, texts, cases, errors, notes };
}

const feature = (...lines: string[]): string => ['Feature: F', ...lines].join('\n');
const SEEN = 'Then I should see "Home"';

describe('a step', () => {
  it.each([
    ['Given I tap "Go"', 'do: I tap "Go"'],
    ['Given I am on the "Home" screen', 'do: Given I am on the "Home" screen'],
    ['Given a cart with two items', 'do: Given a cart with two items'],
    ['Given ホーム画面が表示されている', 'do: 前提 ホーム画面が表示されている'],
    ['Given I go to the help screen', 'do: I go to the help screen'],
    ['When I go to the help screen', 'do: I go to the help screen'],
    ['When I pay\nAnd I see "Paid"', 'then: I see "Paid"'],
    ['When I pay\nBut the card should be kept', 'then: the card should be kept'],
    ['When I pay\n* I leave', 'do: I leave'],
    ['Then I press "Go"', 'do: I press "Go"'],
    ['Then 「次へ」をタップする', 'do: 「次へ」をタップする'],
    ['Then the device is offline', 'then: the device is offline'],
    ['Then 前の画面に戻る', 'then: 前の画面に戻る'],
    ['Then I tap around and see no error', 'then: I tap around and see no error'],
    ['* I tap "Go"', 'do: I tap "Go"'],
    ['* "Go" is displayed', 'then: "Go" is displayed'],
    ['* a happy ending', 'todo: * a happy ending'],
    [
      'When I type "(unique) @string/a" into the Memo field',
      'do: I type "\\(unique\\) \\@string/a" into the Memo field',
    ],
    ['When I add:\n  | a | b |\n  | 1 | 2 |', 'todo: When I add:\n  | a | b |\n  | 1 | 2 |'],
    ['When I write:\n  """\n  例：\n\n  """', 'todo: When I write:\n  """\n  例：\n\n  """'],
    ['When\u3000I pay', 'do: I pay'],
    ['Wen I tap "Go"', 'todo: Wen I tap "Go"'],
    ['when I pay', 'todo: when I pay'],
    ['Tap "Go"', 'todo: Tap "Go"'],
  ])('%j becomes %j', async (written, step) => {
    const { cases } = await importFeature(feature('Scenario: S', written, SEEN));
    expect(cases[0].steps.at(-2)).toBe(step);
  });
});

describe('a feature', () => {
  const JAPANESE =
    '機能: 買い物\n　背景:\n　前提: アプリを起動している\n　シナリオ：表示\n　もし「次へ」をタップする\n　ならば、「完了」と表示される\n　かつ "戻る"が表示されていない\n';

  it.each([
    ['with its language named', `# language: ja\n${JAPANESE}`],
    ['without', JAPANESE],
    ['with a BOM and CRLF', `\uFEFF# language: ja\n${JAPANESE}`.replaceAll('\n', '\r\n')],
    ['in Shift_JIS', Uint8Array.from(Encoding.convert(JAPANESE, { from: 'UNICODE', to: 'SJIS', type: 'array' }))],
  ])('is read in Japanese %s', async (_, contents) => {
    const steps = [
      'do: アプリを起動している',
      'do: 「次へ」をタップする',
      'then: 「完了」と表示される',
      'then: "戻る"が表示されていない',
    ];
    expect((await importFeature(contents)).cases).toEqual([{ name: '表示', steps }]);
  });

  it('gives each scenario the backgrounds, tags, ids, descriptions and comments above it', async () => {
    const { cases, texts, notes } = await importFeature(`# first
      @shop @REQ-7
      Feature: Shop
        As a buyer
        Background:
          Given I tap "A"
        @P1 @id:buy
        Scenario: Outside
          ${SEEN}
        @wip
        Rule: Members
          Background: Signed in
            And I tap "B"
          @TC-002
          Scenario: Inside
            For members
            # why
            ${SEEN}
      # last`);
    const seen = 'then: I should see "Home"';
    expect(cases).toEqual([
      {
        name: 'Outside',
        req_id: ['buy', 'REQ-7'],
        tags: ['shop', 'REQ-7', 'P1', 'id:buy'],
        steps: ['do: I tap "A"', seen],
      },
      {
        name: 'Inside',
        req_id: ['TC-002', 'REQ-7'],
        tags: ['shop', 'REQ-7', 'wip', 'TC-002'],
        steps: ['do: I tap "A"', 'do: I tap "B"', seen],
      },
    ]);
    expect(texts[1]).toMatch(
      /# first\n# Feature: Shop\n# As a buyer\n# Rule: Members\n# Background: Signed in\n# last\n# For members\n.*# why\n +- then/s,
    );
    expect(notes).toEqual([expect.stringContaining("--tag '!wip'")]);
  });

  it.each([
    ['has no steps', ['Background:', SEEN, 'Scenario: S'], 'todo: Scenario: S'],
    ['has a misspelt heading', ['Senario: S', 'When I pay', SEEN], `todo: Senario: S\nWhen I pay\n${SEEN}`],
    ['has no examples', ['Scenario Outline: S', 'Then I should not see "<a>"'], 'todo: Then I should not see "<a>"'],
    ['has no rows', ['Scenario Outline: S', SEEN, 'Examples:', '| a |'], 'todo: Examples:'],
    [
      'lacks a column',
      ['Scenario Outline: S', 'Then I should not see "<b>"', 'Examples:', '|a|', '|1|'],
      'todo: Then I should not see "<b>"',
    ],
  ])('keeps a scenario that %s, where it cannot pass', async (_, lines, todo) => {
    expect((await importFeature(feature(...lines))).cases[0].steps).toContain(todo);
  });

  it.each([
    [feature('Scenario: S', SEEN, 'and more'), 'a.feature:4: "and more" cannot stand here.'],
    [feature('Scenario: S', SEEN, '| a | b |', '| 1 |'), 'a.feature:5: This row has another number of cells'],
    [feature('Scenario: S', SEEN, '"""'), 'a.feature:4: The file ends too early.'],
    [`# language: jp\n${JAPANESE}`, 'a.feature:1: Gherkin has no such language.'],
    ['\nScenario: S', 'a.feature:2: "Scenario: S" is not the start of a feature.'],
    [feature(), 'a.feature: This file has no scenario.'],
    [feature('#'.repeat(2 ** 20)), 'a.feature: This file is larger than the limit'],
    [feature('Scenario Outline: S', SEEN, 'Examples:', '| a |\n'.repeat(1002)), 'a.feature:2: This outline is past'],
  ])('is refused with its line (%#)', async (contents, error) => {
    const { errors, cases } = await importFeature(contents);
    expect([errors?.[0], cases]).toEqual([expect.stringContaining(error), []]);
  });
});

describe('an outline', () => {
  it('is one data table of all the examples that share tags, and each row runs', async () => {
    const { project, cases } = await importFeature(
      feature(
        'Scenario Outline: Greets <user name>',
        'Then I should see "<user name> (note)"',
        'Examples: Known\n| user name | note |\n| Ann | a |\n| "B" | b |',
        'Examples: Other\n| note | user name |\n| c | 007 |',
        '@slow\nExamples: Late\n| user name |\n| Dee |',
      ),
    );
    const steps = ['then: I should see "(user_name) \\(note\\)"'];
    const examples = [
      { user_name: 'Ann', note: 'a' },
      { user_name: '"B"', note: 'b' },
      { user_name: '007', note: 'c' },
    ];
    expect(cases).toEqual([
      { name: 'Greets (user_name): Known [(note)]', examples, steps },
      { name: 'Greets (user_name): Late', tags: ['slow'], examples: [{ user_name: 'Dee' }], steps },
    ]);
    const device = new ScriptedDevice({ draw: () => [text('Ann (note)'), text('"B" (note)')] });
    const { scenarios } = await runProject(project, device, {
      'no-baselines': true,
      'step-timeout': 0.1,
      strict: true,
      tag: '!slow',
    });
    expect(scenarios.map(({ status }: { status: string }) => status)).toEqual([
      'passed',
      'passed',
      'failed',
      'skipped',
    ]);
  });

  it('has a scenario of its own for a row that changes what a step means, or that a table cannot hold', async () => {
    const rows = ['| state |', '| disabled |', '| disabled |'];
    const { cases } = await importFeature(
      feature(
        'Scenario Outline: S\nThen the "Go" button is <state>\nExamples:',
        ...rows.slice(0, 2),
        'Scenario Outline: T\nThen I see "<state>"\nExamples:',
        ...rows,
        '| (unique) |',
      ),
    );
    expect(cases).toEqual([
      { name: 'S [state: disabled]', steps: ['then: the "Go" button is disabled'] },
      { name: 'T', examples: [{ state: 'disabled' }], steps: ['then: I see "(state)"'] },
      { name: 'T [state: disabled]', steps: ['then: I see "disabled"'] },
      { name: 'T [state: (unique)]', steps: ['then: I see "\\(unique\\)"'] },
    ]);
  });

  it('takes Japanese headings, in quotes or not', async () => {
    const { project, cases } = await importFeature(
      '機能: F\nシナリオアウトライン: S\nならば「<語>」と表示される\nかつ <品名>をタップする\n例:\n|語|品名|\n|ようこそ|牛乳|',
    );
    expect(cases[0].examples).toEqual([{ 語: 'ようこそ', 品名: '牛乳' }]);
    const device = new ScriptedDevice({ draw: () => [text('ようこそ'), text('牛乳')] });
    expect((await runProject(project, device, { 'no-baselines': true })).exitCode).toBe(0);
  });
});
