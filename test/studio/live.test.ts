import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { InfrastructureError } from '../../src/common/errors.ts';
import { centerOf } from '../../src/common/geometry.ts';
import { DeviceLostError } from '../../src/device/errors.ts';
import type { DeviceStarter } from '../../src/run/scenario/device-setup.ts';
import { applyChanges, editBuffer } from '../../src/studio/buffer/edit.ts';
import type { Draft, Recorded, UserInput } from '../../src/studio/protocol.ts';
import { scriptedStarter } from '../support/live.ts';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { runProject } from '../support/scripted-run.ts';
import { scriptedStudio, Tab } from '../support/studio.ts';
import { button, field, text } from '../support/trees.ts';

const file = 'scenarios/a.yaml';
const APK = `${import.meta.dirname}/../../node_modules/android-apidemos/apks/ApiDemos-debug.apk`;

function signInApp(): ScriptedDevice {
  let [password, focused, isIn] = ['', false, false];
  return new ScriptedDevice({
    draw: () =>
      isIn
        ? [text('Welcome back')]
        : [
            field('•'.repeat(password.length), { hint: 'Password', password: true, focused }),
            button('Sign in'),
            button('Break'),
          ],
    onColdStart: () => {
      [password, focused, isIn] = ['', false, false];
    },
    onInput(input, words, device) {
      if (input.kind === 'text') password = input.text;
      focused ||= words === 'Password';
      isIn ||= words === 'Sign in' && password === 'open-sesame';
      if (words === 'Break') device.crash('java.lang.IllegalStateException: broken');
    },
  });
}

async function tapOn(tab: Tab, words: string): Promise<UserInput> {
  const has = ({ summary }: { summary: string }): boolean => summary.includes(words);
  const element = (await tab.latest('elements', ({ elements }) => elements.some(has))).elements.find(has);
  return { kind: 'tap', point: element ? centerOf(element.bounds) : { x: 0, y: 0 } };
}

function statusesOf(tab: Tab): Record<number, string> {
  const events = tab.events.slice(tab.events.findLastIndex(({ type }) => type === 'run-started'));
  return Object.fromEntries(
    events.flatMap((event) => (event.type === 'line' ? [[event.result.line, event.result.status]] : [])),
  );
}

it('records from a clean start, in an empty folder, a scenario that dothen run passes', async () => {
  const [project, device] = [new Project(), signInApp()];
  const { tab } = await scriptedStudio(project, device);
  await tab.device('ready');
  await tab.call('input', { input: await tapOn(tab, 'Password') });
  const draft = await tab.call('create', { name: 'Sign in', language: 'en' });
  await tab.device('ready');
  await tab.latest('elements', ({ elements }) => elements.every((each) => !each.field?.focused));
  expect(device.log.slice(-2)).toEqual(['clear data', 'launch']);

  const notes: Recorded['notes'] = [];
  const apply = (recorded?: Recorded): void => {
    draft.text = applyChanges(draft.text, (recorded && editBuffer(draft.text, 1, recorded.edit)?.changes) ?? []);
    notes.push(...(recorded?.notes ?? []));
  };
  const record = async (input: UserInput) => apply((await tab.call('input', { input, record: draft })).recorded);
  await record(await tapOn(tab, 'Password'));
  for (const typed of ['e', 'open-sesame']) await record({ kind: 'text', text: typed });
  await record(await tapOn(tab, 'Sign in'));
  const { checks } = await tab.latest('proposals', (event) => event.checks[0]?.sentence.includes('Welcome back'));
  for (const step of checks.slice(0, 1)) apply(await tab.call('check', { step, draft }));

  expect(draft.text).toMatchInlineSnapshot(`
    "name: Sign in
    app: com.example.app

    variables:
      password:

    steps:
      - id: main
        actions:
          - do: Launch the app
          - do: Type "(password)" into the "Password" field
          - do: Tap "Sign in"
          - then: The "Welcome back" screen is displayed
    "
  `);
  expect(notes.map(({ message }) => message.en)).toEqual([expect.stringContaining('DOTHEN_VAR_PASSWORD')]);
  await tab.call('save', draft);
  expect(await tab.call('run', { ...draft, range: 'all', restart: true })).toEqual({ status: 'passed' });
  await tab.latest('files', ({ files }) => files[0]?.status === 'passed');
  expect(JSON.stringify(tab.events)).not.toContain('open-sesame');
  const run = await runProject(
    project,
    signInApp(),
    { 'no-baselines': true },
    { env: { DOTHEN_VAR_PASSWORD: 'open-sesame' } },
  );
  expect(run.exitCode).toBe(0);
});

