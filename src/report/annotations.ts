import type { Locale } from '../common/message.ts';
import { sanitizeLine, sanitizeLines } from '../common/sanitize.ts';
import type { RunProblem } from '../events/schema.ts';
import { groupBy } from './collect.ts';
import { type FoldedDetail, foldedDetails, placeOf, repeatWords } from './details.ts';
import { diffLines, explanationLines, logLines, problemLines } from './plain-text.ts';
import type { Results } from './types.ts';
import { clip, findingsWords, firstOf, SEVERITY_WORDS } from './words.ts';

export interface Annotation {
  /** `error` blocks the run, and the others do not. */
  level: 'error' | 'warning' | 'notice';
  /** Both absent for a problem of the run itself. */
  file?: string;
  line?: number;
  column?: number;
  title: string;
  message: string;
}

const LEVELS = ['error', 'warning', 'notice'];
/** In code points, so that even pairs of surrogates stay inside GitHub's 255 and 4,096 characters. */
const LONGEST_TITLE = 120;
const LONGEST_MESSAGE = 2000;

function ofDetail(detail: FoldedDetail, language: Locale): Annotation {
  const { scenario, status, blocks, file, line = 1, column, sentence, repeats } = detail;
  const excused = status === 'known-failure' ? 'notice' : 'warning';
  const others = [repeatWords(detail)[language], ...firstOf(repeats.map(placeOf), 5, language)];
  const lines = [
    ...(sentence ? [sentence] : []),
    ...explanationLines(detail, language),
    ...(repeats.length > 0 ? others : []),
    ...diffLines(detail, language),
    ...logLines(detail, language),
  ];
  const title = `${findingsWords({ findings: [status], cause: scenario.cause })[language]}: ${scenario.name}`;
  return { level: blocks ? 'error' : excused, file, line, column, title, message: lines.join('\n') };
}

function ofProblem(problem: RunProblem, language: Locale): Annotation {
  return {
    level: problem.severity === 'warning' ? 'warning' : 'error',
    title: `dothen: ${SEVERITY_WORDS[problem.severity][language]}`,
    message: problemLines(problem, language).join('\n'),
  };
}

/** Worst first, since GitHub shows only the first ten of each level. What every matrix leg says alike is said once. */
export function annotationsOf(results: Results, language: Locale): Annotation[] {
  const warnings = results.notes.filter(({ level }) => level === 'warning');
  const all: Annotation[] = [
    ...results.problems.map((problem) => ofProblem(problem, language)),
    ...foldedDetails(results).map((detail) => ofDetail(detail, language)),
    ...warnings.map(({ scenario, line, message }) => ({
      level: 'warning' as const,
      file: scenario,
      line: scenario === undefined ? undefined : (line ?? 1),
      title: `dothen: ${SEVERITY_WORDS.warning[language]}`,
      message: message[language],
    })),
  ];
  return [...groupBy(all, (annotation) => JSON.stringify(annotation)).values()]
    .map(([annotation]) => ({
      ...annotation,
      title: clip(sanitizeLine(annotation.title), LONGEST_TITLE),
      message: clip(sanitizeLines(annotation.message), LONGEST_MESSAGE),
    }))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
}
