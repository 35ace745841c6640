import { expect, test } from 'vitest';
import { InfrastructureError } from '../../src/common/errors.ts';
import { never } from '../support/scripted-adb.ts';
import { inTurn, PACKAGE, signal, withApp } from './fixture.ts';

function logged(pid: number, tag: string, ...lines: string[]): string[] {
  return lines.map((line) => `         1766650000.${pid}  ${pid}  ${pid} E ${tag.padEnd(8)}: ${line}`);
}

function crash(pid: number, process: string, exception = 'java.lang.IllegalStateException: 在庫なし'): string[] {
  const lines = [
    'FATAL EXCEPTION: main',
    `Process: ${process}, PID: ${pid}`,
    exception,
    '\tat shop.Cart.pay(Cart.kt:9)',
  ];
  return logged(pid, 'AndroidRuntime', ...lines);
}

test('a package that is not installed has no app, but a broken package manager is an error', async () => {
  const { adb, device } = await withApp();
  expect(await device.app('com.example.other', signal)).toBeUndefined();
  adb.on('pm path', { err: "cmd: Can't find service: package", exit: 20 });
  await expect(device.app(PACKAGE, signal)).rejects.toThrow(InfrastructureError);
});

test('launches as the icon does, and reads an error that exits with 0', async () => {
  const { adb, app } = await withApp();
  await app.launch(signal);
  expect(adb.ran('am start')[0]).toMatch(/LAUNCHER -f 0x10200000 -n com.example.shop\/.Main\$Home$/);
  adb.on('am start', 'Starting: Intent { }\nError type 3\nError: Activity class {P/C} does not exist.');
  await expect(app.launch(signal)).rejects.toThrow('does not exist');
});

test("of several launchers it takes the app's own, and with none it says so", async () => {
  const { adb, app } = await withApp();
  adb.on('cmd package resolve-activity', 'priority=0\nandroid/com.android.internal.app.ResolverActivity');
  adb.on('cmd package query-activities', `2 activities found:\n  ${PACKAGE}/leakcanary.Leaks\n  ${PACKAGE}/.Main`);
  await app.launch(signal);
  expect(adb.ran('am start')[0]).toMatch(/\/\.Main$/);
  adb.on('cmd package resolve-activity', 'No activity found');
  await expect(app.launch(signal)).rejects.toThrow('has no launcher activity');
});

test('a launch that never draws because the app crashed resolves, and leaves the incident to be taken', async () => {
  const { adb, app } = await withApp();
  await app.takeIncident(signal);
  adb.on('am start', never);
  adb.on('logcat', crash(101, PACKAGE).join('\n'));
  await app.launch(signal);
  expect(await app.takeIncident(signal)).toMatchObject({ kind: 'crash' });
});

test('a link arrives whole, and one that nothing handles is false', async () => {
  const { adb, app } = await withApp();
  expect(await app.openLink("shop://a?b=1&c='2'", signal)).toBe(true);
  expect(adb.ran('am start')[0]).toContain(`-d shop://a?b=1&c='2' -p ${PACKAGE}`);
  adb.on('am start', 'Error: Activity not started, unable to resolve Intent { act=VIEW }');
  expect(await app.openLink('other://', signal)).toBe(false);
});

test('a permission is read back, and one that the app does not ask for is let be', async () => {
  const { adb, app } = await withApp();
  const camera = 'android.permission.CAMERA';
  adb.on('dumpsys package', `      runtime permissions:\n        ${camera}: granted=false, flags=[ ]`);
  adb.on('pm grant', { err: "\nException occurred while executing 'grant':", exit: 255 });
  await app.setPermission(camera, 'deny', signal);
  expect(adb.ran('pm set-permission-flags')[0]).toContain(`${camera} user-set user-fixed`);
  await app.setPermission('android.permission.RECORD_AUDIO', 'grant', signal);
  await expect(app.setPermission(camera, 'grant', signal)).rejects.toThrow(`pm grant ${camera}`);
});

test('data that could not be cleared is an error', async () => {
  const { adb, app } = await withApp();
  adb.on('pm clear', { err: 'Failed', exit: 1 });
  await expect(app.clearData(signal)).rejects.toThrow('`pm clear` failed');
});

