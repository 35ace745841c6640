import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { applyPatch, parsePatch } from 'diff';
import { InputError } from '../src/common/errors.ts';
import { shippedPath } from '../src/common/locations.ts';
import type { Sources } from './tools/sources.ts';

export const BUG_KINDS = ['text', 'behaviour', 'data', 'navigation', 'visual', 'state', 'crash', 'hang'] as const;

export interface Bug {
  /** The patch's file name, less `.patch`. */
  name: string;
  kind: (typeof BUG_KINDS)[number];
  description: string;
  /** Where the bug shows: the name of a layout, such as `home` or `detail`. */
  screen: string;
  /** A unified diff against samples/app. */
  diff: string;
}

/** Every buggy build of the sample app, by name. */
export function listBugs(): Bug[] {
  const folder = shippedPath('samples', 'bugs');
  const files = readdirSync(folder).filter((file) => file.endsWith('.patch'));
  return files.map((file) => readBug(join(folder, file))).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function readBug(file: string): Bug {
  const diff = readFileSync(file, 'utf8');
  const field = (name: string): string | undefined => new RegExp(`^${name}: (.+)$`, 'm').exec(diff)?.[1];
  const [description, screen] = [field('Description'), field('Screen')];
  const kind = BUG_KINDS.find((each) => each === field('Kind'));
  if (description && screen && kind) return { name: basename(file, '.patch'), kind, description, screen, diff };
  const message = {
    en: `Start the patch with "Description:", "Screen:" and "Kind:" lines. The kinds are ${BUG_KINDS.join(', ')}.`,
    ja: `パッチの先頭に「Description:」「Screen:」「Kind:」の行を書いてください。Kind は ${BUG_KINDS.join('、')} のいずれかです。`,
  };
  throw new InputError({ file, line: 1, message });
}

export function findBug(name: string): Bug {
  const bugs = listBugs();
  const bug = bugs.find((each) => each.name === name);
  if (bug) return bug;
  const names = bugs.map((each) => each.name).join(', ');
  const message = {
    en: `The sample app has no bug named "${name}". Choose from: ${names}`,
    ja: `サンプルアプリに「${name}」という不具合はありません。次から選んでください: ${names}`,
  };
  throw new InputError({ message });
}

/** The sources with one bug in them. A patch that changes nothing is refused, or a good build would pose as a bad one. */
export function applyBug(sources: Sources, { name, diff }: Pick<Bug, 'name' | 'diff'>): Sources {
  const patched = new Map(sources);
  const parts = parsePatch(diff);
  for (const part of parts) {
    const path = part.newFileName?.replace(/^b\//, '') ?? '';
    const before = patched.get(path);
    const after = before !== undefined && applyPatch(before, part);
    if (after === false || after === before) throw misfit(name, path);
    patched.set(path, after);
  }
  if (parts.length === 0) throw misfit(name, '');
  return patched;
}

function misfit(name: string, path: string): InputError {
  const message = {
    en: `This patch does not apply to samples/app/${path}. Make it again from the current source, or use it without the other patches.`,
    ja: `このパッチは samples/app/${path} に適用できません。現在のソースから作り直すか、ほかのパッチと組み合わせずに使ってください。`,
  };
  return new InputError({ file: `samples/bugs/${name}.patch`, message });
}
