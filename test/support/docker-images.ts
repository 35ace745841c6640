import { cp, mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { cachePath, shippedPath } from '../../src/common/locations.ts';
import { buildDevice } from '../../src/embedded/jvm/build.ts';
import { type Engine, outputOf } from './docker-engine.ts';

/** Debian's real adb, and the stand-in as `emulator`. Only with the kit can the stand-in be the embedded device. */
function standInStage(withKit: boolean): string {
  return `FROM runtime AS sdk
RUN apt-get update \\
 && apt-get install -y --no-install-recommends adb ${withKit ? 'openjdk-17-jre-headless' : ''} \\
 && mkdir -p /opt/dothen/sdk/platform-tools \\
 && ln -s /usr/bin/adb /opt/dothen/sdk/platform-tools/adb
${withKit ? 'COPY --from=dothen-test-kit / /kit' : ''}
COPY stand-in /opt/dothen/sdk/emulator

`;
}

/** Copies `docker/` to `folder`, with only its SDK download stage swapped. */
export async function copyRecipe(folder: string, { withKit }: { withKit: boolean }): Promise<void> {
  await cp(shippedPath('docker'), folder, { recursive: true });
  await cp(shippedPath('test', 'device-providers', 'stand-in'), join(folder, 'stand-in'), { recursive: true });
  const real = await readFile(join(folder, 'Dockerfile'), 'utf8');
  const stage = /^FROM runtime AS sdk\n.*?(?=^FROM )/ms;
  if (!stage.test(real)) throw new Error('The Dockerfile has no sdk stage.');
  await writeFile(join(folder, 'Dockerfile'), real.replace(stage, standInStage(withKit)));
}

/** What a checkout of the Action holds, apart from `docker/`. */
export async function copyProduct(folder: string): Promise<void> {
  for (const name of ['action.yml', 'package.json', 'dist', 'embedded']) {
    await cp(shippedPath(name), join(folder, name), { recursive: true });
  }
}

async function importFolder(engine: Engine, folder: string, image: string): Promise<void> {
  await outputOf(['bash', '-c', 'set -o pipefail; tar -C "$0" -c . | docker import - "$1"', folder, image], engine.env);
}

/** No registry is needed: the Dockerfile's two base images are made here, under their own names. */
export async function importBases(engine: Engine, debianTar: string, scratch: string): Promise<void> {
  const dockerfile = await readFile(shippedPath('docker', 'Dockerfile'), 'utf8');
  const [node = '', debian = ''] = dockerfile.match(/(?<=^FROM )\S+:\S+/gm) ?? [];
  await engine.docker('import', '--change', 'ENV PATH=/usr/local/bin:/usr/sbin:/usr/bin', debianTar, debian);

  // This machine's npm, and a cache that holds the one package that the build asks it for.
  const folder = join(scratch, 'node');
  const npm = await realpath(await outputOf(['sh', '-c', 'command -v npm']));
  await cp(dirname(dirname(npm)), join(folder, 'npm'), { recursive: true });
  await cp(process.execPath, join(folder, 'node'));
  const [wanted = ''] = /appium-uiautomator2-server@\S+/.exec(dockerfile) ?? [];
  await outputOf(['npm', 'pack', wanted, '--cache', join(folder, 'cache'), '--pack-destination', scratch]);
  const registry = await outputOf(['npm', 'config', 'get', 'registry', '--loglevel', 'silent']);
  const steps = `FROM ${debian}
COPY . /node
ENV PATH=$PATH:/node npm_config_cache=/node/cache npm_config_offline=true npm_config_registry=${registry}
RUN ln -s /node/npm/bin/npm-cli.js /usr/local/bin/npm`;
  await writeFile(join(folder, 'Dockerfile'), steps);
  await outputOf(['docker', 'build', '--network=host', '--tag', node, folder], { ...engine.env, DOCKER_BUILDKIT: '0' });
}

/** Node, the bundle and the embedded device's cache, so that the device runs in a container with no network. */
export async function importKit(engine: Engine, scratch: string): Promise<void> {
  const kit = join(scratch, 'kit');
  const { folder, frameworkJar } = await buildDevice({ env: process.env });
  await mkdir(kit);
  await cp(process.execPath, join(kit, 'node'));
  await copyProduct(join(kit, 'dothen'));
  for (const entry of [folder, dirname(dirname(frameworkJar))]) {
    await cp(entry, join(kit, 'cache', relative(cachePath(process.env), entry)), { recursive: true });
  }
  await importFolder(engine, kit, 'dothen-test-kit');
}
