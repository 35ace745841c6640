import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { digitPatterns } from '../../src/baseline/repeat/digit-pattern.ts';
import { report } from '../../src/commands/report.ts';
import { formatConclusion } from '../../src/report/terminal.ts';
import type { Options } from '../../src/settings/options.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { button, column, DISPLAY, image, type TreeNode, text, toast } from '../support/trees.ts';

const FILE = 'scenarios/test.yaml';
const ALL_LAYERS = { repeat: 2, settle: 0, layers: 'outcome,text,pixels' };
const CHECK = ['? "Shop" is displayed'];

/** `draw` is told how many times the app has been started. */
class Shop extends ScriptedDevice {
  starts = 0;
  price = 'Total 480 yen';
  /** An area whose pixels are new at each start, though the tree is not. */
  noise?: [left: number, top: number, right: number, bottom: number];

  constructor(draw: (starts: number) => TreeNode[] = () => [], more: Partial<Script> = {}) {
    super({
      hasInk: true,
      draw: () => [text('Shop'), text(this.price), ...draw(this.starts)],
      onColdStart: () => {
        this.starts += 1;
      },
      ...more,
    });
  }

  override async screenshot() {
    const picture = await super.screenshot();
    const [left, top, right, bottom] = this.noise ?? [0, 0, 0, 0];
    for (let y = top; y < bottom; y += 1) {
      picture.data.fill((this.starts * 23) % 200, (y * DISPLAY.width + left) * 4, (y * DISPLAY.width + right) * 4);
    }
    return picture;
  }
}

async function repeated(shop: Shop, options: Options = {}, actions = CHECK, more = {}) {
  const project = new Project({ [FILE]: scenario(actions, more) });
  return {
    project,
    ...(await runProject(project, shop, { repeat: 3, settle: 0, layers: 'outcome,text', ...options })),
  };
}

const WORDS = ['Tea', 'Coffee', 'Cocoa', 'Milk', 'Juice', 'Water', 'Soda'];
const word = (n: number): string => WORDS[n % WORDS.length] ?? '';

describe('the suggested mask', () => {
  test.each<[string, (n: number) => TreeNode[], Shop['noise'], object[]]>([
    [
      'a pattern for digits, and nothing for a time that matches already',
      (n) => [text(`Order #${n * 499} (2 items)`, { id: 'order' }), text(`${n} minutes ago`), text('Order #7 shipped')],
      undefined,
      [{ pattern: String.raw`^Order #\d+ \(` }],
    ],
    [
      'an element for words, and for a number that a pattern cannot tell from another',
      (n) => [text(word(n), { id: 'tip' }), text(`${n}`, { id: 'visits' }), text('250')],
      undefined,
      [{ element: 'tip' }, { element: 'visits' }],
    ],
    [
      'the container of lines that come and go',
      (n) => [column({ id: 'offers', height: 300 }, ...(n % 2 ? [text('Sale')] : [button('Buy'), text('Now')]))],
      undefined,
      [{ element: 'offers' }],
    ],
    ['a region for words with no id', (n) => [text(word(n))], undefined, [{ region: [0, 372, 1080, 522] }]],
    ['an element for a picture', () => [image({ id: 'banner' })], [10, 380, 90, 400], [{ element: 'banner' }]],
    ['a region for pixels of no element', () => [], [100, 1000, 200, 1100], [{ region: [92, 992, 208, 1108] }]],
  ])('is %s', { timeout: 120_000 }, async (_name, draw, noise, masks) => {
    const shop = Object.assign(new Shop(draw), { noise });
    const { project, scenario: noisy, exitCode } = await repeated(shop, { ...ALL_LAYERS, 'no-baselines': true });
    expect([exitCode, noisy.findings]).toEqual([1, ['flaky']]);
    expect(noisy.repeat.variations).toMatchObject([{ kind: 'checkpoint', line: 6, masks }]);

    const [, pasted = ''] = /```yaml\n(masks:.*?)```/s.exec(project.read('dothen-results/summary.md')) ?? [];
    expect(parse(pasted)).toEqual({ masks });
    project.write({ [FILE]: `${project.read(FILE)}config:\n${pasted.replace(/^(?=.)/gm, '  ')}` });
    expect((await runProject(project, shop, ALL_LAYERS)).scenario.findings).toEqual(['new']);
    await acceptRun(project);
    shop.price = 'Total 481 yen';
    const { checkpoints } = (await runProject(project, shop, { settle: 0, layers: 'text' })).scenario;
    expect(checkpoints[0].textDiff.match(/^[+-]/gm)).toHaveLength(2);
  });

  test('is none when most of the screen varies', async () => {
    const shop = Object.assign(new Shop(), { noise: [0, 400, 1080, 2200] });
    const { scenario: noisy } = await repeated(shop, ALL_LAYERS);
    expect(noisy.repeat.variations).toMatchObject([{ masks: [], message: expect.stringContaining('No small mask') }]);
  });

  test.each([
    [['残り 3 個', '残り 12 個'], [String.raw`^残り \d+ 個$`]],
    [['閲覧１２回', '閲覧９回'], [String.raw`^閲覧\p{Nd}+回$`]],
    [['$999', '$1,002'], [String.raw`^\$\d+(?:[.,]\d+)*$`]],
    [
      ['Your ticket is 5 today, thanks', 'Your ticket is 6 today, thanks'],
      [String.raw`is \d+ today`, String.raw`^Your ticket is \d+ today, thanks$`],
    ],
    [['1 item', '2 items'], []],
  ])('for %j is %j', (texts, patterns) => {
    expect(digitPatterns(texts)).toEqual(patterns);
  });
});

