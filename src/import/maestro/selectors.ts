import { targetOfSelector } from '../../language/grammar/selector-words.ts';
import type { Target } from '../../language/intent.ts';
import type { Selector } from '../../language/intents/selector.ts';
import { Options, required } from './options.ts';
import { unreadable } from './reasons.ts';

/** Without one of these a selector would match more, so no step is written. */
const UNSUPPORTED = ['width', 'height', 'tolerance', 'traits', 'css'];
const RELATIONS = {
  below: 'below',
  above: 'above',
  leftOf: 'leftOf',
  rightOf: 'rightOf',
  containsChild: 'parentOf',
} as const;

/** A selector that is the whole of its options. `optional` and `label` mean nothing inside another. */
function innerSelector(options: Options, unsupported: readonly string[]): Selector {
  const selector = selectorIn(options, unsupported);
  const [unread] = options.unread.filter((key) => key !== 'optional' && key !== 'label');
  if (unread !== undefined) throw unreadable(unread);
  return required(selector, 'text');
}

/** Undefined if no key selects anything. */
export function selectorIn(options: Options, unsupported: readonly string[] = []): Selector | undefined {
  const refused = [...UNSUPPORTED, ...unsupported].find((key) => options.entry(key));
  if (refused) throw unreadable(refused);
  const other = (key: string, without: readonly string[]): Selector | undefined => {
    const inner = options.inner(key, 'text');
    return inner && innerSelector(inner, without);
  };
  // Maestro overlooks a `childOf` in these, and tries each descendant with no other node to compare it with.
  const related = Object.entries(RELATIONS).map(([key, field]) => [field, other(key, ['childOf'])]);
  const holding = options
    .entry('containsDescendants')
    ?.items.map((item) => new Options(item, options.env, 'text'))
    .map((inner) => innerSelector(inner, ['childOf', 'index', ...Object.keys(RELATIONS)]));
  const index = options.number('index');
  const fields = [
    ...['text', 'id'].map((key) => [key, options.pattern(key)]),
    ...['enabled', 'checked', 'selected', 'focused'].map((key) => [key, options.flag(key)]),
    ...related,
    ['inside', other('childOf', [])],
    ['holding', holding?.length ? holding : undefined],
    ['ordinal', index === undefined ? undefined : Math.trunc(index) + (index < 0 ? 0 : 1)],
  ].filter(([, value]) => value !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** The selector under a key, and whether it says that it is optional. */
export function selectorAt(options: Options, key: string): { selector: Selector; optional?: boolean } | undefined {
  const inner = options.inner(key, 'text');
  return inner && { optional: inner.flag('optional'), selector: innerSelector(inner, []) };
}

/** The ways to name it, the plainest first. Under `match: maestro` they mean the same. */
export function targetsFor(selector: Selector): Target[] {
  const { text, id, ordinal, ...rest } = selector;
  const isPlain = Object.keys(rest).length === 0 && (text === undefined) !== (id === undefined);
  const plain = text === undefined ? { id, ordinal } : { label: text, quoted: true, ordinal };
  return [...(isPlain ? [plain] : []), targetOfSelector(selector)];
}
