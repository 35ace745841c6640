import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startAnthropicServer, verdicts } from '../support/anthropic-server.ts';
import { card, items, listOfRows, longList, plainRow, type Row } from '../support/long-list.ts';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject, runSteps } from '../support/scripted-run.ts';
import { button, image, list, text, toast, view } from '../support/trees.ts';

const pages = (last: number, ms: number, spinner: boolean) => ({
  nextPage: { rows: (shown: number) => (shown < last ? items(20, shown + 1) : []), ms, spinner },
});
const statusOf = async (script: Script, then: string) =>
  (await runSteps(script, [{ then }], { config: { timeout: 600 } })).scenario.status;

describe('a claim about a whole list', () => {
  it.each([
    ['The list does not contain "Item 38"', 'failed'],
    ['「Item 38」が存在しないこと', 'failed'],
    ['The list does not contain "Item 41"', 'passed'],
    ['"Item 38" is not displayed', 'passed'],
    ['"Item 38" is in the list', 'passed'],
    ['「Item 41」が一覧に存在すること', 'failed'],
    ['The list has 40 items', 'passed'],
    ['The list has 13 items', 'failed'],
    ['The list has at most 39 items', 'failed'],
    ['リストに30件以上表示されていること', 'passed'],
    ['The last item is "Item 40"', 'passed'],
    ['The last item is "Item 13"', 'failed'],
    ['The last item is "Item 12"', 'failed'],
    ['The list contains only "Item 1"', 'failed'],
    ['The list contains only "Item"', 'passed'],
  ])('%s: %s', async (then, status) => expect(await statusOf(longList(40), then)).toBe(status));

  it('covers the rows above, and puts the list back to the pixel', async () => {
    const script = longList(60, { start: 3333, slop: 24 });
    const steps = [{ then: 'The list has 60 items' }, { then: 'The list does not contain "Item 2"' }];
    const { statuses } = await runSteps(script, steps);
    expect([statuses, script.offset]).toEqual([['passed', 'failed'], 3333]);
  });

  it.each([true, false])('waits for further pages (spinner: %s)', async (spinner) => {
    const paged = () => longList(20, pages(60, 3500, spinner));
    expect(await statusOf(paged(), 'The list does not contain "Item 59"')).toBe('failed');
    expect(await statusOf(paged(), 'The list has 60 items')).toBe('passed');
  });

  it.each([
    ['has no end', longList(20, pages(Number.POSITIVE_INFINITY, 100, true)), 'The list does not contain "Tea"'],
    ['never finishes loading', longList(20, pages(40, 1e9, true)), 'The list does not contain "Tea"'],
    ['has rows that cannot be told apart', longList(Array(40).fill('Untitled')), 'The list has at most 40 items'],
    ['has the label in a longer text', longList([...items(30), 'Green Tea set']), '"Tea" is not in the list'],
  ])('is undecided if the list %s', async (_, script, then) => expect(await statusOf(script, then)).toBe('undecided'));

  it('needs no scrolling when every row shows', async () => {
    const { device, scenario } = await runSteps(longList(3), [{ then: 'The list has 3 items' }]);
    expect([scenario.status, device.inputs]).toEqual(['passed', []]);
  });

  it('is waited for, and serves as a condition', async () => {
    const script = longList(40);
    const device = new ScriptedDevice({
      ...script,
      onColdStart: (self) => self.later(12_000, () => script.rows.pop()),
    });
    const { statuses } = await runSteps(device, ['Wait until "Item 40" is not in the list']);
    expect([statuses, script.rows.length]).toEqual([['passed'], 39]);
  });

  it('has the checkpoint of the screen as it was before', async () => {
    const project = new Project({ 'scenarios/a.yaml': scenario([{ then: 'The list has 40 items' }]) });
    await runProject(project, new ScriptedDevice(longList(40)));
    await acceptRun(project);
    const [text] = project.files('baselines').filter((file) => file.endsWith('.txt'));
    expect(readFileSync(text, 'utf8')).toContain('"Item 1"');
    expect((await runProject(project, new ScriptedDevice(longList(40)))).scenario.status).toBe('passed');
  });
});

