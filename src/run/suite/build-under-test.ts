import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { readApk } from '../../apk/read.ts';
import { gitIn, ifGitFails } from '../../common/git.ts';
import type { Device } from '../../device/device.ts';
import type { Build } from '../../events/schema.ts';
import type { RunContext } from '../context.ts';
import type { RunPlan } from '../plan/plan.ts';

async function apkFile(path: string): Promise<Build['apks'][number]> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return { name: basename(path), sha256: hash.digest('hex') };
}

async function checkoutOf({ settings, host }: RunContext): Promise<Build['checkout']> {
  const git = gitIn({ ...host, cwd: settings.root, env: { ...host.env, GIT_OPTIONAL_LOCKS: '0' } });
  const status = await git(['status', '--porcelain=v2', '--branch', '--no-ahead-behind', '-uno']).catch(ifGitFails);
  const commit = /^# branch\.oid ([\da-f]+)$/mu.exec(status ?? '')?.[1];
  return commit ? { commit, isModified: /^[^#\n]/mu.test(status ?? '') } : undefined;
}

/** With no APK, only the device knows, and only of a run that tests one app. */
async function installedBuild({ toRun }: RunPlan, device: Device, run: RunContext): Promise<Build | undefined> {
  const [packageName, other] = new Set(toRun.map(({ app }) => run.settings.app ?? app));
  if (!packageName || other) return undefined;
  const versionCode = await device.builds.versionOf(packageName, run.host.signal);
  return versionCode === undefined ? undefined : { packageName, versionCode, apks: [] };
}

async function buildOfApks(base: string, paths: readonly string[], run: RunContext): Promise<Build> {
  const [{ packageName, versionName, versionCode }, apks, checkout] = await Promise.all([
    readApk(base),
    Promise.all(paths.map(apkFile)),
    run.settings.commit ? undefined : checkoutOf(run),
  ]);
  return { packageName, versionName, versionCode, apks, checkout };
}

export type BuildReader = (device: Device) => Promise<Build | undefined>;

/** What the run tests. Files are read while the device starts. It is only for the record, so it never rejects. */
export function startReadingBuild(plan: RunPlan, run: RunContext): BuildReader {
  const paths = plan.apk?.paths ?? [];
  if (!paths[0]) return (device) => installedBuild(plan, device, run).catch(() => undefined);
  const build = buildOfApks(paths[0], paths, run).catch(() => undefined);
  return () => build;
}
