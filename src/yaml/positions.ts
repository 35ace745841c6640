import { type Document, isAlias, isNode, isScalar, isSeq, type Pair, visit, YAMLSeq } from 'yaml';
import { YAML_LIMITS, type YamlNode } from './document.ts';

/** The value that each scalar must hold before `trackPositions` is called. */
export type Leaf = Pick<YamlNode, 'value' | 'cutOff'>;

export interface Progress {
  /** How many values there are so far, with aliases expanded. */
  values: number;
  /** The value being converted. The errors that `toJS` throws have no position of their own. */
  offset: number;
}

type SizedNode = YamlNode & { size: number };
type Converted = Leaf | SizedNode[] | Map<string, SizedNode>;

/** Wraps every value, so that `document.toJS({ mapAsMap: true })` returns a `YamlNode`. */
export function trackPositions(document: Document, progress: Progress): void {
  const [pairs, lists]: [Pair[], YAMLSeq[]] = [[], []];
  visit(document, { Pair: (_, pair) => void pairs.push(pair), Seq: (_, list) => void lists.push(list) });
  const wrap = (value: unknown, writtenAt = value): Positioned =>
    new Positioned(value, (isNode(writtenAt) && writtenAt.range?.[0]) || 0, progress);
  for (const pair of pairs) {
    const isMerge = isScalar(pair.key) && typeof pair.key.value === 'symbol';
    pair.value = isMerge ? mergeSources(pair.value, document) : wrap(pair.value, pair.key);
  }
  for (const list of lists) list.items = list.items.map((item) => wrap(item));
  document.contents = wrap(document.contents);
}

/** A merge key accepts only bare mappings, so it gets its own copy of a list, whose items are not wrapped. */
function mergeSources(value: unknown, document: Document): unknown {
  const source = isAlias(value) ? value.resolve(document) : value;
  return isSeq(source) ? Object.assign(new YAMLSeq(), { items: [...source.items] }) : value;
}

/** A list of one value, because the `yaml` package finds anchors only inside its own collections. */
class Positioned extends YAMLSeq {
  readonly #offset: number;
  readonly #progress: Progress;

  constructor(value: unknown, offset: number, progress: Progress) {
    super();
    this.items = [value];
    this.#offset = offset;
    this.#progress = progress;
  }

  override toJSON(...args: Parameters<YAMLSeq['toJSON']>): never {
    const progress = this.#progress;
    const outer = { ...progress };
    progress.offset = this.#offset;
    const [converted] = super.toJSON(...args) as [Converted | null];
    const node = toNode(converted ?? { value: null }, this.#offset);
    progress.values = outer.values + node.size;
    // `maxAliasCount` counts uses of an anchor, whatever its size.
    if (progress.values > YAML_LIMITS.values) throw new RangeError('too many values');
    progress.offset = outer.offset;
    return node as never;
  }
}

function toNode(converted: Converted, offset: number): SizedNode {
  if (!Array.isArray(converted) && !(converted instanceof Map)) return { ...converted, offset, size: 1 };
  const entries: [PropertyKey, SizedNode][] = [...converted.entries()];
  const value = Array.isArray(converted)
    ? converted.map((item) => item.value)
    : Object.fromEntries(entries.map(([key, child]) => [key, child.value]));
  return { value, offset, children: new Map(entries), size: entries.reduce((sum, [, { size }]) => sum + size, 1) };
}
