import type { Locale } from '../common/message.ts';
import { hasJapanese } from '../common/script.ts';
import type { ImportedCase, ImportedFlow, ImportedStep } from './model.ts';

export function innerSteps(step: ImportedStep): ImportedStep[] {
  if (step.kind === 'if') return [...step.steps, ...(step.otherwise ?? [])];
  return 'steps' in step ? step.steps : [];
}

/** For a `todo` that stands in its place. */
export function wordsOf(step: ImportedStep): string {
  if (step.kind === 'include') return `include: ${step.flow.at.file} ${step.with ? JSON.stringify(step.with) : ''}`;
  if ('times' in step) return `${step.kind}: ${step.times}${step.while ? `, while: ${step.while}` : ''}`;
  if (step.kind === 'wait') return `wait: ${step.seconds}`;
  return step.kind === 'todo' ? step.text : step.kind === 'if' ? `if: ${step.sentence}` : step.sentence;
}

function nested(steps: readonly ImportedStep[]): ImportedStep[] {
  return steps.flatMap((step) => [step, ...nested(innerSteps(step))]);
}

/** However deep in branches and loops, but not those of other flows. */
function ownSteps({ setup = [], steps }: Pick<ImportedCase, 'setup' | 'steps'>): ImportedStep[] {
  return nested([...setup, ...steps]);
}

export function flowKey({ at, id }: ImportedFlow): string {
  return JSON.stringify([at.file, id]);
}

/** The flows that these lead to, each once. */
export function flowsOf(items: readonly (ImportedCase | ImportedFlow)[]): ImportedFlow[] {
  const flows = new Map<string, ImportedFlow>();
  const visit = (item: ImportedCase | ImportedFlow): void => {
    for (const step of ownSteps(item)) {
      if (step.kind !== 'include' || flows.has(flowKey(step.flow))) continue;
      flows.set(flowKey(step.flow), step.flow);
      visit(step.flow);
    }
  };
  items.forEach(visit);
  return [...flows.values()];
}

export function checksSomething(item: ImportedCase): boolean {
  return [item, ...flowsOf([item])]
    .flatMap(ownSteps)
    .some((step) => step.kind === 'then' && step.options?.verify !== 'screenshot');
}

/** A file is written in the language of its steps, so that it is the same on every computer. */
export function languageOf(item: ImportedCase | ImportedFlow): Locale {
  const texts = ownSteps(item).map((step) => ('sentence' in step ? step.sentence : 'text' in step ? step.text : ''));
  const words = texts.join('').replace(/"[^"]*"/g, '');
  return hasJapanese(words || ('name' in item ? item.name : '')) ? 'ja' : 'en';
}
