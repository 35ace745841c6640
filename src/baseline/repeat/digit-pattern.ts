/** A number with its separators, so that 999 and 1,002 have the same shape. */
const NUMBER = /(\p{Nd}+(?:[.,]\p{Nd}+)*)/u;
/** The word next to a number. Japanese has no spaces, so its length is limited. */
const WORD_BEFORE = /\p{L}{0,12}[^\p{L}]*$/u;
const WORD_AFTER = /^[^\p{L}]*\p{L}{0,12}/u;

function escaped(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/gu, '\\$&').replaceAll('\n', '\\n');
}

function numberPattern(numbers: readonly string[]): string {
  const digit = numbers.some((number) => /[^\d.,]/u.test(number)) ? '\\p{Nd}' : '\\d';
  return numbers.some((number) => /[.,]/u.test(number)) ? `${digit}+(?:[.,]${digit}+)*` : `${digit}+`;
}

/**
 * Regular expressions for texts that differ only in their numbers: first those numbers with the words next to them,
 * then the whole text. A number that is the same in all of them stays as it is. None if anything else differs.
 */
export function digitPatterns(texts: readonly string[]): string[] {
  // Words are at the even places, and numbers at the odd ones.
  const split = texts.map((text) => text.split(NUMBER));
  const [first = []] = split;
  const varying = [...first.keys()].filter((index) => split.some((parts) => parts[index] !== first[index]));
  const [from, to] = [varying[0], varying.at(-1)];
  if (from === undefined || to === undefined) return [];
  if (varying.some((index) => index % 2 === 0) || split.some((parts) => parts.length !== first.length)) return [];

  const pieces = first.map((part, index) =>
    varying.includes(index) ? numberPattern(split.map((parts) => parts[index] ?? '')) : escaped(part),
  );
  const [before = '', after = ''] = [
    WORD_BEFORE.exec(first[from - 1] ?? '')?.[0],
    WORD_AFTER.exec(first[to + 1] ?? '')?.[0],
  ];
  const near = [
    from === 1 && before === first[0] ? '^' : '',
    escaped(before),
    ...pieces.slice(from, to + 1),
    escaped(after),
    to === first.length - 2 && after === first.at(-1) ? '$' : '',
  ];
  return [...new Set([near.join(''), `^${pieces.join('')}$`])];
}
