import type { Locale } from '../common/message.ts';
import { sanitizeLine, sanitizeLines } from '../common/sanitize.ts';
import type { RunProblem } from '../events/schema.ts';
import { groupBy, sumOf } from './collect.ts';
import { type Detail, detailsOf, formatLocation } from './details.ts';
import { findingsLabel } from './labels.ts';
import { diffLines, explanationLines, logLines, problemLines, suggestedMaskLines } from './plain-text.ts';
import type { Results, ScenarioResult } from './types.ts';

type Attributes = Record<string, string | number | undefined>;

interface Case {
  attributes: Attributes;
  ms: number;
  outcome?: { tag: 'failure' | 'error' | 'skipped'; type?: string; message: string; text?: string };
  output?: string;
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('"', '&quot;');
}

function element(name: string, attributes: Attributes, inner = ''): string {
  const written = Object.entries(attributes)
    .map(([key, value]) =>
      value === undefined ? '' : ` ${key}="${escaped(sanitizeLine(String(value).replace(/\s*\n/g, ' ')))}"`,
    )
    .join('');
  return inner ? `<${name}${written}>${inner}</${name}>` : `<${name}${written}/>`;
}

function nested(children: readonly string[], depth: number): string {
  const indent = `\n${'  '.repeat(depth)}`;
  return children.length > 0 ? `${children.map((child) => `${indent}  ${child}`).join('')}${indent}` : '';
}

function detailText(detail: Detail, language: Locale): string {
  return [
    `${formatLocation(detail)}  ${detail.sentence ?? ''}`.trimEnd(),
    ...explanationLines(detail, language, ''),
    ...diffLines(detail, language),
    ...suggestedMaskLines(detail, language),
    ...logLines(detail, language),
  ].join('\n');
}

/** A blocking result is a failure or an error. Any other result that did not pass is marked as skipped. */
function scenarioCase(scenario: ScenarioResult, suffix: string, language: Locale): Case {
  const { file, name, status, blockedBy, cause, ms } = scenario;
  const details = detailsOf(scenario);
  const text = details.map((detail) => detailText(detail, language)).join('\n\n');
  const first = details.find(({ blocks }) => blocks) ?? details[0];
  const parts = [findingsLabel(scenario)[language], first?.sentence, (first ?? scenario).message?.[language]];
  const message = parts.filter(Boolean).join(': ');
  const base = { attributes: { classname: file, name: name + suffix }, ms };
  const [worst] = blockedBy;
  if (worst) {
    const type = worst === 'failed' && cause !== 'step' ? cause : worst;
    return { ...base, outcome: { tag: worst === 'error' ? 'error' : 'failure', type, message, text } };
  }
  const passed = status === 'passed' || status === 'flaky';
  return { ...base, outcome: passed ? undefined : { tag: 'skipped', message }, output: text };
}

function problemCase(problem: RunProblem, index: number, language: Locale): Case {
  const tag = problem.severity === 'error' ? 'error' : 'failure';
  const text = problemLines(problem, language).join('\n');
  return {
    attributes: { classname: 'dothen', name: `${index + 1}. ${problem.kind}` },
    ms: 0,
    outcome: { tag, type: problem.kind, message: problem.message[language], text },
  };
}

function caseElement({ attributes, ms, outcome, output }: Case): string {
  const body = (text = ''): string => escaped(sanitizeLines(text));
  const children = [
    ...(outcome ? [element(outcome.tag, { message: outcome.message, type: outcome.type }, body(outcome.text))] : []),
    ...(output ? [element('system-out', {}, body(output))] : []),
  ];
  return element('testcase', { ...attributes, time: (ms / 1000).toFixed(3) }, nested(children, 2));
}

function totals(cases: readonly Case[]): Attributes {
  const count = (tag: string): number => cases.filter(({ outcome }) => outcome?.tag === tag).length;
  const time = (sumOf(cases, ({ ms }) => ms) / 1000).toFixed(3);
  return { tests: cases.length, failures: count('failure'), errors: count('error'), skipped: count('skipped'), time };
}

/** A suite for each matrix entry, and one more for the run's own blocking problems. */
export function renderJunit({ scenarios, problems, legs: matrix }: Results, language: Locale): string {
  const suites = [...groupBy(scenarios, ({ leg }) => leg)].map(([matrixEntry, own]) => ({
    name: `dothen (${matrixEntry})`,
    // JUnit viewers identify a test by class and name only.
    cases: own.map((scenario) => scenarioCase(scenario, matrix.length > 1 ? ` [${matrixEntry}]` : '', language)),
  }));
  const blocking = problems.filter(({ severity }) => severity !== 'warning');
  if (blocking.length > 0) {
    suites.push({ name: 'dothen', cases: blocking.map((problem, index) => problemCase(problem, index, language)) });
  }
  const elements = suites.map(({ name, cases }) =>
    element('testsuite', { name, ...totals(cases) }, nested(cases.map(caseElement), 1)),
  );
  // The usual schema has no `skipped` at the root.
  const root = { name: 'dothen', ...totals(suites.flatMap(({ cases }) => cases)), skipped: undefined };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', root, nested(elements, 0))}\n`;
}
