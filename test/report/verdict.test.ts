import { describe, expect, it } from 'vitest';
import type { RunProblem, Status } from '../../src/events/schema.ts';
import { renderJson } from '../../src/report/json.ts';
import { buildResults, type Results } from '../../src/report/results.ts';
import {
  changedCheckpoint,
  failedStep,
  type RunSketch,
  runEvents,
  type ScenarioSketch,
  step,
  words,
} from '../support/events.ts';

function resultsOf(scenarios: ScenarioSketch[], run?: RunSketch): Results {
  return buildResults([{ events: runEvents(scenarios, run) }]);
}

describe('the exit code', () => {
  it.each<[Status, number]>([
    ['error', 3],
    ['failed', 1],
    ['undecided', 1],
    ['changed', 1],
    ['new', 1],
    ['flaky', 0],
    ['known-failure', 0],
    ['skipped', 0],
    ['passed', 0],
  ])('of %s is %i', (finding, exitCode) => {
    expect(resultsOf([{ file: 'a' }, { file: 'b', findings: [finding] }]).exitCode).toBe(exitCode);
  });

  it('takes each finding on its own', () => {
    const results = resultsOf([{ file: 'a', findings: ['undecided', 'changed'] }], { failOn: ['changed'] });
    expect(results).toMatchObject({ exitCode: 1, scenarios: [{ status: 'undecided', blockedBy: ['changed'] }] });
    expect(resultsOf([{ file: 'a', findings: ['undecided'] }], { failOn: ['changed'] }).exitCode).toBe(0);
    expect(resultsOf([{ file: 'a', findings: ['flaky'] }], { failOn: ['flaky'] }).exitCode).toBe(1);
  });

  it('cannot be made to allow a failure or an error', () => {
    expect(resultsOf([{ file: 'a', findings: ['failed'] }], { failOn: [] }).exitCode).toBe(1);
    expect(resultsOf([{ file: 'a', findings: ['error'] }], { failOn: [] }).exitCode).toBe(3);
  });

  it('is spared all but an error by quarantine', () => {
    const end = { quarantine: { reason: 'slow backend', until: '2099-01-01' } };
    expect(resultsOf([{ file: 'a', findings: ['failed', 'changed'], end }]).exitCode).toBe(0);
    expect(resultsOf([{ file: 'a', findings: ['error'], end }]).exitCode).toBe(3);
  });

  it.each<[RunProblem['severity'], number]>([
    ['error', 3],
    ['blocking', 1],
    ['warning', 0],
  ])('of a run with a problem of severity %s is %i', (severity, exitCode) => {
    const problem = { kind: 'rig', severity, message: words('AbortReason.') } as const;
    expect(resultsOf([{ file: 'a' }], { extra: [{ type: 'problem', problem }] }).exitCode).toBe(exitCode);
  });
});

describe('a run that is not whole', () => {
  const events = runEvents([{ file: 'a', steps: [step(), step({ line: 6 }), step({ line: 7 })] }, { file: 'b' }]);

  it('is an error wherever it was killed', () => {
    const exitCodes = events.map((_, kept) => buildResults([{ events: events.slice(0, kept) }]).exitCode);
    expect(new Set(exitCodes)).toEqual(new Set([3]));
    expect(buildResults([{ events }]).exitCode).toBe(0);
  });

  it('keeps the steps that finished', () => {
    const kept = events.findIndex(({ type }) => type === 'step-finished') + 1;
    const [a, b] = buildResults([{ events: events.slice(0, kept) }]).scenarios;
    expect(a?.steps.map(({ status }) => status)).toEqual(['passed', 'not-run', 'not-run']);
    expect([a?.status, a?.reached, b?.status, b?.reached]).toEqual(['error', true, 'error', false]);
  });

  it('is an error when a planned scenario has no result, though the run finished', () => {
    expect(resultsOf([{ file: 'a' }, { file: 'b', unreached: true }]).exitCode).toBe(3);
  });

  it('is an error when two logs were joined into one', () => {
    const joined = [...runEvents([{ file: 'a', steps: [failedStep()] }]), ...runEvents([{ file: 'a' }])];
    expect(buildResults([{ events: joined }]).exitCode).toBe(3);
  });

  it('blocks when nothing ran', () => {
    for (const results of [buildResults([]), resultsOf([]), resultsOf([{ file: 'a', findings: ['skipped'] }])]) {
      expect(results).toMatchObject({ exitCode: 1, problems: [{ kind: 'nothing-ran' }] });
    }
  });
});

describe('results.json', () => {
  it('has the promised fields, in one language', () => {
    const steps = [failedStep({ section: '入力' }), step({ kind: 'then', sentence: '表示', status: 'not-run' })];
    const results = resultsOf([
      { file: 'scenarios/login.yaml', name: 'ログイン', steps, checkpoints: [changedCheckpoint()] },
    ]);
    expect(JSON.parse([...renderJson(results, 'ja')].join(''))).toMatchObject({
      version: 1,
      problems: [],
      scenarios: [
        {
          file: 'scenarios/login.yaml',
          name: 'ログイン',
          status: 'failed',
          cause: 'step',
          findings: ['failed', 'changed'],
          checkpoints: [{ status: 'changed' }],
          steps: [
            {
              section: '入力',
              line: 9,
              do: '「保存」をタップ',
              status: 'failed',
              by: 'rule',
              message: '一致する要素が画面にありません。',
            },
            { then: '表示', status: 'not-run' },
          ],
        },
      ],
    });
  });

  it('keeps both attempts of a flaky scenario', () => {
    const results = resultsOf([{ file: 'a', earlier: [{ steps: [failedStep()], cause: 'crash' }] }]);
    const [scenario] = JSON.parse([...renderJson(results, 'en')].join('')).scenarios;
    expect(scenario).toMatchObject({ status: 'flaky', attempts: [{ cause: 'crash' }, { findings: ['passed'] }] });
    expect(scenario).not.toHaveProperty('cause');
  });

  it('says what the base build showed', () => {
    const outcomes = ['failed', 'passed', 'invalid'] as const;
    const extra = outcomes.map((outcome) => ({ type: 'base-result' as const, scenario: outcome, outcome }));
    const { scenarios } = resultsOf(
      outcomes.map((file) => ({ file })),
      { extra },
    );
    expect(scenarios.map(({ proof }) => proof?.outcome)).toEqual(['proves-change', 'proves-nothing', 'invalid']);
  });
});
