import { mapTexts } from '../language/map-text.ts';
import { readAction, readClaim } from '../language/read.ts';
import { warning } from './diagnostics.ts';
import { textsLookedFor } from './looked-for.ts';
import type { Include, OutlineSection, Sentence } from './outline.ts';
import type { Diagnostic, Step } from './scenario.ts';
import type { StepDefaults } from './schema.ts';
import type { Scope } from './scope.ts';

interface Context {
  scope: Scope;
  defaults: StepDefaults;
  found: Diagnostic[];
}

/** The steps in running order. The caller has checked their number. */
export function expand(sections: readonly OutlineSection[], context: Context): Step[] {
  const expanded: Step[][] = [];
  for (const { id, replay, items } of sections) {
    const replayed = replay ? expanded.slice(replay.from, replay.to + 1).flat() : [];
    const own = items.flatMap((item) => (item.kind === 'include' ? stepsOf(item, context) : stepOf(item, context)));
    expanded.push([...replayed.flatMap((step) => copyInto(id, step)), ...placeIn(id, own)]);
  }
  return expanded.flat();
}

function copyInto(section: string, step: Step): Step[] {
  if (step.kind === 'then') return [];
  const copy = { replayedBy: section, key: `${escaped(section)} > ${step.key}` };
  return [step.kind === 'do' ? { ...step, ...copy, replayOf: step.replayOf ?? step.key } : { ...step, ...copy }];
}

/** A flow's steps become the including section's own, whatever sections the flow has. */
function placeIn(section: string, steps: readonly Step[]): Step[] {
  const repeats = new Map<string, number>();
  const renamed = new Map<string, string>();
  return steps.map((step) => {
    const wording = `${step.kind} ${step.sentence}`;
    const repeat = (repeats.get(wording) ?? 0) + 1;
    const key = [escaped(section), repeat > 1 ? `${step.kind} ${repeat}` : step.kind, step.sentence].join(' | ');
    repeats.set(wording, repeat);
    renamed.set(step.key, key);
    const placed = { ...step, section, key };
    if (placed.replayedBy) placed.replayedBy = section;
    if (placed.kind === 'do' && placed.replayOf) placed.replayOf = renamed.get(placed.replayOf);
    return placed;
  });
}

function escaped(section: string): string {
  return section.replace(/[\\>|]/g, '\\$&');
}

function stepsOf(include: Include, context: Context): Step[] {
  const { flow } = include;
  if (!flow || flow.size.steps === 0) return [];
  const scope = context.scope.enter(include, flow);
  const steps = expand(flow.sections, { ...context, scope });
  for (const name of Object.keys(include.with).filter((each) => !scope.isUsed(each) && !flow.broken)) {
    context.found.push(
      warning('unused-variable', include.place, {
        en: `${flow.file} never uses the variable "${name}". Check its spelling, or remove it.`,
        ja: `${flow.file} は変数「${name}」を使っていません。綴りを確認するか、削除してください。`,
      }),
    );
  }
  return steps;
}

function stepOf({ kind, place, sentence, options }: Sentence, { scope, defaults }: Context): Step {
  scope.check(sentence, place);
  const base = {
    ...place,
    section: '',
    key: '',
    sentence: scope.rewrite(sentence),
    wait: options.wait ?? 0,
    strict: options.strict ?? defaults.strict,
    live: options.live ?? defaults.live ?? false,
  };
  const rewrite = (text: string): string => scope.rewriteExactly(text);
  if (kind === 'wait') return { kind, ...base };
  if (kind === 'do') {
    const action = readAction(sentence);
    const checkedVariables = scope.variablesIn(textsLookedFor(action).join(' '));
    return { kind, ...base, intent: mapTexts(action, rewrite), checkedVariables };
  }
  return {
    kind,
    ...base,
    intent: mapTexts(readClaim(sentence), rewrite),
    checkedVariables: scope.variablesIn(sentence),
    verify: options.verify ?? defaults.verify ?? 'uitree',
    votes: options.votes ?? defaults.votes,
    layers: options.layers ?? defaults.layers,
    masks: [...(defaults.masks ?? []), ...(options.masks ?? [])],
  };
}
