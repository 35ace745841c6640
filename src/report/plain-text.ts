import type { Locale } from '../common/message.ts';
import { linesOf } from '../common/sanitize.ts';
import { terminalWidthOf } from '../common/terminal-width.ts';
import { diffLine } from '../common/wording/diff-lines.ts';
import type { RunProblem } from '../events/schema.ts';
import type { Detail } from './details.ts';
import { type Fact, factsOf, linesToPaste, MASKS_HEADING, maskLines } from './facts.ts';
import { expectedFailureMessages, truncateList } from './labels.ts';
import { picturesOf } from './pictures.ts';
import { shortenStack } from './stack.ts';
import { EXPLAIN_LABEL, explainCommand, stepFilesOf } from './step-files.ts';

const MAX_TO_PASTE = 8;
const MAX_DIFF_LINES = 40;
const MAX_LOG_LINES = 20;
const MAX_ITEMS = 20;

function aligned(facts: readonly Fact[]): string[] {
  const width = Math.max(0, ...facts.map(({ label }) => terminalWidthOf(label))) + 2;
  return facts.flatMap(({ label, values }) =>
    values
      .flatMap(linesOf)
      .map(
        (value, index) =>
          (index === 0 ? `${label}:${' '.repeat(width - terminalWidthOf(label) - 1)}` : ' '.repeat(width)) + value,
      ),
  );
}

/** A detail's message and facts. With `folder`, which ends in a slash or is empty, also suggestions and evidence paths. */
export function explanationLines(detail: Detail, language: Locale, folder?: string): string[] {
  const facts = factsOf(detail, language);
  if (folder !== undefined) {
    const toPaste = truncateList(linesToPaste(detail), MAX_TO_PASTE, language);
    if (toPaste.length > 0) facts.push({ label: { en: 'Could do', ja: '可能な操作' }[language], values: toPaste });
    for (const { caption, path } of picturesOf(detail))
      facts.push({ label: caption[language], values: [folder + path] });
    for (const { label, path } of stepFilesOf(detail)) facts.push({ label: label[language], values: [folder + path] });
    const command = explainCommand(detail, folder);
    if (command) facts.push({ label: EXPLAIN_LABEL[language], values: [command] });
  }
  const messages = [detail.message, ...expectedFailureMessages(detail.scenario)].flatMap((message) =>
    linesOf(message[language]),
  );
  return [...messages, ...aligned(facts).map((line) => `  ${line}`)];
}

export function diffLines({ checkpoint }: Detail, language: Locale): string[] {
  const lines = checkpoint?.textDiff ? linesOf(checkpoint.textDiff.trimEnd()) : [];
  return truncateList(
    lines.map((line) => diffLine(line).text[language]),
    MAX_DIFF_LINES,
    language,
  );
}

export function suggestedMaskLines(detail: Detail, language: Locale): string[] {
  const lines = maskLines(detail);
  return lines.length > 0 ? [MASKS_HEADING[language], ...lines.map((line) => `  ${line}`)] : [];
}

export function logLines({ log }: Detail, language: Locale): string[] {
  return log ? shortenStack(log, MAX_LOG_LINES, language) : [];
}

export function problemLines({ message, items = [] }: RunProblem, language: Locale): string[] {
  return [...linesOf(message[language]), ...truncateList(items, MAX_ITEMS, language).map((item) => `  ${item}`)];
}
