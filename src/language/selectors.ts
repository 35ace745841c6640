import { targetOfSelector } from './grammar/selector-words.ts';
import type { Action, Claim, Open, Target } from './intent.ts';
import type { Selector } from './intents/selector.ts';

type Intent = Action | Claim | Open;

/** The kinds whose target may be a selector. */
const KINDS: readonly unknown[] = [
  'tap',
  'long_press',
  'double_tap',
  'swipe',
  'scroll_until',
  'remember',
  'wait_gone',
  'visible',
  'absent',
] satisfies Intent['kind'][];

const RELATIONS = { below: 'below', above: 'above', 'left-of': 'leftOf', 'right-of': 'rightOf' } as const;

/** A copy of the intent, with `change` applied to each target that may be a selector. */
function mapTargets(part: unknown, change: (target: Target) => Target | undefined): unknown {
  if (Array.isArray(part)) return part.map((item) => mapTargets(item, change));
  if (typeof part !== 'object' || part === null) return part;
  const isPlain = !['wholeList', 'only', 'opens', 'chooses'].some((key) => Reflect.get(part, key));
  const takesOne = isPlain && 'kind' in part && KINDS.includes(part.kind);
  return Object.fromEntries(
    Object.entries(part).map(([key, inner]) => [
      key,
      takesOne && key === 'target' && inner ? change(inner) : mapTargets(inner, change),
    ]),
  );
}

export function selectorsIn(part: unknown): Selector[] {
  if (typeof part !== 'object' || part === null) return [];
  return Object.entries(part).flatMap(([key, inner]) =>
    key === 'selector' ? [inner as Selector] : selectorsIn(inner),
  );
}

/** The texts and ids of a selector and of those inside it. */
export function patternsOf(selector: Selector): string[] {
  return Object.entries(selector).flatMap(([key, inner]) => {
    if (key === 'at' || key === 'marked') return [];
    if (typeof inner === 'string') return inner;
    return typeof inner === 'object' ? [inner as Selector].flat().flatMap(patternsOf) : [];
  });
}

/** Nothing, if a selector stands where it would not be matched whole: in another kind of step, or with more words. */
export function unlessSelectorIsLost<T extends Intent>(intent: T | undefined): T | undefined {
  if (selectorsIn(intent).length === 0) return intent;
  const isAlone = ({ label: _label, id: _id, quoted: _quoted, selector: _selector, ...rest }: Target): boolean =>
    Object.values(rest).every((part) => part === undefined);
  const others = mapTargets(intent, (target) => (isAlone(target) ? undefined : target));
  return selectorsIn(others).length === 0 ? intent : undefined;
}

/** The same words as a selector, if they are only quoted texts and ids, with a number, a holder or a side. */
function selectorOf({ label, quoted, id, ordinal, within, near, ...rest }: Target): Selector | undefined {
  const isNamed = label === undefined ? id !== undefined : quoted;
  if (!isNamed || Object.values(rest).some((part) => part !== undefined) || near?.relation === 'beside') return;
  const [inside, other] = [within, near?.target].map((target) => target && selectorOf(target));
  if ((within && !inside) || (near && !other)) return undefined;
  const fields = { text: label, id, ordinal, inside, ...(near && { [RELATIONS[near.relation]]: other }) };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** What a sentence means in a file that says `match: maestro`. */
export function withSelectors<T extends Intent>(intent: T): T {
  return mapTargets(intent, (target) => {
    const selector = selectorOf(target);
    return selector ? targetOfSelector(selector) : target;
  }) as T;
}

function withMarks(selector: Selector, mark: (pattern: string) => string): Selector {
  const marked = (['text', 'id'] as const).flatMap((key) => {
    const pattern = selector[key];
    return pattern === undefined || mark(pattern) === pattern ? [] : [[key, mark(pattern)]];
  });
  const fields = Object.entries(selector).map(([key, inner]) => {
    if (typeof inner !== 'object' || key === 'at') return [key, inner];
    return [key, Array.isArray(inner) ? inner.map((one) => withMarks(one, mark)) : withMarks(inner, mark)];
  });
  return Object.fromEntries(marked.length > 0 ? [...fields, ['marked', Object.fromEntries(marked)]] : fields);
}

/** Gives each selector its `marked`. Call it before any variable is filled in. */
export function withValuesMarked<T extends Intent>(intent: T, mark: (pattern: string) => string): T {
  return mapTargets(intent, (target) =>
    target.selector ? { ...target, selector: withMarks(target.selector, mark) } : target,
  ) as T;
}
