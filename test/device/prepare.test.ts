import { expect, test } from 'vitest';
import { prepareDevice } from '../../src/device/setup/prepare.ts';
import { connected, emulator, type Fixture, inTurn, signal } from './fixture.ts';

/** The old framework lingers, then there is none, and only the new one has the new locale. */
function allowLocaleChange({ adb, state }: Fixture, setprop: string): void {
  adb.on(`${setprop} persist.sys.locale`, (words) => {
    state.set('persist.sys.locale', words.at(-1) ?? '');
    return '';
  });
  adb.on(`${setprop} ctl.restart zygote`, () => {
    const nextPid = inTurn('500', '', '900');
    adb.on('pidof system_server', () => {
      const pid = nextPid();
      if (pid === '900') state.set('locale', state.get('persist.sys.locale')?.replace('-', '-r') ?? '');
      return pid;
    });
    return '';
  });
}

test('applies a whole profile, the locale first, and a second time changes nothing', async () => {
  const fixture = await connected();
  const { adb, device, endpoint, context, state } = fixture;
  allowLocaleChange(fixture, 'su 0 setprop');
  const profile = { locale: 'ja-JP', timeZone: 'Asia/Tokyo', darkMode: true, fontScale: 1.3 };
  const screen = { width: 720, height: 1280, density: 320 };
  const wish = { ...profile, screen, proxy: 'http://me:pw@10.0.2.2:8080/', disableAnimations: true };
  const changes = (): string[] => adb.commands.filter((line) => /setprop|settings put|set-time|wm \w+ \d/.test(line));

  await prepareDevice(endpoint, wish, context);
  expect(await device.readProfile(signal)).toMatchObject({ ...profile, ...screen, apiLevel: 34 });
  expect(changes()[1]).toBe('su 0 setprop ctl.restart zygote');
  expect([state.get('http_proxy'), state.get('animator_duration_scale')]).toEqual(['10.0.2.2:8080', '0.0']);

  adb.commands.length = 0;
  await prepareDevice(endpoint, wish, context);
  expect(changes()).toEqual([]);
  expect(fixture.notices).toEqual(['progress: Restarting Android in ja-JP']);
});

test('a profile setting that does not take is an error, and any other a warning', async () => {
  const { adb, endpoint, context, notices } = await emulator();
  adb.on('cmd alarm', '');
  adb.on('settings put secure spell_checker_enabled', '');
  await expect(prepareDevice(endpoint, { timeZone: 'Asia/Tokio', disableAnimations: false }, context)).rejects.toThrow(
    'did not take timezone Asia/Tokio: it reports GMT',
  );
  await prepareDevice(endpoint, { disableAnimations: true }, context);
  expect(notices).toEqual([expect.stringMatching(/^warning: .*: spell_checker_enabled$/)]);
});

test("a scenario's locale falls back on adb root, and brings back the frozen status bar", async () => {
  const fixture = await connected(({ state }) => state.set('sysui_demo_allowed', '1'));
  fixture.adb.services.set('root:', () => {
    allowLocaleChange(fixture, 'setprop');
    return 'restarting adbd as root\n';
  });
  await fixture.device.localize({ locale: 'fr-FR' }, signal);
  expect(await fixture.device.readProfile(signal)).toMatchObject({ locale: 'fr-FR' });
  expect(fixture.adb.ran('am broadcast')).toContainEqual(expect.stringContaining('hhmm 1200'));
});

test('with no root, another locale is refused with the fix', async () => {
  const { adb, device } = await connected();
  adb.services.set('root:', () => 'adbd cannot run as root in production builds\n');
  await device.localize({ locale: 'en' }, signal);
  await expect(device.localize({ locale: 'ja-JP' }, signal)).rejects.toThrow('needs root');
});

test.each([
  ['ja-rJP,en-rUS', 'ja-JP'],
  ['b+zh+Hans+CN', 'zh-Hans-CN'],
  ['de', 'de'],
])('reports the configuration %s as the locale %s', async (qualifier, locale) => {
  const { device } = await connected(({ state }) => state.set('locale', qualifier));
  expect(await device.readProfile(signal)).toMatchObject({ locale, fontScale: 1, darkMode: false, density: 420 });
});
