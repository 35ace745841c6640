import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { BUILT_IN_MASKS, DATES_MASK } from '../../src/baseline/compare/masks/area.ts';
import { nameOfMask } from '../../src/baseline/compare/masks/words.ts';
import { report } from '../../src/commands/report.ts';
import { shippedPath } from '../../src/common/locations.ts';
import { maskList } from '../../src/common/wording/masks.ts';
import { screenLine } from '../../src/common/wording/screen-lines.ts';
import { factsOf } from '../../src/report/facts.ts';
import { renderMarkdown } from '../../src/report/markdown/render.ts';
import { buildResults } from '../../src/report/results.ts';
import { formatConclusion } from '../../src/report/terminal.ts';
import { changedCheckpoint, failedStep, runEvents, words } from '../support/events.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { button, checkbox, field, text } from '../support/trees.ts';

/** The text of the Japanese page, without its commands and paths. */
function japaneseText(page: string): string {
  return page
    .slice(page.indexOf('<main>'), page.indexOf('</main>'))
    .replace(/<span lang="en">[^<]*<\/span>|<code(?: class="place">|>dothen )[^<]*<\/code>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
}

it('has no English of ours on the page, though the run was made in English', async () => {
  const draw = () => [
    text('合計 480円'),
    button('支払う', { enabled: false }),
    checkbox('同意', { checked: true }),
    field({ hint: '名前' }),
  ];
  const steps = [
    '? 「支払う」が有効であること',
    '? 「同意」がオフであること',
    '? 「名前」欄が「花子」であること',
    '「支払い方法」をタップ',
  ];
  const project = new Project({ 'scenarios/a.yaml': scenario(steps, { name: '支払い' }) });
  await runProject(project, new ScriptedDevice({ draw }), { lang: 'en', 'step-timeout': 1 });
  const shown = japaneseText(project.read('dothen-results/report.html'));
  for (const part of ['ボタン "支払う" (無効)', 'システムバー', '「同意」']) expect(shown).toContain(part);
  // The scenario's own keys and section, the device's own name, and words that Japanese also spells so.
  const allowed = /^(do|then|main|scripted|ja|JP|Asia|Tokyo|API|UI|adb|JavaScript)$/;
  expect(shown.match(/[A-Za-z]{2,}/g)?.filter((word) => !allowed.test(word))).toEqual([]);
});

it("words a run of release 1.0.0 too, and leaves results.json's values as they were stored", async () => {
  const project = new Project();
  cpSync(shippedPath('test/compatibility/v1/saved-run/results'), project.path('out'), { recursive: true });
  await report(['out'], { cwd: project.root, language: 'ja' });
  const shown = japaneseText(project.read('out/report.html'));
  for (const part of [
    'システムバー、日付と時刻',
    '入力欄 (ヒント "Name")',
    '- do: "「Place order」をタップ"',
    'テキスト "ホーム"',
  ]) {
    expect(shown).toContain(part);
  }
  expect(project.read('out/results.json')).toMatch(/"system bars".*"button \\"Place order\\""/s);
});

it('has a name for every kind of mask', () => {
  const own = [{ pattern: '1+' }, { element: '時計' }, { region: [0, 0, 9, 9] as [number, number, number, number] }];
  expect(maskList([...Object.values(BUILT_IN_MASKS), DATES_MASK, ...own.map(nameOfMask)]).ja).not.toMatch(/[a-z]/i);
});

it.each([
  ['button "list (on)" id=image (disabled)', 'ボタン "list (on)" id=image (無効)'],
  ['field "\\"" (label "hint", error "a, on", password)', '入力欄 "\\"" (ラベル "hint"、エラー "a, on"、パスワード)'],
  ['text "Due <date>" [0,0][9,9]', 'テキスト "Due <日付>" [0,0][9,9]'],
  ['text me later', 'text me later'],
])("leaves the app's own words in %s", (line, ja) => {
  expect(screenLine(line).ja).toBe(ja);
});

it('leaves the values that an app shows in our words', () => {
  const shown = { expected: 'enabled', actual: 'disabled', nearest: ['image', 'video'] };
  const step = failedStep({ ...shown, message: words('It is "disabled".', '値は "disabled" です。') });
  expect(factsOf({ step }, 'ja').flatMap(({ values }) => values)).toEqual(Object.values(shown).flat());
});

it('words matrix entries and the lines of a difference in the terminal and in Markdown', () => {
  const checkpoints = [changedCheckpoint({ textDiff: '- text "合計"\n+ button "合計" (disabled)\n' })];
  const runs = ['emulator, API 34, dark', 'emulator, API 34, font 2'].map((leg) => ({
    events: runEvents([{ file: 'a', checkpoints }], { leg }),
  }));
  const results = buildResults(runs, { merge: true });
  const terminal = formatConclusion(results, { language: 'ja', color: false, out: 'out' });
  for (const shown of [terminal, renderMarkdown(results, { language: 'ja', maxBytes: 60_000 })]) {
    expect(shown).toContain('- テキスト "合計"');
    expect(shown).toContain('エミュレーター, API 34, ダークモード');
    expect(shown).not.toMatch(/emulator|dark|font|text "|button|disabled/);
  }
});
