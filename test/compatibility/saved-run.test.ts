import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { accept } from '../../src/index.ts';
import { dothen } from '../support/cli.ts';
import { runProject } from '../support/scripted-run.ts';
import { shopApp } from './apps.ts';
import { copyOf, statusesOf } from './fixtures.ts';

describe('a run that version 1 saved', () => {
  test('is rebuilt into reports, with every field of results.json as it was', async () => {
    const project = copyOf('saved-run');
    const released = project.results('results');
    rmSync(project.path('results/results.json'));

    expect(await dothen(['report', 'results'], { cwd: project.root })).toMatchObject({ code: 1, stderr: '' });
    expect(project.results('results')).toMatchObject(released);
    for (const report of ['report.html', 'summary.md', 'junit.xml']) {
      expect(project.read(`results/${report}`), report).toContain('Changed price');
    }
  });

  test('is accepted, and its candidates then pass as baselines', async () => {
    const project = copyOf('saved-run');
    const result = await accept({ from: 'results', confirm: async () => true }, { cwd: project.root, env: {} });

    expect(result.accepted).toEqual(['changed', 'new', 'undecided'].map((name) => `scenarios/${name}.yaml`));
    expect(result.refused.map(({ scenario }) => scenario)).toEqual(
      ['crashed', 'failed', 'known-failure'].map((name) => `scenarios/${name}.yaml`),
    );
    const scenarios = [...result.accepted, 'scenarios/passed.yaml'];
    const run = await runProject(project, shopApp({ price: '¥1,500' }), { scenarios });
    expect(statusesOf(run)).toEqual({ changed: 'passed', new: 'passed', passed: 'passed', undecided: 'passed' });
  });
});
