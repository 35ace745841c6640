import { expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject, runSteps } from '../support/scripted-run.ts';
import { button, field, text } from '../support/trees.ts';

const screen: Script = { draw: () => [text('Hello'), field({ hint: 'Name', focused: true }), button('OK')] };
const EMPTY = { status: 'undecided', message: expect.stringContaining('(who) is empty') };

it.each([
  '? "(who)" is displayed',
  '? "Hello (who)" is displayed',
  '? "(who)" is not displayed',
  '? 「(who)」が含まれていること',
  '? The "Name" field is "(who)"',
  '? The greeting for (who) looks friendly',
  'Wait until "(who)" disappears',
  'Wait until "Hello(who)" is displayed',
  'Tap the "(who)" button',
])('%s is undecided, and no person can pass it', async (sentence) => {
  const project = new Project({ 'scenarios/a.yaml': scenario([sentence], { variables: { who: '' } }) });
  const run = await runProject(project, new ScriptedDevice(screen));
  expect(run.scenario.steps).toMatchObject([EMPTY]);
  expect((await acceptRun(project, { confirm: async () => true })).accepted).toEqual([]);
});

const CHECK = '? "Hello (who)" is displayed';
const flow = (action: string, more = ''): string => `${more}actions:\n  - ${action}\n`;

it.each([
  { source: '--var', variables: { who: 'Ann' }, options: { var: ['who=\u3000\u200b'] } },
  { source: 'a secret', variables: { who: null }, env: { DOTHEN_VAR_WHO: '\u2060' } },
  { source: 'a hook', variables: { who: 'Ann' }, settings: 'before_each: echo who= > "$DOTHEN_OUTPUT"' },
  { source: "a flow's default", action: { include: 'flows/check.yaml' } },
  { source: 'with', action: { include: 'flows/check.yaml', with: { who: ' ' } } },
  { source: 'an outer flow', action: { include: 'flows/outer.yaml', with: { who: '' } } },
])('an empty value from $source passes no check', async ({ variables, options, env, action, settings = '' }) => {
  const project = new Project({
    'dothen.yaml': settings,
    'scenarios/a.yaml': scenario([action ?? CHECK], { variables }),
    'scenarios/flows/check.yaml': flow(`then: '${CHECK.slice(2)}'`, 'variables: { who: "" }\n'),
    'scenarios/flows/outer.yaml': flow('{ include: inner.yaml, with: { words: "Hello (who)" } }'),
    'scenarios/flows/inner.yaml': flow(`then: '"(words)" is displayed'`),
  });
  const run = await runProject(project, new ScriptedDevice(screen), { 'no-baselines': true, ...options }, { env });
  expect([run.exitCode, run.scenario.steps]).toMatchObject([1, [EMPTY]]);
});

it('an empty variable can be typed', async () => {
  const steps = [
    'Type "(who)" into "Name"',
    'Tap "OK(who)"',
    '? The "Name" field is empty',
    '? 「Name」欄が空であること',
  ];
  const run = await runSteps(screen, steps, { variables: { who: '' } });
  expect(run.scenario.steps).toMatchObject(steps.map(() => ({ status: 'passed' })));
});
