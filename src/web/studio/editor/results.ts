import { type EditorState, MapMode, StateEffect, StateField, Text, type Transaction } from '@codemirror/state';
import type { LineResult } from '../../../studio/protocol.ts';
import { differenceOf } from './difference.ts';

interface Run {
  text: string;
  lines: number[];
  restart: boolean;
}

/** A line that a run has reached, or will. It moves with the text, and ends when its step is edited. */
interface RunLine {
  /** Its last character. */
  at: number;
  text: string;
  /** Its number in the latest run, if it is a part of that. */
  runsAs?: number;
  result?: LineResult;
}

export const runStarted = StateEffect.define<Run>();
export const lineEnded = StateEffect.define<LineResult>();
export const resultsOutdated = StateEffect.define<null>();

/** The line with those that are indented under it, which hold the rest of its step. */
function stepText(doc: Text, at: number): string {
  const { number, text } = doc.lineAt(at);
  const depth = text.search(/\S/);
  const lines = [text];
  for (const next of doc.iterLines(number + 1)) {
    if (next.trim() === '') continue;
    if (next.search(/\S/) <= depth) break;
    lines.push(next);
  }
  return lines.join('\n');
}

/** The first line whose step a change may bear on: a step bears on those after it, and any other key on them all. */
function firstAffected(before: Text, after: Text): number {
  const [was, now] = [partsOf(before), partsOf(after)];
  if (was.keys !== now.keys) return 0;
  return now.steps.find(({ text }, index) => text !== was.steps[index]?.text)?.number ?? Number.POSITIVE_INFINITY;
}

/** Without blank lines, comments and the name, which bear on no result. */
function partsOf(doc: Text): { keys: string; steps: { number: number; text: string }[] } {
  const parts = { keys: '', steps: [] as { number: number; text: string }[] };
  let key = '';
  for (const [index, text] of [...doc.iterLines()].entries()) {
    key = /^\w+/.exec(text)?.[0] ?? key;
    if (/^\s*(?:#|$)/.test(text) || key === 'name') continue;
    if (key === 'steps') parts.steps.push({ number: index + 1, text });
    else parts.keys += `${text}\n`;
  }
  return parts;
}

/** A failure stays while the steps before it are mended, since it says what to mend. */
function moved(lines: RunLine[], { changes, startState, newDoc }: Transaction): RunLine[] {
  if (lines.length === 0) return lines;
  const affected = firstAffected(startState.doc, newDoc);
  return lines.flatMap((line) => {
    const at = changes.mapPos(line.at, 1, MapMode.TrackAfter);
    if (at === null || stepText(newDoc, at) !== line.text) return [];
    return stopsRun(line.result) || newDoc.lineAt(at).number < affected ? { ...line, at } : [];
  });
}

export function stopsRun(result: LineResult | undefined): boolean {
  return result?.status === 'failed' || result?.status === 'undecided';
}

function begun(earlier: RunLine[], run: Run, { newDoc }: Transaction): RunLine[] {
  // Past the first difference from the text that was run, a line's number may mean another line.
  const sameUpTo = differenceOf(`${run.text}\n`, `${newDoc.toString()}\n`).from;
  const affected = firstAffected(Text.of(run.text.split('\n')), newDoc);
  const lines = run.lines
    .filter((number) => number <= newDoc.lines && number < affected)
    .map((number) => newDoc.line(number))
    .filter(({ length }) => length > 0)
    .map(({ from, to, number }) => ({ from, at: to - 1, text: stepText(newDoc, from), runsAs: number }))
    .filter(({ from, text }) => from + text.length < sameUpTo);
  const others = run.restart ? [] : earlier.filter((line) => !lines.some(({ at }) => at === line.at));
  return [...others.map((line) => ({ ...line, runsAs: undefined })), ...lines].sort((a, b) => a.at - b.at);
}

export const runLines = StateField.define<RunLine[]>({
  create: () => [],
  update(before, transaction) {
    let lines = transaction.docChanged ? moved(before, transaction) : before;
    for (const effect of transaction.effects) {
      if (effect.is(runStarted)) lines = begun(lines, effect.value, transaction);
      if (effect.is(resultsOutdated)) lines = [];
      if (!effect.is(lineEnded)) continue;
      const result = effect.value;
      lines = lines.map((line) => (line.runsAs === result.line ? { ...line, result } : line));
    }
    return lines;
  },
});

/** In order, each with the line that it is on now. */
export function resultsOf(state: EditorState): (LineResult & { isLatest: boolean })[] {
  return state
    .field(runLines)
    .flatMap(({ at, result, runsAs }) =>
      result ? { ...result, line: state.doc.lineAt(at).number, isLatest: runsAs !== undefined } : [],
    );
}
