import type { OcrLanguage } from './engine.ts';

/** A letter or digit in the form that is compared, and where it came from. */
export interface Letter<Source> {
  key: string;
  source: Source;
}

/** Characters that OCR takes for one another. Each is compared as the first of its group. */
const LOOK_ALIKES =
  'l1i o0 力カヵ 口ロ 工エェ 二ニ 夕タ 卜ト 八ハ へヘ りリ あぁ いぃ うぅ えぇ おぉ つっ やゃ ゆゅ よょ アァ イィ ウゥ オォ ツッ ヤャ ユュ ヨョ 一ー';
const KEYS = new Map(LOOK_ALIKES.split(' ').flatMap((group) => Array.from(group, (one) => [one, group.charAt(0)])));

/** The letters and digits of a text, without case, width, accents or voicing marks. */
export function keysOf(text: string): string[] {
  const letters = text
    .normalize('NFKD')
    .toLowerCase()
    .match(/[\p{L}\p{N}]/gu);
  return (letters ?? []).map((letter) => KEYS.get(letter) ?? letter);
}

/** A text's letters, each with its offset in the text. */
export function lettersOfText(text: string): Letter<number>[] {
  return [...text.matchAll(/./gsu)].flatMap(({ 0: character, index }) =>
    keysOf(character).map((key) => ({ key, source: index })),
  );
}

/** Each index at which `words` stand in `letters`. */
export function indexesOf(words: readonly string[], letters: readonly Letter<unknown>[]): number[] {
  if (words.length === 0) return [];
  return [...letters.keys()].filter((start) => words.every((key, index) => letters[start + index]?.key === key));
}

/** The languages to read a text in. None if it is in a script that they lack. */
export function languagesFor(text: string): OcrLanguage[] {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const japanese = count(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/gu);
  if ((japanese + count(/[\p{sc=Latin}\p{N}]/gu)) * 2 <= count(/[\p{L}\p{N}]/gu)) return [];
  if (japanese === 0) return ['eng'];
  return count(/[a-z]/gi) * 2 > japanese ? ['jpn', 'eng'] : ['jpn'];
}

export interface Alignment {
  /** For each letter that was read, its index in the text. Undefined for one that the text lacks. */
  indexes: (number | undefined)[];
  /** Most of what was read is in the text, in order. */
  isReliable: boolean;
}

/** In edits. Skipping the text's start costs little, but a tie goes to the earlier place. */
const SKIP_COST = 0.001;
/** A little less than a letter that is left out, so that a misread letter still counts as shown. */
const MISREAD_COST = 0.99;

/** Lays what was read over the stretch of the text that it is most like. */
export function align(read: readonly string[], text: readonly string[]): Alignment {
  const costs = [Float64Array.from({ length: text.length + 1 }, (_, skipped) => skipped * SKIP_COST)];
  const cost = (row: number, column: number): number => costs[row]?.[column] ?? Number.POSITIVE_INFINITY;
  const paired = (row: number, column: number): number =>
    cost(row - 1, column - 1) + (read[row - 1] === text[column - 1] ? 0 : MISREAD_COST);
  for (let row = 1; row <= read.length; row++) {
    const next = new Float64Array(text.length + 1);
    costs.push(next);
    for (let column = 0; column <= text.length; column++)
      next[column] = Math.min(paired(row, column), cost(row - 1, column) + 1, cost(row, column - 1) + 1);
  }
  const last = costs.at(-1) ?? new Float64Array();
  const edits = last.reduce((a, b) => Math.min(a, b));
  const indexes: Alignment['indexes'] = read.map(() => undefined);
  for (let row = read.length, column = last.indexOf(edits); row > 0; ) {
    if (cost(row, column) === paired(row, column)) indexes[--row] = --column;
    else if (cost(row, column) === cost(row - 1, column) + 1) row--;
    else column--;
  }
  return { indexes, isReliable: edits < read.length / 2 };
}
