import { joinMessages, type Message, verbatim } from '../message.ts';
import { linesOf } from '../sanitize.ts';
import { screenLine } from './screen-lines.ts';

const MAX_LINES = 400;

export interface DiffLine {
  /** The HTML element for it. */
  tag: 'ins' | 'del' | 'span';
  text: Message;
}

export function diffLine(line: string): DiffLine {
  const [, sign = '', indent = '', rest = ''] = /^([+-]?)(\s*)(.*)$/su.exec(line) ?? [];
  const text = joinMessages([verbatim(sign + indent), screenLine(rest)], '');
  return { tag: sign === '' ? 'span' : sign === '+' ? 'ins' : 'del', text };
}

/** A checkpoint's `textDiff`, as a page shows it. */
export function diffLines(diff: string): DiffLine[] {
  const lines = linesOf(diff.trimEnd());
  const shown = lines.slice(0, MAX_LINES).map(diffLine);
  const more = lines.length - MAX_LINES;
  return more > 0 ? [...shown, { tag: 'span', text: { en: `… and ${more} more`, ja: `… ほか ${more} 件` } }] : shown;
}
