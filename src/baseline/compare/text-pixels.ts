import { diffArrays } from 'diff';
import { type Bounds, heightOf, intersect, subtract, widthOf } from '../../common/geometry.ts';
import { eachUnmasked, findChanges } from '../../image/compare.ts';
import type { Picture } from '../../image/picture.ts';
import type { StoredScreen, VaryingText } from '../store/format.ts';
import { dateReaderFor } from './dates/reader.ts';
import { BUILT_IN_MASKS, boundsAt, boundsOfBox, boxOf, DATES_MASK } from './masks/area.ts';
import { wordsMatch } from './masks/words.ts';

/** A text counts as faded when it has less than this share of the other's contrast. */
const FADED = 1 / 3;
/** In levels of a channel. The thin strokes of some letters do not reach their full colour. */
const MAX_COLOUR_SHIFT = 64;
const MAX_EDITS = 1000;

/** The baseline's, then the new one. */
export type Pictures = readonly [Picture, Picture];

/** One text in the baseline and on the new screen. */
export interface TextPair {
  was: VaryingText;
  is: VaryingText;
}

/** The levels of one colour channel. */
type Range = [least: number, most: number];

type Side = Pick<StoredScreen, 'varying' | 'time'>;

/** What is ignored of these texts whatever the other screen shows. */
export function alwaysMasked(texts: readonly VaryingText[]): Bounds[] {
  return texts.filter(({ mask, maxHeight }) => mask !== DATES_MASK && maxHeight === undefined).flatMap(ownPixelsOf);
}

export function ownPixelsOf(text: VaryingText): Bounds[] {
  return subtract(boundsAt(text), holesOf(text));
}

/** The texts whose pixels may differ. A date is among them only if it has changed and still matches. */
export function pairTexts(stored: Side, actual: Side): Partial<TextPair>[] {
  const old = [...(stored.varying ?? [])];
  const comparator = (was: VaryingText, is: VaryingText): boolean =>
    was.mask === is.mask && wordsMatch({ text: was.text, time: stored.time }, { text: is.text, time: actual.time });
  const parts = diffArrays(old, actual.varying ?? [], { comparator, maxEditLength: MAX_EDITS }) ?? [];
  const pairs = parts.flatMap(({ added, removed, value }) =>
    value.map((text) => ({ was: added ? undefined : old.shift(), is: removed ? undefined : text })),
  );
  return pairs.filter(({ was, is }) => {
    if ((is ?? was)?.mask !== DATES_MASK) return true;
    return was && is && (was.text !== is.text || was.stale || is.stale);
  });
}

/** The pixels that the texts explain, and the pairs that those belong to. `ignored` is masked already. */
export function textMasks(
  pairs: readonly Partial<TextPair>[],
  pictures: Pictures,
  ignored: readonly Bounds[],
): { masks: Bounds[]; placed: TextPair[] } {
  const alone = pairs.flatMap(({ was, is }) => (was && is ? [] : (was ?? is ?? [])));
  const both = pairs.flatMap(({ was, is }) => (was && is ? (narrowed({ was, is }, pictures, ignored) ?? []) : []));
  const placed = both.filter(
    (pair) => mayMoveFreely(pair) || (isInPlace(pair, both) && hasSameColours(pair, pictures)),
  );
  return { masks: [...alwaysMasked(alone), ...placed.flatMap(maskOfPair)], placed };
}

export function widthChangeOf({ was, is }: TextPair): number {
  return widthOf(boundsAt(is)) - widthOf(boundsAt(was));
}

function holesOf({ except = [] }: VaryingText): Bounds[] {
  return except.map(boundsOfBox);
}

function mayMoveFreely({ is }: TextPair): boolean {
  return is.mask !== DATES_MASK && is.mask !== BUILT_IN_MASKS.volatile;
}

