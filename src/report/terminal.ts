import picocolors from 'picocolors';
import type { Locale } from '../common/message.ts';
import { linesOf, sanitizeLine } from '../common/sanitize.ts';
import { fileOfScenario } from '../common/scenario-id.ts';
import type { EventOf, RunEvent } from '../events/schema.ts';
import { isLeftOutOfLaterRound } from '../events/skipped-checks.ts';
import { acceptAdvice, acceptCommand } from './accept-advice.ts';
import { formatLocation, formatRepeat, type GroupedDetail, groupedDetails, repeatsHeading } from './details.ts';
import {
  coverageSummary,
  DECIDED_BY_LABELS,
  DOES_NOT_BLOCK,
  deviceSummary,
  duration,
  entryName,
  findingsLabel,
  headline,
  notReachedMessage,
  PROOF_LABELS,
  runSummary,
  SEVERITY_LABELS,
  STATUS_LABELS,
  truncateList,
} from './labels.ts';
import { diffLines, explanationLines, logLines, problemLines, suggestedMaskLines } from './plain-text.ts';
import type { Note, RequirementStatus, Results } from './types.ts';

export interface TerminalStyle {
  language: Locale;
  color: boolean;
}

type Tone = 'red' | 'yellow' | 'green' | 'dim' | 'bold' | 'plain';
type Line = [text: string, tone?: Tone];

const MAX_LISTED = 10;
const SCREEN_DIFFERS = { en: 'the screen differs from its baseline', ja: '画面がベースラインと異なります' };

const STATUS_STYLES: Record<Exclude<RequirementStatus, 'uncovered'>, [mark: string, tone: Tone]> = {
  error: ['!', 'red'],
  failed: ['✗', 'red'],
  undecided: ['?', 'yellow'],
  changed: ['≠', 'yellow'],
  new: ['+', 'yellow'],
  flaky: ['~', 'yellow'],
  'known-failure': ['✗', 'dim'],
  skipped: ['-', 'dim'],
  'not-run': ['-', 'dim'],
  passed: ['✓', 'green'],
};

/** All terminal output goes through here, so all of it is sanitized. */
function print(lines: readonly Line[], color: boolean): string {
  const colors = { ...picocolors.createColors(color), plain: String };
  return lines.map(([text, tone = 'plain']) => `${text && colors[tone](sanitizeLine(text))}\n`).join('');
}

function marked(status: keyof typeof STATUS_STYLES, text: string, indent = ''): Line {
  const [mark, tone] = STATUS_STYLES[status];
  return [`${indent}${mark} ${text}`, tone];
}

function indented(texts: readonly string[], indent: string, tone?: Tone): Line[] {
  return texts.map((text) => [indent + text, tone]);
}

function noteLines({ level, message, scenario, line }: Note | EventOf<'note'>, language: Locale): Line[] {
  const label = level === 'warning' ? `${SEVERITY_LABELS.warning[language]}: ` : '';
  const place = scenario && level === 'warning' ? `${formatLocation({ file: fileOfScenario(scenario), line })}: ` : '';
  const indent = scenario && level !== 'warning' ? '    ' : '';
  return indented(linesOf(label + place + message[language]), indent, level === 'warning' ? 'yellow' : 'dim');
}

function stepLines({ step }: EventOf<'step-finished'>, language: Locale): Line[] {
  if (step.status === 'not-run' || isLeftOutOfLaterRound(step)) return [];
  const by = step.by && step.by !== 'rule' ? ` [${DECIDED_BY_LABELS[step.by][language]}]` : '';
  const guess = step.guessed ? ` [${{ en: 'guessed', ja: '推測' }[language]}: ${step.guessed.join(', ')}]` : '';
  const slow = step.ms >= 1000 ? ` (${duration(step.ms)[language]})` : '';
  const sentence = linesOf(step.sentence.trim()).join(' ');
  const rounds = step.rounds?.join('.');
  const round = rounds ? { en: ` [round ${rounds}]`, ja: ` [${rounds} 回目]` }[language] : '';
  const indent = '  '.repeat(1 + (step.branches?.length ?? 0));
  const [text, tone] = marked(step.status, `${step.kind}: ${sentence}${round}${by}${guess}${slow}`, indent);
  return [[text, step.status === 'passed' ? 'plain' : tone]];
}

/** Live progress: a line for each step as it ends. Explanations are printed at the end of the run. */
export function terminalReporter(
  options: TerminalStyle & { write: (text: string) => void },
): (event: RunEvent) => void {
  const { language, color } = options;
  const names = new Map<string, string>();
  let [done, ms] = [0, 0];
  let total = 0;

  const heading = ({ scenario, attempt, repetitions }: EventOf<'attempt-started'>): Line[] => {
    const repetition = {
      en: ` (repetition ${attempt} of ${repetitions})`,
      ja: ` (繰り返し ${attempt}/${repetitions})`,
    };
    const retry = attempt > 1 ? { en: ` (attempt ${attempt})`, ja: ` (${attempt} 回目)` }[language] : '';
    return [
      [''],
      [
        `[${done + 1}/${total}] ${names.get(scenario) ?? ''}  ${scenario}${repetitions ? repetition[language] : retry}`,
        'bold',
      ],
    ];
  };
  const ending = ({ findings }: EventOf<'scenario-finished'>): Line[] => {
    const [status = 'error'] = findings;
    const line = marked(status, `${findingsLabel({ findings })[language]} (${duration(ms)[language]})`);
    if (status === 'skipped') total -= 1;
    else done += 1;
    ms = 0;
    return status === 'skipped' ? [] : [line];
  };
  const linesFor = (event: RunEvent): Line[] => {
    switch (event.type) {
      case 'run-started':
        for (const { id, file, name } of event.scenarios) names.set(id ?? file, name);
        total = names.size;
        return [];
      case 'device-ready':
        return [[deviceSummary({ name: '', device: event })[language]]];
      case 'note':
        return noteLines(event, language);
      case 'attempt-started':
        return heading(event);
      case 'step-finished':
        return stepLines(event, language);
      case 'checkpoint':
        return event.checkpoint.status === 'changed' ? [marked('changed', SCREEN_DIFFERS[language], '  ')] : [];
      case 'attempt-finished':
        ms += event.result.ms;
        return [];
      case 'scenario-finished':
        return ending(event);
      case 'base-result':
      case 'model-usage':
      case 'orphans':
      case 'problem':
      case 'run-finished':
        return [];
    }
  };
  return (event) => {
    const text = print(linesFor(event), color);
    if (text) options.write(text);
  };
}

