import { describe, expect, it } from 'vitest';
import { items, longList } from '../support/long-list.ts';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject, runSteps } from '../support/scripted-run.ts';
import { button, list, progress, text } from '../support/trees.ts';

const taps = ({ inputs }: ScriptedDevice) => inputs.filter((input) => input.startsWith('tap'));

describe('a do scrolls to its target', () => {
  it.each([
    ['below', 0, 'Item 55'],
    ['above', 6000, 'Item 2'],
  ])('%s the screen', async (_, start, label) => {
    const { device, scenario } = await runSteps(longList(60, { start }), [`Tap "${label}"`]);
    expect([scenario.status, taps(device)]).toEqual(['passed', [`tap ${label}`]]);
  });

  it('and back if it is nowhere', async () => {
    const script = longList(60, { start: 1234, slop: 24 });
    const { scenario } = await runSteps(script, ['Tap "Item 99"']);
    expect([scenario.status, script.offset]).toEqual(['failed', 1234]);
  });

  it('but not while the screen is loading, nor sideways, nor for a position', async () => {
    const loading: Script = { draw: () => [progress({ at: [500, 100, 580, 180] }), list(button('A'), button('B'))] };
    const carousel: Script = { draw: () => [list({ horizontal: true }, button('A'), button('B'))] };
    for (const [script, step] of [
      [loading, 'Tap "C"'],
      [carousel, 'Tap "C"'],
      [longList(60), 'Tap the second "Item 50"'],
    ] as const) {
      const { device, scenario } = await runSteps(script, [step]);
      expect([scenario.status, device.inputs]).toEqual(['failed', []]);
    }
  });

  it('past a guess, when a sure match is further along', async () => {
    const { device, scenario } = await runSteps(longList(['Export as PDF', ...items(30), 'Export']), ['Tap "Export"']);
    expect([taps(device), scenario.steps[0].guessed]).toEqual([['tap Export'], undefined]);
  });

  it.each([0, 20])('and to the only guess when there is none (row %i)', async (at) => {
    const { device } = await runSteps(longList(items(50).toSpliced(at, 0, 'Export as PDF')), ['Tap "Export"']);
    expect(taps(device)).toEqual(['tap Export as PDF']);
  });

  it('past a guess, when a sure match is above', async () => {
    const script = longList(['Export', ...items(30), 'Export as PDF'], { start: 9999 });
    expect(taps((await runSteps(script, ['Tap "Export"'])).device)).toEqual(['tap Export']);
  });

  it('but not while the last touch has yet to change anything', async () => {
    const rows = longList([...items(30), 'Delete']);
    let isOpen = false;
    const script: Script = {
      draw: (device) => (isOpen ? [text('Detail'), button('Delete')] : rows.draw(device)),
      onInput(input, words, device) {
        if (words === 'Item 1') device.later(6000, () => (isOpen = true));
        rows.onInput?.(input, words, device);
      },
    };
    const { device } = await runSteps(script, ['Tap "Item 1"', 'Tap "Delete"']);
    expect(device.inputs).toEqual(['tap Item 1', 'tap Delete']);
  });

  it.each(['Export as CSV', 'Export as PDF'])('and refuses a second guess, %j', async (second) => {
    const { device, scenario } = await runSteps(longList(['Export as PDF', ...items(30), second]), ['Tap "Export"']);
    expect([scenario.status, taps(device)]).toEqual(['failed', []]);
  });
});

