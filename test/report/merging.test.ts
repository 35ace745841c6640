import { describe, expect, it } from 'vitest';
import type { UntimedEvent } from '../../src/events/schema.ts';
import { buildResults, type Results } from '../../src/report/results.ts';
import type { SavedRun } from '../../src/report/types.ts';
import { suiteDigest } from '../../src/run/plan/shards.ts';
import {
  changedCheckpoint,
  failedStep,
  type RunSketch,
  runEvents,
  type ScenarioSketch,
  step,
  words,
} from '../support/events.ts';

function run(scenarios: ScenarioSketch[], sketch?: RunSketch): SavedRun {
  return { events: runEvents(scenarios, sketch) };
}

function shard(index: number, scenarios: ScenarioSketch[], sketch?: RunSketch): SavedRun {
  return run(scenarios, { shard: { index, total: 2, suite: 'digest' }, ...sketch });
}

function merged(...runs: SavedRun[]): Results {
  return buildResults(runs, { merge: true });
}

const [first, second] = [shard(1, [{ file: 'a' }]), shard(2, [{ file: 'b' }])];

describe('shards', () => {
  it('join into one verdict, in their order', () => {
    expect(merged(second, first)).toMatchObject({ exitCode: 0, scenarios: [{ file: 'a' }, { file: 'b' }] });
    expect(merged(first, shard(2, [{ file: 'b', steps: [failedStep()] }])).exitCode).toBe(1);
  });

  it('stand alone as a partial result, but not as a merge', () => {
    expect(buildResults([first])).toMatchObject({ exitCode: 0, shard: { index: 1, total: 2 } });
    expect(merged(first)).toMatchObject({ exitCode: 3, problems: [{ kind: 'shard', items: ['2/2'] }] });
  });

  it.each<[string, SavedRun[], RegExp]>([
    ['doubled', [first, second, second], /more than once/],
    [
      'of another suite',
      [first, run([{ file: 'b' }], { shard: { index: 2, total: 2, suite: 'x' } })],
      /different suites/,
    ],
    [
      'of another count',
      [first, run([{ file: 'b' }], { shard: { index: 2, total: 3, suite: 'digest' } })],
      /different suites/,
    ],
    [
      'of other commits',
      [shard(1, [{ file: 'a' }], { commit: 'c1' }), shard(2, [{ file: 'b' }], { commit: 'c2' })],
      /commits/,
    ],
    ['missing from one leg', [first, second, shard(1, [{ file: 'a' }], { leg: 'API 30' })], /API 30.*no results/],
    ['run on other devices', [first, shard(2, [{ file: 'b' }], { device: { profileName: 'other' } })], /no results/],
    ['beside an empty log', [first, second, { events: [] }], /stopped/],
    ['of an absurd count', [run([{ file: 'a' }], { shard: { index: 1, total: 2 ** 50, suite: 'x' } })], /no results/],
  ])('are an error when %s', (_, runs, why) => {
    const { exitCode, problems } = merged(...runs);
    expect(exitCode).toBe(3);
    expect(problems[0]?.message.en).toMatch(why);
  });

  it('may be empty, unless the whole suite is', () => {
    const empty = shard(2, [], { device: false });
    expect(buildResults([empty]).exitCode).toBe(0);
    expect(merged(empty, first)).toMatchObject({ exitCode: 0, legs: [{ device: { kind: 'emulator' } }] });
    expect(merged(shard(1, [], { device: false }), empty).exitCode).toBe(1);
    expect(buildResults([run([], { shard: { index: 2, total: 2, suite: suiteDigest([]) } })]).exitCode).toBe(1);
  });
});

