import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Size } from '../../common/geometry.ts';
import { pngSize } from '../../image/decode.ts';
import { worstFirst } from '../collect.ts';
import type { Detail } from '../details.ts';
import { picturesOf } from '../pictures.ts';
import type { Results, ScenarioResult } from '../types.ts';

/** Of PNG files. In the page they take a third more. */
export const PICTURE_BUDGET = 24_000_000;
const LARGEST_FILE = 12_000_000;

export interface StoredPicture extends Size {
  id: number;
  png: Buffer;
}

/** The pictures inside one page. */
export interface Album {
  /** Equal files are here once. */
  stored: StoredPicture[];
  /** A path that is not here was left out for lack of room. */
  byPath: ReadonlyMap<string, StoredPicture | 'unreadable'>;
  leftOut: number;
  budget: number;
}

function pathsOf({ attempts }: ScenarioResult): (string | undefined)[] {
  return attempts.flatMap(({ steps, checkpoints, lastPicture }) => [
    ...steps.map(({ picture }) => picture),
    ...checkpoints.flatMap(({ status, baseline, actual, diff }) => (status === 'same' ? [] : [baseline, actual, diff])),
    lastPicture,
  ]);
}

function mostWantedFirst({ scenarios }: Results, details: readonly Detail[]): Set<string> {
  const troubled = worstFirst(scenarios.filter(({ status }) => status !== 'passed'));
  const passing = scenarios.filter(({ status }) => status === 'passed');
  const paths = [
    ...details.flatMap((detail) => [...picturesOf(detail).map(({ path }) => path), ...detail.screens]),
    ...troubled.flatMap(pathsOf),
    ...passing.map(({ lastPicture }) => lastPicture),
    ...passing.flatMap(pathsOf),
  ];
  return new Set(paths.filter((path) => path !== undefined));
}

/** A whole PNG that lies inside the folder, with no link on the way to it. Its pixels are never decoded. */
function readPng(folder: string, path: string): (Size & { png: Buffer }) | undefined {
  const names = path.split('/');
  if (names.some((name) => /^\.{0,2}$|[\\:]/.test(name))) return undefined;
  try {
    const parents = names.slice(0, -1).map((_, depth) => join(folder, ...names.slice(0, depth + 1)));
    if (!parents.every((parent) => lstatSync(parent).isDirectory())) return undefined;
    const file = join(folder, path);
    const entry = lstatSync(file);
    if (!entry.isFile() || entry.size > LARGEST_FILE) return undefined;
    const png = readFileSync(file);
    return { ...pngSize(png), png };
  } catch {
    // The page says so in the picture's place.
    return undefined;
  }
}

/** Reads pictures, those of problems first and of passing scenarios last, until the next would pass the budget. */
export function collectAlbum(results: Results, details: readonly Detail[], folder: string, budget: number): Album {
  const wanted = mostWantedFirst(results, details);
  const byPath = new Map<string, StoredPicture | 'unreadable'>();
  const byDigest = new Map<string, StoredPicture>();
  let room = budget;
  for (const path of wanted) {
    const file = readPng(folder, path);
    if (!file) {
      byPath.set(path, 'unreadable');
      continue;
    }
    const digest = createHash('sha256').update(file.png).digest('base64');
    const twin = byDigest.get(digest);
    room -= twin ? 0 : file.png.length;
    if (room < 0) break;
    const picture = twin ?? { ...file, id: byDigest.size };
    byDigest.set(digest, picture);
    byPath.set(path, picture);
  }
  return { stored: [...byDigest.values()], byPath, leftOut: wanted.size - byPath.size, budget };
}
