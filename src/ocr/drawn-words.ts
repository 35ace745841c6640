import { type Bounds, heightOf, widthOf } from '../common/geometry.ts';
import { keysOf } from './align.ts';
import type { Glyph, ReadLines } from './engine.ts';
import { type Ink, marksOf } from './ink.ts';
import { linesIn, type ScaledPicture } from './lines.ts';

/** Tesseract gives letters for any shape, but with less confidence than this. */
const MIN_CONFIDENCE = 50;
/** One or two letters are easily seen in a shape, so they need more. */
const MIN_SHORT_CONFIDENCE = 85;
const MAX_LINES = 200;
const MIN_PHRASE_LETTERS = 2;
const MAX_PHRASE_WORDS = 20;
/** In line heights, of three letters or more. */
const MIN_WORD_WIDTH = 1.3;

/** The areas of a picture to read, outside `ignored`. */
export interface Drawing {
  areas: readonly Bounds[];
  ignored: readonly Bounds[];
  scaled: ScaledPicture;
  read: ReadLines;
}

/** Nothing is read unless something looks like a text of that many letters. */
async function linesDrawn({ areas, ignored, scaled, read }: Drawing, letters: number): Promise<Glyph[][]> {
  const lines = areas.flatMap((area) => linesIn(scaled, area, ignored)).filter((line) => isLikeText(line, letters));
  return lines.length === 0 ? [] : read(lines.slice(0, MAX_LINES));
}

/** Whether the picture shows the words, or a phrase that `fits`. */
export async function areWordsDrawn(
  words: string,
  drawing: Drawing,
  fits?: (phrase: string) => boolean,
): Promise<boolean> {
  const letters = keysOf(words).length;
  if (!fits) return spells(await linesDrawn(drawing, letters), words);
  const lines = await linesDrawn(drawing, letters === 1 ? letters : MIN_PHRASE_LETTERS);
  return (letters > 0 && spells(lines, words)) || phrasesOf(lines).some(fits);
}

/** Each run of words within a line, since one line may hold several texts. */
function phrasesOf(lines: readonly Glyph[][]): string[] {
  return lines.flatMap((line) => {
    const words = textOf(line.filter(({ confidence }) => confidence >= MIN_CONFIDENCE))
      .split(' ')
      .filter(Boolean);
    return words.flatMap((_, from) =>
      words.slice(from, from + MAX_PHRASE_WORDS).map((_word, more) => joined(words.slice(from, from + more + 1))),
    );
  });
}

function textOf(glyphs: readonly Glyph[]): string {
  return glyphs.map(({ text, startsWord }) => (startsWord ? ` ${text}` : text)).join('');
}

/** Tesseract parts Japanese into words too. */
function joined(words: readonly string[]): string {
  return words.join(' ').replace(/ (?=\P{ASCII})|(?<=\P{ASCII}) /gu, '');
}

/** Several marks side by side, unlike an icon, a bar or a curve. */
function isLikeText(line: Ink, letters: number): boolean {
  const height = heightOf(line.bounds);
  const marks = marksOf(line).filter((mark) => heightOf(mark) > height / 3);
  return marks.length >= Math.min(letters, 2) && (letters < 3 || widthOf(line.bounds) > height * MIN_WORD_WIDTH);
}

/** Whether the lines hold the words, and not as part of a longer word or number. */
function spells(lines: readonly Glyph[][], words: string): boolean {
  const glyphs = lines.flat();
  const letters = glyphs.flatMap((glyph, at) => keysOf(glyph.text).map((key) => ({ key, glyph, at })));
  const keys = keysOf(words);
  const minConfidence = keys.length < 3 ? MIN_SHORT_CONFIDENCE : MIN_CONFIDENCE;
  const between = (from: number, to: number): string => textOf(glyphs.slice(Math.max(0, from), to));
  return letters.some(({ at: first }, start) => {
    const found = letters.slice(start, start + keys.length);
    if (found.length < keys.length || found.some(({ key }, index) => key !== keys[index])) return false;
    const end = (found.at(-1)?.at ?? first) + 1;
    const shown = between(first, end);
    const confidence = found.reduce((sum, { glyph }) => sum + glyph.confidence, 0) / found.length;
    const isPart = continues(between(first - 2, first), shown) || continues(shown, between(end, end + 2));
    return confidence >= minConfidence && !isPart && numberBreaks(shown) <= numberBreaks(words);
  });
}

function continues(before: string, after: string): boolean {
  const joint = `${before.slice(-2)}\n${after.slice(0, 2)}`;
  return /\p{sc=Latin}\n\p{sc=Latin}|\d[.,]?\n[.,]?\d/u.test(joint);
}

/** "1 2" on an axis is not 12, and neither is 1.2. */
function numberBreaks(text: string): number {
  return text.normalize('NFKC').match(/\d[^\p{L}\d,]+(?=\d)|\d,\s(?=\d)/gu)?.length ?? 0;
}
