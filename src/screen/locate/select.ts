import { areaOf, type Bounds, boundsOf, intersect } from '../../common/geometry.ts';
import { wholeJavaPattern, withValuesQuoted } from '../../common/java-pattern.ts';
import { matchesOf } from '../../common/timed-pattern.ts';
import type { Selector } from '../../language/intents/selector.ts';
import { nth } from '../layout/screen-index.ts';
import { type Screen, subtree, type UiNode } from '../tree/node.ts';

/** Of its area. A node with less on the display is not there, unless something in it is. */
const MIN_SHARE = 0.1;
const STATES = ['enabled', 'checked', 'selected', 'focused'] as const;
const SIDES = {
  below: (one: Bounds, other: Bounds) => one.top > other.top,
  above: (one: Bounds, other: Bounds) => one.top < other.top,
  leftOf: (one: Bounds, other: Bounds) => one.left < other.left,
  rightOf: (one: Bounds, other: Bounds) => one.left > other.left,
} as const;

type Test = (node: UiNode) => boolean;

/** Only a pattern that can go back on a choice needs a time limit, which is slow to set. */
function fitting(source: string): (text: string) => boolean {
  const pattern = wholeJavaPattern(source);
  const known = new Map<string, boolean>();
  const fits = (text: string): boolean =>
    /[*+?{|]/.test(source) ? matchesOf(pattern, text, source).length > 0 : text.search(pattern) === 0;
  return (text) => known.get(text) ?? known.set(text, fits(text)).get(text) === true;
}

/** The very characters of the pattern match too, and a line break may stand for a space. */
function saying(source: string): (text: string) => boolean {
  const fits = fitting(source);
  return (text) => [text, text.replaceAll('\n', ' ')].some((form) => form === source || fits(form));
}

/** To Maestro a value is a part of the pattern. Its very characters match too, or `a+b` would be absent while it shows. */
export function selectorMatcher(selector: Selector, key: 'text' | 'id'): ((text: string) => boolean) | undefined {
  const [source, marked] = [selector[key], selector.marked?.[key]];
  if (source === undefined) return undefined;
  const matchers = [source, ...(marked ? [withValuesQuoted(marked)] : [])].map(key === 'text' ? saying : fitting);
  return (text) => matchers.some((matches) => matches(text));
}

function ownTestsOf(selector: Selector): Test[] {
  const [says, isId] = [selectorMatcher(selector, 'text'), selectorMatcher(selector, 'id')];
  const tests: (Test | false | undefined)[] = [
    isId && (({ id }) => isId(id) || isId(id.slice(id.lastIndexOf('/') + 1))),
    // An empty field reports its hint as its text.
    says && (({ text, hint, description }) => [text || hint, hint, description].some(says)),
    ...STATES.map((state) => selector[state] !== undefined && ((node: UiNode) => node[state] === selector[state])),
  ];
  return tests.filter((test) => typeof test === 'function');
}

function ancestorsOf(nodes: readonly UiNode[]): Set<UiNode> {
  const ancestors = new Set<UiNode>();
  for (const node of nodes) for (let up = node.parent; up && !ancestors.has(up); up = up.parent) ancestors.add(up);
  return ancestors;
}

function relationTestsOf(selector: Selector, scope: readonly UiNode[]): Test[] {
  const bySide = Object.entries(SIDES).flatMap(([side, isOn]): Test[] => {
    const anchor = selector[side as keyof typeof SIDES];
    const others = anchor && selectAmong(anchor, scope);
    return others ? [({ bounds }) => others.some((other) => isOn(bounds, other.bounds))] : [];
  });
  const holders = [
    ...(selector.parentOf ? [new Set(selectAmong(selector.parentOf, scope).map(({ parent }) => parent))] : []),
    // Each descendant is tried alone, so one with a match inside it adds no holder.
    ...(selector.holding ?? []).map((inner) => ancestorsOf(selectAmong(inner, scope))),
  ];
  return [...bySide, ...holders.map((set) => (node: UiNode) => set.has(node))];
}

function selectAmong(selector: Selector, nodes: readonly UiNode[]): UiNode[] {
  const [holder] = selector.inside ? selectAmong(selector.inside, nodes) : [];
  const held = new Set(holder && subtree(holder));
  const scope = selector.inside ? nodes.filter((node) => held.has(node)) : nodes;
  const own = ownTestsOf(selector);
  const matching = scope.filter((node) => own.every((test) => test(node)));
  // Of a match inside a match, only the inner one counts.
  const outer = ancestorsOf(own.length > 0 ? matching : []);
  const related = relationTestsOf(selector, scope);
  const found = matching.filter((node) => !outer.has(node) && related.every((test) => test(node)));
  const { ordinal } = selector;
  if (ordinal === undefined) return found.toSorted((a, b) => Number(b.clickable) - Number(a.clickable));
  const ordered = found.toSorted(({ bounds: a }, { bounds: b }) => a.top - b.top || a.left - b.left);
  return nth(ordered, ordinal);
}

/** What a selector finds in all the windows. A step acts on the first. */
export function select(selector: Selector, { windows, top, display }: Screen): UiNode[] {
  const all = [top, ...windows.filter((window) => window !== top)].flatMap(subtree);
  const showing = all.filter(({ bounds }) => {
    const shown = areaOf(intersect(bounds, boundsOf(display)));
    return shown > 0 && shown >= Math.min(areaOf(bounds), areaOf(boundsOf(display))) * MIN_SHARE;
  });
  const kept = new Set([...showing, ...ancestorsOf(showing)]);
  return selectAmong(
    selector,
    all.filter((node) => kept.has(node)),
  );
}

/** A toast has words and nothing else. */
export function selectToast({ text, marked, ordinal = 1, ...rest }: Selector, { toasts }: Screen): string | undefined {
  const says = selectorMatcher({ text, marked }, 'text');
  return says && Object.keys(rest).length === 0 && Math.abs(ordinal) === 1 ? toasts.find(says) : undefined;
}

/** What there is to copy from a node. */
export function copyableTextOf({ text, hint, description, password }: UiNode): string {
  return password ? '' : text || hint || description;
}
