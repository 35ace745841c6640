import { type Bounds, centerOf, heightOf, type Point, widthOf } from '../common/geometry.ts';
import { align, indexesOf, keysOf, lettersOfText } from './align.ts';
import type { ReadLines } from './engine.ts';
import { linesIn, type ScaledPicture } from './lines.ts';
import { isSameStyle, type StyledRun, styledRunsOf } from './styles.ts';

/** Words inside the text of a node. */
export interface WordsInText {
  words: string;
  text: string;
  area: Bounds;
  /** Read even a text that is drawn in one style. */
  isLinked: boolean;
}

export type Placement =
  /** `standsOut`: these words, and no more, are underlined or coloured as a link is. */
  | { kind: 'placed'; point: Point; standsOut: boolean }
  /** Nothing in the text is drawn as a link, so it was not read. */
  | { kind: 'plain' }
  | { kind: 'unread' };

interface PlacedLetter {
  index: number;
  x: number;
  run: StyledRun;
}

/** In line heights. A narrower run may be a box, an icon or an emoji. */
const MIN_WORD_WIDTH = 1.4;

/** Where some words of a text are drawn. */
export async function placeWords(sought: WordsInText, scaled: ScaledPicture, read: ReadLines): Promise<Placement> {
  const { words, text, area } = sought;
  const runs = linesIn(scaled, area).flatMap((line) => styledRunsOf(scaled.picture, line, area));
  const isMarked = (run: StyledRun): boolean =>
    run.isUnderlined || (run.isColoured && runs.some((other) => !isSameStyle(run, other)));
  const wide = runs.filter(({ ink: { bounds } }) => widthOf(bounds) > heightOf(bounds) * MIN_WORD_WIDTH);
  const hasLink = wide.some(isMarked);
  if (!hasLink && !sought.isLinked) return { kind: 'plain' };

  const glyphs = runs.length > 0 ? await read(runs.map(({ ink }) => ink)) : [];
  const seen = runs.flatMap((run, at) =>
    (glyphs[at] ?? []).flatMap((glyph) => keysOf(glyph.text).map((key) => ({ key, x: glyph.x, run }))),
  );
  const letters = lettersOfText(text);
  const { indexes, isReliable } = align(
    seen.map(({ key }) => key),
    letters.map(({ key }) => key),
  );
  const placed = seen.flatMap((letter, at) => (indexes[at] === undefined ? [] : [{ ...letter, index: indexes[at] }]));
  const keys = keysOf(words);
  const offsetOf = (index: number): number => letters[index]?.source ?? text.length;
  /** What stands between a letter and the one before it. */
  const gapBefore = (index: number): string => text.slice(offsetOf(index - 1) + 1, offsetOf(index));
  const splitsWord = (index: number): boolean =>
    index > 0 && /^[\p{sc=Latin}\d]{2}$/u.test(text.slice(offsetOf(index - 1), offsetOf(index) + 1));
  const places = indexesOf(keys, letters).flatMap((start) => {
    const end = start + keys.length;
    const own = placed.filter(({ index }) => index >= start && index < end);
    const run = commonestRun(own);
    if (!isReliable || !run || own.length * 2 < keys.length || splitsWord(start) || splitsWord(end)) return [];
    // The link goes on if the next letter is drawn alike, with no separator between.
    const goesOn = (neighbour: PlacedLetter | undefined, gap: string): boolean =>
      neighbour !== undefined && isSameStyle(neighbour.run, run) && /^(-|[ \u00a0&'’]*)$/.test(gap);
    const [previous, next] = [placed.findLast(({ index }) => index < start), placed.find(({ index }) => index >= end)];
    const standsOut = isMarked(run) && !goesOn(previous, gapBefore(start)) && !goesOn(next, gapBefore(end));
    return [{ kind: 'placed' as const, point: middleOf(own, run), standsOut }];
  });
  const links = places.filter(({ standsOut }) => standsOut);
  const [place, ...others] = links.length > 0 ? links : places;
  return place && others.length === 0 ? place : { kind: 'unread' };
}

/** Words that wrap are in several runs. */
function commonestRun(letters: readonly PlacedLetter[]): StyledRun | undefined {
  const countIn = (run: StyledRun): number => letters.filter((letter) => letter.run === run).length;
  return letters.map(({ run }) => run).sort((a, b) => countIn(b) - countIn(a))[0];
}

/** The mean, since the place of any one letter is rough. */
function middleOf(letters: readonly PlacedLetter[], run: StyledRun): Point {
  const inRun = letters.filter((letter) => letter.run === run);
  const x = inRun.reduce((sum, letter) => sum + letter.x, 0) / inRun.length;
  const { bounds } = run.ink;
  return { x: Math.round(Math.min(Math.max(x, bounds.left), bounds.right - 1)), y: centerOf(bounds).y };
}
