import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

async function runWith(hooks: object, actions: string[], more = {}, env = {}) {
  const project = new Project({ 'dothen.yaml': stringify(hooks), 'scenarios/a.yaml': scenario(actions, more) });
  const device = new ScriptedDevice({ draw: () => [text('order-7')] });
  return { project, device, ...(await runProject(project, device, { 'no-baselines': true }, { env })) };
}

const RECORD_STATUS = 'echo "$DOTHEN_STATUS $DOTHEN_VAR_ORDER" > after.txt';

describe('before_each and after_each', () => {
  it('hands variables to the scenario and to the after command', async () => {
    const hooks = { before_each: 'echo order=order-7 >> "$DOTHEN_OUTPUT"', after_each: RECORD_STATUS };
    const { project, exitCode } = await runWith(hooks, ['? 「(order)」と表示されていること'], {
      variables: { order: 'none' },
    });
    expect([exitCode, project.read('after.txt')]).toEqual([0, 'passed order-7\n']);
  });

  it('is an error when the before command fails, runs no step, and still runs the after command', async () => {
    const run = await runWith({ before_each: 'echo no database >&2; exit 4', after_each: RECORD_STATUS }, [
      'アプリを起動',
    ]);
    expect([run.exitCode, run.device.log, run.project.read('after.txt')]).toEqual([3, [], 'error \n']);
    expect(run.scenario.message).toContain('exit 4\nno database');
  });

  it('is an error when the after command fails, and keeps the failure before it', async () => {
    const run = await runWith({ after_each: 'false' }, ['「ない」をタップ']);
    expect(run.scenario.findings).toEqual(['error', 'failed']);
  });

  it('keeps a scenario name as text, and gives the commands no key or Action input', async () => {
    const hooks = { before_each: 'printf %s "$DOTHEN_SCENARIO_NAME|$ANTHROPIC_API_KEY|$INPUT_TOKEN|$DB" > seen.txt' };
    const env = { ANTHROPIC_API_KEY: 'key-123', INPUT_TOKEN: 'token', DB: 'db' };
    const { project } = await runWith(hooks, ['アプリを起動'], { name: '$(touch x); `y`' }, env);
    expect(project.read('seen.txt')).toBe('$(touch x); `y`|||db');
  });

  it('does not wait for a server that a command leaves running', async () => {
    const { project, exitCode } = await runWith({ before_each: 'sleep 600 & echo $! > pid' }, ['アプリを起動']);
    process.kill(Number(project.read('pid')));
    expect(exitCode).toBe(0);
  });
});
