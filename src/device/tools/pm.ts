import type { Adb } from '../adb/adb.ts';
import { joinCommands, sh } from '../adb/command.ts';
import { toolFailed } from '../errors.ts';

export async function isInstalled(adb: Adb, packageName: string, signal: AbortSignal): Promise<boolean> {
  const { stdout, output } = await adb.read(sh`pm path ${packageName}`, signal);
  if (stdout.startsWith('package:')) return true;
  // An unknown package prints nothing, so any output is an error.
  if (output.trim()) throw toolFailed('pm path', output);
  return false;
}

/** The version codes of the installed packages whose names contain the filter. */
export async function versionCodes(adb: Adb, filter: string, signal: AbortSignal): Promise<Map<string, number>> {
  const { stdout } = await adb.read(sh`pm list packages --show-versioncode ${filter}`, signal);
  const lines = [...stdout.matchAll(/^package:(\S+) versionCode:(\d+)/gm)];
  return new Map(lines.map(([, name = '', code]) => [name, Number(code)]));
}

export async function clearData(adb: Adb, packageName: string, signal: AbortSignal): Promise<void> {
  const { output } = await adb.attempt(sh`pm clear ${packageName}`, signal);
  if (!/^Success/m.test(output)) throw toolFailed('pm clear', output);
}

/** The `PACKAGE/CLASS` that the app's icon opens. */
export async function findLauncher(adb: Adb, packageName: string, signal: AbortSignal): Promise<string | undefined> {
  const resolved = await adb.read(sh`cmd package resolve-activity --brief ${packageName}`, signal);
  if (resolved.output.includes('No activity found')) return undefined;
  const [only] = componentsIn(resolved.stdout, packageName);
  if (only) return only;
  // With several launchers the answer is the system's chooser. LeakCanary adds one to debug builds.
  const all = await adb.run(
    sh`cmd package query-activities --brief -a android.intent.action.MAIN -c android.intent.category.LAUNCHER ${packageName}`,
    signal,
  );
  const launchers = componentsIn(all, packageName);
  const isOwn = (component: string): boolean => component.includes('/.') || component.includes(`/${packageName}.`);
  return launchers.find(isOwn) ?? launchers.find((component) => !/leakcanary/i.test(component)) ?? launchers[0];
}

function componentsIn(output: string, packageName: string): string[] {
  return output.split(/\s+/).filter((word) => word.startsWith(`${packageName}/`));
}

/** A permission that the app does not ask for at run time on this Android version is left as it is. */
export async function setPermission(
  adb: Adb,
  { packageName, permission, state }: { packageName: string; permission: string; state: 'grant' | 'deny' | 'ask' },
  signal: AbortSignal,
): Promise<void> {
  const target = sh`${packageName} ${permission}`;
  const flags = state === 'deny' ? 'set-permission-flags' : 'clear-permission-flags';
  const verb = state === 'grant' ? 'grant' : 'revoke';
  const { stdout, stderr } = await adb.attempt(
    joinCommands([
      sh`pm ${verb} ${target}`,
      sh`pm ${flags} ${target} user-set user-fixed`,
      sh`dumpsys package ${packageName}`,
    ]),
    signal,
  );
  const runtimePermissions = stdout.split('runtime permissions:')[1] ?? '';
  if (runtimePermissions.includes(` ${permission}: granted=${state !== 'grant'}`)) {
    throw toolFailed(`pm ${verb} ${permission}`, stderr);
  }
}