/** In a node that is taller than its text, only a strip as high as that text may differ. */
function narrowed(pair: TextPair, pictures: Pictures, ignored: readonly Bounds[]): TextPair | undefined {
  const { was, is } = pair;
  const maxHeight = Math.max(was.maxHeight ?? 0, is.maxHeight ?? 0);
  if (maxHeight === 0) return pair;
  const shared = intersect(boundsAt(was), boundsAt(is));
  const changed = findChanges(...pictures, [...ignored, ...holesOf(was), ...holesOf(is)], shared)?.box;
  if (!changed || heightOf(changed) > maxHeight) return undefined;
  // The end of the longer text lies outside the shared part, and may have taller letters.
  const margin = heightOf(changed) / 2;
  const strip = {
    top: Math.max(shared.top, changed.top - margin),
    bottom: Math.min(shared.bottom, changed.bottom + margin),
  };
  const inStrip = (text: VaryingText): VaryingText => ({ ...text, at: boxOf({ ...boundsAt(text), ...strip }) });
  return { was: inStrip(was), is: inStrip(is) };
}

/** A text may have moved only as far as the other widths in its row explain. */
function isInPlace({ was, is }: TextPair, all: readonly TextPair[]): boolean {
  const [before, after] = [boundsAt(was), boundsAt(is)];
  const isInRow = (other: TextPair): boolean =>
    other.is.rows.some((row) => heightOf(intersect(boundsOfBox(row), after)) > 0);
  const slack = all.filter(isInRow).reduce((sum, other) => sum + Math.abs(widthChangeOf(other)), 0);
  return (
    Math.abs(after.left - before.left) <= slack &&
    Math.abs(after.top - before.top) <= Math.abs(heightOf(after) - heightOf(before))
  );
}

/** Other words explain neither a text that can no longer be read, nor another colour of it or behind it. */
function hasSameColours({ was, is }: TextPair, [baseline, actual]: Pictures): boolean {
  if (is.mask !== DATES_MASK) return true;
  const [before, after] = [rangesOf(baseline, was), rangesOf(actual, is)];
  if (contrastOf(after) < contrastOf(before) * FADED) return false;
  // Under another window, too little of it may show. A Japanese app colours Saturdays and Sundays.
  if (is.crossed || namesWeekday(is.text)) return true;
  const levels = after.flat();
  return before.flat().every((level, index) => Math.abs(level - (levels[index] ?? level)) <= MAX_COLOUR_SHIFT);
}

function namesWeekday(text: string): boolean {
  return dateReaderFor('ja')
    .read(text)
    .some(({ readings }) => readings[0]?.weekday !== undefined);
}

function contrastOf(ranges: readonly Range[]): number {
  return Math.max(0, ...ranges.map(([least, most]) => most - least));
}

function rangesOf(picture: Picture, text: VaryingText): Range[] {
  return [0, 1, 2].map((channel) => {
    let [least, most] = [255, 0];
    eachUnmasked(picture, holesOf(text), boundsAt(text), (y, left, right) => {
      for (let x = left; x < right; x++) {
        const value = picture.data[(y * picture.width + x) * 4 + channel] ?? 0;
        least = Math.min(least, value);
        most = Math.max(most, value);
      }
    });
    return [least, most];
  });
}

/** Neither text hides a neighbour of the other. */
function maskOfPair(pair: TextPair): Bounds[] {
  const { was, is } = pair;
  const holes = [...holesOf(was), ...holesOf(is)];
  const own = [intersect(boundsAt(was), boundsOfBox(is.room)), intersect(boundsAt(is), boundsOfBox(was.room))];
  // What has moved under another window or its shadow cannot be compared at an offset.
  const row = is.crossed && widthChangeOf(pair) !== 0 ? is.rows.slice(0, 1).map(boundsOfBox) : [];
  const across = row.map((bounds) => ({ ...bounds, left: 0, right: Number.MAX_SAFE_INTEGER }));
  return [...own, ...across].flatMap((bounds) => subtract(bounds, holes));
}
