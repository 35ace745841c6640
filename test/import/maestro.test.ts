// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Maestro writes its scripts so
import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { importTests } from '../../src/commands/import.ts';
import { locatedMessage } from '../../src/common/errors.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project } from '../support/project.ts';
import { type Script, ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { button, field, text } from '../support/trees.ts';

function flow(commands: string, header = ''): string {
  return `appId: com.example.app\n${header}---\n${commands}\n`;
}

async function imported(files: Record<string, string>, { lang = 'en', project = new Project() } = {}) {
  project.write(Object.fromEntries(Object.entries(files).map(([name, text]) => [`maestro/${name}`, text])));
  const cwd = project.root;
  const settings = await resolveSettings({ lang }, { cwd, env: {} });
  const result = await importTests({ paths: ['maestro'], cwd, columns: {}, given: {} }, settings);
  const read = (name = 'a') => parse(project.read(`scenarios/${name}.yaml`));
  return {
    project,
    read,
    counts: result.counts,
    files: result.files.map(({ file }) => file),
    notes: result.notes.map((note) => locatedMessage(note).en),
    errors: result.errors.map((error) => locatedMessage(error).en),
    actions: () => read().steps.flatMap((section: { actions: object[] }) => section.actions),
    run: (script: Script, options = {}) =>
      runProject(project, new ScriptedDevice(script), { 'no-baselines': true, ...options }),
  };
}

const CHECK = '- assertVisible: Home';

/** A command, and its steps. A string is a `do`. */
const COMMANDS: [string, ...(string | object)[]][] = [
  ['launchApp', 'Restart the app'],
  ['launchApp: { stopApp: false }', 'Launch the app'],
  ['launchApp: { clearState: true }', "Clear the app's data", 'Launch the app'],
  [
    'launchApp: { arguments: { a: true, b: "true", c: 3 } }',
    'Start the app with "a" = true and "b" = "true" and "c" = 3',
  ],
  ['tapOn: Save', 'Tap "Save"'],
  ['tapOn: 007', 'Tap "007"'],
  ['tapOn: Menu (new)', 'Tap "Menu \\(new\\)"'],
  ['tapOn: { id: save, index: 1, optional: true }', { do: 'Tap the 2nd id "save"', optional: true }],
  ['tapOn: { text: Add, repeat: 3 }', 'Tap "Add" 3 times quickly'],
  ['tapOn: { point: "50%,90%" }', 'Tap the point (50%, 90%)'],
  ['tapOn: { id: map, point: "10%, 20%" }', 'Tap the element [id "map", at 10% 20%]'],
  [
    'longPressOn: { text: A, enabled: true, below: B, childOf: { id: c } }',
    'Long-press the element [text "A", enabled, below "B", inside [id "c"]]',
  ],
  [
    'doubleTapOn: { containsChild: A, containsDescendants: [B, { id: c }], index: -2 }',
    'Double-tap the element [parent of "A", holding "B", holding [id "c"], number 2 from the end]',
  ],
  ['assertNotVisible: { text: A, checked: false }', { then: 'The element [text "A", not checked] is not displayed' }],
  ['extendedWaitUntil: { visible: Done, timeout: 2500 }', { then: '"Done" is displayed', timeout: 2.5 }],
  [
    'assertVisible: { text: Tip, optional: true }',
    { if: '"Tip" is displayed', timeout: 17, actions: [{ do: 'Observe the screen' }] },
  ],
  ['inputText: "a\\\\${b}"', 'Type "a${b}" at the cursor'],
  ['eraseText', 'Delete 50 characters before the cursor'],
  ['copyTextFrom: { id: code }', 'Remember the value of id "code" as copiedText'],
  ['pasteText', 'Type "(copiedText)" at the cursor'],
  [
    `assertTrue: \${maestro.copiedText == "1" || maestro.copiedText.includes('2')}`,
    { then: 'The variable (copiedText) is "1" or the variable (copiedText) contains "2"' },
  ],
  ['scroll', 'Scroll down'],
  ['scrollUntilVisible: { element: End, direction: UP, speed: 40 }', 'Scroll up until "End" is visible'],
  ['swipe: { direction: LEFT, from: { id: row } }', 'Swipe left on id "row"'],
  ['swipe: { start: "10%,50%", end: "90%,50%" }', 'Swipe from the point (10%, 50%) to the point (90%, 50%)'],
  ['waitForAnimationToEnd: { timeout: 500 }', 'Wait up to 0.5 seconds until the screen is still'],
  ['swipe: { direction: UP, duration: 1500 }', 'Swipe up over 1.5 seconds'],
  [
    'swipe: { start: "1,2", end: "3,4", duration: 50 }',
    'Swipe from the point (1, 2) to the point (3, 4) over 0.05 seconds',
  ],
  ['scrollUntilVisible: { element: End, centerElement: true }', 'Scroll down until "End" is visible and centre it'],
  ['action: back', 'Press the Back key'],
  ['pressKey: volume up', 'Press the Volume up key'],
  ['hideKeyboard', 'Hide the keyboard'],
  ['openLink: shop://cart', 'Open the link "shop://cart"'],
  ['openLink: ${URL}/cart', 'Open the deep link "(URL)/cart"'],
  [
    'runFlow: { when: { true: "${ID != null}" }, commands: [back] }',
    { if: 'The variable (ID) is not "undefined"', actions: [{ do: 'Press the Back key' }] },
  ],
  ['setLocation: { latitude: 35.6, longitude: 139.7 }', 'Set the device\'s location to "35.6, 139.7"'],
  ['setOrientation: LANDSCAPE_LEFT', 'Rotate the device to landscape'],
  ['setAirplaneMode: enabled', "Turn on the device's airplane mode"],
  ['setDarkMode: enabled', 'Switch the device to dark mode'],
  ['takeScreenshot: start', 'Take a screenshot'],
  ['killApp', 'Kill the app process'],
  ['stopApp', 'Stop the app'],
  ['retry: { maxRetries: 9, commands: [back] }', { retry: 3, actions: [{ do: 'Press the Back key' }] }],
  [
    'repeat: { while: { visible: More }, commands: [back] }',
    { repeat: 20, while: '"More" is displayed', actions: [{ do: 'Press the Back key' }] },
    'Wait until "More" disappears',
  ],
  ['runFlow: { when: { platform: Android }, commands: [back] }', 'Press the Back key'],
];
const ALL = flow(COMMANDS.map(([command]) => `- ${command}`).join('\n'));

describe('Maestro commands', () => {
  it('become steps', async () => {
    const { actions, errors } = await imported({ 'a.yaml': ALL });
    const steps = COMMANDS.flatMap(([, ...each]) =>
      each.map((step) => (typeof step === 'string' ? { do: step } : step)),
    );
    expect([errors, actions()]).toEqual([[], steps]);
  });

  it('become Japanese sentences too', async () => {
    const { project, errors } = await imported({ 'a.yaml': ALL }, { lang: 'ja' });
    expect(errors).toEqual([]);
    expect(project.read('scenarios/a.yaml')).toContain('「Save」をタップ');
    expect(project.read('scenarios/a.yaml')).not.toContain('todo');
  });

  it('stay as a todo with their line if they cannot be carried over', async () => {
    const commands = [
      'evalScript: ${output.n = 1}',
      'tapOn: ${output.names[i]}',
      'assertTrue: ${1 < 2}',
      'assertVisible: { text: A, width: 10 }',
      "assertVisible: '(a)\\1'",
      'launchApp: com.other.app',
      'pressKey: Lock',
      'startRecording: film',
      'assertWithAI: { assertion: Tapping "Add" shows "Saved", optional: false }',
      'tapOn: { text: A, retryTapIfNoChange: true }',
      'tapOn: { text: A, txet: B }',
      'runFlow: { optional: true, commands: [back] }',
      'inputText: ${output.users[0].name}',
    ];
    const { actions, errors, run } = await imported({
      'a.yaml': flow(`${commands.map((each) => `- ${each}\n`).join('')}${CHECK}`),
    });
    const todos = actions().filter((step: object) => 'todo' in step);
    expect(todos.map(({ source }: { source: string }) => source)).toEqual(
      commands.map((_, index) => `maestro/a.yaml:${index + 3}`),
    );
    expect([errors, todos[0].todo]).toEqual([[], commands[0]]);
    expect((await run({ draw: () => [text('Home')] })).scenario.status).toBe('undecided');
  });

  it('are not run, or counted as run, under a condition that is a script', async () => {
    const commands = `- repeat:\n    while: { true: "\${output.n < 3}" }\n    commands:\n      - back\n${CHECK}`;
    const { actions, counts } = await imported({ 'a.yaml': flow(commands) });
    expect(actions()[1]).toMatchObject({ todo: 'do: Press the Back key', source: 'maestro/a.yaml:6' });
    expect(counts).toMatchObject([{ byRule: 1, unsupported: 2 }]);
  });

  it('keep comments, labels and what is for another platform as comments', async () => {
    const commands = `# Why\n- runFlow:\n    when: { platform: iOS }\n    commands:\n      - tapOn: Allow\n- tapOn: { text: Go, label: Start }\n${CHECK}`;
    const { project, actions } = await imported({ 'a.yaml': flow(commands) });
    expect(project.read('scenarios/a.yaml')).toMatch(
      /# Why\n.*nothing on Android[\s\S]*iOS[\s\S]*tapOn: Allow\n +# Start\n/,
    );
    expect(actions()).toHaveLength(2);
  });
});

describe('an imported flow', () => {
  it.each([
    ['assertVisible: Saved', 'Saved!', 'failed'],
    ['assertVisible: Saved', 'SAVED', 'passed'],
    ['assertVisible: Total (2)', 'Total (2)', 'passed'],
    ["assertVisible: 'Total \\(\\d\\)'", 'Total (2)', 'passed'],
    ["assertVisible: 'a\\sb'", 'a\u00a0b', 'failed'],
    ['assertVisible: "@string/app"', '@string/app', 'passed'],
    ['assertNotVisible: Err.r.*', 'error\n42', 'failed'],
    ['assertNotVisible: Error', 'Error 42', 'passed'],
  ])('%s, on a screen that says %j, has %s', async (command, words, status) => {
    const { run } = await imported({ 'a.yaml': flow(`- launchApp\n- ${command}`) });
    expect((await run({ draw: () => [text(words)] })).scenario.status).toBe(status);
  });

  it.each([
    ['its own', flow('- assertNotVisible: ${A}', 'env: { A: "@string/app" }\n'), 'failed'],
    ["a subflow's", flow('- runFlow: { file: b.yaml, env: { A: "@string/app" } }'), 'failed'],
    ['a default', flow('- assertNotVisible: ${A || "@string/app"}'), 'undecided'],
  ])('never takes %s value for a string resource', async (_, a, status) => {
    const { run } = await imported({
      'a.yaml': a,
      ...(a.includes('b.yaml') && { 'b.yaml': flow('- assertNotVisible: ${A}') }),
    });
    expect((await run({ draw: () => [text('@string/app')] })).scenario.status).toBe(status);
  });

  it('waits as long as Maestro for a condition, and stops at the first failure', async () => {
    const commands = '- runFlow: { when: { visible: Offer }, commands: [assertVisible: Free] }\n- tapOn: Go';
    let words = 'Home';
    const { statuses } = await (await imported({ 'a.yaml': flow(commands) })).run({
      draw: () => [text(words), button('Go')],
      onColdStart: (device) => device.later(6000, () => (words = 'Offer')),
    });
    expect(statuses).toEqual(['passed', 'failed', 'not-run']);
  });

  it('gives each subflow the values that Maestro would', async () => {
    const { files, read, project } = await imported({
      'a.yaml': flow(
        `- runFlow: { file: sub/type.yaml, env: { WHO: "\${USER}(x)", FIXED: lost } }\n- runFlow: { when: { true: "\${USER == 'bob'}" }, file: sub/type.yaml }\n${CHECK}`,
        'tags: [smoke]\nenv:\n  USER: ${USER || "ann"}\nonFlowStart: [inputText: first]\nonFlowComplete: [inputText: last]\n',
      ),
      'sub/type.yaml': flow("- inputText: ${WHO || 'nobody'} ${FIXED} ${PIN}", 'env: { FIXED: own }\n'),
    });
    expect(files).toEqual(['scenarios/a.yaml', 'scenarios/flows/type.yaml']);
    expect(read()).toMatchObject({ tags: ['smoke'], variables: { USER: 'ann', PIN: null } });
    const device = new ScriptedDevice({
      draw: () => [text('Home'), field({ hint: 'F', focused: true, password: true })],
    });
    const run = await runProject(project, device, { 'no-baselines': true }, { env: { DOTHEN_VAR_PIN: '8642' } });
    expect([run.exitCode, device.inputs]).toEqual([0, ['text F=first', 'text F=ann(x) own 8642', 'text F=last']]);
  });

  it("has its first launch's permissions, and a todo for a launch that changes them", async () => {
    const usual = await imported({ 'a.yaml': flow(`- launchApp\n- launchApp\n${CHECK}`) });
    expect([usual.read().permissions, usual.actions().length]).toEqual([{ all: 'grant' }, 3]);
    const { read, actions } = await imported({
      'a.yaml': flow(`- launchApp: { permissions: { camera: allow, all: deny } }\n- launchApp\n${CHECK}`),
    });
    expect([read().permissions, actions()[0].source]).toEqual([{ camera: 'grant', all: 'ask' }, 'maestro/a.yaml:4']);
  });
});

describe('a folder of flows', () => {
  it('follows config.yaml, and says what it leaves out', async () => {
    const { files, notes } = await imported({
      'config.yaml': 'flows: ["*", "shop/**", "!old.yaml"]\nexcludeTags: [wip]\n',
      'a.yaml': flow(CHECK),
      'old.yaml': flow(CHECK),
      'draft.yaml': flow(CHECK, 'tags: [wip]\n'),
      'shop/deep/b.yml': flow(CHECK),
      'shop/.maestro/c.yaml': flow(CHECK),
      'shop/ci.yaml': 'on: push\n',
    });
    expect(files).toEqual(['scenarios/a.yaml', 'scenarios/shop/maestro/c.yaml', 'scenarios/shop/deep/b.yaml']);
    expect(notes.join('\n')).toMatch(/draft.*excludeTags.*\n.*old.*"flows".*\n.*ci.yaml: This is not a Maestro flow/);
  });

  const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`).join()}]`).join(
    '\n',
  );
  it.each([
    [{ 'a.yaml': flow('- tapOn: "Save') }, /a.yaml:\d.* quote/],
    [{ 'a.yaml': 'appId: com.example.app\n' }, /a.yaml: This is not a Maestro flow/],
    [{ 'a.yaml': flow('- runFlow: b.yaml'), 'b.yaml': flow('- runFlow: a.yaml') }, /b.yaml:3: .*circle/],
    [{ 'a.yaml': flow(CHECK, `k0: &k0 x\n${bomb}\n`) }, /a.yaml.*aliases/],
    [{ 'a.yaml': flow(`# ${'x'.repeat(1 << 20)}`) }, /a.yaml: .*1 MiB/],
    [
      { 'a.yaml': flow('- runFlow: b.yaml\n'.repeat(40)), 'b.yaml': flow('- back\n'.repeat(40)) },
      /a.yaml: .*1000 steps/,
    ],
  ])('refuses a bad file, and imports the rest (%#)', async (bad, message) => {
    const { errors, files } = await imported({ ...bad, 'good.yaml': flow(CHECK) });
    expect([errors[0], files]).toEqual([expect.stringMatching(message), ['scenarios/good.yaml']]);
  });

  it('reads no subflow that is missing or lies outside the project', async () => {
    const [project, other] = [
      new Project({ 'maestro/x.txt': '' }),
      new Project({ 'b.yaml': flow('- tapOn: Private') }),
    ];
    symlinkSync(other.path('b.yaml'), project.path('link.yaml'));
    const paths = ['gone.yaml', other.path('b.yaml'), '../link.yaml'];
    const commands = paths.map((path) => `- runFlow: ${path}\n`).join('');
    const { notes, files, actions } = await imported({ 'a.yaml': flow(commands + CHECK) }, { project });
    expect(notes.join('\n')).toMatch(/:3: There is no file.*\n.*:4: .*outside.*\n.*:5: .*outside/);
    expect([files, actions().length]).toEqual([['scenarios/a.yaml'], 4]);
  });
});

it.each(['a+b', '(1', 'x|y'])('finds the very text of the value %s, which it writes into a pattern', async (value) => {
  const check = "    commands:\n      - assertNotVisible: 'To ${NAME},.*'";
  const { run } = await imported({ 'a.yaml': flow(`- runFlow:\n    env: { NAME: '${value}' }\n${check}`) });
  expect((await run({ draw: () => [text(`To ${value}, 12`)] })).statuses).toEqual(['failed']);
});

it('tells of a flow that only a step which never runs would run', async () => {
  const { files, notes } = await imported({
    'a.yaml': flow(`- runFlow: { file: b.yaml, when: { platform: iOS } }\n${CHECK}`),
    'b.yaml': flow(CHECK),
  });
  expect(files).toEqual(['scenarios/a.yaml']);
  expect(notes).toEqual([expect.stringMatching(/b\.yaml.*Not imported/)]);
});
