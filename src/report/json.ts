import type { Language } from '../common/message.ts';
import type { StepResult } from '../events/schema.ts';
import type { Results, ScenarioResult } from './types.ts';

const RESULTS_VERSION = 1;

/** The sentence stands under its own key, as it does in the scenario. */
function stepOf({ section, file, line, column, kind, sentence, ...rest }: StepResult): object {
  return { section, file, line, column, [kind]: sentence, ...rest };
}

function scenarioOf({ file, name, status, cause, findings, steps, attempts, ...rest }: ScenarioResult): object {
  const last = attempts.at(-1);
  return {
    file,
    name,
    status,
    cause,
    findings,
    ...rest,
    outcomeChanges: last?.outcomeChanges ?? [],
    log: last?.log,
    steps: steps.map(stepOf),
    attempts: attempts.map((attempt) => ({ ...attempt, steps: attempt.steps.map(stepOf) })),
  };
}

/** results.json: the results, with every message in one language. */
export function renderJson(results: Results, language: Language): string {
  const document = { version: RESULTS_VERSION, ...results, language, scenarios: results.scenarios.map(scenarioOf) };
  const localize = (_key: string, value: unknown): unknown =>
    value instanceof Object && 'en' in value && 'ja' in value ? value[language] : value;
  return `${JSON.stringify(document, localize, 2)}\n`;
}
