import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { JudgedClaim, RecordedVerdict, ScenarioBaseline, StepOutcome } from '../../src/baseline/checkpoint.ts';
import { withNoise } from '../image/pictures.ts';
import { captureOf, FILE, Project, projectWith, RIGOUR, type Run, step } from './project.ts';

const [tap, total, name] = [step('do', 'tap'), step('then', 'total'), step('then', 'name')];
const withRigour = (change: Partial<StepOutcome['rigour']>): StepOutcome => ({
  ...name,
  rigour: { ...RIGOUR, ...change },
});

describe('steps', () => {
  test.each<[string, StepOutcome[], string[]]>([
    ['other line numbers', [tap, total, name].map((each) => ({ ...each, line: 40 })), []],
    ['an optional step that was skipped', [{ ...tap, status: 'skipped' }, total, name], []],
    [
      'steps that did not run',
      [
        { ...tap, status: 'failed' },
        { ...total, status: 'not-run' },
        { ...name, status: 'not-run' },
      ],
      [],
    ],
    ['a list that stops at a failure', [{ ...tap, status: 'failed' }], []],
    ['a deleted check', [tap, total], ['check-deleted']],
    ['an added check', [tap, total, name, step('then', 'more')], ['check-added']],
    ['another action', [step('do', 'swipe'), total, name], ['step-changed', 'step-changed']],
    ['a moved step', [total, name, tap], ['step-changed']],
    ['strict turned off', [tap, total, withRigour({ strict: false })], ['check-weakened']],
    ['verify: screenshot', [tap, total, withRigour({ verify: 'screenshot' })], ['check-weakened']],
    ['live turned on', [tap, total, withRigour({ live: true })], ['check-weakened']],
    ['the outcome layer dropped', [tap, total, withRigour({ layers: ['text', 'pixels'] })], ['check-weakened']],
    ['a check that is now skipped', [tap, total, { ...name, status: 'skipped' }], ['check-weakened']],
  ])('%s', async (_, steps, kinds) => {
    const project = await projectWith({ steps: [tap, total, name] });
    const { changes, outcome } = await project.run({ steps });
    expect([outcome, changes.map(({ kind }) => kind)]).toEqual([kinds.length > 0 ? 'changed' : 'same', kinds]);
  });

  test('a new mask is called out until it is accepted', async () => {
    const project = await projectWith();
    const run: Run = { checkpoint: { masks: [{ region: [0, 500, 1080, 2400] }] } };
    const [change] = (await project.run(run)).changes;
    expect(change).toMatchObject({
      kind: 'check-weakened',
      line: 3,
      message: { en: expect.stringContaining('region 0,500') },
    });
    await project.accept();
    expect((await project.run(run)).changes).toEqual([]);
  });

  test('without the outcome layer, steps may change', async () => {
    const loose = { ...total, rigour: { ...RIGOUR, layers: ['text'] as const } };
    const project = await projectWith({ steps: [loose] });
    expect((await project.run({ steps: [tap, loose] })).changes).toEqual([]);
  });

  test('a stored screen that goes uncompared is a change', async () => {
    const baseline = await (await (await projectWith()).open()).forScenario(FILE, 1);
    expect((await baseline.finish([total])).changes).toMatchObject([{ kind: 'check-weakened' }]);
  });
});

describe('decisions', () => {
  const verdict: RecordedVerdict = { by: 'model', model: 'test-model', reason: 'It is there.' };
  const question: JudgedClaim = {
    key: 'total',
    sentence: '最新である',
    capture: captureOf('12月25日'),
    before: captureOf('古い'),
  };
  const reopen = async (project: Project): Promise<ScenarioBaseline> => (await project.open()).forScenario(FILE, 1);

  test('acts are replayed, and a repair is a change', async () => {
    const acting = (...sentences: string[]): Run => ({
      steps: [tap, total],
      during: (baseline) => baseline.keepActs('tap', { model: 'test-model', sentences }),
    });
    const project = await projectWith(acting('「保存」をタップ'));
    expect((await reopen(project)).recordedActs('tap')).toEqual({
      model: 'test-model',
      sentences: ['「保存」をタップ'],
    });
    expect((await project.run(acting('「保存」をタップ'))).changes).toEqual([]);
    expect((await project.run(acting('「登録」をタップ'))).changes).toMatchObject([{ kind: 'decision-changed' }]);
  });

  test('the screen that a part of an action is tied to is kept, even while the action is skipped', async () => {
    const tied = { ...question, key: 'tap#1', before: undefined };
    const project = await projectWith({
      steps: [tap, total],
      during: (baseline) => {
        baseline.keepActs('tap', { model: 'test-model', sentences: [] });
        return baseline.keepVerdict(tied, verdict);
      },
    });
    await project.run({ steps: [{ ...tap, status: 'skipped' }, total] });
    expect((await project.accept()).unchanged).toEqual([FILE]);
    const baseline = await reopen(project);
    expect([baseline.recordedActs('tap')?.sentences, await baseline.recordedVerdict(tied)]).toEqual([[], verdict]);
  });

  test('a verdict is replayed only on the very screen that was judged, whichever layers gate', async () => {
    const run: Run = { checkpoint: { layers: [] }, during: (baseline) => baseline.keepVerdict(question, verdict) };
    const project = await projectWith(run);
    const baseline = await reopen(project);
    const replay = (change: Partial<JudgedClaim>): Promise<unknown> =>
      baseline.recordedVerdict({ ...question, ...change });
    const { screen, picture } = captureOf('12月25日', [40, 10, 140, 60]);
    expect(await replay({ capture: { screen, picture: withNoise(picture, 2) } })).toEqual(verdict);
    expect(await replay({ key: 'other' })).toBeUndefined();
    expect(await replay({ capture: captureOf('12月26日') })).toBe('stale');
    expect(await replay({ capture: captureOf('12月25日', [40, 100, 60, 120]) })).toBe('stale');
    expect(await replay({ sentence: '古いままである' })).toBe('stale');
    expect(await replay({ before: question.capture })).toBe('stale');
    expect(await replay({ before: undefined })).toBe('stale');
    await project.run(run);
    expect((await project.accept()).unchanged).toEqual([FILE]);
  });

  describe('an undecided check', () => {
    const undecided: Run = {
      steps: [{ ...total, status: 'undecided' }],
      findings: ['undecided', 'new'],
      during: (baseline) => baseline.leaveToPerson(question),
    };

    test("needs a person's yes, which is then replayed", async () => {
      const project = new Project();
      await project.run(undecided);
      expect((await project.accept()).refused[0]?.reason.en).toContain('--confirm');
      expect((await project.accept({ confirm: async () => false })).refused[0]?.reason.en).toContain('Not confirmed');
      expect(existsSync(project.baselines)).toBe(false);
      const confirmed = await project.accept({
        confirm: async ({ sentence, picture }) => sentence === question.sentence && existsSync(picture),
      });
      expect(confirmed.accepted).toEqual([FILE]);
      expect(await (await reopen(project)).recordedVerdict(question)).toMatchObject({ by: 'person' });
    });

    test('cannot be confirmed beside an undecided action', async () => {
      const project = new Project();
      await project.run({
        ...undecided,
        steps: [
          { ...total, status: 'undecided' },
          { ...tap, status: 'undecided' },
        ],
      });
      expect((await project.accept({ confirm: async () => true })).refused[0]?.reason.en).toContain('cannot confirm');
    });
  });
});
