import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import type { Options } from '../../src/settings/options.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { button, text } from '../support/trees.ts';

const [OLD, NEW] = ['scenarios/pay.yaml', 'scenarios/shop/checkout.yaml'];
const STEPS = ['Tap "Basket"', 'Tap "Pay"', '? "Shop" is displayed', '? "Basket" is displayed'];

class Suite extends Project {
  price = '480 yen';

  run(options: Options = {}) {
    const draw = () => [text('Shop'), text(this.price), button('Basket'), button('Pay')];
    return runProject(this, new ScriptedDevice({ draw }), { layers: 'outcome,text', settle: 0, ...options });
  }

  move(from: string, to: string): void {
    mkdirSync(dirname(this.path(to)), { recursive: true });
    renameSync(this.path(from), this.path(to));
  }

  /** The scenarios that have a baseline, by the start of their folders' names. */
  get baselines(): string[] {
    const [profile = ''] = readdirSync(this.path('baselines'));
    return readdirSync(this.path('baselines', profile)).map((name) => name.replace(/-\w{10}$/, ''));
  }
}

async function accepted(files: Record<string, string> = { [OLD]: scenario(STEPS) }, options: Options = {}) {
  const suite = new Suite(files);
  await suite.run(options);
  await acceptRun(suite, { confirm: async () => true });
  return suite;
}

test('a renamed scenario replays its decisions, blocks, and takes over its baseline at accept', async () => {
  const options = { layers: 'outcome,text,pixels', 'fail-on': 'failed' };
  const suite = await accepted({ [OLD]: scenario([...STEPS, '? The page looks friendly']) }, options);
  suite.move(OLD, NEW);
  const { scenario: renamed, exitCode, problems } = await suite.run(options);
  expect(renamed).toMatchObject({ findings: ['new'], renamedFrom: OLD, checkpoints: [{ status: 'same' }] });
  expect([exitCode, renamed.steps.at(-1).by]).toEqual([1, 'person']);
  expect(problems).toMatchObject([{ kind: 'scenario-renamed', items: [`${OLD} → ${NEW}`] }]);
  const summary = suite.read('dothen-results/summary.md');
  expect(summary).toContain(`It was renamed from ${OLD}. It matches the old baseline.`);
  expect(summary.match(/^dothen accept.*/gm)).toEqual(['dothen accept --from dothen-results']);

  expect(await acceptRun(suite)).toMatchObject({ accepted: [NEW], moved: [{ from: OLD, to: NEW }] });
  expect(suite.baselines).toEqual(['shop-checkout']);
  expect(await suite.run(options)).toMatchObject({ exitCode: 0, scenario: { findings: ['passed'] } });
});

test('a rename hides no change, from the report or from --new-only', async () => {
  const suite = await accepted();
  rmSync(suite.path(OLD));
  suite.write({ [NEW]: scenario(STEPS.slice(0, -1)) });
  suite.price = '4800 yen';
  const { scenario: renamed } = await suite.run();
  expect(renamed).toMatchObject({ findings: ['changed', 'new'], outcomeChanges: [{ kind: 'check-deleted' }] });
  expect(renamed.checkpoints[0].textDiff).toContain('+text "4800 yen"');
  expect(await acceptRun(suite, { newOnly: true, prune: true })).toMatchObject({ skipped: [NEW], pruned: [] });
  expect(suite.baselines).toEqual(['pay']);
});

test('a copy is new while its original exists, even when the run leaves the original out', async () => {
  const suite = await accepted();
  suite.write({ [NEW]: suite.read(OLD) });
  const { scenario: copy, problems } = await suite.run({ scenarios: NEW });
  expect([copy.findings, copy.renamedFrom, problems]).toEqual([['new'], undefined, []]);
});

test('another scenario that only begins alike is no rename', async () => {
  const taps = ['Tap "Basket"', 'Tap "Pay"', 'Tap "Basket"', 'Tap "Pay"'];
  const suite = await accepted({ [OLD]: scenario([...taps, '? "Shop" is displayed']) });
  rmSync(suite.path(OLD));
  suite.write({ [NEW]: scenario([...taps, '? "Pay" is displayed']) });
  expect((await suite.run()).problems).toMatchObject([{ kind: 'scenario-deleted' }]);
});

test('of two equal candidates neither is chosen, even when the run has only one', async () => {
  const suite = await accepted();
  suite.write({ 'scenarios/twin.yaml': suite.read(OLD) });
  suite.move(OLD, NEW);
  const { scenario: one, notes } = await suite.run({ scenarios: NEW });
  expect(one.renamedFrom).toBeUndefined();
  expect(notes.join()).toContain(`may have been renamed from ${OLD}`);
  expect((await suite.run()).problems).toMatchObject([{ kind: 'scenario-deleted' }]);
});

test('shards agree on which of two moved twins is which, and prune nothing', async () => {
  const suite = await accepted({ 'scenarios/a.yaml': scenario(STEPS), 'scenarios/b.yaml': scenario(STEPS) });
  for (const name of ['a', 'b']) suite.move(`scenarios/${name}.yaml`, `scenarios/shop/${name}.yaml`);
  for (const [index, name] of ['a', 'b'].entries()) {
    const { problems } = await suite.run({ shard: `${index + 1}/2`, out: `shards/${name}` });
    expect(problems).toMatchObject([{ items: [`scenarios/${name}.yaml → scenarios/shop/${name}.yaml`] }]);
  }
  await acceptRun(suite, { from: 'shards/a', prune: true });
  expect(suite.baselines).toEqual(['b', 'shop-a']);
});

test('a file moved out of the folder that is run still blocks it', async () => {
  const suite = await accepted({
    [NEW]: scenario(STEPS),
    'scenarios/shop/other.yaml': scenario(['? "Pay" is displayed']),
  });
  suite.move(NEW, OLD);
  expect((await suite.run({ scenarios: 'scenarios/shop' })).problems).toMatchObject([{ kind: 'scenario-deleted' }]);
});

test.each([
  ['a scenario that exists', 'scenarios/twin.yaml'],
  ['a deleted scenario with other steps', 'scenarios/other.yaml'],
  ['a path outside the project', '../../elsewhere.yaml'],
])('accept removes nothing for a run that claims the baseline of %s', async (_name, renamedFrom) => {
  const suite = await accepted({
    'scenarios/twin.yaml': scenario(STEPS),
    'scenarios/other.yaml': scenario(['? "Pay" is displayed']),
  });
  rmSync(suite.path('scenarios/other.yaml'));
  suite.write({ [OLD]: scenario(STEPS) });
  await suite.run({ scenarios: OLD });
  const file = suite.files('dothen-results').find((path) => path.endsWith('candidate.json')) ?? '';
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), renamedFrom }));
  expect(await acceptRun(suite)).toMatchObject({ accepted: [OLD], moved: [], removed: [] });
  expect(suite.baselines).toEqual(['other', 'pay', 'twin']);
});
