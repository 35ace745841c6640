import { type Clock, systemClock } from '../common/clock.ts';
import { locatedMessage } from '../common/errors.ts';
import type { Locale, Message } from '../common/message.ts';
import { requirementKey } from '../common/requirement-id.ts';
import { sanitizeLine } from '../common/sanitize.ts';
import { readRequirements } from '../run/plan/requirements-file.ts';
import { tidy } from '../scenario/diagnostics.ts';
import { expiredExpectedFailures, skippedStartTimes, unknownRequirements } from '../scenario/lint.ts';
import { loadScenarios } from '../scenario/load.ts';
import { type ModelNeed, modelNeeds } from '../scenario/model-needs.ts';
import type { Diagnostic } from '../scenario/scenario.ts';
import type { Settings } from '../settings/settings.ts';

export interface LintOptions {
  cwd: string;
  root: string;
  /** The file of the team's list. Without one, any id is accepted. */
  requirements?: string;
  clock?: Clock;
  settings?: Settings;
}

export interface LintResult {
  diagnostics: Diagnostic[];
  needsModel: ModelNeed[];
  /** Those that loaded, and their steps with replays and includes expanded. */
  scenarios: number;
  steps: number;
}

const SEVERITIES: Record<Diagnostic['severity'], Message> = {
  error: { en: 'error', ja: 'エラー' },
  warning: { en: 'warning', ja: '警告' },
};

const NEEDS_HEADING: Message = {
  en: 'These sentences need a model, or a decision recorded with the baselines:',
  ja: '次の文には、モデルか、ベースラインに記録済みの判断が必要です:',
};

export async function lintFiles(paths: readonly string[], options: LintOptions): Promise<LintResult> {
  const { scenarios, diagnostics } = await loadScenarios(paths, options);
  const list = options.requirements ? await readRequirements(options.requirements, options.root, scenarios) : undefined;
  const known = list && new Set(list.requirements.map(({ id }) => requirementKey(id)));
  const today = new Date((options.clock ?? systemClock).now()).toISOString().slice(0, 10);
  return {
    diagnostics: tidy([
      ...diagnostics,
      ...(list?.warnings ?? []),
      ...scenarios.flatMap((scenario) => (known ? unknownRequirements(scenario, known) : [])),
      ...scenarios.flatMap((scenario) => expiredExpectedFailures(scenario, today)),
      ...skippedStartTimes(scenarios, options.settings),
    ]),
    needsModel: modelNeeds(scenarios),
    scenarios: scenarios.length,
    steps: scenarios.reduce((sum, { steps }) => sum + steps.length, 0),
  };
}

/** The scenarios that the settings name, against the team's list if they name one. */
export async function lintProject(settings: Settings, clock: Clock): Promise<LintResult> {
  const { scenarios, root, gates } = settings;
  return lintFiles(scenarios, { cwd: root, root, requirements: gates.requirements, clock, settings });
}

/** Text for a terminal, ending in a newline. */
export function formatLint(result: LintResult, language: Locale): string {
  const needs = result.needsModel.flatMap(({ file, line, column, kind, sentence, advice }) => [
    `  ${file}:${line}:${column}  ${kind}: ${sentence}`,
    `    ${advice[language]}`,
  ]);
  const blocks = [
    result.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, language)),
    needs.length > 0 ? [NEEDS_HEADING[language], ...needs] : [],
    [summaryOf(result)[language]],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `${sanitizeLine(line)}\n`).join(''))
    .join('\n');
}

function formatDiagnostic(diagnostic: Diagnostic, language: Locale): string {
  const words = `${SEVERITIES[diagnostic.severity][language]}: ${diagnostic.message[language]} [${diagnostic.code}]`;
  return locatedMessage({ ...diagnostic, message: { en: words, ja: words } })[language];
}

function summaryOf({ diagnostics, needsModel, scenarios, steps }: LintResult): Message {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
  return {
    en: `${counted(scenarios, 'scenario')}, ${counted(steps, 'step')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}, ${counted(needsModel.length, 'sentence')} for a model.`,
    ja: `シナリオ ${scenarios} 件、${steps} ステップ: エラー ${errors} 件、警告 ${warnings} 件、モデルが必要な文 ${needsModel.length} 件`,
  };
}
