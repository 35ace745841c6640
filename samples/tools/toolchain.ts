import { readFile, realpath, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { InfrastructureError } from '../../src/common/errors.ts';
import type { Environment } from '../../src/common/host.ts';
import { cachePath } from '../../src/common/locations.ts';
import type { Message } from '../../src/common/message.ts';
import { buildOnce, cacheKey } from '../../src/embedded/jvm/cache.ts';
import { fetchArtifacts } from '../../src/embedded/jvm/maven.ts';
import { findJdk, runProgram } from '../../src/embedded/jvm/tools.ts';

const WINDOWS = process.platform === 'win32';
const PLATFORM = WINDOWS ? 'windows' : process.platform === 'darwin' ? 'osx' : 'linux';
const AAPT2 = `com.android.tools.build:aapt2:9.4.1-15978811:${PLATFORM}`;
const R8 = 'com.android.tools:r8:9.5.29';
const APKSIG = 'com.android.tools.build:apksig:9.4.1';

export interface BuildOptions {
  env?: Environment;
  onProgress?: (message: Message) => void;
}

export interface Toolchain {
  env: Environment;
  /** The JDK's own folder, from which D8 reads the Java library. */
  javaHome: string;
  r8: string;
  apksig: string;
  /** Runs aapt2 or a program of the JDK, and throws with its output when it fails. */
  run(tool: 'aapt2' | 'java' | 'javac' | 'keytool', args: string[], cwd: string): Promise<void>;
}

/** Android's build tools from Maven, so that no SDK is needed. */
export async function openToolchain({ env = process.env, onProgress }: BuildOptions): Promise<Toolchain> {
  const { java, javac } = await findJdk(env);
  const javaHome = dirname(dirname(await realpath(javac)));
  const [aapt2Jar = '', r8 = '', apksig = ''] = await fetchArtifacts([AAPT2, R8, APKSIG], { env, onProgress });
  const programs = { java, javac, keytool: join(javaHome, 'bin', 'keytool'), aapt2: await unpackAapt2(aapt2Jar, env) };
  return {
    env,
    javaHome,
    r8,
    apksig,
    async run(tool, args, cwd) {
      const { ok, output } = await runProgram(programs[tool], [...quickStart(tool), ...args], { env, cwd });
      if (ok) return;
      throw new InfrastructureError({
        en: `The sample app does not build. ${tool} said:\n${output}`,
        ja: `サンプルアプリをビルドできません。${tool} の出力:\n${output}`,
      });
    },
  };
}

/** These JVMs end before the optimising compiler would pay for itself. */
function quickStart(tool: string): string[] {
  const flags = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
  if (tool === 'aapt2') return [];
  return tool === 'java' ? flags : flags.map((flag) => `-J${flag}`);
}

async function unpackAapt2(jar: string, env: Environment): Promise<string> {
  const name = WINDOWS ? 'aapt2.exe' : 'aapt2';
  const folder = await buildOnce(cachePath(env, 'samples', `aapt2-${cacheKey([AAPT2])}`), async (draft) => {
    for (const [file, bytes] of Object.entries(unzipSync(await readFile(jar)))) {
      if (!file.includes('/')) await writeFile(join(draft, file), bytes, { mode: 0o755 });
    }
  });
  return join(folder, name);
}