it('runs a line, up to it or from it, with a result, a picture and fixes for each', async () => {
  const device = signInApp();
  const { tab, url } = await scriptedStudio(new Project(), device);
  const steps = ['Launch the app', 'Tap "Sign in"', '? "Break" is displayed', 'Tap "Sign inn"', 'Go back'];
  const draft: Draft = { file, text: scenario(steps) };
  await tab.device('ready');
  device.log.length = 0;

  expect(await tab.call('run', { ...draft, range: 'line', line: 7 })).toEqual({ status: 'passed', next: 8 });
  expect(device.log).toEqual(['tap Sign in']);
  expect(await tab.call('run', { ...draft, range: 'to', line: 8 })).toEqual({ status: 'passed', next: 9 });
  expect(await tab.refusal('run', { ...draft, range: 'line', line: 1 })).toContain('no step here');
  expect(await tab.refusal('run', { file, text: scenario([{ od: 'x' }]), range: 'all' })).toMatch(
    /^invalid: scenarios\/a.yaml:6/,
  );
  expect((await tab.call('run', { ...draft, range: 'from', line: 8 })).status).not.toBe('passed');

  const reloaded = new Tab(url);
  await reloaded.latest('line', ({ result }) => result.line === 10);
  expect((await reloaded.latest('run-started')).text).toBe(draft.text);
  expect((await reloaded.latest('state')).state.tabs).toBe(2);
  expect(statusesOf(reloaded)).toEqual({ 8: 'passed', 9: expect.stringMatching(/failed|undecided/), 10: 'not-run' });
  const failed = reloaded.all('line').find(({ result }) => result.line === 9)?.result;
  expect(failed?.fixes[0]?.steps).toEqual([{ kind: 'do', sentence: expect.stringContaining('"Sign in"') }]);
  expect((await fetch(url + failed?.picture)).headers.get('content-type')).toBe('image/png');

  reloaded.close();
  await tab.latest('state', ({ state }) => state.tabs === 1);

  expect((await tab.call('outline', { ...draft, line: 7 })).bounds).toHaveLength(1);
  const typing = draft.text.replace('Go back', `'Tap "Bre`);
  const { from, to, options } = await tab.call('complete', { file, text: typing, offset: typing.length - 1 });
  expect([typing.slice(from, to), options[0]?.insert]).toEqual([`'Tap "Bre`, 'Tap "Break"']);
});

it('shows no tick on a line of which a part failed or was stopped', async () => {
  const flow = 'actions:\n  - then: \'"Gone" is displayed\'\n  - then: \'"Break" is displayed\'\n';
  const device = signInApp();
  const { tab } = await scriptedStudio(new Project({ 'scenarios/flow.yaml': flow }), device);
  await tab.device('ready');
  await tab.call('run', { file, text: scenario([{ include: 'flow.yaml' }]), range: 'all' });
  await tab.latest('line', ({ result }) => result.status === 'failed');

  const looping = scenario([{ repeat: 2, actions: [{ do: 'Tap "Sign in"' }] }]);
  const perform = device.perform.bind(device);
  device.perform = async (input, signal?: AbortSignal) => {
    if (device.inputs.length === 0) return perform(input);
    expect(await tab.refusal('input', { input: { kind: 'key', key: 'back' } })).toMatch(/^unavailable/);
    void tab.call('stop', {});
    await new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  };
  expect(await tab.call('run', { file, text: looping, range: 'all' })).toEqual({ status: 'stopped' });
  await tab.device('ready');
  expect(statusesOf(tab)).toEqual({ 8: 'not-run' });
});