describe('a guess that is touched', () => {
  const app = (label: string) =>
    new ScriptedDevice({
      draw: (device) => (device.inputs.length > 0 ? [text('Done')] : [button(label), button('Help')]),
    });
  const accepted = async (label: string) => {
    const project = new Project({ 'scenarios/a.yaml': scenario(['Tap "Export"', { then: '"Done" is displayed' }]) });
    const first = await runProject(project, app(label));
    const summary = project.read('dothen-results/summary.md');
    await acceptRun(project);
    return { project, first, summary };
  };

  it('passes, is shown for review, and is quiet once accepted', async () => {
    const { project, first, summary } = await accepted('Export as PDF');
    expect(first.scenario.steps[0]).toMatchObject({ status: 'passed', guessed: ['button "Export as PDF"'] });
    expect(summary).toContain('Export as PDF');
    const again = await runProject(project, app('Export as PDF'));
    expect([again.scenario.status, again.notes.filter((note) => note.includes('guess'))]).toEqual(['passed', []]);
  });

  it.each([
    ['Export as PDF', 'Export to the cloud'],
    ['Export', 'Export as PDF'],
    ['Export as PDF', 'Export'],
  ])('is a change when %j has become %j', async (before, after) => {
    const { project } = await accepted(before);
    const run = await runProject(project, app(after));
    expect([run.scenario.status, run.exitCode]).toEqual(['changed', 1]);
    expect(project.read('dothen-results/summary.md')).toContain('A guess landed elsewhere');
  });

  it('gives way to a sure match on a screen that is yet to come', async () => {
    let isNext = false;
    const script: Script = {
      draw: () => (isNext ? [button('Export')] : [button('Export as PDF'), button('Next')]),
      onInput: (_input, _words, device) => device.later(1400, () => (isNext = true)),
    };
    expect(taps((await runSteps(script, ['Tap "Next"', 'Tap "Export"'])).device)).toEqual(['tap Next', 'tap Export']);
  });

  it.each([
    [undefined, 'passed'],
    ['Skip', 'changed'],
  ])('under a condition that was accepted with %s is %s, with a warning', async (first, status) => {
    const steps = ['If "Tip" is displayed, tap "Skip"', { then: '"Shop" is displayed' }];
    const project = new Project({ 'scenarios/a.yaml': scenario(steps) });
    const run = (label?: string) => {
      const tip = label ? [text('Tip'), button(label)] : [];
      return runProject(
        project,
        new ScriptedDevice({ draw: ({ inputs }) => [text('Shop'), ...(inputs[0] ? [] : tip)] }),
      );
    };
    await run(first);
    await acceptRun(project);
    expect((await run()).scenario.status).toBe('passed');
    const { scenario: result, notes } = await run('Skip for now');
    expect([result.status, notes.some((note) => note.includes('guess'))]).toEqual([status, true]);
  });

  it('is no change when only a date in it is new', async () => {
    const { project } = await accepted('Export from 2026/12/01');
    expect((await runProject(project, app('Export from 2026/12/02'))).scenario.status).toBe('passed');
  });
});

describe('what a step reports', () => {
  it('a guess at a check gives the sentence to paste, and the candidates', async () => {
    const { scenario } = await runSteps({ draw: () => [text('Nothing was sent')] }, [{ then: '"Sent" is displayed' }]);
    expect(scenario.steps[0]).toMatchObject({
      status: 'undecided',
      message: expect.stringContaining('write: "Nothing was sent" is displayed'),
      candidates: [expect.stringContaining('text "Nothing was sent": not taken')],
    });
  });

  it('a refused touch says why the near one was left', async () => {
    const { scenario } = await runSteps({ draw: () => [button('Hide profile')] }, ['Tap "Profile"']);
    expect(scenario.steps[0].candidates).toEqual([expect.stringMatching(/"Hide profile": not taken.*only a part/)]);
  });

  it('a touch on a plain text that changes nothing is told of', async () => {
    const script: Script = { draw: () => [text('Shop'), text('Terms'), button('Help')] };
    const { scenario, notes } = await runSteps(script, ['Tap "Terms"', 'Tap "Help"']);
    expect(scenario.steps.map(({ message }) => message)).toEqual([expect.stringContaining('not a control'), undefined]);
    expect(notes.filter((note) => note.includes('not a control'))).toHaveLength(1);
  });
});
