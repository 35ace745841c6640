import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { structuredPatch } from 'diff';
import type { Bounds } from '../../common/geometry.ts';
import { areaOf, heightOf, widthOf } from '../../common/geometry.ts';
import { type Changes, digestPixels, findChanges, wholeOf } from '../../image/compare.ts';
import { decodePng } from '../../image/decode.ts';
import type { Picture } from '../../image/picture.ts';
import { sameSize } from '../../image/pixels.ts';
import { BaselineError } from '../store/errors.ts';
import { orCorrupt, type Stored } from '../store/files.ts';
import type { Area, Shot } from '../store/format.ts';
import type { Sight } from './masked-snapshot.ts';
import { boundsAt, coveredBy } from './masks/area.ts';

/** Past this many changed lines a minimal diff is slow to find and no easier to read. */
const MAX_EDITS = 1000;

export interface PixelDifference extends Changes {
  baseline: Picture;
  masks: Bounds[];
}

export function pngOf({ folder, pngs }: Stored, { name }: Shot): Uint8Array {
  const png = pngs.get(name);
  if (!png) throw new BaselineError(join(folder, `${name}.png`), 'missing');
  return png;
}

export function pictureOf(stored: Stored, shot: Shot): Picture {
  const png = pngOf(stored, shot);
  return orCorrupt(join(stored.folder, `${shot.name}.png`), () => decodePng(png));
}

/** The file's own bytes are part of it, so a swapped PNG is never vouched for by the digest of the one before. */
export function digestOf(png: Uint8Array, picture: Picture, areas: readonly Area[]): string {
  const pixels = digestPixels(picture, coveredBy(areas));
  return createHash('sha256').update(png).update(pixels).digest('hex').slice(0, 32);
}

/** Undefined when they agree. What either side masks is left out of both. */
export function comparePixels(stored: Stored, shot: Shot, actual: Omit<Sight, 'text'>): PixelDifference | undefined {
  const { picture } = actual;
  if (shot.digest === digestOf(pngOf(stored, shot), picture, shot.areas)) return undefined;

  const baseline = pictureOf(stored, shot);
  if (!sameSize(baseline, picture)) {
    return { baseline, masks: [], count: picture.width * picture.height, box: wholeOf(picture) };
  }
  const areas = [...shot.areas, ...actual.areas];
  const masks = coveredBy(areas);
  for (const area of areas) {
    const inside = area.line ? findChanges(baseline, picture, masks, boundsAt(area)) : undefined;
    if (inside && isUprightLine(inside, area.line ?? 0)) masks.push(inside.box);
  }
  const changes = findChanges(baseline, picture, masks);
  return changes && { ...changes, baseline, masks };
}

/** Thin, tall and filled, which a changed digit or a comma turned into a full stop is not. */
function isUprightLine({ box, count }: Changes, thickness: number): boolean {
  return widthOf(box) <= thickness && heightOf(box) >= thickness * 3 && count >= areaOf(box) * 0.6;
}

/** For the screen that a verdict is tied to, where both layers always count. */
export function isSameScreen(stored: Stored, shot: Shot, actual: Sight): boolean {
  return stored.texts.get(shot.name) === actual.text && !comparePixels(stored, shot, actual);
}

/** Lines that begin with "+", "-" or a space. */
export function diffText(before: string, after: string): string {
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS });
  if (patch) return patch.hunks.map(({ lines }) => lines.join('\n')).join('\n …\n');
  const marked = (sign: string, text: string): string[] =>
    text
      .split('\n')
      .filter(Boolean)
      .map((line) => sign + line);
  return [...marked('-', before), ...marked('+', after)].join('\n');
}
