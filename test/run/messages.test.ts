import { describe, expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject, runSteps } from '../support/scripted-run.ts';
import { button, column, icon, type Props, row, type TreeNode, text, toast } from '../support/trees.ts';

const BAR: Props = { at: [20, 2100, 1060, 2250] };
const LIVE = { 'live-region': '1' };
const KINDS = {
  material: (words: string, ...more: TreeNode[]) =>
    row(BAR, { extra: { ...LIVE, dismissable: 'true' } }, text(words, { id: 'snackbar_text' }), ...more),
  'named only': (words: string, ...more: TreeNode[]) => row(BAR, text(words, { id: 'snackbar_text' }), ...more),
  'live region': (words: string, ...more: TreeNode[]) => row(BAR, { extra: LIVE }, text(words), ...more),
};

interface Editor {
  /** What each button says. */
  says: Record<string, string>;
  kind?: keyof typeof KINDS | 'toast';
  ms?: number;
  undo?: boolean;
}

function editor({ says, kind = 'material', ms = 2750, undo }: Editor) {
  let page = 1;
  let message = { words: '', until: 0 };
  const showing = (device: ScriptedDevice) => device.clock.now() < message.until;
  return new ScriptedDevice({
    draw(device) {
      const bar = kind !== 'toast' && showing(device);
      const lift = bar ? 170 : 0;
      return [
        column(text(`Page ${page}`), button('Next'), button('Store name'), button('Store address')),
        icon('Add', { at: [880, 2080 - lift, 1040, 2240 - lift], text: '+' }),
        ...(bar ? [KINDS[kind](message.words, ...(undo ? [button('Undo')] : []))] : []),
      ];
    },
    over: (device) => (kind === 'toast' && showing(device) ? [toast(message.words)] : []),
    onInput(_input, words, device) {
      if (words === 'Next') page += 1;
      if (words === 'Undo') [page, message.until] = [0, 0];
      if (says[words]) message = { words: says[words], until: device.clock.now() + ms };
    },
  });
}

async function accepted(steps: string[], device: ScriptedDevice, more = {}) {
  const project = new Project({ 'scenarios/a.yaml': scenario(steps, more) });
  await runProject(project, device);
  await acceptRun(project);
  return project;
}

const SAVED = { 'Store name': 'Saved' };
const ONWARDS = ['Tap "Store name"', '? "Page 1" is displayed', 'Tap "Next"', '? "Page 2" is displayed'];

describe.each(['toast', 'material', 'named only', 'live region'] as const)('a message shown as %s', (kind) => {
  it('is changed when it is new or reworded, and not when it is missed', async () => {
    const project = await accepted(ONWARDS, editor({ kind, says: SAVED }));
    const run = async (says: Editor['says']) => (await runProject(project, editor({ kind, says }))).scenario;
    expect((await run(SAVED)).status).toBe('passed');
    expect((await run({})).status).toBe('passed');
    expect((await run({ 'Store name': 'Not saved' })).outcomeChanges).toMatchObject([
      { kind: 'message-added', line: 6, message: expect.stringContaining('Not saved') },
    ]);
    expect((await run({ ...SAVED, Next: 'Sync failed' })).status).toBe('changed');
  });

  it('is no change when it lasts longer or shorter', async () => {
    const project = await accepted(ONWARDS, editor({ kind, says: SAVED, ms: 1500 }));
    for (const ms of [300, 900, 3500])
      expect((await runProject(project, editor({ kind, says: SAVED, ms }))).scenario.status, `${ms}`).toBe('passed');
  });

  it('does not stand in for the message of a later step', async () => {
    const steps = ['Tap "Store name"', '? "Saved" is displayed', 'Tap "Store address"', '? "Saved" is displayed'];
    const both = await runSteps(editor({ kind, says: { ...SAVED, 'Store address': 'Saved' } }), steps);
    expect(both.scenario.status).toBe('passed');
    expect((await runSteps(editor({ kind, says: SAVED }), steps)).statuses.at(-1)).toBe('failed');
  });

  it('satisfies a check until the next do, though it has gone', async () => {
    const steps = ['Tap "Store name"', { wait: 5 }, '? "Saved" is displayed'];
    expect((await runSteps(editor({ kind, says: SAVED }), steps)).scenario.status).toBe('passed');
  });

  it('is masked like any text', async () => {
    const masks = [{ pattern: '#\\d+' }];
    const order = (number: number) => editor({ kind, says: { 'Store name': `Order #${number} saved` } });
    const project = await accepted(ONWARDS, order(17), { config: { masks } });
    expect((await runProject(project, order(204))).scenario.status).toBe('passed');
  });
});

describe.each(['toast', 'material', 'named only'] as const)('a check that forbids the words of a %s', (kind) => {
  const statusOf = async (says: Editor['says'], ...steps: string[]) =>
    (await runSteps(editor({ kind, says }), ['Tap "Store name"', ...steps])).scenario.status;

  it('fails, and does not wait it out', async () => {
    expect(await statusOf({ 'Store name': 'Error' }, '? "Error" is not displayed')).toBe('failed');
  });

  it.each([
    ['Page 1', '"Page 1" is displayed once', 'passed'],
    ['Error', '"Error" is displayed 0 times', 'failed'],
  ])('is no count that allows them: when it says %s, %s has %s', async (words, sentence, status) => {
    expect(await statusOf({ 'Store name': words }, `? ${sentence}`)).toBe(status);
  });

  it('waits once a step has expected it', async () => {
    expect(await statusOf(SAVED, '? "Saved" is displayed', '? "Saved" is not displayed')).toBe('passed');
  });

  it("waits if it is an earlier action's", async () => {
    expect(await statusOf(SAVED, 'Tap "Next"', '? "Saved" is not displayed')).toBe('passed');
  });
});

