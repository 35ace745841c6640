import { stat } from 'node:fs/promises';
import { basename, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { glob, isDynamicPattern } from 'tinyglobby';
import type { Problem } from '../common/errors.ts';
import { isWithin } from '../common/inside.ts';
import { compareText } from '../scenario/diagnostics.ts';
import { identityOf } from '../scenario/find.ts';
import type { SourceFile } from './model.ts';
import { EXTENSIONS, formatOf } from './readers.ts';

export interface Source extends SourceFile {
  /** Its path from the folder that was given, in parts. Its scenarios are laid out alike. */
  parts: string[];
}

interface Folders {
  cwd: string;
  root: string;
  out: string;
}

/** Excel keeps a `~$` file beside a workbook that is open. */
const IGNORED = ['**/node_modules/**', '**/~$*', '**/dothen.yaml'];

async function sourcesAt(written: string, { cwd, root, out }: Folders): Promise<Source[]> {
  const path = resolve(cwd, written);
  const stats = await stat(path).catch(() => undefined);
  if (stats?.isFile()) return [{ path, name: identityOf(path, root), wasFound: false, parts: [basename(path)] }];
  const pattern = written.split(sep).join('/');
  if (!stats?.isDirectory() && !isDynamicPattern(pattern)) return [];
  const search = stats ? { base: '', glob: '**' } : picomatch.scan(pattern);
  const base = stats ? path : resolve(cwd, search.base);
  const matches = await glob(stats ? [search.glob, '**/.maestro/**'] : search.glob, {
    cwd: base,
    caseSensitiveMatch: false,
    ignore: IGNORED,
  });
  return matches
    .map((match) => resolve(base, match))
    .filter((each) => formatOf(each) && (isWithin(out, base) || !isWithin(out, each)))
    .map((each) => ({
      path: each,
      name: identityOf(each, root),
      wasFound: true,
      parts: relative(base, each).split(sep),
    }));
}

export function unknownFormat(file: string): Problem {
  const kinds = EXTENSIONS.join(' ');
  const message = {
    en: `This kind of file cannot be imported. Save it as one of: ${kinds}`,
    ja: `この種類のファイルは取り込めません。次のどれかの形式で保存してください: ${kinds}`,
  };
  return { file, message };
}

/** The files that paths, folders and globs name, sorted and each once. */
export async function findSources(
  paths: readonly string[],
  folders: Folders,
): Promise<{ sources: Source[]; errors: Problem[] }> {
  const errors: Problem[] = [];
  const byPath = new Map<string, Source>();
  for (const written of paths) {
    const found = await sourcesAt(written, folders);
    for (const source of found) if (!source.wasFound || !byPath.has(source.path)) byPath.set(source.path, source);
    if (found.length > 0) continue;
    const message = {
      en: `There is nothing to import at "${written}". Give a file, a folder or a glob.`,
      ja: `「${written}」に取り込めるファイルがありません。ファイル、フォルダ、または glob を指定してください。`,
    };
    errors.push({ message });
  }
  return { sources: [...byPath.values()].sort((a, b) => compareText(a.name, b.name)), errors };
}
