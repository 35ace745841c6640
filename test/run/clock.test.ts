import { expect, test } from 'vitest';
import { lintProject } from '../../src/commands/lint.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project, scenario } from '../support/project.ts';
import { FakeClock, ScriptedDevice } from '../support/scripted-device.ts';
import { runProject, runSteps } from '../support/scripted-run.ts';
import { text } from '../support/trees.ts';

const APP = { draw: () => [text('Home')] };
const STEPS = ['Launch the app', '? "Home" is displayed'];
const clockLog = ({ log }: ScriptedDevice): string[] => log.filter((line) => /clock|localize|launch/.test(line));

test.each([
  ['nothing', {}, undefined, undefined],
  ["the suite's, in the device's zone", {}, '2027-01-15T10:00', '2027-01-15T01:00:00'],
  ["the scenario's own", { clock: '2020-02-29 23:59:30' }, '2027-01-15T10:00', '2020-02-29T14:59:30'],
  ['nothing for a scenario that turns it off', { clock: 'off' }, '2027-01-15T10:00', undefined],
  ["the time in the scenario's zone", { timezone: 'Asia/Kathmandu' }, '2027-01-15T10:00', '2027-01-15T04:15:00'],
  ['summer time', { timezone: 'America/New_York' }, '2027-03-14T03:00', '2027-03-14T07:00:00'],
  ['the first of a repeated time', { timezone: 'Europe/Berlin' }, '2027-10-31T02:30', '2027-10-31T00:30:00'],
])('sets %s', async (_, config, clock, utc) => {
  const { device, scenario: result } = await runSteps(APP, STEPS, { config }, { clock });
  expect(result.status).toBe('passed');
  const expected = utc ? [`clock ${utc}.000Z`, 'restore clock'] : [];
  expect(device.log.filter((line) => line.includes('clock'))).toEqual(expected);
});

test('every attempt starts at the same time, after the locale is set, and is undone when it fails', async () => {
  const config = { locale: 'en-US', clock: '2027-01-15T10:00' };
  const { device } = await runSteps(APP, ['Launch the app', '? "Basket" is displayed'], { config }, { retries: 1 });
  const attempt = ['localize en-US', 'clock 2027-01-15T01:00:00.000Z', 'launch', 'restore clock', 'localize ja-JP'];
  expect(clockLog(device)).toEqual([...attempt, ...attempt]);
});

test('a physical phone is refused, and left as it is', async () => {
  const phone = Object.assign(new ScriptedDevice(APP), { physical: true });
  const { scenario: result } = await runSteps(phone, STEPS, {}, { clock: '2027-01-15T10:00' });
  expect(result.status).toBe('error');
  expect(JSON.stringify(result)).toContain('`clock` is not applied to a physical phone');
  expect(clockLog(phone)).toEqual([]);
});

async function lint(files: Record<string, string>): Promise<string[]> {
  const { root } = new Project({ 'scenarios/test.yaml': scenario(STEPS), ...files });
  const { diagnostics } = await lintProject(await resolveSettings({}, { cwd: root, env: {} }), new FakeClock());
  return diagnostics.map(({ file, line, message }) => `${file}:${line} ${message.en}`);
}

test.each([
  ['2027-02-29T10:00', 'no such date'],
  ['2027-01-15T24:00', 'no such date'],
  ['2027-13-01T10:00', 'no such date'],
  ['2027-01-15T10:00+09:00', 'Leave out the offset'],
  ['2027-01-15T10:00:00.000Z', 'Leave out the offset'],
  ['2027-01-15 10:00:00 -5', 'Leave out the offset'],
  ['2027-01-15', 'a date and a time like 2027-01-15T10:00'],
  ['1799974800', 'a date and a time like 2027-01-15T10:00'],
  ['1969-12-31T10:00', 'a year from 1971'],
])('%s is refused wherever it is written', async (clock, message) => {
  expect(await lint({ 'scenarios/test.yaml': `config:\n  clock: ${clock}\n${scenario(STEPS)}` })).toEqual([
    expect.stringMatching(`^scenarios/test.yaml:2 .*${message}`),
  ]);
  await expect(lint({ 'dothen.yaml': `locale: ja-JP\nclock: ${clock}` })).rejects.toThrow(
    new RegExp(`dothen.yaml:2.*${message}`),
  );
  await expect(resolveSettings({ clock }, { cwd: new Project().root, env: {} })).rejects.toThrow(message);
});

test('what YAML would read as a UTC timestamp is local time', async () => {
  const device = new ScriptedDevice(APP);
  const files = { 'dothen.yaml': 'clock: 2027-01-15T10:00:00', 'scenarios/test.yaml': scenario(STEPS) };
  await runProject(new Project(files), device);
  expect(device.log).toContain('clock 2027-01-15T01:00:00.000Z');
});

const SKIPPED = 'The clock 2027-03-14T02:30 does not exist in America/New_York';

test('a time that the zone skips is refused at its line, before a device starts', async () => {
  const files = {
    'dothen.yaml': 'timezone: America/New_York\nclock: 2027-03-14T02:30',
    'scenarios/test.yaml': scenario(STEPS),
    'scenarios/own.yaml': `config:\n  fast_fail: true\n  clock: 2027-03-14T02:30\n${scenario(STEPS)}`,
    'scenarios/tokyo.yaml': scenario(STEPS, { config: { timezone: 'Asia/Tokyo' } }),
  };
  expect(await lint(files)).toEqual([
    expect.stringContaining(`dothen.yaml:2 ${SKIPPED}`),
    expect.stringContaining(`scenarios/own.yaml:3 ${SKIPPED}`),
  ]);
  const device = new ScriptedDevice(APP);
  await expect(runProject(new Project(files), device)).rejects.toThrow(`dothen.yaml:2:1: ${SKIPPED}`);
  expect(device.log).toEqual([]);
});

test("a time that an attached device's own zone skips is an error", async () => {
  const device = new ScriptedDevice(APP);
  device.profile = { ...device.profile, timeZone: 'America/New_York' };
  const { scenario: result } = await runSteps(device, STEPS, { config: { clock: '2027-03-14T02:30' } });
  expect(result.status).toBe('error');
  expect(JSON.stringify(result)).toMatch(new RegExp(`test.yaml:\\d+.*${SKIPPED}`));
});
