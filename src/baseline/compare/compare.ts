import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { structuredPatch } from 'diff';
import type { Bounds } from '../../common/geometry.ts';
import { areaOf, boundsOf, heightOf, widthOf } from '../../common/geometry.ts';
import { type Changes, digestPixels, findChanges } from '../../image/compare.ts';
import { decodePng } from '../../image/decode.ts';
import type { Picture } from '../../image/picture.ts';
import { sameSize } from '../../image/pixels.ts';
import { BaselineError } from '../store/errors.ts';
import { orCorrupt, type StoredBaseline } from '../store/files.ts';
import type { Area, StoredScreen } from '../store/format.ts';
import type { MaskedSnapshot } from './masked-snapshot.ts';
import { boundsAt, coveredBy } from './masks/area.ts';

/** Past this many changed lines a minimal diff is slow to find and no easier to read. */
const MAX_EDITS = 1000;

export interface PixelDifference extends Changes {
  baseline: Picture;
  masks: Bounds[];
}

export function pngOf({ folder, pngs }: StoredBaseline, { name }: StoredScreen): Uint8Array {
  const png = pngs.get(name);
  if (!png) throw new BaselineError(join(folder, `${name}.png`), 'missing');
  return png;
}

export function pictureOf(stored: StoredBaseline, screen: StoredScreen): Picture {
  const png = pngOf(stored, screen);
  return orCorrupt(join(stored.folder, `${screen.name}.png`), () => decodePng(png));
}

/** Includes the PNG bytes, so that a replaced file invalidates the digest. */
export function digestOf(png: Uint8Array, picture: Picture, areas: readonly Area[]): string {
  const pixels = digestPixels(picture, coveredBy(areas));
  return createHash('sha256').update(png).update(pixels).digest('hex').slice(0, 32);
}

/** Undefined when the pixels match. Areas masked on either side are ignored. */
export function comparePixels(
  stored: StoredBaseline,
  screen: StoredScreen,
  actual: Omit<MaskedSnapshot, 'text'>,
): PixelDifference | undefined {
  const { picture } = actual;
  if (screen.digest === digestOf(pngOf(stored, screen), picture, screen.areas)) return undefined;

  const baseline = pictureOf(stored, screen);
  if (!sameSize(baseline, picture)) {
    return { baseline, masks: [], count: picture.width * picture.height, box: boundsOf(picture) };
  }
  const areas = [...screen.areas, ...actual.areas];
  const masks = coveredBy(areas);
  for (const area of areas) {
    const inside = area.line ? findChanges(baseline, picture, masks, boundsAt(area)) : undefined;
    if (inside && isVerticalLine(inside, area.line ?? 0)) masks.push(inside.box);
  }
  const changes = findChanges(baseline, picture, masks);
  return changes && { ...changes, baseline, masks };
}

/** Matches a caret or scrollbar (thin, tall and solid), but not a changed digit or punctuation mark. */
function isVerticalLine({ box, count }: Changes, thickness: number): boolean {
  return widthOf(box) <= thickness && heightOf(box) >= thickness * 3 && count >= areaOf(box) * 0.6;
}

/** Compares the screen of a recorded verdict, always on both text and pixels. */
export function isSameScreen(stored: StoredBaseline, screen: StoredScreen, actual: MaskedSnapshot): boolean {
  return stored.texts.get(screen.name) === actual.text && !comparePixels(stored, screen, actual);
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
