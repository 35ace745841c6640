import { expect, it } from 'vitest';
import type { RunEvent, UntimedEvent } from '../../src/events/schema.ts';
import { OcrEngine } from '../../src/ocr/engine.ts';
import { buildResults } from '../../src/report/results.ts';
import { planRun } from '../../src/run/plan/plan.ts';
import { runSuite } from '../../src/run/suite/run-suite.ts';
import { Secrets } from '../../src/secrets/secrets.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { text } from '../support/trees.ts';

it('keeps the results, evidence and baselines of two scenarios from one file apart', async () => {
  const project = new Project({ 'scenarios/a.yaml': scenario(['? "Home" is displayed']) });
  const device = new ScriptedDevice({ draw: () => [text('Home')] });
  const host = { cwd: project.root, env: {}, clock: device.clock, signal: new AbortController().signal };
  const settings = await resolveSettings({ device: 'attached' }, host);
  const plan = await planRun(settings);
  expect(plan.suite).toMatchObject([{ id: 'scenarios/a.yaml', file: 'scenarios/a.yaml' }]);

  const suite = plan.suite.flatMap((one) => [1, 2].map((row) => ({ ...one, id: `${one.file}#${row}` })));
  const events: RunEvent[] = [];
  const emit = (event: UntimedEvent) => void events.push({ ...event, at: 0 });
  await runSuite(
    { ...plan, suite, toRun: suite },
    { settings, host, emit, secrets: new Secrets(), ocr: new OcrEngine(host) },
    async () => {
      const { profile } = device;
      return { kind: 'attached', serial: 'scripted', device, profile, isPhysical: false, release: async () => {} };
    },
  );

  const { scenarios } = buildResults([{ events }]);
  expect(scenarios).toMatchObject(suite.map(({ id, file }) => ({ id, file, status: 'new' })));
  expect(new Set(scenarios.map(({ lastPicture }) => lastPicture)).size).toBe(2);
  expect(project.files('dothen-results').filter((file) => file.endsWith('baseline.yaml'))).toHaveLength(2);
});