function toneOfDiff(line: string): Tone {
  if (line.startsWith('+')) return 'green';
  return line.startsWith('-') ? 'red' : 'dim';
}

function titleOf({ status, blocks, scenario }: GroupedDetail, { legs: matrix }: Results, language: Locale): string {
  const finding = findingsLabel({ findings: [status], cause: scenario.cause })[language];
  const nonBlocking = blocks ? '' : ` (${DOES_NOT_BLOCK[language]})`;
  return `${finding}${nonBlocking}: ${scenario.name}${matrix.length > 1 ? ` [${entryName(scenario.leg)[language]}]` : ''}`;
}

function detailBlock(detail: GroupedDetail, results: Results, language: Locale, folder: string): Line[] {
  const repeats = truncateList(detail.repeats.map(formatRepeat), MAX_LISTED, language);
  return [
    marked(detail.status, titleOf(detail, results, language)),
    [`  ${[formatLocation(detail), ...linesOf(detail.sentence ?? '')].join('  ').trimEnd()}`, 'bold'],
    ...indented(explanationLines(detail, language, folder), '  '),
    ...diffLines(detail, language).map((line): Line => [`    ${line}`, toneOfDiff(line)]),
    ...indented(suggestedMaskLines(detail, language), '  '),
    ...indented(logLines(detail, language), '    ', 'dim'),
    ...indented(repeats.length > 0 ? [repeatsHeading(detail)[language]] : [], '  '),
    ...indented(repeats, '    '),
  ];
}

function newBlock(details: readonly GroupedDetail[], language: Locale): Line[] {
  const [first] = details;
  if (!first) return [];
  const listed = details.map(({ scenario }) => `${scenario.id ?? scenario.file}  ${scenario.name}`);
  return [
    marked('new', `${STATUS_LABELS.new[language]}: ${first.message[language]}`),
    ...indented(truncateList([...new Set(listed)], MAX_LISTED, language), '  '),
  ];
}

function gateLines({ scenarios, requirements, coverage }: Results, language: Locale): Line[] {
  const proofs = scenarios.flatMap(({ id, file, proof }) =>
    proof ? `${id ?? file}: ${PROOF_LABELS[proof.outcome][language]}` : [],
  );
  const unmet = requirements
    .filter(({ status }) => status !== 'passed')
    .map(({ id, title, status }) => `${[id, title].filter(Boolean).join(' ')}: ${STATUS_LABELS[status][language]}`);
  const heading = coverage ? coverageSummary(coverage) : { en: 'Requirements:', ja: '要件:' };
  return [
    ...indented(proofs.length > 0 ? [{ en: 'On the base build:', ja: 'ベースのビルドでの結果:' }[language]] : [], ''),
    ...indented(truncateList(proofs, MAX_LISTED, language), '  '),
    ...indented(coverage || unmet.length > 0 ? [heading[language]] : [], ''),
    ...indented(truncateList(unmet, MAX_LISTED, language), '  '),
  ];
}

interface ConclusionOptions extends TerminalStyle {
  /** The results' folder and the project's, from where commands are typed. */
  out: string;
  root?: string;
  offersAccept?: boolean;
}

/** Every problem explained, then the counts, the report and the command to accept. */
export function formatConclusion(
  results: Results,
  { language, color, out, root, offersAccept = true }: ConclusionOptions,
): string {
  const folder = `${out.replace(/[\\/]+$/, '')}/`;
  const details = groupedDetails(results);
  const isNew = ({ status, scenario }: GroupedDetail): boolean =>
    status === 'new' && scenario.renamedFrom === undefined;
  const unreached = results.scenarios.filter(({ reached }) => !reached).length;
  const blocks: Line[][] = [
    ...details.filter((detail) => !isNew(detail)).map((detail) => detailBlock(detail, results, language, folder)),
    newBlock(details.filter(isNew), language),
    ...results.problems.map((problem) => {
      const [first, ...rest] = problemLines(problem, language);
      const tone = problem.severity === 'warning' ? 'yellow' : 'red';
      return [
        ...indented([`${SEVERITY_LABELS[problem.severity][language]}: ${first}`], '', tone),
        ...indented(rest, ''),
      ];
    }),
    unreached > 0 ? [marked('error', notReachedMessage(unreached)[language])] : [],
    gateLines(results, language),
    [
      [headline(results)[language], results.exitCode === 0 ? 'green' : 'red'],
      ...runSummary(results).map((fact): Line => [fact[language], 'dim']),
      [`${{ en: 'Report', ja: 'レポート' }[language]}: ${folder}report.html`],
    ],
    ...(offersAccept ? acceptAdvice(results, acceptCommand(results, out, root)) : []).map(
      ({ why, command }): Line[] => [[why[language]], [`  ${command}`, 'bold']],
    ),
  ];
  return blocks.map((lines) => (lines.length > 0 ? `\n${print(lines, color)}` : '')).join('');
}
