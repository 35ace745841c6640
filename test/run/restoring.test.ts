import { describe, expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { button } from '../support/trees.ts';

describe('the device after a scenario', () => {
  it.each(['an error', 'Ctrl-C'])('has its orientation and locale back after %s', async (ending) => {
    const interrupt = new AbortController();
    const device = new ScriptedDevice({
      draw: () => [button('OK')],
      onInput: (_input, _words, on) => {
        if (ending === 'Ctrl-C') interrupt.abort();
        else on.blind = true;
      },
    });
    const changes: string[] = [];
    const change = async (to: string | undefined, signal?: AbortSignal): Promise<void> => {
      signal?.throwIfAborted();
      changes.push(to ?? '');
    };
    device.rotate = change;
    device.localize = ({ locale }, signal?: AbortSignal) => change(locale, signal);
    const yaml = scenario(['Rotate to landscape', 'Tap "OK"'], { config: { locale: 'en-US' } });
    const project = new Project({ 'scenarios/a.yaml': yaml });
    const { exitCode } = await runProject(project, device, { 'no-baselines': true }, { signal: interrupt.signal });
    expect([exitCode, changes]).toEqual([3, ['en-US', 'landscape', 'portrait', 'ja-JP']]);
  });
});
