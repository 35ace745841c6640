import { expect, test, vi } from 'vitest';
import { jumpingClock, startFixture } from './fixture.ts';

test.each([
  ['cmd uimode night yes', { night: true }, 'am get-config', '-port-night-xxhdpi-'],
  ['cmd alarm set-timezone Asia/Tokyo', { timeZone: 'Asia/Tokyo' }, 'getprop persist.sys.timezone', 'Asia/Tokyo'],
  ['cmd alarm set-timezone Mars/Base', { timeZone: 'UTC' }, 'getprop persist.sys.timezone', 'UTC'],
  ['settings put system font_scale 1.3', { fontScale: 1.3 }, 'settings get system font_scale', '1.3'],
  ['wm size 720x1280', { width: 720, height: 1280 }, 'wm size', 'Physical size: 1080x2400\nOverride size: 720x1280'],
  ['wm density 320; wm density reset', { density: 480 }, 'wm density', 'Physical density: 480\n'],
  ['wm user-rotation lock 1', { rotation: 1 }, 'dumpsys window displays', 'cur=2400x1080'],
  ['settings put system user_rotation 1', { rotation: 0 }, 'dumpsys window displays', 'cur=1080x2400'],
  [
    'settings put system accelerometer_rotation 0; settings put system user_rotation 3',
    { rotation: 3 },
    'wm user-rotation',
    'lock 3',
  ],
])('%s', async (command, configuration, query, answer) => {
  const { run, out, framework } = await startFixture();
  expect(await run(command)).toMatchObject({ err: '', exit: 0 });
  expect(framework.configuration).toMatchObject(configuration);
  expect(await out(query)).toContain(answer);
});

test('a time that is set reaches the framework and `date`, and runs on', async () => {
  const { out, framework } = await startFixture({ clock: jumpingClock() });
  const setClock = vi.spyOn(framework, 'setClock');
  expect(await out('cmd alarm set-time 1799974800000; sleep 2; date +%FT%T')).toBe('2027-01-15T01:00:02\n');
  expect(setClock).toHaveBeenCalledWith(1_799_974_800_000);
  setClock.mockRejectedValue(new Error('refused'));
  expect(await out('cmd alarm set-time 5000; date +%Y')).toContain('2027');
});

test('the system locale changes only when the framework restarts', async () => {
  const { out, framework } = await startFixture();
  const before = await out('su 0 setprop persist.sys.locale ja-JP; pidof system_server');
  expect(await out('am get-config')).toContain('-en-rUS-');
  expect(await out('setprop ctl.restart zygote; pidof system_server')).not.toBe(before);
  expect(await out('am get-config')).toContain('-ja-rJP-ldltr-sw360dp-');
  expect(framework.configuration.locale).toBe('ja-JP');
});

test("an app's own locale holds for that app alone", async () => {
  const { out, install, framework } = await startFixture();
  await install('com.one');
  await install('com.two');
  await out('cmd locale set-app-locales com.one --locales ja-JP');
  expect([...framework.appLocales]).toEqual([['com.one', ['ja-JP']]]);
  expect(await out('cmd locale get-app-locales com.one')).toContain('[ja-JP]');
  expect(await out('cmd locale get-app-locales com.two')).toContain('[]');
  expect(framework.configuration.locale).toBe('en-US');
  await out('cmd locale set-app-locales com.one');
  expect(framework.appLocales.get('com.one')).toEqual([]);
});

test('settings and properties are stores', async () => {
  const { out, run } = await startFixture();
  const script = 'settings put secure k "a b"; settings get secure k; settings delete secure k; settings get secure k';
  expect(await out(script)).toBe('a b\nDeleted 1 rows\nnull\n');
  expect(await out('setprop debug.x 1; getprop debug.x; getprop debug.y')).toBe('1\n\n');
  expect((await run('setprop ro.product.model other')).exit).toBe(1);
});

test('a change that the framework refuses does not read back as made', async () => {
  const { run, out, framework } = await startFixture();
  vi.spyOn(framework, 'configure').mockRejectedValue(new Error('refused'));
  for (const command of ['cmd uimode night yes', 'settings put system font_scale 2', 'wm user-rotation lock 1']) {
    expect((await run(command)).exit).toBe(255);
  }
  expect(await out('cmd uimode night; settings get system font_scale; wm user-rotation')).toBe(
    'Night mode: no\n1.0\nfree\n',
  );
});

test('an option left undefined takes the default', async () => {
  const { framework } = await startFixture({ configuration: { locale: undefined, night: true } });
  expect(framework.configuration).toMatchObject({ locale: 'en-US', night: true, width: 1080, density: 480 });
});
