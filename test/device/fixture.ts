import { onTestFinished } from 'vitest';
import type { Clock } from '../../src/common/clock.ts';
import type { Endpoint } from '../../src/device/adb/adb-server.ts';
import { connectDevice } from '../../src/device/connect.ts';
import type { App, Device, Notify } from '../../src/device/device.ts';
import { never, ScriptedAdb } from '../support/scripted-adb.ts';

export const signal = new AbortController().signal;
export const PACKAGE = 'com.example.shop';
export const TREE = '<?xml version="1.0"?><hierarchy rotation="0"><node text="東京" bounds="[0,0][9,9]"/></hierarchy>';

export interface Fixture {
  adb: ScriptedAdb;
  endpoint: Endpoint;
  /** Properties, settings and the like, by name. */
  state: Map<string, string>;
  /** Each as `level: words`. */
  notices: string[];
  context: { env: Record<string, string>; clock: Clock; notify: Notify; signal: AbortSignal };
}

/** A booted emulator that has the app and the UiAutomator2 server installed. Waiting takes no time. */
export async function emulator(): Promise<Fixture> {
  const adb = new ScriptedAdb();
  onTestFinished(() => adb.close());
  const state = new Map(Object.entries(FRESH_STATE));
  scriptSystem(adb, state);
  scriptServer(adb);
  const notices: string[] = [];
  let now = 0;
  const clock: Clock = {
    now: () => now,
    async sleep(ms) {
      now += ms;
    },
  };
  const notify: Notify = (level, words) => notices.push(`${level}: ${words.en}`);
  return { adb, endpoint: await adb.listen(), state, notices, context: { env: {}, clock, notify, signal } };
}

export async function connected(change?: (fixture: Fixture) => void): Promise<Fixture & { device: Device }> {
  const fixture = await emulator();
  change?.(fixture);
  const device = await connectDevice(fixture.endpoint, fixture.context);
  onTestFinished(() => device.close());
  return { ...fixture, device };
}

export async function withApp(): Promise<Fixture & { device: Device; app: App }> {
  const fixture = await connected();
  const app = await fixture.device.app(PACKAGE, signal);
  if (!app) throw new Error('The app is not installed.');
  return { ...fixture, app };
}

/** Gives each reply in turn, and the last from then on. */
export function inTurn<const T extends unknown[]>(...replies: T): () => T[number] {
  return () => (replies.length > 1 ? replies.shift() : replies[0]);
}

export function serverCannotStart({ adb }: Fixture): void {
  adb.on('am instrument', { out: 'INSTRUMENTATION_RESULT: shortMsg=Process crashed.' });
  adb.on('uiautomator dump', ([, , file]) => `UI hierchary dumped to: ${file}`);
  adb.on('cat', TREE);
}

const FRESH_STATE = {
  'sys.boot_completed': '1',
  'ro.boot.qemu': '1',
  'ro.product.model': 'sdk_gphone64_x86_64',
  'ro.build.version.sdk': '34',
  'ro.build.fingerprint': 'google/sdk/emu64xa:14',
  'persist.sys.timezone': 'GMT',
  locale: 'en-rUS',
  system_server: '500',
};

function scriptSystem(adb: ScriptedAdb, state: Map<string, string>): void {
  const store = (key = '', value = ''): string => {
    state.set(key, value);
    return '';
  };
  for (const silent of ['input', 'rm', 'sleep', 'wait', 'am', 'wm', 'locksettings', 'dumpsys', 'logcat', 'pm']) {
    adb.on(silent, '');
  }
  adb.on('date', '1781481600.250000000');
  adb.on('wm size', 'Physical size: 1080x2400');
  adb.on('wm density', 'Physical density: 420');
  adb.on('getprop', ([, key = '']) => state.get(key) ?? '');
  adb.on('settings get', ([, , , key = '']) => state.get(key) ?? 'null');
  adb.on('settings put', ([, , , key, value]) => store(key, value));
  adb.on('cmd uimode night', 'Night mode: no');
  adb.on('am get-config', () => `config: mcc310-mnc260-${state.get('locale')}-ldltr-sw411dp-port-v34\nabi: x86_64`);
  adb.on('pidof', ([, name = '']) => state.get(name) ?? { exit: 1 });
  adb.on('service list', ['activity', 'input', 'package', 'window'].map((name, n) => `${n}\t${name}: []`).join('\n'));
  adb.on('pm path', ([, , name = '']) => (['android', PACKAGE].includes(name) ? 'package:/base.apk' : { exit: 1 }));
  adb.on('pm install', 'Success');
  adb.on('cmd package resolve-activity', `priority=0 preferredOrder=0 match=0x108000\n${PACKAGE}/.Main$Home`);
}

function scriptServer(adb: ScriptedAdb): void {
  const server = 'io.appium.uiautomator2.server';
  adb.on('pm list packages', `package:${server} versionCode:278\npackage:${server}.test versionCode:0`);
  adb.on('pm list instrumentation', `instrumentation:${server}.test/androidx.test.runner.AndroidJUnitRunner`);
  adb.on('am instrument', () => {
    adb.serverListening = true;
    return never();
  });
  adb.route('/session', () => ({ value: { sessionId: 'S' } }));
  adb.route('/source', () => ({ value: TREE }));
}
