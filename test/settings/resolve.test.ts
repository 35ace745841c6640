import { describe, expect, it } from 'vitest';
import { isSameSystem } from '../../src/baseline/baselines.ts';
import { resolveSettings } from '../../src/settings/resolve.ts';
import { Project } from '../support/project.ts';

function settingsOf(file: string | undefined, given = {}, { env = {}, from = '.' } = {}) {
  const project = new Project({ 'sub/keep': '', ...(file !== undefined && { 'dothen.yaml': file }) });
  return { project, settings: resolveSettings(given, { cwd: project.path(from), env }) };
}

describe('settings', () => {
  it('puts flags over dothen.yaml, and reads each path from its own place', async () => {
    const file = 'retries: 2\nlocale: en-US\nbaselines: shots\nhealth-url: http://localhost/up\nfail_on: changed, new';
    const { project, settings } = settingsOf(file, { retries: '1', apk: 'a.apk' }, { from: 'sub' });
    expect(await settings).toMatchObject({
      root: project.root,
      retries: 1,
      device: { locale: 'en-US' },
      baselines: project.path('shots'),
      scenarios: [project.path('scenarios')],
      apks: [project.path('sub/a.apk')],
      healthUrl: 'http://localhost/up',
      failOn: ['error', 'failed', 'changed', 'new'],
    });
  });

  it('lets error and failed block whatever fail-on says', async () => {
    expect((await settingsOf(undefined, { 'fail-on': '' }).settings).failOn).toEqual(['error', 'failed']);
  });

  it('lets --clear-data win over keep-data in dothen.yaml', async () => {
    expect((await settingsOf('keep_data: true', { 'clear-data': true }).settings).keepData).toBe(false);
    expect((await settingsOf('clear_data: true', { 'keep-data': true }).settings).keepData).toBe(true);
  });

  it('takes a blank --layers, as from an unset shell variable, for none given', async () => {
    expect((await settingsOf(undefined, { layers: [''] }).settings).layers).toEqual(['outcome', 'text', 'pixels']);
    expect((await settingsOf('layers: text', { layers: [' '] }).settings).layers).toEqual(['text']);
    expect((await settingsOf(undefined, { layers: [] }).settings).layers).toEqual([]);
  });

  it('takes a blank --ui-sources for none given, so that the covers gate still has files to judge', async () => {
    const { settings } = settingsOf('ui_sources: src/**', { 'ui-sources': [''] });
    expect(await settings).toMatchObject({ gates: { uiSources: ['src/**'] } });
  });

  it.each([
    ['JST', 'Asia/Tokyo'],
    ['asia/tokyo', 'Asia/Tokyo'],
    ['utc', 'UTC'],
    ['GMT', 'GMT'],
    ['Asia/Kolkata', 'Asia/Kolkata'],
    ['+09:00', 'Etc/GMT-9'],
    ['-05:00', 'Etc/GMT+5'],
    ['+05:30', 'Asia/Calcutta'],
    ['+09:30', 'Australia/Darwin'],
  ])('gives the time zone %s the name that Android knows, %s', async (timezone, name) => {
    expect((await settingsOf(undefined, { timezone }).settings).device.timeZone).toBe(name);
  });

  it('keeps the baselines that were made under another spelling of the zone', () => {
    const system = (timeZone: string) => ({ timeZone, build: 'a' });
    expect(isSameSystem(system('JST'), system('Asia/Tokyo'))).toBe(true);
    expect(isSameSystem(system('+05:30'), system('Asia/Kolkata'))).toBe(true);
    expect(isSameSystem(system('JST'), system('Asia/Seoul'))).toBe(false);
  });

  it('refuses an offset that no zone keeps all year', async () => {
    await expect(settingsOf(undefined, { timezone: '+05:31' }).settings).rejects.toThrow('Asia/Tokyo');
  });

  it('reads device settings, variables and lists from text', async () => {
    const given = {
      device: 'attached:127.0.0.1:5555',
      adb: 'farm:5038',
      screen: '720x1600@320',
      'dark-mode': 'false',
      'emulator-args': '-cores 2\n-prop "a=b c"',
      var: ['a=x=y,z\nb='],
    };
    expect(await settingsOf(undefined, given).settings).toMatchObject({
      device: {
        device: { kind: 'attached', serial: '127.0.0.1:5555' },
        adb: { host: 'farm', port: 5038 },
        screen: { width: 720, height: 1600, density: 320 },
        darkMode: false,
        emulatorArgs: ['-cores', '2', '-prop', 'a=b c'],
      },
      variables: { a: 'x=y,z', b: '' },
    });
  });

  it("lists every bad flag with its fix, and never a variable's value", async () => {
    const { settings } = settingsOf(undefined, {
      retries: 'many',
      shard: '3/2',
      'fail-on': 'chnged',
      var: 'hunter2',
      'health-url': 'htp://me:hunter2@host',
    });
    const error = await settings.catch((thrown) => thrown);
    expect(error.problems).toHaveLength(5);
    expect(error.message).toContain('shard: cannot use this value. Write it like 1/4.');
    expect(error.message).toContain('Choose from');
    expect(error.message).not.toContain('hunter2');
  });

  it.each([
    ['retries: 1\nlocal: ja-JP', /^dothen\.yaml:2:1: .*locale/],
    ['timezone: Tokyo', /^dothen\.yaml:1:\d+: .*Asia\/Tokyo/],
    ['masks:\n  - pattern: "("', /^dothen\.yaml:2:/],
    ['anthropic_api_key: k', /^dothen\.yaml:1:1: /],
  ])('names the line of %j', async (file, message) => {
    await expect(settingsOf(file).settings).rejects.toThrow(message);
  });

  it('takes the key and the language from the environment, and no key with skip-ai', async () => {
    const env = { ANTHROPIC_API_KEY: 'k', LANG: 'ja_JP.UTF-8' };
    expect(await settingsOf('', {}, { env }).settings).toMatchObject({ language: 'ja', model: { apiKey: 'k' } });
    expect((await settingsOf('', { 'skip-ai': true }, { env }).settings).model.apiKey).toBeUndefined();
  });
});