const NO_TEA = 'The list does not contain "Tea"';
const cards = (count: number, height = 220) => items(count).map((title) => card(height, title, 'In stock'));
const lines = (count: number) => items(count).map((words) => plainRow(200, words));
const PAGE = { className: 'android.widget.ScrollView' };
const strip = (scrollable: boolean): Row => ({
  height: 200,
  draw: (at) => list({ at, scrollable, horizontal: true }, button('Red'), button('Blue'), button('Green')),
});

/** Calls `after` with each input that the list has taken. */
function watched(script: ReturnType<typeof longList>, after: (script: ReturnType<typeof longList>) => void): Script {
  return {
    draw: (device) => script.draw(device),
    onInput(...input) {
      script.onInput?.(...input);
      after(script);
    },
  };
}

describe('a list that may not have been read whole', () => {
  it.each([NO_TEA, 'The list has 13 items', 'The last item is "Item 13"'])('ignores drags: %s', async (then) =>
    expect(await statusOf({ ...longList(40), onInput() {} }, then)).toBe('undecided'),
  );

  const stall = (script: { offset: number }) => {
    script.offset = Math.min(script.offset, 1085);
  };
  const replace = (script: ReturnType<typeof longList>) => {
    if (script.offset < 1500) return;
    script.rows.splice(0, 40, 'Network error');
    script.offset = 0;
  };
  const picture: Row = { height: 5000, draw: (at) => image({ at }) };
  it.each<[string, Script]>([
    ['ignores drags, with a row flush with its edge', { ...listOfRows(cards(20, 201)), onInput() {} }],
    ['stalls', watched(longList(60), stall)],
    ['has a stretch with no text', listOfRows([plainRow(300, 'Intro'), picture, plainRow(300, 'Tea')])],
    ['flings past rows', listOfRows(cards(40), { gain: 2.5 })],
    ['is replaced', watched(longList(40), replace)],
    ['ends in "Load more"', longList([...items(20), 'Load more'])],
    ['is short and ends in もっと見る', longList([...items(3), 'もっと見る'])],
    ['ends in a retry', longList([...items(20), 'Could not load. Retry'])],
    ['holds a carousel', listOfRows([plainRow(200, 'Colours'), strip(true), ...lines(20)])],
  ])('proves no absence if it %s', async (_, script) => expect(await statusOf(script, NO_TEA)).toBe('undecided'));

  it('still proves a lower bound', async () => {
    const more = () => longList([...items(20), 'Load more']);
    expect(await statusOf(more(), 'The list has at least 18 items')).toBe('passed');
    expect(await statusOf(more(), 'The list has at most 30 items')).toBe('undecided');
  });

  const blank = (height: number): Row => ({ height, draw: (at) => view({ at }) });
  it.each<[string, Script]>([
    ['a shorter footer', listOfRows([...lines(20), plainRow(60, 'That is all')])],
    ['a divider', listOfRows([...cards(20), blank(3)])],
    ['padding', listOfRows([...cards(20), blank(300)])],
    ['the category その他', longList([...items(20), 'その他'])],
    ['rows that are all alike', longList(Array(40).fill('Untitled'))],
    ['room to spare, though it is marked scrollable', listOfRows(cards(3))],
  ])('is not one that ends in %s', async (_, script) => expect(await statusOf(script, NO_TEA)).toBe('passed'));
});

describe('which list a claim is about', () => {
  it('is the page, if the sentence names none', async () => {
    const page = listOfRows([plainRow(200, 'Colours'), strip(false), ...lines(30)], PAGE);
    expect(await statusOf(page, '「Item 28」が存在しないこと')).toBe('failed');
  });

  it.each([
    ['The first item is "Item 11"', 'failed'],
    ['The first item is "Item 1"', 'passed'],
  ])('is all of one that has been scrolled: %s', async (then, status) => {
    const script = longList(40, { start: 1550 });
    expect([await statusOf(script, then), script.offset]).toEqual([status, 1550]);
  });

  it.each([
    ['「Sold out」が1件存在すること', 'failed'],
    ['「Sold out」が2件存在すること', 'passed'],
    ['「Items」が1件存在すること', 'passed'],
    ['「Sold out」が1件表示されていること', 'passed'],
  ])('for a count of a label: %s', async (then, status) => {
    const rows = items(30).map((title, index) => card(220, title, index % 24 === 1 ? 'Sold out' : 'In stock'));
    expect(await statusOf(listOfRows(rows), then)).toBe(status);
  });

  it('is none for a condition that names none', async () => {
    const feed = longList(20, pages(Number.POSITIVE_INFINITY, 100, true));
    const { statuses, device } = await runSteps(feed, ['「スキップ」が存在する場合は「スキップ」をタップ']);
    expect([statuses, device.inputs]).toEqual([['skipped'], []]);
    const named = await runSteps(longList(40), ['If "Item 38" is in the list, tap "Item 38"']);
    expect(named.device.inputs.at(-1)).toBe('tap Item 38');
  });
});

