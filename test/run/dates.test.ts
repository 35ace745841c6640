import { expect, it } from 'vitest';
import { Project, scenario } from '../support/project.ts';
import { ScriptedDevice } from '../support/scripted-device.ts';
import { acceptRun, runProject } from '../support/scripted-run.ts';
import { button, text } from '../support/trees.ts';

const HOUR = 3_600_000;

/** An app that shows the device's own time, or `stuckAt`. Without an offset it is 01:00 on 15 June in Berlin. */
function diary(offsetHours: number, stuckAt?: number): ScriptedDevice {
  const format = new Intl.DateTimeFormat('de-DE', { dateStyle: 'full', timeStyle: 'short', timeZone: 'Europe/Berlin' });
  const device = new ScriptedDevice({
    hasInk: true,
    draw: ({ clock, clockOffsetMs }) => [text('Tagebuch'), text(format.format(stuckAt ?? clock.now() + clockOffsetMs))],
  });
  device.clockOffsetMs = (offsetHours - 1) * HOUR;
  return device;
}

it("compares a date with the device's clock, in the scenario's locale and time zone", async () => {
  const config = { locale: 'de-DE', timezone: 'Europe/Berlin' };
  const project = new Project({ 'scenarios/a.yaml': scenario(['? "Tagebuch" is displayed'], { config }) });
  const statusOn = async (device: ScriptedDevice, options = {}) =>
    (await runProject(project, device, options)).scenario.status;
  await statusOn(diary(0));
  const { written } = await acceptRun(project);
  expect(project.read(written.find((file) => file.endsWith('.yaml')) ?? '')).toContain('2026-06-15T01:00');

  // The minute changes just after the check, while the app is being watched.
  expect(await statusOn(diary(24 * 20 + 19 + 58 / 3600))).toBe('passed');
  expect((await acceptRun(project)).written).toEqual([]);
  expect(await statusOn(diary(24, 0))).toBe('changed');
  expect(await statusOn(diary(24), { 'compare-dates': true })).toBe('changed');
});

it('is no change when a guess lands on a row whose relative time is new', async () => {
  const project = new Project({ 'scenarios/a.yaml': scenario(['Tap "Export"', '? "Done" is displayed']) });
  const app = (label: string) =>
    new ScriptedDevice({ draw: ({ inputs }) => [inputs.length > 0 ? text('Done') : button(label)] });
  await runProject(project, app('Export from 2 hours ago'));
  await acceptRun(project);
  const { scenario: result } = await runProject(project, app('Export from yesterday'));
  expect([result.status, result.steps[0].guessed]).toEqual(['passed', ['button "Export from yesterday"']]);
});
