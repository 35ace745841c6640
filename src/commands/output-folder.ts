import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { CANDIDATES, DIFFS } from '../baseline/store/names.ts';
import { codeOf, InputError } from '../common/errors.ts';
import type { Message } from '../common/message.ts';
import { EVENTS_FILE } from '../events/log.ts';
import { MERGED_RUNS } from '../report/saved-runs.ts';
import { EVIDENCE_FOLDER } from '../run/session/evidence.ts';
import type { Settings } from '../settings/settings.ts';

/**
 * What a run writes beside its events. Reports are listed first so that they are deleted first: a stale pass must not
 * survive.
 */
export const OUTPUT_ENTRIES = [
  'results.json',
  'summary.md',
  'junit.xml',
  'report.html',
  CANDIDATES,
  DIFFS,
  EVIDENCE_FOLDER,
  MERGED_RUNS,
];

function inputError(file: string, message: Message): InputError {
  return new InputError({ file, message });
}

/** Makes the output folder, and clears an earlier run out of it. Nothing else in it is touched. */
export async function prepareOutputFolder({ out, baselines }: Settings): Promise<void> {
  if (baselines && `${out}${sep}`.startsWith(`${baselines}${sep}`)) {
    throw inputError(out, {
      en: 'A run never writes into the baselines. Choose another folder with --out.',
      ja: 'ベースラインのフォルダーには書き込めません。--out で別のフォルダーを指定してください。',
    });
  }
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw inputError(out, {
      en: `This cannot be the output folder (${codeOf(error)}). Choose another with --out.`,
      ja: `出力フォルダーを作成できません (${codeOf(error)})。--out で別のフォルダーを指定してください。`,
    });
  });
  const existing = (await readdir(out)).filter((name) => OUTPUT_ENTRIES.includes(name));
  const holdsRun = existsSync(join(out, EVENTS_FILE)) || existing.includes('results.json');
  if (existing.length > 0 && !holdsRun) {
    throw inputError(out, {
      en: `This folder holds ${existing.join(', ')} but no earlier run. Choose another with --out, so that nothing is lost.`,
      ja: `このフォルダーには dothen の実行結果ではない ${existing.join(', ')} があります。上書きを避けるため、--out で別のフォルダーを指定してください。`,
    });
  }
  // Emptied first, so that after an interruption the folder is still recognised as an output folder, and cannot be
  // rebuilt into a passing report.
  await writeFile(join(out, EVENTS_FILE), '');
  for (const name of OUTPUT_ENTRIES) await rm(join(out, name), { recursive: true, force: true });
}