it('says that the app crashed or the device went, goes on after each, and releases the device', async () => {
  const device = signInApp();
  const { tab, close } = await scriptedStudio(new Project(), device);
  await tab.device('ready');
  await tab.call('input', { input: await tapOn(tab, 'Break') });
  expect(await tab.device('crashed')).toMatchObject({ log: expect.stringContaining('IllegalStateException') });
  await tab.call('restart', {});
  await tab.device('ready');

  device.broken = new DeviceLostError({ en: 'Unplugged.', ja: '' });
  expect(await tab.refusal('input', { input: { kind: 'key', key: 'back' } })).toMatch(/Unplugged|no device/);
  expect(await tab.device('lost')).toMatchObject({ message: { en: 'Unplugged.' } });
  await tab.call('connect', {});
  await tab.device('ready');
  await close();
  expect(device.log.filter((line) => /boot|release/.test(line))).toEqual(['boot', 'release', 'boot', 'release']);
});

it('serves the page while the device starts, and offers the embedded one in place of none', async () => {
  const device = signInApp();
  device.packageName = 'io.appium.android.apis';
  let giveUp = (): void => {};
  const startDevice: DeviceStarter = async (run, apk) => {
    if (run.settings.device.device?.kind === 'embedded') return scriptedStarter(device)(run, apk);
    run.emit({ type: 'note', level: 'progress', message: { en: 'Looking', ja: '' } });
    await new Promise<void>((resolve) => {
      giveUp = resolve;
    });
    throw new InfrastructureError({ en: 'There is no device to run on.', ja: '' });
  };
  const { tab } = await scriptedStudio(
    new Project(),
    device,
    { device: undefined, app: undefined, apk: APK },
    { startDevice },
  );
  await tab.latest('state', ({ state }) => state.device.phase === 'starting' && state.device.progress.en === 'Looking');
  expect((await tab.call('create', { name: '検索', language: 'ja' })).text).toMatch(
    /app: io.appium.*do: アプリを起動/s,
  );
  giveUp();
  expect(await tab.device('lost')).toMatchObject({ offers: ['embedded'] });
  await tab.call('connect', { kind: 'embedded' });
  await tab.latest('notice', ({ message }) => message.en.includes('dothen run --device embedded --apk '));
  await tab.latest('frame');
});

it("takes a scenario's results back when a flow that it includes is changed", async () => {
  const flow = 'actions:\n  - then: \'"Break" is displayed\'\n';
  const project = new Project({ 'scenarios/flow.yaml': flow, [file]: scenario([{ include: 'flow.yaml' }]) });
  const { tab, url } = await scriptedStudio(project, signInApp());
  await tab.device('ready');
  await tab.call('run', { ...(await tab.call('open', { file })), range: 'all', restart: true });
  await tab.latest('files', ({ files }) => files[0]?.status === 'passed');
  project.write({ 'scenarios/flow.yaml': flow.replace('Break', 'Gone') });
  await tab.latest('files', ({ files }) => files[0]?.status === undefined);
  await tab.latest('outdated', (event) => event.file === file);
  const reloaded = new Tab(url);
  await tab.latest('state', ({ state }) => state.tabs === 2);
  await tab.call('restart', {});
  await reloaded.latest('state', () => reloaded.all('state').length > 1);
  expect(reloaded.all('line')).toEqual([]);
});

it("takes a scenario's results back when the APK is rebuilt, and again when that build is installed", async () => {
  const build = { 'build/app.apk': readFileSync(APK) };
  const device = signInApp();
  device.packageName = 'io.appium.android.apis';
  const project = new Project({ ...build, [file]: scenario(['? "Break" is displayed']) });
  const { tab } = await scriptedStudio(project, device, { apk: 'build/*.apk' });
  await tab.device('ready');
  const pass = async (restart: boolean) => {
    await tab.call('run', { ...(await tab.call('open', { file })), range: 'all', restart });
  };
  await pass(true);
  await tab.latest('files', ({ files }) => files[0]?.status === 'passed');
  project.write(build);
  await tab.latest('outdated', (event) => event.file === file);
  await tab.latest('files', ({ files }) => files[0]?.status === undefined);
  await pass(false);
  expect(tab.all('outdated')).toHaveLength(1);
  await tab.call('restart', {});
  await tab.latest('outdated', () => tab.all('outdated').length === 2);
});
