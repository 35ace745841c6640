import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { unzipSync, type Zippable, zipSync } from 'fflate';
import { glob } from 'tinyglobby';
import { cachePath, shippedPath } from '../../src/common/locations.ts';
import { buildOnce, cacheKey } from '../../src/embedded/jvm/cache.ts';
import { readSources, type Sources, writeFiles } from './sources.ts';
import { type BuildOptions, openToolchain, type Toolchain } from './toolchain.ts';

export const MIN_SDK = '26';
const KEY_ALIAS = 'debug';
/** Android's well-known debug password. The key only lets one build replace another. */
const KEY_PASSWORD = 'android';

export interface Recipe {
  /** The APK's file name, less `.apk`. */
  name: string;
  sources: Sources;
  /** Whatever else decides the result, such as the text of the script that holds `compile`. */
  inputs: string[];
  /** Turns the sources, written out in `folder`, into `resources.zip`, `dex.zip` and any loose files under `root`. */
  compile(tools: Toolchain, folder: string): Promise<void>;
}

/** The path of a signed APK in the cache, built only when its sources or the build tools have changed. */
export async function buildApk(recipe: Recipe, options: BuildOptions): Promise<string> {
  const { env = process.env, onProgress } = options;
  const toolSources = await readSources(shippedPath('samples', 'tools'));
  const key = cacheKey([...recipe.inputs, ...[...recipe.sources, ...toolSources].flat()]);
  const file = `${recipe.name}.apk`;
  const entry = await buildOnce(cachePath(env, 'samples', `${recipe.name}-${key}`), async (draft) => {
    const tools = await openToolchain(options);
    onProgress?.({ en: `Building ${file}`, ja: `${file} をビルドしています` });
    const folder = join(draft, 'work');
    await writeFiles(folder, recipe.sources);
    await recipe.compile(tools, folder);
    await pack(folder);
    await sign(tools, folder);
    await rename(join(folder, 'signed.apk'), join(draft, file));
    await rm(folder, { recursive: true });
  });
  return join(entry, file);
}

export interface Libraries {
  /** Unpacked `res` folders; a later one overrides an earlier one. */
  resources: string[];
  /** The packages that need an R class. */
  packages: string[];
}

/** Writes `resources.zip`, the R classes under `generated`, and the manifest's rules for R8 in `aapt.pro`. */
export async function linkResources(
  tools: Toolchain,
  folder: string,
  framework: string,
  libraries: Libraries = { resources: [], packages: [] },
): Promise<void> {
  const args = ['link', '-I', framework, '--manifest', 'AndroidManifest.xml', '--auto-add-overlay'];
  const folders = [...libraries.resources, 'res'].filter((each) => existsSync(join(folder, each)));
  for (const [index, resources] of folders.entries()) {
    await tools.run('aapt2', ['compile', '--dir', resources, '-o', `compiled-${index}.zip`], folder);
    args.push('-R', `compiled-${index}.zip`);
  }
  args.push(...libraries.packages.flatMap((name) => ['--extra-packages', name]));
  await tools.run('aapt2', [...args, '--java', 'generated', '--proguard', 'aapt.pro', '-o', 'resources.zip'], folder);
}

/** Compiles every Java file in `folder` into `classes`. */
export async function compileJava(tools: Toolchain, folder: string, classPath: string[]): Promise<void> {
  await mkdir(join(folder, 'classes'), { recursive: true });
  const options = ['--release', '11', '-encoding', 'UTF-8', '-proc:none', '-g', '-cp', classPath.join(delimiter)];
  await tools.run('javac', [...options, '-d', 'classes', ...(await filesIn(folder, '**/*.java'))], folder);
}

/** Writes `dex.zip` from `classes`. `args` adds libraries, further inputs and the mode. */
export async function dex(tools: Toolchain, folder: string, compiler: 'D8' | 'R8', args: string[]): Promise<void> {
  const main = ['-cp', tools.r8, `com.android.tools.r8.${compiler}`];
  const options = ['--min-api', MIN_SDK, '--lib', tools.javaHome, '--output', 'dex.zip'];
  await tools.run('java', [...main, ...options, ...args, ...(await filesIn(folder, 'classes/**/*.class'))], folder);
}

async function filesIn(folder: string, pattern: string): Promise<string[]> {
  return (await glob(pattern, { cwd: folder })).sort();
}

async function pack(folder: string): Promise<void> {
  const entries: Zippable = {};
  for (const part of ['resources.zip', 'dex.zip']) {
    for (const [name, bytes] of Object.entries(unzipSync(await readFile(join(folder, part))))) {
      // Android 11 and later refuse an APK whose resource table is compressed.
      if (!name.endsWith('/')) entries[name] = [bytes, { level: name === 'resources.arsc' ? 0 : 6 }];
    }
  }
  for (const name of await filesIn(join(folder, 'root'), '**')) {
    entries[name] ??= await readFile(join(folder, 'root', name));
  }
  await writeFile(join(folder, 'unsigned.apk'), zipSync(entries, { mtime: new Date(2020, 0, 1) }));
}

async function sign(tools: Toolchain, folder: string): Promise<void> {
  const keys = await buildOnce(cachePath(tools.env, 'samples', 'debug-key'), (draft) => {
    const key = ['-alias', KEY_ALIAS, '-keyalg', 'RSA', '-validity', '10000', '-dname', 'CN=Android Debug'];
    return tools.run('keytool', ['-genkeypair', '-keystore', 'debug.p12', '-storepass', KEY_PASSWORD, ...key], draft);
  });
  const signer = ['-cp', tools.apksig, shippedPath('samples', 'tools', 'Sign.java')];
  const args = [join(keys, 'debug.p12'), KEY_PASSWORD, KEY_ALIAS, 'unsigned.apk', 'signed.apk'];
  await tools.run('java', [...signer, ...args], folder);
}
