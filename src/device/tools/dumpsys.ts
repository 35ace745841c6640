import type { Size } from '../../common/geometry.ts';
import type { Adb } from '../adb/adb.ts';
import { sh } from '../adb/command.ts';
import type { Foreground } from '../device.ts';
import { toolFailed } from '../errors.ts';

export async function readForeground(adb: Adb, apiLevel: number, signal: AbortSignal): Promise<Foreground> {
  // The focus moved from one section to the other in API 29.
  const section = apiLevel < 29 ? 'windows' : 'displays';
  const [focus = '', resumed = ''] = await adb.readEach(
    [sh`dumpsys window ${section} | grep -E mCurrentFocus`, sh`dumpsys activity activities | grep -E ResumedActivity`],
    signal,
  );
  // API 33 prints a stray brace after the class.
  const [, packageName, name] =
    /ResumedActivity[:=] ?ActivityRecord\{\S+ u\d+ ([^\s/]+)\/([^\s}]+)/.exec(resumed) ?? [];
  const [, title, failedPackage] = /Application (Not Responding|Error): ([^\s:}]+)/.exec(focus) ?? [];
  return {
    ...(packageName && name && { packageName, activity: name.startsWith('.') ? packageName + name : name }),
    ...(failedPackage && { errorDialog: { kind: title === 'Error' ? 'crash' : 'anr', packageName: failedPackage } }),
  };
}

/** Pop-ups, toasts and splash screens have other types. */
export async function countAppWindows(adb: Adb, signal: AbortSignal): Promise<number> {
  const { stdout } = await adb.read(sh`dumpsys window visible-apps | grep -E ${'mAttrs='}`, signal);
  return stdout.match(/ ty=(?:BASE_)?APPLICATION\b/g)?.length ?? 0;
}

/** In the current rotation, unlike `wm size`. */
export async function readDisplaySize(adb: Adb, signal: AbortSignal): Promise<Size> {
  const { stdout, output } = await adb.read(sh`dumpsys window displays | grep -E ${'cur='}`, signal);
  const [, width, height] = /\bcur=(\d+)x(\d+)/.exec(stdout) ?? [];
  if (!width) throw toolFailed('dumpsys window', output);
  return { width: Number(width), height: Number(height) };
}

export async function isKeyboardShown(adb: Adb, signal: AbortSignal): Promise<boolean> {
  const { stdout } = await adb.read(sh`dumpsys input_method | grep -E ${'mInputShown|mIsInputViewShown'}`, signal);
  // With a hardware keyboard, input counts as shown while the keyboard has no view. Back would then leave the screen.
  return stdout.includes('mInputShown=true') && !stdout.includes('mIsInputViewShown=false');
}
