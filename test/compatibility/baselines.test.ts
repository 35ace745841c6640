import { extname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { shopApp } from './apps.ts';
import { copyOf, digestsOf, statusesOf } from './fixtures.ts';

describe('baselines that version 1 accepted', () => {
  test('pass with no key, by their recorded decisions, and are left as they are', async () => {
    const project = copyOf('shop');
    const before = digestsOf(project, 'baselines');
    const device = shopApp();
    const run = await runProject(project, device);

    expect(statusesOf(run)).toEqual({
      chart: 'passed',
      login: 'passed',
      map: 'passed',
      order: 'passed',
      stock: 'passed',
    });
    expect(run.exitCode).toBe(0);
    expect(project.results().model.calls).toBe(0);
    const steps: Record<string, string>[] = run.scenarios.flatMap((scenario: { steps: object[] }) => scenario.steps);
    expect(steps.filter(({ by }) => by !== 'rule').map((step) => [step.do ?? step.then, step.by])).toEqual([
      ['The chart looks healthy', 'recorded'],
      ['Tap the Tokyo pin', 'recorded'],
      ['Buy it in any name', 'recorded'],
      ['在庫数が赤色で表示されていること', 'person'],
    ]);
    expect(device.inputs).toEqual(expect.arrayContaining(['text Name=Jane', 'tap Place order']));
    expect(digestsOf(project, 'baselines')).toEqual(before);
  });

  test('become version 2 at the next accept, with their screens and decisions kept', async () => {
    const project = copyOf('shop');
    await runProject(project, shopApp());
    const { written, refused, removed } = await acceptRun(project);
    expect([refused, removed, new Set(written.map((file) => extname(file)))]).toEqual([
      [],
      [],
      new Set(['.yaml', '.txt']),
    ]);
    for (const file of written) expect(project.read(file)).toMatch(/^(?:version:|# dothen screen text) 2$/m);

    const run = await runProject(project, shopApp());
    expect(Object.values(statusesOf(run))).toEqual(Array(5).fill('passed'));
    expect(await acceptRun(project)).toMatchObject({ accepted: [], written: [] });
  });

  test('still mask a date', async () => {
    const run = await runProject(copyOf('shop'), shopApp({ date: '2027年1月2日' }), {
      scenarios: ['scenarios/login.yaml'],
    });
    expect(statusesOf(run)).toEqual({ login: 'passed' });
  });

  test('show a changed screen, which can be accepted over them', async () => {
    const project = copyOf('shop');
    const runAtNewPrice = () =>
      runProject(project, shopApp({ price: '¥1,500' }), { scenarios: ['scenarios/order.yaml'] });
    const run = await runAtNewPrice();

    expect(statusesOf(run)).toEqual({ order: 'changed' });
    expect(run.exitCode).toBe(1);
    expect(run.scenario.checkpoints[0]).toMatchObject({
      layers: ['text', 'pixels'],
      textDiff: expect.stringMatching(/^-.*¥1,200.*\n\+.*¥1,500/m),
    });

    expect((await acceptRun(project)).refused).toEqual([]);
    expect(statusesOf(await runAtNewPrice())).toEqual({ order: 'passed' });
  });

  test('replay a verdict only on the screen that was judged', async () => {
    const scenarios = ['scenarios/chart.yaml', 'scenarios/stock.yaml'];
    const run = await runProject(copyOf('shop'), shopApp({ chart: 'No sales', stock: '残り 0 点' }), { scenarios });
    expect(statusesOf(run)).toEqual({ chart: 'undecided', stock: 'undecided' });
  });
});