describe('a snackbar', () => {
  it('that tells of work going on is waited out by a check that forbids it', async () => {
    const steps = ['Tap "Store name"', '? "Saving…" is not displayed'];
    expect((await runSteps(editor({ says: { 'Store name': 'Saving…' } }), steps)).scenario.status).toBe('passed');
  });

  it.each<[string, TreeNode]>([
    ['a button', button('Show', { id: 'show_snackbar' })],
    ['the bar that it is anchored to', row(BAR, { id: 'snackbar_anchor' }, text('Total 10'))],
  ])('is not %s with that word in its id: losing that is a change', async (_name, node) => {
    const page = (...nodes: TreeNode[]) => new ScriptedDevice({ draw: () => [text('Cart'), ...nodes] });
    const project = await accepted(['? "Cart" is displayed'], page(node));
    expect((await runProject(project, page())).scenario.status).toBe('changed');
  });

  it('whose words never rest is not waited for without end', async () => {
    let isSent = false;
    const device = new ScriptedDevice({
      draw({ clock }) {
        const waited = Math.floor((clock.now() - startedAt) / 1000);
        if (waited > 120) device.crash('never left alone');
        return [button('Send'), ...(isSent ? [KINDS['live region'](`Waiting for ${waited} s`)] : [])];
      },
      onInput: () => (isSent = true),
    });
    const startedAt = device.clock.now();
    const project = new Project({ 'scenarios/a.yaml': scenario(['Tap "Send"']) });
    expect((await runProject(project, device)).scenario.status).toBe('new');
  });

  it('can be tapped after later checkpoints, none of which holds it', async () => {
    const steps = [...ONWARDS, 'Tap "Undo"', '? "Page 0" is displayed'];
    const project = await accepted(steps, editor({ says: SAVED, undo: true, ms: 8000 }));
    const texts = project.files('baselines').filter((file) => file.endsWith('.txt'));
    expect(texts.map((file) => project.read(file.slice(project.root.length))).join()).not.toMatch(/Saved|Undo/);
    expect((await runProject(project, editor({ says: SAVED, undo: true, ms: 8000 }))).scenario.status).toBe('passed');
  });

  it('is ignored, with the button that it lifts, when it outlasts the wait in only some runs', async () => {
    const project = await accepted(ONWARDS, editor({ says: SAVED }));
    expect((await runProject(project, editor({ says: SAVED, ms: 60_000 }))).scenario.status).toBe('passed');
  });

  it('that never goes still counts as displayed', async () => {
    const steps = ['Tap "Store name"', 'Tap "Next"', '? "Saved" is displayed'];
    expect((await runSteps(editor({ says: SAVED, ms: 600_000 }), steps)).scenario.status).toBe('passed');
  });

  it('is not what a live region that stays is: losing that is a change', async () => {
    const project = await accepted(ONWARDS, editor({ kind: 'live region', says: SAVED, ms: 600_000 }));
    expect((await runProject(project, editor({ says: {} }))).scenario.status).toBe('changed');
  });
});

it('leaves no toast behind when the clock goes back for the next scenario', async () => {
  // As the UiAutomator2 server does: the toast is dropped by the first read that comes 3.5 s later on the device's clock.
  let shownAt: number | undefined;
  const now = ({ clock, clockOffsetMs }: ScriptedDevice) => clock.now() + clockOffsetMs;
  const device = new ScriptedDevice({
    draw: () => [button('Store')],
    over(device) {
      if (shownAt !== undefined && now(device) - shownAt > 3500) shownAt = undefined;
      return shownAt === undefined ? [] : [toast('Saved')];
    },
    onInput: (_input, _words, device) => (shownAt = now(device)),
  });
  const project = new Project({
    'scenarios/a.yaml': scenario(['Tap "Store"', '? "Saved" is displayed']),
    'scenarios/b.yaml': scenario(['? "Saved" is displayed']),
  });
  const { scenarios } = await runProject(project, device, {
    clock: '2027-01-15T10:00',
    'no-baselines': true,
    settle: 0,
  });
  expect(scenarios.map(({ status }: { status: string }) => status)).toEqual(['passed', 'failed']);
});

it("does not take one scenario's toast for the next one's", async () => {
  const files = {
    'scenarios/a.yaml': scenario(['Tap "Store name"']),
    'scenarios/b.yaml': scenario(['? "Next" is displayed']),
  };
  const project = new Project(files);
  await runProject(project, editor({ kind: 'toast', says: {} }), { settle: 0 });
  await acceptRun(project);
  const { scenarios } = await runProject(project, editor({ kind: 'toast', says: SAVED, ms: 3500 }), { settle: 0 });
  expect(scenarios.map(({ status }: { status: string }) => status)).toEqual(['changed', 'passed']);
});
