import { readFile } from 'node:fs/promises';
import { delimiter } from 'node:path';
import { parseArgs } from 'node:util';
import { shippedPath } from '../src/common/locations.ts';
import { fetchArtifacts } from '../src/embedded/jvm/maven.ts';
import { buildApk, compileJava, dex, linkResources } from './tools/apk.ts';
import { unpackLibraries } from './tools/libraries.ts';
import { runIfMain } from './tools/script.ts';
import { readSources } from './tools/sources.ts';
import type { BuildOptions, Toolchain } from './tools/toolchain.ts';

/** The plain framework, without the members that Robolectric adds. */
const FRAMEWORK = 'org.robolectric:android-all:14-robolectric-10818077';
const KOTLIN = [
  'org.jetbrains.kotlin:kotlin-compose-compiler-plugin-embeddable:2.4.21',
  'org.jetbrains.kotlin:kotlin-compiler-embeddable:2.4.21',
];

export interface ComposeOptions extends BuildOptions {
  /** Shrunk, optimised and renamed by R8, as a release build is. */
  shrunk?: boolean;
}

/** The path of a signed APK of com.example.compose, in the cache. */
export async function buildComposeApp(options: ComposeOptions = {}): Promise<string> {
  const { shrunk = false, onProgress } = options;
  const sources = await readSources(shippedPath('samples', 'compose'));
  const script = await readFile(shippedPath('samples', 'build-compose.ts'), 'utf8');
  const coordinates = sources.get('libraries.txt')?.match(/^[^#\s]+/gm) ?? [];
  const compile = async (tools: Toolchain, folder: string): Promise<void> => {
    const [framework = '', ...files] = await fetchArtifacts([FRAMEWORK, ...coordinates], {
      env: tools.env,
      onProgress,
    });
    const libraries = await unpackLibraries(files, folder);
    await linkResources(tools, folder, framework, libraries);
    await compileJava(tools, folder, [framework]);
    await compileKotlin(tools, folder, [framework, ...libraries.jars], options);
    const inputs = ['--lib', framework, ...libraries.jars];
    const rules = ['shrink.pro', 'aapt.pro', ...libraries.rules].flatMap((file) => ['--pg-conf', file]);
    if (shrunk) await dex(tools, folder, 'R8', ['--release', ...rules, ...inputs]);
    else await dex(tools, folder, 'D8', ['--debug', ...inputs]);
  };
  return buildApk({ name: shrunk ? 'compose-shrunk' : 'compose', sources, inputs: [script], compile }, options);
}

async function compileKotlin(tools: Toolchain, folder: string, jars: string[], options: BuildOptions): Promise<void> {
  const fetching = { env: tools.env, onProgress: options.onProgress, transitive: true };
  const [plugin = '', ...compiler] = await fetchArtifacts(KOTLIN, fetching);
  const main = ['-cp', compiler.join(delimiter), 'org.jetbrains.kotlin.cli.jvm.K2JVMCompiler'];
  const flags = ['-no-stdlib', '-no-reflect', '-jvm-target', '11', `-Xplugin=${plugin}`, '-cp', jars.join(delimiter)];
  await tools.run('java', [...main, ...flags, '-d', 'classes', 'kotlin'], folder);
}

runIfMain(import.meta.url, async (args, onProgress) => {
  const { values } = parseArgs({ args, options: { shrunk: { type: 'boolean' } } });
  return buildComposeApp({ shrunk: values.shrunk, onProgress });
});
