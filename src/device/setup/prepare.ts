import type { Size } from '../../common/geometry.ts';
import { joinMessages, type Message } from '../../common/message.ts';
import type { Profile } from '../../events/profile.ts';
import { Adb, type Endpoint } from '../adb/adb.ts';
import { type Command, sequence, sh } from '../adb/command.ts';
import type { Notify } from '../device.ts';
import { gist, SettingRefusedError } from '../errors.ts';
import { getSetting, putSetting, type Setting, settingHolds } from '../tools/settings.ts';
import { pollUntil, type Waiting } from '../waiting.ts';
import { calmScreen, QUIET_SETTINGS, restoreCalm } from './disable-animations.ts';
import { readProfile } from './profile.ts';
import { changeSystemLocale } from './system-locale.ts';

/** What is left undefined is not touched. */
export interface ProfileWish {
  locale?: string;
  timeZone?: string;
  screen?: Size & { density?: number };
  darkMode?: boolean;
  fontScale?: number;
}

export interface DeviceWish extends ProfileWish {
  /** `HOST:PORT`, or a URL. */
  proxy?: string;
  /** Also turns off what makes runs differ: animations, the live status bar, keyboard, keyguard, pop-ups, turning. */
  quiet: boolean;
}

export interface Preparing extends Waiting {
  notify: Notify;
}

/** Sets what differs and reads it back. A part of the profile that does not take is an error; any other, a warning. */
export async function prepareDevice(endpoint: Endpoint, wish: DeviceWish, context: Preparing): Promise<void> {
  const adb = new Adb(endpoint);
  await applyProfile(adb, wish, context);
  const settings = wish.quiet ? [...QUIET_SETTINGS] : [];
  if (wish.proxy) settings.push({ namespace: 'global', key: 'http_proxy', value: hostAndPort(wish.proxy) });
  await applySettings(adb, settings, context);
  const complaint = wish.quiet && gist(await calmScreen(adb, context.signal));
  if (!complaint) return;
  context.notify('warning', {
    en: `The lock screen or the status bar could not be set up: ${complaint}`,
    ja: `ロック画面またはステータスバーを設定できませんでした: ${complaint}`,
  });
}

/** `beforeRestart` is called when the framework, and all that runs on it, is about to end. */
export async function applyProfile(
  adb: Adb,
  wish: ProfileWish,
  context: Preparing & { beforeRestart?: () => Promise<void> },
): Promise<void> {
  const { signal } = context;
  let gaps = gapsBetween(await readProfile(adb, signal), wish);
  if (gaps.length === 0) return;
  // First, because its restart would undo or swallow other changes.
  if (wish.locale && gaps.some((gap) => gap.name === 'locale')) {
    context.notify('progress', {
      en: `Restarting Android in ${wish.locale}`,
      ja: `Android を ${wish.locale} で再起動しています`,
    });
    await context.beforeRestart?.();
    await changeSystemLocale(adb, wish.locale, context);
    await restoreCalm(adb, signal);
  }
  const commands = gaps.flatMap((gap) => gap.commands);
  if (commands.length > 0) await adb.attempt(sequence(commands), signal);
  const hasTaken = async (): Promise<boolean> => {
    gaps = gapsBetween(await readProfile(adb, signal), wish);
    return gaps.length === 0;
  };
  if (await pollUntil(hasTaken, { timeoutMs: 10_000, everyMs: 250 }, context)) return;
  throw new SettingRefusedError(joinMessages(gaps.map(didNotTake), '\n'));
}

interface Gap {
  name: string;
  wanted: string;
  actual: string;
  commands: Command[];
}

function gapsBetween(profile: Profile, { locale, timeZone, screen, darkMode, fontScale }: ProfileWish): Gap[] {
  const gaps: Gap[] = [];
  const compare = <T extends string | number | boolean>(
    name: string,
    wanted: T | undefined,
    actual: T,
    commands: (value: T) => Command[],
  ): void => {
    if (wanted === undefined || wanted === actual) return;
    gaps.push({ name, wanted: String(wanted), actual: String(actual), commands: commands(wanted) });
  };
  if (locale && !satisfiesLocale(profile.locale, locale)) compare('locale', locale, profile.locale, () => []);
  compare('timezone', timeZone, profile.timeZone, (zone) => [
    putSetting({ namespace: 'global', key: 'auto_time_zone', value: '0' }),
    sh`cmd alarm set-timezone ${zone}`,
  ]);
  compare('screen', screen && sizeText(screen), sizeText(profile), (size) => [sh`wm size ${size}`]);
  compare('density', screen?.density, profile.density, (density) => [sh`wm density ${density}`]);
  compare('dark-mode', darkMode, profile.darkMode, (dark) => [sh`cmd uimode night ${dark ? 'yes' : 'no'}`]);
  compare('font-scale', fontScale, profile.fontScale, (scale) => [
    putSetting({ namespace: 'system', key: 'font_scale', value: String(scale) }),
  ]);
  return gaps;
}

/** A wish for `ja` is met by `ja-JP`. */
function satisfiesLocale(actual: string, wanted: string): boolean {
  return `${actual}-`.toLowerCase().startsWith(`${wanted}-`.toLowerCase());
}

function sizeText({ width, height }: Size): string {
  return `${width}x${height}`;
}

function didNotTake({ name, wanted, actual }: Gap): Message {
  return {
    en: `The device did not take ${name} ${wanted}: it reports ${actual}. Check the value.`,
    ja: `端末に ${name} ${wanted} を設定できませんでした (現在は ${actual})。値を確認してください。`,
  };
}

async function applySettings(adb: Adb, settings: Setting[], { notify, signal }: Preparing): Promise<void> {
  const unmet = async (candidates: Setting[]): Promise<Setting[]> => {
    const printed = candidates.length > 0 ? await adb.readEach(candidates.map(getSetting), signal) : [];
    return candidates.filter((setting, index) => !settingHolds(setting, printed[index] ?? ''));
  };
  const differing = await unmet(settings);
  if (differing.length === 0) return;
  await adb.attempt(sequence(differing.map(putSetting)), signal);
  const keys = (await unmet(differing)).map((setting) => setting.key).join(', ');
  if (!keys) return;
  notify('warning', {
    en: `The device did not take these settings, so runs may differ: ${keys}`,
    ja: `次の設定を端末に反映できなかったため、実行ごとに結果が変わるおそれがあります: ${keys}`,
  });
}

/** Android's proxy setting takes no scheme and no credentials. */
function hostAndPort(proxy: string): string {
  return proxy.replace(/^\w+:\/\/|\/$/g, '').replace(/^.*@/, '');
}
