import type { Locale } from '../common/message.ts';
import { linesOf } from '../common/sanitize.ts';
import { sumOf } from './collect.ts';

/** The causes of a suppressed exception are indented, so they do not count. */
const CAUSE = /^Caused by: /;
/** The outermost exception's section begins with the thread, the process and the exception. */
const FIRST_SECTION_LINES = 3;

function isCause(line: string): boolean {
  return CAUSE.test(line);
}

/** The innermost `Caused by` of a Java stack. */
export function rootCauseOf(log: string): string | undefined {
  return linesOf(log).findLast(isCause)?.replace(CAUSE, '');
}

function sectionsOf(lines: readonly string[]): string[][] {
  const starts = lines.flatMap((line, index) => (index === 0 || isCause(line) ? [index] : []));
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}

/** How many lines of each section to show: every heading that fits, then frames, those of the root cause first. */
function sharesOf(sections: readonly string[][], max: number): number[] {
  const shares = sections.map(() => 0);
  const grow = (index: number, wanted: number): void => {
    const spare = max - sumOf(shares, (share) => share);
    const share = shares[index] ?? 0;
    shares[index] = Math.max(share, Math.min(wanted, sections[index]?.length ?? 0, share + spare));
  };
  const root = sections.length - 1;
  const innermostFirst = [...sections.keys()].toReversed();
  grow(0, FIRST_SECTION_LINES);
  grow(root, Math.ceil(max / 3));
  for (const index of innermostFirst) grow(index, 1);
  for (let depth = 2; depth <= max; depth += 1) for (const index of innermostFirst) grow(index, depth);
  return shares;
}

/** At most `max` lines of a crash log, and a count in place of each run of the others. */
export function shortenStack(log: string, max: number, language: Locale): string[] {
  const sections = sectionsOf(linesOf(log.trimEnd()));
  const shares = sharesOf(sections, max);
  const shown: string[] = [];
  let leftOut = 0;
  const countLeftOut = (): void => {
    if (leftOut > 0) shown.push({ en: `  and ${leftOut} more`, ja: `  ほか ${leftOut} 行` }[language]);
    leftOut = 0;
  };
  for (const [index, section] of sections.entries()) {
    const share = shares[index] ?? 0;
    if (share > 0) countLeftOut();
    shown.push(...section.slice(0, share));
    leftOut += section.length - share;
  }
  countLeftOut();
  return shown;
}
