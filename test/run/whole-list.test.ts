import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { items, longList } from '../support/long-list.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject, runSteps } from '../support/scripted-run.ts';

const pages = (last: number, ms: number, spinner: boolean) => ({
  nextPage: { rows: (shown: number) => (shown < last ? items(20, shown + 1) : []), ms, spinner },
});
const statusOf = async (script: ReturnType<typeof longList>, then: string) =>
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