describe('the verdict', () => {
  test('of a steady scenario is its usual status', async () => {
    const shop = new Shop();
    const first = await repeated(shop, { 'no-baselines': true });
    const { project } = first;
    expect([first.exitCode, first.scenario.status, first.scenario.checkpoints]).toEqual([0, 'passed', []]);
    expect([shop.starts, first.scenario.repeat]).toEqual([3, { times: 3, reference: 1, variations: [] }]);
    expect(project.files('dothen-results').filter((file) => file.endsWith('.yaml'))).toEqual([]);

    const findings = async () => (await runProject(project, shop, { ...ALL_LAYERS, layers: 'text' })).scenario.findings;
    expect(await findings()).toEqual(['new']);
    expect((await acceptRun(project)).accepted).toEqual([FILE]);
    expect(await findings()).toEqual(['passed']);
    shop.price = 'Total 500 yen';
    expect(await findings()).toEqual(['changed']);
    expect(project.read('dothen-results/summary.md')).toMatch(/\+text "Total 500 yen".*0 of 1 scenario varied/s);
  });

  test('blocks on one varying repetition whatever --fail-on says, and accept refuses it', async () => {
    const shop = new Shop((n) => [text(n === 3 ? 'Stock 0' : 'Stock 5')]);
    const { project } = await repeated(shop, { ...ALL_LAYERS, repeat: 1 });
    await acceptRun(project);
    const { exitCode, scenario: noisy } = await runProject(project, shop, {
      ...ALL_LAYERS,
      repeat: 3,
      'fail-on': 'failed',
    });
    expect([exitCode, noisy.blockedBy, noisy.repeat.variations[0].repetitions]).toEqual([1, ['flaky'], [2]]);
    expect((await acceptRun(project)).refused[0]?.reason.en).toContain('did not agree');

    const { results } = await report(['dothen-results'], { cwd: project.root, out: 'merged', language: 'ja' });
    const shown = formatConclusion(results, { language: 'ja', color: false, out: 'merged' });
    expect(results.exitCode).toBe(1);
    expect(shown).not.toContain('dothen accept');
    for (const page of [shown, ...['summary.md', 'junit.xml', 'report.html'].map((n) => project.read(`merged/${n}`))]) {
      expect(page).toMatch(/2 回目の画面が 1 回目と異なります.*pattern: .*\^Stock \\d\+\$/s);
    }
    const { diff } = project.results('merged').scenarios[0].repeat.variations[0].checkpoint;
    expect(project.read(`merged/${diff}`)).toContain('PNG');
  });

  test.each([1, 2, 3])('is a failure when repetition %i fails, with no retry', async (bad) => {
    const shop = new Shop((n) => [text(n === bad ? 'Offline' : 'Ready')]);
    const { exitCode, scenario: result, statuses } = await repeated(shop, { retries: 2 }, ['? "Ready" is displayed']);
    expect([exitCode, shop.starts, statuses]).toEqual([1, 3, ['failed']]);
    expect(result.findings).toEqual(['failed', 'new', 'flaky']);
    expect(result.repeat.variations).toMatchObject([{ kind: 'step', repetitions: [bad] }]);
    expect(result.repeat.variations[0].message).toContain(`but failed in repetition ${bad}.`);
  });

  test('of a known failure blocks only if it sometimes passes', async () => {
    const run = async (draw: (n: number) => TreeNode[]) =>
      (await repeated(new Shop(draw), {}, ['? "Ready" is displayed'], { known_failure: { reason: 'Slow' } })).exitCode;
    expect([await run(() => []), await run((n) => (n === 2 ? [text('Ready')] : []))]).toEqual([0, 1]);
  });

  test.each([1, 2])('names a toast that shows only in repetition %i', async (only) => {
    const shop: Shop = new Shop(() => [button('Pay')], {
      over: () => (shop.starts === only && shop.inputs.length === only ? [toast('Sync failed')] : []),
    });
    const { scenario: result } = await repeated(shop, { 'no-baselines': true }, ['Tap "Pay"', ...CHECK]);
    expect(result.status).toBe('flaky');
    expect(result.repeat.variations[0]).toMatchObject({
      kind: 'outcome',
      message: expect.stringContaining('Sync failed'),
    });
  });

  test('is steady once the pattern for the digits of a toast is pasted', async () => {
    const shop: Shop = new Shop(() => [button('Pay')], {
      over: () => (shop.inputs.length === shop.starts ? [toast(`Paid in ${shop.starts} ms`)] : []),
    });
    const run = (config = {}) =>
      repeated(shop, { repeat: 2, 'no-baselines': true }, ['Tap "Pay"', ...CHECK], { config });
    const { masks } = (await run()).scenario.repeat.variations.at(-1);
    expect([masks.length, (await run({ masks })).exitCode]).toEqual([1, 0]);
  });

  test('covers the screen after a last action', async () => {
    const shop = new Shop((n) => [button('Pay'), text(`Receipt ${n}`)]);
    const { scenario: result } = await repeated(shop, { 'no-baselines': true }, ['Tap "Pay"']);
    expect(result.repeat.variations).toMatchObject([{ masks: [{ pattern: String.raw`^Receipt \d+$` }] }]);
  });
});

test.each(['0', '-1', '2.5', '101', 'often'])('--repeat %s is refused', async (repeat) => {
  await expect(resolveSettings({ repeat }, { cwd: new Project().root, env: {} })).rejects.toThrow(/repeat.*number/s);
});
