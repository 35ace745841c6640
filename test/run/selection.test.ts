import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { shardOf } from '../../src/run/plan/shards.ts';
import type { Scenario } from '../../src/scenario/scenario.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

const STEPS = ['? 「ホーム」と表示されていること'];

async function statuses(files: Record<string, string>, options = {}) {
  const device = new ScriptedDevice({ draw: () => [text('ホーム')] });
  const run = await runProject(new Project(files), device, { 'no-baselines': true, ...options });
  return { ...run, device, all: run.scenarios.map(({ status }: { status: string }) => status) };
}

describe('which scenarios run', () => {
  const tagged = {
    'scenarios/a.yaml': scenario(STEPS, { tags: ['smoke'] }),
    'scenarios/b.yaml': scenario(STEPS, { tags: ['smoke', 'slow'] }),
    'scenarios/c.yaml': scenario(STEPS, { app: { ios: 'com.example.App' } }),
  };

  it.each([
    { tag: undefined, all: ['passed', 'passed', 'skipped'] },
    { tag: 'slow', all: ['skipped', 'passed', 'skipped'] },
    { tag: 'smoke,!slow', all: ['passed', 'skipped', 'skipped'] },
  ])('shows the others as skipped: %j', async ({ tag, all }) => {
    expect((await statuses(tagged, { tag })).all).toEqual(all);
  });

  it('is not green, and starts no device, when nothing is left to run', async () => {
    const { exitCode, device } = await statuses(tagged, { tag: 'misspelt' });
    expect([exitCode, device.log]).toEqual([1, []]);
  });

  it('is undecided, not skipped, when a secret has no value', async () => {
    const files = { 'scenarios/a.yaml': scenario(['「(pin)」と入力', ...STEPS], { variables: { pin: null } }) };
    const { scenario: result, exitCode } = await statuses(files);
    expect([result.status, result.message, exitCode]).toEqual([
      'undecided',
      expect.stringContaining('DOTHEN_VAR_PIN'),
      1,
    ]);
  });

  it('deals every scenario to exactly one shard, and no shard is heavier than another by more than a scenario', () => {
    const suites = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 60 });
    const property = fc.property(suites, fc.integer({ min: 1, max: 8 }), (sizes, total) => {
      const suite = sizes.map((size, at) => ({ file: `${at}`, steps: Array(size).fill({ wait: 0 }) }) as Scenario);
      const shards = Array.from({ length: total }, (_, at) => shardOf(suite, { index: at + 1, total }));
      expect(shards.flat().sort((a, b) => Number(a.file) - Number(b.file))).toEqual(suite);
      const loads = shards.map((shard) => shard.reduce((sum, { steps }) => sum + steps.length + 3, 0));
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(0, ...sizes) + 3);
    });
    fc.assert(property, { seed: 9, numRuns: 100 });
  });
});
