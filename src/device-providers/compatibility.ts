import { InputError, type Problem } from '../common/errors.ts';
import type { DeviceSettings } from '../settings/device.ts';
import { pinnedApiLevels, setsBuildArgument } from './emulator/recipe.ts';

/** What a device will be asked to run. */
export interface AppNeeds {
  packageName: string;
  minSdk: number;
  abis: string[];
}

/** Bad input that may show only once the kind of device, or its image, is known. Nothing has booted yet. */
export class UnfitError extends InputError {}

/** The adb server, the emulator's console and its adbd, on the container's loopback. */
const OWN_PORTS = new Set([5037, 5554, 5555]);

/** What each pinned system image runs, ARM by translation. In doubt an ABI is listed, and the install decides. */
function abisOf(apiLevel: number): string[] {
  if (apiLevel < 30) return ['x86_64', 'x86'];
  if (apiLevel === 30) return ['x86_64', 'x86', 'arm64-v8a', 'armeabi-v7a', 'armeabi'];
  return apiLevel === 33 ? ['x86_64'] : ['x86_64', 'arm64-v8a'];
}

function tooNew({ packageName, minSdk }: AppNeeds, apiLevel: number): Problem[] {
  if (minSdk <= apiLevel) return [];
  const en = `${packageName} needs API level ${minSdk} (its minSdk), and the emulator has ${apiLevel}. Use api-level ${minSdk} or higher.`;
  const ja = `${packageName} には API レベル ${minSdk} (minSdk) が必要ですが、エミュレーターは ${apiLevel} です。api-level を ${minSdk} 以上にしてください。`;
  return [{ message: { en, ja } }];
}

function foreignCode({ packageName, abis }: AppNeeds, apiLevel: number): Problem[] {
  const runs = abisOf(apiLevel);
  if (abis.length === 0 || abis.some((abi) => runs.includes(abi))) return [];
  const [has, wanted] = [abis.join(', '), runs.join(', ')];
  const en = `${packageName} has native code only for ${has}, and the API ${apiLevel} emulator runs ${wanted}. Build the APK with x86_64 in abiFilters.`;
  const ja = `${packageName} のネイティブコードは ${has} 向けだけですが、API ${apiLevel} のエミュレーターで動くのは ${wanted} です。abiFilters に x86_64 を加えて APK をビルドしてください。`;
  return [{ message: { en, ja } }];
}

function unpinned(apiLevel: number): Problem[] {
  const levels = pinnedApiLevels();
  if (levels.includes(apiLevel)) return [];
  const [known, other] = [levels.join(', '), '--build-arg SYSTEM_IMAGE_ARCHIVE=ARCHIVE@CHECKSUM'];
  const en = `No system image is pinned for api-level ${apiLevel}. Choose from ${known}, or put ${other} in image-build-args.`;
  const ja = `api-level ${apiLevel} のシステムイメージは登録されていません。${known} から選ぶか、image-build-args に ${other} を指定してください。`;
  return [{ message: { en, ja } }];
}

function takenPort(port: number): Problem {
  const en = `The emulator itself uses port ${port}. Move that server to another port.`;
  return {
    message: { en, ja: `ポート ${port} はエミュレーター自身が使用します。サーバーを別のポートに移してください。` },
  };
}

function refuse(problems: Problem[]): void {
  if (problems.length > 0) throw new UnfitError(...problems);
}

/** Refuses what cannot work on any machine. A prebuilt image's level is known only later, from the image. */
export function checkRequest(settings: DeviceSettings, app: AppNeeds | undefined): void {
  const { apiLevel, image, hostPorts } = settings;
  const isPinned = !image && !setsBuildArgument(settings, 'SYSTEM_IMAGE_ARCHIVE');
  refuse([
    ...hostPorts.filter((port) => OWN_PORTS.has(port)).map(takenPort),
    ...(isPinned ? unpinned(apiLevel) : []),
    ...(app && !image ? tooNew(app, apiLevel) : []),
    ...(app && isPinned ? foreignCode(app, apiLevel) : []),
  ]);
}

export function checkAppOnPrebuilt(app: AppNeeds | undefined, apiLevel: number | undefined): void {
  if (app && apiLevel) refuse([...tooNew(app, apiLevel), ...foreignCode(app, apiLevel)]);
}