test("a crash is told once, and a check that finds none takes one request; older ones and other apps' never", async () => {
  const { adb, app, device } = await withApp();
  const log = ['--------- beginning of crash', ...crash(100, PACKAGE)];
  adb.on('logcat', () => log.join('\n'));
  expect(await app.takeIncident(signal)).toBeUndefined();
  log.push(...crash(101, `${PACKAGE}.other`));
  expect(await app.takeIncident(signal)).toBeUndefined();
  const other = crash(103, 'com.android.phone', 'java.lang.Error');
  log.push(...crash(102, `${PACKAGE}:remote`).flatMap((line, index) => [line, other[index] ?? '']));
  const incident = await app.takeIncident(signal);
  expect(incident).toMatchObject({ kind: 'crash', summary: 'java.lang.IllegalStateException: 在庫なし' });
  expect(incident?.log).toMatch(/^FATAL EXCEPTION: main\n.*\n.*\n\tat shop.Cart.pay\(Cart.kt:9\)$/);
  const before = device.requestCount;
  expect(await app.takeIncident(signal)).toBeUndefined();
  expect(device.requestCount - before).toBe(1);
});

test('a long stack that is still being written is read whole', async () => {
  const { adb, app } = await withApp();
  await app.takeIncident(signal);
  const frames = Array.from({ length: 1000 }, (_, n) => `\tat shop.Cart.add(Cart.kt:${n})`);
  const whole = [...crash(101, PACKAGE), ...logged(101, 'AndroidRuntime', ...frames, 'Caused by: java.lang.Error')];
  adb.on('logcat', inTurn(whole.slice(0, 60).join('\n'), whole.join('\n')));
  expect((await app.takeIncident(signal))?.log).toMatch(/Cart.kt:999\)\nCaused by: java.lang.Error$/);
});

test("the app's log has the last lines of its processes since the mark, though the clock was set back", async () => {
  const { adb, app, state } = await withApp();
  const start = (time: number, pid: number, name: string): string =>
    `  ${time}.000   500   540 I am_proc_start: [0,${pid},10150,${name},next-top-activity,{${name}/.Main}]`;
  const starts = ['--------- beginning of events', start(1766650000, 11, PACKAGE)];
  adb.on('logcat', (args) => {
    const pid = args.find((arg) => arg.startsWith('--pid='))?.slice('--pid='.length);
    if (!pid) return starts.join('\n');
    const lines = Array.from({ length: pid === '12' ? 1000 : 1 }, (_, n) => `line ${n} of ${pid}`);
    return `${['--------- beginning of main', ...lines].join('\n')}\n`;
  });
  await app.markLog(signal);
  expect(await app.readLog(signal)).toBe('');

  starts.push(start(1000, 12, PACKAGE), start(1001, 13, `${PACKAGE}.other`), start(1002, 14, `${PACKAGE}:sync`));
  state.set(PACKAGE, '15');
  const log = await app.readLog(signal);
  expect(log.match(/^-+ .*/gm)).toEqual([
    `--------- ${PACKAGE}, pid 12, without its first 700 lines`,
    `--------- ${PACKAGE}:sync, pid 14`,
    `--------- ${PACKAGE}, pid 15`,
  ]);
  expect(log).toMatch(/lines\nline 700 of 12\n.*line 999 of 12\n.*line 0 of 14\n.*line 0 of 15\n$/s);
});

test.each([
  [
    'anr',
    'Input timed out',
    logged(500, 'ActivityManager', `ANR in ${PACKAGE} (${PACKAGE}/.Main)`, 'Reason: Input timed out'),
  ],
  [
    'crash',
    'signal 11 (SIGSEGV)',
    logged(600, 'DEBUG', '*** *** ***', `pid: 9  >>> ${PACKAGE} <<<`, 'signal 11 (SIGSEGV)'),
  ],
  [
    'unsupported',
    'No WebView.',
    [...crash(101, PACKAGE), ...logged(101, 'DeviceLimit', `Process: ${PACKAGE}`, 'No WebView.')],
  ],
])('tells %s: %s', async (kind, summary, log) => {
  const { adb, app } = await withApp();
  await app.takeIncident(signal);
  adb.on('logcat', log.join('\n'));
  expect(await app.takeIncident(signal)).toMatchObject({ kind, summary });
  expect(await app.takeIncident(signal)).toBeUndefined();
});

test.each([
  `    mResumedActivity: ActivityRecord{1a u0 ${PACKAGE}/.Main t12}`,
  `    topResumedActivity=ActivityRecord{1a u0 ${PACKAGE}/${PACKAGE}.Main} t12}`,
])('reads the foreground in one request from %s', async (line) => {
  const { adb, device } = await withApp();
  adb.on('dumpsys activity', line);
  adb.on('dumpsys window displays', '  mCurrentFocus=Window{2b u0 Application Not Responding: com.android.systemui}');
  const before = device.requestCount;
  expect(await device.readForeground(signal)).toEqual({
    packageName: PACKAGE,
    activity: `${PACKAGE}.Main`,
    errorDialog: { kind: 'anr', packageName: 'com.android.systemui' },
  });
  expect(device.requestCount - before).toBe(1);
});
