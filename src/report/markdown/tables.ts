import type { Locale, Message } from '../../common/message.ts';
import { groupBy, worstFirst } from '../collect.ts';
import {
  andMore,
  coverageSummary,
  DECIDED_BY_LABELS,
  DOES_NOT_BLOCK,
  duration,
  entryName,
  findingsLabel,
  PROOF_LABELS,
  pluralize,
  STATUS_LABELS,
} from '../labels.ts';
import type { RequirementResult, Results, ScenarioResult } from '../types.ts';
import type { Section } from './budget.ts';
import { link, text } from './escape.ts';
import { collapsible, MAX_NAME_LENGTH, type MarkdownOptions, row, STATUS_ICONS, table } from './parts.ts';

/** More rows than this would push the problems off the first screen. */
const MAX_EXPANDED_ROWS = 15;
const MAX_LINKS = 5;

interface Column {
  heading: Message;
  cell: (scenario: ScenarioResult) => string;
}

function statusCell(scenario: ScenarioResult, language: Locale): string {
  const { status, blockedBy, reached, message } = scenario;
  if (!reached) return `${STATUS_ICONS['not-run']} ${STATUS_LABELS['not-run'][language]}`;
  if (status === 'skipped' && message) {
    return `${STATUS_ICONS.skipped} ${STATUS_LABELS.skipped[language]}: ${text(message[language], 200)}`;
  }
  const nonBlocking = blockedBy.length === 0 && ['failed', 'undecided', 'changed', 'new'].includes(status);
  return `${STATUS_ICONS[status]} ${findingsLabel(scenario)[language]}${nonBlocking ? ` (${DOES_NOT_BLOCK[language]})` : ''}`;
}

function decidersCell({ steps }: ScenarioResult, language: Locale): string {
  const decided = steps.flatMap(({ by, status }) => (by && (status === 'passed' || status === 'failed') ? [by] : []));
  const groups = [...groupBy(decided, (by) => by)];
  return groups
    .map(([by, { length }]) => DECIDED_BY_LABELS[by][language] + (groups.length > 1 ? ` ${length}` : ''))
    .join(', ');
}

function stepsCell({ steps }: ScenarioResult): string {
  const unskipped = steps.filter(({ status }) => status !== 'skipped');
  return steps.length > 0 ? `${unskipped.filter(({ status }) => status === 'passed').length}/${unskipped.length}` : '';
}

function columnsFor({ legs: matrix, scenarios }: Results, { language, lineUrl }: MarkdownOptions): Column[] {
  const matrixEntry: Column = {
    heading: { en: 'Device', ja: '端末' },
    cell: (scenario) => text(entryName(scenario.leg)[language]),
  };
  const onBase: Column = {
    heading: { en: 'On the base build', ja: 'ベースでの結果' },
    cell: ({ proof }) => {
      const why = proof?.outcome === 'invalid' && proof.message ? `: ${text(proof.message[language], 200)}` : '';
      return proof ? PROOF_LABELS[proof.outcome][language] + why : '';
    },
  };
  return [
    { heading: { en: 'Result', ja: '結果' }, cell: (scenario) => statusCell(scenario, language) },
    {
      heading: { en: 'Scenario', ja: 'シナリオ' },
      // Only blocking rows are linked, since links use up the size limit.
      cell: ({ name, file, blockedBy, reached }) =>
        link(text(name, MAX_NAME_LENGTH), reached && blockedBy.length > 0 ? lineUrl?.(file, 1) : undefined),
    },
    ...(matrix.length > 1 ? [matrixEntry] : []),
    { heading: { en: 'Steps passed', ja: '成功ステップ' }, cell: stepsCell },
    { heading: { en: 'Time', ja: '時間' }, cell: ({ attempts, ms }) => (attempts[0] ? duration(ms)[language] : '') },
    { heading: { en: 'Decided by', ja: '判定方法' }, cell: (scenario) => decidersCell(scenario, language) },
    ...(scenarios.some(({ proof }) => proof) ? [onBase] : []),
  ];
}

/** Worst first. In a large suite only the rows that need attention are expanded. */
export function scenarioTable(results: Results, options: MarkdownOptions): Section {
  const { language } = options;
  const columns = columnsFor(results, options);
  const headings = columns.map(({ heading }) => heading[language]);
  const groups = groupBy(
    worstFirst(results.scenarios),
    ({ reached, status, blockedBy }) =>
      reached && (blockedBy.length > 0 || (status !== 'passed' && status !== 'skipped')),
  );
  const notable = groups.get(true) ?? [];
  const ordered = [...notable, ...(groups.get(false) ?? [])];
  const expanded = ordered.length <= MAX_EXPANDED_ROWS ? ordered.length : Math.min(notable.length, MAX_EXPANDED_ROWS);
  return {
    share: 0.3,
    items: ordered.map((scenario) => row(columns.map(({ cell }) => cell(scenario)))),
    layOut: (rows) => {
      const rest = rows.slice(expanded);
      const summary = {
        en: pluralize(rest.length, expanded > 0 ? 'more scenario' : 'scenario'),
        ja: `${expanded > 0 ? 'ほかの' : ''}シナリオ ${rest.length} 件`,
      };
      const tables = [
        expanded > 0 && table(headings, rows.slice(0, expanded)),
        rest.length > 0 && collapsible(summary[language], table(headings, rest)),
      ];
      return tables.filter(Boolean).join('\n\n');
    },
    leftOut: (count) => omittedMessage(count, 'scenario', 'シナリオ')[language],
  };
}

export function omittedMessage(count: number, en: string, ja: string): Message {
  return {
    en: `Left out for lack of room: ${pluralize(count, en)}. See report.html.`,
    ja: `文字数の上限のため、${ja} ${count} 件を省略しました。report.html を参照してください。`,
  };
}

function requirementRow({ id, title, status, scenarios }: RequirementResult, language: Locale): string {
  const own = scenarios.toSorted((a, b) => Number(b.status === status) - Number(a.status === status));
  const names = new Set(
    own.map(
      (each) =>
        `${STATUS_ICONS[each.status]} ${text([each.name, each.section].filter(Boolean).join(' › '), MAX_NAME_LENGTH)}`,
    ),
  );
  const more = names.size > MAX_LINKS ? [andMore(names.size - MAX_LINKS)[language]] : [];
  return row([
    `${STATUS_ICONS[status]} ${STATUS_LABELS[status][language]}`,
    text([id, title].filter(Boolean).join(' '), 2 * MAX_NAME_LENGTH),
    [...[...names].slice(0, MAX_LINKS), ...more].join('<br>'),
  ]);
}

export function requirementTable({ requirements, coverage }: Results, { language }: MarkdownOptions): Section {
  const headings = { en: ['Result', 'Requirement', 'Scenarios'], ja: ['結果', '要件', 'シナリオ'] };
  const passed = requirements.filter(({ status }) => status === 'passed');
  const others = requirements.filter(({ status }) => status !== 'passed');
  const all = coverage
    ? coverageSummary(coverage)
    : { en: `Requirements: ${requirements.length}`, ja: `要件: ${requirements.length} 件` };
  const summary = { en: `${all.en}, ${passed.length} passed`, ja: `${all.ja}、成功 ${passed.length} 件` };
  return {
    share: 0.06,
    items: [...others, ...passed].map((requirement) => requirementRow(requirement, language)),
    layOut: (rows) => collapsible(summary[language], table(headings[language], rows)),
    leftOut: (count) => omittedMessage(count, 'requirement', '要件')[language],
  };
}
