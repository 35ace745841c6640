import { markValue } from '../../common/java-pattern.ts';
import { actionsIn } from '../../language/action-parts.ts';
import type { Action, Claim, Open } from '../../language/intent.ts';
import { mapTexts } from '../../language/map-text.ts';
import { readAction, readClaim } from '../../language/read.ts';
import { readCheck } from '../../language/read-check.ts';
import { selectorsIn, withSelectors, withValuesMarked } from '../../language/selectors.ts';
import type { Place } from '../../yaml/document.ts';
import { error } from '../diagnostics.ts';
import type { Condition, Sentence } from '../read/outline.ts';
import type { Diagnostic, DoStep, Step, StepBase } from '../scenario.ts';
import type { StepDefaults } from '../schema.ts';
import { BRACKETS } from '../variables.ts';
import { textsLookedFor, textsOf } from './looked-for.ts';
import type { Scope } from './scope.ts';

export interface StepContext {
  scope: Scope;
  defaults: StepDefaults;
  /** That of the file in which the step is written. */
  match?: 'maestro';
  found: Diagnostic[];
}

const MAESTRO_SECONDS = { required: 17, optional: 7 } as const;

function baseOf({ place, sentence, options }: Sentence | Condition, { scope, defaults }: StepContext): StepBase {
  return {
    ...place,
    section: '',
    key: '',
    sentence: scope.rewrite(sentence),
    wait: options.wait ?? 0,
    strict: options.strict ?? defaults.strict,
    live: options.live ?? defaults.live ?? false,
    timeout: options.timeout,
  };
}

/** A written step, read, with its flow's variables filled in. It has no section and no key yet. */
export function stepOf(written: Sentence | Condition, context: StepContext): Step {
  return asMatched(readStep(written, context), context);
}

/** A selector is for the rules alone. Under `match: maestro` it is also waited for as long as Maestro waits. */
function asMatched<Read extends Step>(step: Read, { match }: StepContext): Read {
  if (!('intent' in step) || (step.kind === 'then' && step.verify === 'ai')) return step;
  const { intent } = step;
  if (selectorsIn(intent).length === 0) return step;
  const mayBeAbsent = step.kind === 'if' || (step.kind === 'do' && step.optional);
  const usual =
    match && intent.kind !== 'scroll_until' ? MAESTRO_SECONDS[mayBeAbsent ? 'optional' : 'required'] : undefined;
  return { ...step, strict: true, timeout: step.timeout ?? usual };
}

/** With its selectors, and with a flow's variables filled in. */
function filledIn<T extends Action | Claim | Open>(intent: T, { scope, match }: StepContext): T {
  const mark = (pattern: string): string =>
    pattern.replace(BRACKETS, (whole) => (scope.variablesIn(whole).length > 0 ? markValue(whole) : whole));
  const marked = withValuesMarked(match ? withSelectors(intent) : intent, mark);
  return mapTexts(marked, (text) => scope.rewriteExactly(text));
}

function readStep(written: Sentence | Condition, context: StepContext): Step {
  const { kind, place, sentence, options } = written;
  const { scope, defaults } = context;
  const base = baseOf(written, context);
  if (kind === 'wait') return { kind, ...base };
  if (kind === 'todo') return { kind, ...base, sentence, reason: options.reason, source: options.source };
  if (kind === 'run') return { kind, ...base, sentence, ...scope.checkCommand(sentence, place), mask: options.mask };
  if (kind === 'do') return { kind, ...base, ...actionOf(written, context) };

  const check = kind === 'if' ? { claim: readClaim(sentence) } : readCheck(sentence);
  const verify = options.verify ?? defaults.verify ?? 'uitree';
  const isForModel = kind === 'then' && verify === 'ai';
  const claim = {
    lateVariables: useVariables(sentence, place, scope),
    intent: filledIn(check.claim, isForModel ? { ...context, match: undefined } : context),
    // The action may type a variable that is empty.
    checkedVariables: scope.variablesIn(check.action ? textsOf(check.claim).join(' ') : sentence),
  };
  if (kind === 'if') return { kind, ...base, ...claim };
  return {
    kind,
    ...base,
    ...claim,
    withinSeconds: check.seconds,
    ...(check.action && { namesAction: true }),
    verify,
    votes: options.votes ?? defaults.votes,
    layers: options.layers ?? defaults.layers,
    masks: [...(defaults.masks ?? []), ...(options.masks ?? [])],
  };
}

/** The action inside a written `then`, as a step of its own. The `then` keeps its `wait`, which so follows the action. */
export function actionInCheck(written: Sentence, context: StepContext): DoStep | undefined {
  const { action, mayRestate } = written.kind === 'then' ? readCheck(written.sentence) : {};
  if (!action) return undefined;
  const ofCheck = mayRestate ? 'may-restate' : 'action';
  return asMatched<DoStep>(
    { kind: 'do', ...baseOf(written, context), wait: 0, ofCheck, ...actionOf(written, context, action) },
    context,
  );
}

/** Checks the variables in a text, and returns those that get their value in the run. */
function useVariables(text: string, place: Place, scope: Scope): string[] | undefined {
  scope.check(text, place);
  const late = scope.variablesIn(text).flatMap(({ name, isLate }) => (isLate ? name : []));
  return late.length > 0 ? late : undefined;
}

function namesRememberedBy(action: Action | Open): string[] {
  return actionsIn(action).flatMap((part) => (part.kind === 'remember' ? part.name : []));
}

function actionOf(
  { place, sentence, options: { optional, mask } }: Sentence | Condition,
  context: StepContext,
  action = readAction(sentence),
): Pick<DoStep, 'intent' | 'checkedVariables' | 'lateVariables' | 'optional' | 'mask'> {
  const { scope, found } = context;
  const names = namesRememberedBy(action);
  // In "remember it as (total)", the brackets name a variable and do not use it.
  const used = action.kind !== 'open' && names.length > 0 ? textsOf(action).join(' ') : sentence;
  const lateVariables = useVariables(used, place, scope);
  const checkedVariables = scope.variablesIn(textsLookedFor(action).join(' '));
  for (const name of names) {
    if (action.kind !== 'remember' && used.includes(`(${name})`)) found.push(usedInSameStep(name, place));
    scope.remember(name, place);
  }
  if (mask && names.length === 0) found.push(nothingToMask(place));
  return { intent: filledIn(action, context), checkedVariables, lateVariables, optional, mask };
}

function usedInSameStep(name: string, place: Place): Diagnostic {
  return error('not-yet-remembered', place, {
    en: `This step both remembers (${name}) and uses it. Split it into two steps.`,
    ja: `このステップは (${name}) を覚えると同時に使っています。2 つのステップに分けてください。`,
  });
}

function nothingToMask(place: Place): Diagnostic {
  return error('misplaced-key', place, {
    en: '"mask" is for a step that remembers a value, and the rules do not read this as one. Write: Remember "Total" as total.',
    ja: '「mask」は値を覚えるステップに指定しますが、この文はそう読み取れません。例: 「合計」の値を (total) として覚えておく',
  });
}
