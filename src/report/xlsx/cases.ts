import { distinct } from '../collect.ts';
import { type Detail, detailsOf, formatLocation } from '../details.ts';
import { DOES_NOT_BLOCK, entryName, expectedFailureMessages, findingsLabel, STATUS_LABELS } from '../labels.ts';
import type { ScenarioResult } from '../types.ts';
import type { Context } from './context.ts';
import { buildText, deviceText, lines } from './describe.ts';
import { type Mark, markOf } from './marks.ts';
import { sheetName } from './text.ts';

/** Beyond this, Excel takes minutes to open a workbook. */
export const MAX_CASE_SHEETS = 1000;

/** One scenario on one device, in the words of a test sheet. */
export interface Case {
  scenario: ScenarioResult;
  /** From 1. */
  number: number;
  /** Its `req_id`s. */
  id: string;
  name: string;
  mark: Mark;
  status: string;
  date?: Date;
  device: string;
  build: string;
  /** Its file, and its row of a table. */
  source: string;
  details: Detail[];
  /** What its steps do not tell. */
  remarks: string;
  /** The name of its own sheet, if it has one. */
  sheet?: string;
}

function statusOf(scenario: ScenarioResult, { language }: Context): string {
  const { reached, status, blockedBy } = scenario;
  if (!reached) return STATUS_LABELS['not-run'][language];
  const isLetThrough = blockedBy.length === 0 && status !== 'passed' && status !== 'skipped';
  return findingsLabel(scenario)[language] + (isLetThrough ? ` (${DOES_NOT_BLOCK[language]})` : '');
}

function remarksOf(scenario: ScenarioResult, details: readonly Detail[], { language }: Context): string {
  const isToldByStep = ({ step }: Detail): boolean => step !== undefined && scenario.steps.includes(step);
  const messages = [
    scenario.message,
    ...details.filter((detail) => !isToldByStep(detail)).map(({ message }) => message),
    ...expectedFailureMessages(scenario),
  ];
  return lines(...distinct(messages.map((message) => message?.[language])));
}

function caseOf(scenario: ScenarioResult, number: number, context: Context): Case {
  const { legs } = context.results;
  const { requirements, name, leg, file, row, startedAt, build, attempts } = scenario;
  const details = detailsOf(scenario);
  const hasRun = attempts.length > 0;
  const entry = legs.find((each) => each.name === leg);
  return {
    scenario,
    number,
    id: distinct(requirements.map(({ id }) => id)).join(', '),
    name: legs.length > 1 ? `${name} [${entryName(leg)[context.language]}]` : name,
    mark: markOf(scenario),
    status: statusOf(scenario, context),
    date: context.localDate(startedAt),
    device: hasRun ? deviceText(entry, context) : '',
    build: hasRun ? buildText(build, context, true) : '',
    source: row ? `${file} (${context.words.row} ${formatLocation(row)})` : file,
    details,
    remarks: remarksOf(scenario, details, context),
  };
}

/** Those that are not OK come first, whenever there is no room for all. */
export function byNeed(cases: readonly Case[]): Case[] {
  const rank = ({ mark }: Case): number => ({ ng: 0, error: 0, pending: 1, ok: 2, 'not-run': 3, skipped: 3 })[mark];
  return cases.toSorted((a, b) => rank(a) - rank(b));
}

export function casesOf(context: Context): Case[] {
  const cases = context.results.scenarios.map((scenario, index) => caseOf(scenario, index + 1, context));
  const ran = byNeed(cases).filter(({ scenario }) => scenario.attempts.length > 0);
  const withSheet = new Set(ran.slice(0, MAX_CASE_SHEETS));
  return cases.map((each) => {
    // The number keeps the names apart.
    const sheet = sheetName(`${each.number} ${each.id || each.scenario.name}`);
    return withSheet.has(each) ? { ...each, sheet } : each;
  });
}
