import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { bugStackOf, InputError, messageOf, type Problem } from '../common/errors.ts';
import { makeFolder } from '../common/make-folder.ts';
import type { Message } from '../common/message.ts';
import { identityOf } from '../scenario/find.ts';
import type { Imported, ImportedFlow, ReadContext } from './model.ts';
import { formatOf } from './readers.ts';
import { renderLinted } from './render-linted.ts';
import { findSources, type Source, unknownFormat } from './sources.ts';
import { withStamp } from './stamp.ts';
import { flowsOf } from './steps.ts';
import { assignFiles, caseTargets, flowTarget, isCase, readExisting, type Target } from './targets.ts';

export interface ImportOptions extends Omit<ReadContext, 'files'> {
  cwd: string;
  /** Absolute. */
  out: string;
  /** The package for a case, given the one that its source names. */
  appFor(named: string | undefined): string | undefined;
}

export interface ImportedFile {
  /** From the project's root. */
  file: string;
  source: string;
  isFlow: boolean;
  /** `kept` was edited by someone. `behind` was too, and its source has changed since. */
  state: 'new' | 'updated' | 'unchanged' | 'kept' | 'behind';
}

export interface ImportResult {
  files: ImportedFile[];
  /** Scenarios of an earlier import, whose cases are in their source no more. They are not deleted. */
  left: Pick<ImportedFile, 'file' | 'source'>[];
  notes: Problem[];
  errors: Problem[];
}

const MAX_CASES = 5000;

const NO_APP: Message = {
  en: 'The app is not known. Give --app or --apk, or put one of them in dothen.yaml.',
  ja: 'アプリが分かりません。--app か --apk を指定するか、どちらかを dothen.yaml に書いてください。',
};
const NOT_INCLUDED: Message = {
  en: 'Not imported: only a flow or a step that was left out runs this flow. To import it as a scenario, give its path alone.',
  ja: '取り込まれなかったフローやステップからしか呼ばれないため、取り込んでいません。シナリオとして取り込むには、このファイルのパスだけを指定してください。',
};
const TOO_MANY: Message = {
  en: `This file is past the limit of ${MAX_CASES} cases. Split it.`,
  ja: `上限の ${MAX_CASES} ケースを超えています。ファイルを分けてください。`,
};

async function readSource(source: Source, context: ImportOptions & ReadContext): Promise<Imported> {
  const file = source.name;
  const reader = await formatOf(source.path)?.load();
  if (!reader) throw new InputError(unknownFormat(file));
  const imported = await reader(source, context);
  const cases = imported.cases.map((item) => ({ ...item, app: context.appFor(item.app) }));
  if (cases.length > MAX_CASES) throw new InputError({ file, message: TOO_MANY });
  if (cases.some(({ app }) => app === undefined)) throw new InputError({ file, message: NO_APP });
  return { ...imported, cases };
}

/** Each source is either read, or has errors. */
async function readSources(
  sources: readonly Source[],
  options: ImportOptions,
): Promise<{ read: Map<Source, Imported>; errors: Problem[] }> {
  const read = new Map<Source, Imported>();
  const errors: Problem[] = [];
  for (const format of new Set(sources.map(({ path }) => formatOf(path)))) {
    const context = { ...options, files: sources.filter(({ path }) => formatOf(path) === format) };
    for (const source of context.files) {
      try {
        read.set(source, await readSource(source, context));
      } catch (error) {
        if (bugStackOf(error)) throw error;
        errors.push(
          ...(error instanceof InputError ? error.problems : [{ file: source.name, message: messageOf(error) }]),
        );
      }
    }
  }
  return { read, errors };
}

function notesOf(read: ReadonlyMap<Source, Imported>, flows: readonly ImportedFlow[]): Problem[] {
  const included = new Set(flows.map(({ at }) => at.file));
  return [...read].flatMap(([{ name }, { notes = [], isShared }]) =>
    isShared && !included.has(name) ? [...notes, { file: name, message: NOT_INCLUDED }] : notes,
  );
}

async function save({ path, stamp, existing }: Target, rendered: string, out: string): Promise<ImportedFile['state']> {
  const text = withStamp(rendered, stamp);
  if (existing?.isEdited) return existing.stamp && existing.stamp.read !== stamp.read ? 'behind' : 'kept';
  if (existing?.text === text) return 'unchanged';
  await makeFolder(dirname(join(out, path)));
  await writeFile(join(out, path), text, { flag: existing ? 'w' : 'wx' });
  return existing ? 'updated' : 'new';
}

/** Writes a scenario for each case in the files. One that cannot be read is an error in the result, and stops no other. */
export async function importFiles(paths: readonly string[], options: ImportOptions): Promise<ImportResult> {
  const { root, out } = options;
  const found = await findSources(paths, options);
  const { read, errors } = await readSources(found.sources, options);
  const flows = flowsOf([...read.values()].flatMap(({ cases }) => cases));
  const targets = [...[...read].flatMap(([source, { cases }]) => caseTargets(source, cases)), ...flows.map(flowTarget)];
  const isGone = (source: string): boolean => !existsSync(resolve(root, source));
  const others = assignFiles(targets, await readExisting(out), isGone);
  const fileAt = (path: string): string => identityOf(join(out, path), root);
  const files: ImportedFile[] = [];
  for (const [target, text] of await renderLinted(targets, root)) {
    const { path, item } = target;
    files.push({
      file: fileAt(path),
      source: item.at.file,
      isFlow: !isCase(item),
      state: await save(target, text, out),
    });
  }
  const names = new Set([...read.keys()].map(({ name }) => name));
  const left = others.flatMap(({ path, stamp }) =>
    stamp?.name !== undefined && (names.has(stamp.source) || isGone(stamp.source))
      ? { file: fileAt(path), source: stamp.source }
      : [],
  );
  return { files, left, notes: notesOf(read, flows), errors: [...found.errors, ...errors] };
}
