// Checks the format of the Java sources, and compiles the embedded device with warnings as errors. `--write` formats.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { parseArgs } from 'node:util';
import { glob } from 'tinyglobby';
import { shippedPath } from '../src/common/locations.ts';
import { deviceInputs, JAVAC_FLAGS } from '../src/embedded/jvm/build.ts';
import { fetchArtifacts } from '../src/embedded/jvm/maven.ts';
import { findJdk, runProgram } from '../src/embedded/jvm/tools.ts';

/** The last release that runs on Java 17. */
const FORMATTER = 'com.google.googlejavaformat:google-java-format:1.28.0';
const COMPILER_PACKAGES = ['api', 'code', 'file', 'parser', 'tree', 'util'];
/** These two are about the libraries' jars, not about our code. */
const WARNINGS = '-Xlint:all,-classfile,-path';

const { env } = process;
const { values } = parseArgs({ options: { write: { type: 'boolean' } } });
const { java, javac } = await findJdk(env);

async function run(tool: string, args: string[], advice: string): Promise<void> {
  const { ok, output } = await runProgram(tool, args, { env, cwd: shippedPath() });
  if (ok) return;
  console.error(`${output}\n${advice}`);
  process.exitCode = 1;
}

async function format(): Promise<void> {
  const jars = await fetchArtifacts([FORMATTER], { env, transitive: true });
  const files = await glob('{embedded,samples,test}/**/*.java', { cwd: shippedPath() });
  const exports = COMPILER_PACKAGES.map((name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`);
  const main = ['-XX:TieredStopAtLevel=1', '-cp', jars.join(delimiter), 'com.google.googlejavaformat.java.Main'];
  const mode = values.write ? ['--replace'] : ['--dry-run', '--set-exit-if-changed'];
  await run(java, [...exports, ...main, ...mode, ...files], 'Format these with: node scripts/lint-java.ts --write');
}

async function compile(): Promise<void> {
  const { libraries, sources } = await deviceInputs({ env });
  const classPath = libraries.filter((file) => file.endsWith('.jar')).join(delimiter);
  const classes = await mkdtemp(join(tmpdir(), 'dothen-lint-'));
  try {
    const args = [...JAVAC_FLAGS, WARNINGS, '-Werror', '-cp', classPath, '-d', classes, ...sources];
    await run(javac, args, 'The embedded device must compile without warnings.');
  } finally {
    await rm(classes, { recursive: true });
  }
}

await format();
await compile();