describe('matrix legs', () => {
  it('each keep their own result of a scenario', () => {
    const results = merged(run([{ file: 'a' }]), run([{ file: 'a', steps: [failedStep()] }], { leg: 'API 30' }));
    expect(results).toMatchObject({ exitCode: 1, problems: [], counts: { passed: 1, failed: 1 } });
  });

  it('are told apart by profile when the same settings reached different devices', () => {
    const { exitCode, legs } = merged(run([{ file: 'a' }]), run([{ file: 'a' }], { device: { profileName: 'other' } }));
    expect([exitCode, new Set(legs.map(({ name }) => name)).size]).toEqual([0, 2]);
  });

  it('never let a second run of a scenario hide the first', () => {
    const results = merged(run([{ file: 'a' }]), run([{ file: 'a', steps: [failedStep()] }]));
    expect(results).toMatchObject({ exitCode: 3, scenarios: [{ status: 'failed' }], problems: [{ items: ['a'] }] });
  });

  it('may be split by tag', () => {
    const skipped = (file: string): ScenarioSketch => ({ file, findings: ['skipped'] });
    const results = merged(run([{ file: 'a' }, skipped('b')]), run([skipped('a'), { file: 'b' }]));
    expect(results).toMatchObject({ exitCode: 0, counts: { passed: 2, skipped: 0 } });
  });

  it('fold what they all say, and add up what they cost', () => {
    const usage = { model: 'claude', calls: 2, inputTokens: 100, outputTokens: 10, dollars: 0.5 };
    const extra = (item: string): UntimedEvent[] => [
      { type: 'note', level: 'warning', message: words('Mind.') },
      { type: 'note', level: 'progress', message: words('Booting.') },
      {
        type: 'problem',
        problem: { kind: 'uncovered-source', severity: 'warning', message: words('No test.'), items: ['x', item] },
      },
      { type: 'model-usage', usage: { ...usage, calls: 1 } },
      { type: 'model-usage', usage },
    ];
    const steps = [step({ by: 'recorded', adbRequests: 2 }), step({ adbRequests: 5 })];
    const legs = ['y', 'z'].map((leg) => run([{ file: 'a', steps }], { leg, extra: extra(leg) }));
    expect(merged(...legs)).toMatchObject({
      notes: [{ message: { en: 'Mind.' } }],
      problems: [{ items: ['x', 'y', 'z'] }],
      model: { calls: 4, inputTokens: 200, dollars: 1, replays: 2 },
      adb: { perStep: 3.5 },
    });
  });
});

describe('requirements', () => {
  const requirements = ['R1', 'R2', 'R3'].map((id) => ({ id, title: `Title of ${id}` }));
  const covering = (id: string): ScenarioSketch => ({ file: id, requirements: [{ id }] });

  it('of a section follow that section alone', () => {
    const sections = ['open', 'look', 'save', 'close'];
    const scenario = {
      file: 'a',
      requirements: [{ id: 'all' }, ...sections.map((section) => ({ id: section, section }))],
      steps: [
        step({ section: 'open' }),
        step({ section: 'look' }),
        failedStep({ section: 'save' }),
        step({ section: 'close', status: 'not-run' }),
      ],
      checkpoints: [changedCheckpoint({ section: 'look' })],
    };
    const statuses = merged(run([scenario])).requirements.map(({ status }) => status);
    expect(statuses).toEqual(['failed', 'passed', 'changed', 'failed', 'not-run']);
  });

  it('block below the minimum coverage, where a skipped scenario covers nothing', () => {
    const scenarios: ScenarioSketch[] = [
      covering('R1'),
      { ...covering('R2'), findings: ['skipped'] },
      covering('unlisted'),
    ];
    expect(merged(run(scenarios, { requirements, minCoverage: 34 }))).toMatchObject({
      exitCode: 1,
      coverage: { covered: 1, total: 3, percent: 33.3 },
      problems: [{ kind: 'coverage', items: ['R2', 'R3'] }],
    });
    expect(merged(run(scenarios, { requirements, minCoverage: 33.3 })).exitCode).toBe(0);
  });

  it('are judged on the merged whole, never on a shard or a filtered run', () => {
    const gate = { requirements, minCoverage: 100 };
    const one = shard(1, [covering('R1')], gate);
    for (const part of [one, run([covering('R1')], { ...gate, filtered: true })]) {
      expect(buildResults([part])).toMatchObject({ exitCode: 0, coverage: undefined, requirements: [{ id: 'R1' }] });
    }
    expect(merged(one, shard(2, [covering('R2')], gate)).exitCode).toBe(1);
    expect(merged(one, shard(2, [covering('R2'), covering('R3')], gate)).exitCode).toBe(0);
  });
});
