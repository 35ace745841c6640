import { rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDiskFull, withPath } from '../../common/disk-errors.ts';
import { codeOf, InputError } from '../../common/errors.ts';
import { keepInUse, ownedPathsIn, ownPath } from '../../common/in-use.ts';
import { makeFolder } from '../../common/make-folder.ts';
import { OUTPUT_DRAFT } from '../../common/output-files.ts';

const LOCK = '.dothen-lock-';
const TRIES = 4;

function unusable(out: string): (error: unknown) => never {
  return (error) => {
    const code = codeOf(error);
    if (!code || isDiskFull(error)) throw withPath(error, out);
    const message = {
      en: `This cannot be the output folder, since it cannot be written to (${code}). Choose another with --out.`,
      ja: `書き込めないため、出力フォルダーにできません (${code})。--out で別のフォルダーを指定してください。`,
    };
    throw new InputError({ file: out, message });
  };
}

/** Each process adds its own file and then looks for others. Two that see each other both withdraw, and try again. */
async function acquire(out: string): Promise<string> {
  await makeFolder(out);
  const lock = ownPath(out, LOCK);
  for (let tries = 1; ; tries += 1) {
    writeFileSync(lock, '', { flag: 'wx' });
    const other = ownedPathsIn(out, LOCK).find(({ path, inUse }) => inUse && path !== lock);
    if (!other) break;
    rmSync(lock);
    if (tries === TRIES) {
      const message = {
        en: `Another dothen (process ${other.pid}) is using this folder. Wait for it to end, or choose another folder with --out.`,
        ja: `別の dothen (プロセス ${other.pid}) がこのフォルダーを使用中です。終了を待つか、--out で別のフォルダーを指定してください。`,
      };
      throw new InputError({ file: out, message });
    }
    await sleep(Math.random() * 50);
  }
  const leftOver = [...ownedPathsIn(out, LOCK), ...ownedPathsIn(out, OUTPUT_DRAFT)].filter(({ inUse }) => !inUse);
  for (const { path } of leftOver) rmSync(path, { recursive: true, force: true });
  return lock;
}

/** Makes the output folder, and keeps other runs and reports out of it while `work` lasts. */
export async function withOutputLock<T>(out: string, work: () => Promise<T>): Promise<T> {
  const lock = await acquire(out).catch(unusable(out));
  const stopRefreshing = keepInUse(lock);
  try {
    return await work();
  } finally {
    stopRefreshing();
    // A lock that cannot be removed expires by itself.
    await rm(lock, { force: true }).catch(() => {});
  }
}
