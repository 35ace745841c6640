import { copyFile, mkdir, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { shippedPath } from '../src/common/locations.ts';
import { fetchArtifacts } from '../src/embedded/jvm/maven.ts';
import { applyBug, findBug, listBugs } from './bugs.ts';
import { buildApk, compileJava, dex, linkResources } from './tools/apk.ts';
import { runIfMain } from './tools/script.ts';
import { readSources } from './tools/sources.ts';
import type { BuildOptions, Toolchain } from './tools/toolchain.ts';

export { type Bug, listBugs } from './bugs.ts';

/** The framework that the embedded device downloads anyway, then the jars that its classes refer to. */
const FRAMEWORK = [
  'org.robolectric:android-all-instrumented:14-robolectric-10818077-i7',
  'org.robolectric:sandbox:4.18.1',
  'org.robolectric:shadowapi:4.18.1',
];

export interface SampleOptions extends BuildOptions {
  /** The bugs to build in, by their names in samples/bugs. */
  patch?: string | string[];
}

/** The path of a signed APK of com.example.app. It lies in the cache, so copy it before changing it. */
export async function buildSampleApp(options: SampleOptions = {}): Promise<string> {
  const bugs = [options.patch ?? []].flat().map(findBug);
  const sources = bugs.reduce(applyBug, await readSources(shippedPath('samples', 'app')));
  const script = await readFile(shippedPath('samples', 'build.ts'), 'utf8');
  const compile = async (tools: Toolchain, folder: string): Promise<void> => {
    const classPath = await fetchArtifacts(FRAMEWORK, { env: tools.env, onProgress: options.onProgress });
    const [framework = ''] = classPath;
    await linkResources(tools, folder, framework);
    await compileJava(tools, folder, classPath);
    await dex(tools, folder, 'D8', ['--debug', '--lib', framework]);
  };
  return buildApk({ name: 'app', sources, inputs: [script], compile }, options);
}

runIfMain(import.meta.url, async (args, onProgress) => {
  const options = { out: { type: 'string' }, list: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.list) {
    const lines = listBugs().map((bug) => `${bug.name.padEnd(26)}${bug.kind.padEnd(12)}${bug.description}`);
    return lines.join('\n');
  }
  const apk = await buildSampleApp({ patch: positionals, onProgress });
  if (!values.out) return apk;
  await mkdir(dirname(values.out), { recursive: true });
  await copyFile(apk, values.out);
  return resolve(values.out);
});
