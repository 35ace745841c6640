import { expect, test } from 'vitest';
import { report } from '../../src/commands/report.ts';
import { runSteps } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

test("`dothen report` rebuilds a run's results.json with every field that the run wrote", async () => {
  const steps = ['? 「ホーム」と表示されていること', '? 「設定」と表示されていること'];
  const { project, scenario } = await runSteps({ draw: () => [text('ホーム')] }, steps, { req_id: 'REQ-1' });
  expect(scenario.requirements).toEqual([{ id: 'REQ-1', line: expect.any(Number) }]);
  const live = project.results();
  await report(['dothen-results'], { cwd: project.root });
  expect(project.results()).toEqual(live);
});