describe('only the rules pass a claim about a whole list', () => {
  it('so a person cannot confirm it', async () => {
    const project = new Project({ 'scenarios/a.yaml': scenario([{ then: 'The list has at most 40 items' }]) });
    const run = (rows: number) => runProject(project, new ScriptedDevice(longList(Array(rows).fill('Untitled'))));
    await run(40);
    await acceptRun(project, { confirm: async () => true });
    expect((await run(90)).scenario.steps[0]).toMatchObject({
      status: 'undecided',
      message: expect.stringContaining('is not displayed'),
    });
  });

  const unsaved = (): Script => ({ ...longList(40), over: () => [toast('Nothing was saved')] });
  const half = (top: number) => list({ at: [0, top, 1080, top + 1000] }, button(`A${top}`), button(`B${top}`));
  it.each<[string, Script, string]>([
    ['"Saved" is displayed and the list does not contain "Item 38"', unsaved(), 'failed'],
    ['"Logo" is displayed and the list does not contain "Item 38"', longList(40), 'failed'],
    ['"Saved" is displayed and the list does not contain "Tea"', unsaved(), 'passed'],
    [NO_TEA, { draw: () => [text('Shop'), half(300), half(1350)] }, 'undecided'],
    ['The Favorites list does not contain "Tea"', listOfRows(lines(30), PAGE), 'undecided'],
  ])('so a model that passes everything leaves %s', async (then, script, status) => {
    const server = await startAnthropicServer((asked) => verdicts(asked, 'pass'));
    const project = new Project({ 'scenarios/a.yaml': scenario([{ then }]) });
    const run = await runProject(project, new ScriptedDevice(script), { 'no-baselines': true }, { env: server.env });
    expect(run.scenario.status).toBe(status);
  });
});

describe('reading a list', () => {
  it.each(['The list does not contain "Item 21"', 'The list has 39 items'])('is retried: %s', async (then) => {
    const script = longList(40);
    const onColdStart = (device: ScriptedDevice) => device.later(8000, () => script.rows.splice(20, 1));
    expect(await statusOf({ ...script, onColdStart }, then)).toBe('passed');
  });

  it('takes no ticking text for movement', async () => {
    const left = (index: number) => () => `Ends in ${index * 1000 + (Math.floor(device.clock.now() / 1000) % 1000)} s`;
    const device: ScriptedDevice = new ScriptedDevice(
      listOfRows(items(30).map((title, index) => card(220, title, left(index)))),
    );
    expect((await runSteps(device, [{ then: NO_TEA }])).scenario.status).toBe('passed');
  });

  const week = (height: number) => Array.from({ length: 28 }, (_, day) => card(height, 'MTWtFSs'.charAt(day % 7)));
  it.each([
    ['repeating', week(250)],
    ['tall', items(10).map((title) => card(1500, title, ...Array(14).fill(''), 'Like'))],
  ])('puts %s rows back at the top', async (_, rows) => {
    for (const step of [{ then: NO_TEA }, 'Tap "Tea"']) {
      const script = listOfRows(rows);
      await runSteps(script, [step], { config: { timeout: 600 } });
      expect(script.offset).toBe(0);
    }
  });

  it.each([0, 30])('finds that row %i is the odd one', async (at) =>
    expect(await statusOf(longList(items(30).toSpliced(at, 0, 'Tea')), 'The list contains only "Item"')).toBe('failed'),
  );
});
