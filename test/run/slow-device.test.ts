import { describe, expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject, runSteps } from '../support/scripted-run.ts';
import { button, text } from '../support/trees.ts';

class BusyDevice extends ScriptedDevice {
  readonly #treeMs: number;
  readonly #pictureMs: number;

  constructor(script: Script, { treeMs = 0, pictureMs = 0 }) {
    super(script);
    this.#treeMs = treeMs;
    this.#pictureMs = pictureMs;
  }

  override async readTree() {
    const xml = await super.readTree();
    this.clock.time += this.#treeMs;
    return xml;
  }

  override screenshot() {
    this.clock.time += this.#pictureMs;
    return super.screenshot();
  }
}

describe('a slow device', () => {
  it('touches where the target is now, if it moved while its picture was taken', async () => {
    let banner = false;
    const script: Script = {
      draw: () => [...(banner ? [button('Upgrade')] : []), button('Save')],
      onColdStart: (on) => on.later(600, () => (banner = true)),
    };
    const { device } = await runSteps(new BusyDevice(script, { pictureMs: 900 }), ['Tap "Save"']);
    expect(device.inputs).toEqual(['tap Save']);
  });

  it('does not take a screen for still because its looks were slow', async () => {
    const frames = ['Ready'];
    const script: Script = {
      draw: () => [text((frames.length > 1 ? frames.shift() : frames[0]) ?? ''), button('Send')],
      onInput: () => frames.splice(0, 1, 'Checking', 'Sending', 'Waiting', 'Failed'),
    };
    const { statuses } = await runSteps(new BusyDevice(script, { treeMs: 3000 }), [
      'Tap "Send"',
      '? "Failed" is not displayed',
    ]);
    expect(statuses).toEqual(['passed', 'failed']);
  });

  it('waits for the screen of a checkpoint to load, up to the step timeout', async () => {
    const loadsIn = (ms: number): ScriptedDevice => {
      let loaded = false;
      return new ScriptedDevice({
        draw: () => [text('Orders'), text(loaded ? 'Oat milk' : 'Loading')],
        onColdStart: (on) => on.later(ms, () => (loaded = true)),
      });
    };
    const project = new Project({ 'scenarios/a.yaml': scenario(['? "Orders" is displayed']) });
    await runProject(project, loadsIn(0));
    await acceptRun(project);
    expect((await runProject(project, loadsIn(6000))).scenario.status).toBe('passed');
    expect((await runProject(project, loadsIn(60_000))).scenario.status).toBe('changed');
  });
});
