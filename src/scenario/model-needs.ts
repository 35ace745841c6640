import type { Message } from '../common/message.ts';
import { adviceFor } from '../language/advice.ts';
import type { Scenario } from './scenario.ts';

export interface ModelNeed {
  file: string;
  line: number;
  column: number;
  kind: 'do' | 'then';
  sentence: string;
  advice: Message;
}

const ASKED_FOR: Message = {
  en: '"verify: ai" always asks the model. Remove it to let rules judge first.',
  ja: '「verify: ai」は常にモデルで判定します。外すと、まずルールで判定します。',
};

/** The sentences that a run would hand to a model, each once however often it is replayed or included. */
export function modelNeeds(scenarios: readonly Scenario[]): ModelNeed[] {
  const needs = new Map<string, ModelNeed>();
  for (const step of scenarios.flatMap(({ app, steps }) => (app === undefined ? [] : steps))) {
    if (step.kind === 'wait' || (step.kind === 'then' && step.verify === 'screenshot')) continue;
    const askedFor = step.kind === 'then' && step.verify === 'ai';
    const { file, line, column, kind, sentence } = step;
    const key = [file, line, column, sentence].join();
    if (needs.has(key) || !(askedFor || step.intent.kind === 'open')) continue;
    needs.set(key, { file, line, column, kind, sentence, advice: askedFor ? ASKED_FOR : adviceFor(sentence, kind) });
  }
  return [...needs.values()];
}
