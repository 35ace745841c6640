import { describe, expect, it } from 'vitest';
import { readAction, readClaim } from '../../src/language/read.ts';
import { longList } from '../support/long-list.ts';
import { Project, scenario } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { runProject, runSteps } from '../support/scripted-run.ts';
import { button, checkbox, column, field, icon, text, toast, webView } from '../support/trees.ts';

const MAESTRO = { match: 'maestro' };

const shop: Script = {
  draw: () => [
    text('Inbox (3)'),
    text('Saved!'),
    text('Two\nlines'),
    icon('Close'),
    field({ hint: 'Email', text: 'ann@example.com' }),
    column({ id: 'milk', height: 300 }, text('Milk'), button('Delete', { id: 'drop_milk' })),
    column({ id: 'tea', height: 300 }, text('Tea'), button('Delete', { id: 'drop_tea', enabled: false })),
    checkbox('News', { checked: true }),
  ],
};

describe('match: maestro', () => {
  const shown = [
    '"SAVED!"',
    '"Saved."',
    '"Inbox.*"',
    '"Inbox (3)"',
    '"Two lines"',
    '"Two.lines"',
    '"close"',
    '"Email"',
    'id "drop_.*"',
    'id "com.example.app:id/milk"',
    'the 2nd "Delete"',
    '"Delete" in the element with id "tea"',
    'the element [text "Delete", id "drop_tea", disabled, below "Tea"]',
    'the element [id "tea", parent of "Tea", holding [id "drop_tea"]]',
    '要素[テキスト「News」、チェックあり、最後から1番目]',
  ];
  const notShown = [
    '"Saved"',
    '"Inbox"',
    '"inbox (3)"',
    '"Two"',
    '"Ｍilk"',
    '"閉じる"',
    '"Milk "',
    '"Saved|Mil"',
    'id "drop"',
    'the 3rd "Delete"',
    '"Tea" in the element with id "milk"',
    'the element [text "Milk", id "drop_milk"]',
    'the element [id "drop_tea", enabled]',
    'the element [text "Milk", below "Tea"]',
    'the element [id "milk", holding "Milk", holding "Tea"]',
    'the element [text "News", not checked]',
  ];

  it.each([
    [shown, 'passed', 'failed'],
    [notShown, 'failed', 'passed'],
  ])('takes a text or an id for a pattern of all of it (%#)', async (targets, asShown, asAbsent) => {
    const checks = targets.flatMap((target) =>
      target.startsWith('要素')
        ? [`${target}が表示されていること`, `${target}が表示されていないこと`]
        : [`${target} is displayed`, `${target} is not displayed`],
    );
    const run = await runSteps(
      shop,
      checks.map((then) => ({ then, timeout: 0.1 })),
      MAESTRO,
    );
    const results = checks.map((check, index) => `${check}: ${run.statuses[index]}`);
    expect(results).toEqual(checks.map((check, index) => `${check}: ${index % 2 ? asAbsent : asShown}`));
  });

  it('touches the first clickable match, or the one that is counted from the top', async () => {
    const script: Script = {
      draw: () => [
        text('Go 1', { at: [0, 900, 500, 1000] }),
        button('Go 2', { at: [0, 600, 500, 700] }),
        button('Go 3', { at: [500, 599, 1000, 700] }),
      ],
    };
    const run = await runSteps(script, ['Tap "Go.."', 'Tap the 1st "Go.."'], MAESTRO);
    expect(run.device.inputs).toEqual(['tap Go 2', 'tap Go 3']);
  });

  it('scrolls for no touch, and only the stated way in a search', async () => {
    const touch = await runSteps(longList(40), ['Tap "Item 30"'], MAESTRO);
    expect([touch.statuses, touch.device.inputs]).toEqual([['failed'], []]);
    const steps = ['Scroll down until "Item 30" is visible', 'Scroll down until "Item 1" is visible'];
    expect((await runSteps(longList(40), steps, MAESTRO)).statuses).toEqual(['passed', 'failed']);
  });

  it('sees a toast, and proves no absence in a WebView that it cannot read', async () => {
    const script = { draw: () => [text('Page'), webView()], over: () => [toast('Sent')] };
    const run = await runSteps(script, ['? "sent" is displayed', '? "Error" is not displayed'], MAESTRO);
    expect(run.statuses).toEqual(['passed', 'undecided']);
  });

  it('decides a condition on whatever is in front', async () => {
    const steps = ['Press the Home key', { if: '"Milk" is not displayed', actions: [{ do: 'Launch the app' }] }];
    expect((await runSteps(shop, steps, MAESTRO)).statuses).toEqual(['passed', 'passed', 'passed']);
  });

  it('offers a sentence for explain that keeps the selector', async () => {
    const run = await runSteps(shop, ['? "Saved" is displayed'], MAESTRO);
    expect(JSON.stringify(run.scenario.steps[0])).toContain('The element [text \\"Saved\\"] is displayed');
  });

  it('belongs to the file that says it', async () => {
    const check = { then: '"Saved" is displayed', timeout: 0.1 };
    const project = new Project({
      'scenarios/test.yaml': scenario([{ include: 'plain.yaml' }, { include: 'own.yaml' }, check], MAESTRO),
      'scenarios/plain.yaml': JSON.stringify({ actions: [check] }),
      'scenarios/own.yaml': JSON.stringify({ ...MAESTRO, actions: [check] }),
    });
    const run = await runProject(project, new ScriptedDevice(shop), { 'no-baselines': true });
    expect(run.statuses).toEqual(['passed', 'failed', 'failed']);
  });

  it.each(['a+b', '(1', 'x|y', '$5', 'C:\\Extra'])(
    'finds the very text of the value %s in a pattern',
    async (value) => {
      const absent = (pattern: string) => ({ then: `"${pattern}" is not displayed`, timeout: 0.1 });
      const steps = [
        absent('To (name), \\d+'),
        { include: 'flow.yaml', with: { other: '(name)' } },
        { include: 'flow.yaml' },
        absent('From (name), \\d+'),
      ];
      const project = new Project({
        'scenarios/test.yaml': scenario(steps, { ...MAESTRO, variables: { name: value } }),
        'scenarios/flow.yaml': JSON.stringify({
          ...MAESTRO,
          variables: { other: value },
          actions: [absent('To (other),.*')],
        }),
      });
      const device = new ScriptedDevice({ draw: () => [text(`To ${value}, 12`)] });
      const run = await runProject(project, device, { 'no-baselines': true });
      expect(run.statuses).toEqual(['failed', 'failed', 'failed', 'passed']);
      expect(JSON.stringify(run.scenario.steps[0])).toContain('The element [text');
    },
  );

  it('still takes a value for a pattern', async () => {
    const run = await runSteps(shop, ['? "Inbox (rest)" is displayed'], { ...MAESTRO, variables: { rest: '.*' } });
    expect(run.statuses).toEqual(['passed']);
  });

  it('remembers the words of the match', async () => {
    const run = await runSteps(
      shop,
      [
        'Remember ".*@.*" as mail',
        '? The variable (mail) is "ann@example.com"',
        '? 変数(mail)が「@example」を含むこと',
        '? The variable (mail) is "ANN@example.com"',
        '? The variable (mail) does not contain "ann"',
      ],
      MAESTRO,
    );
    expect(run.statuses).toEqual(['passed', 'passed', 'passed', 'failed', 'failed']);
  });

  it.each(['(a+)+b', '(.)\\1'])('refuses the pattern %s before a device starts', async (pattern) => {
    await expect(runSteps(shop, [`Tap "${pattern}"`], MAESTRO)).rejects.toThrow(pattern);
  });

  it('leaves a sentence open where a selector would not be matched whole', () => {
    const element = 'the element [text "A", enabled]';
    expect(readAction(`Type "x" into ${element}`).kind).toBe('open');
    expect(readAction(`Tap ${element} in the dialog`).kind).toBe('open');
    expect(readClaim(`${element} appears twice`).kind).toBe('open');
  });
});
