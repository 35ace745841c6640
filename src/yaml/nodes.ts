import { type Alias, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Scalar, type YAMLMap } from 'yaml';
import type { Message } from '../common/message.ts';
import { YAML_LIMITS, type YamlNode } from './document.ts';
import { type Fault, QUOTE_IT, TOO_DEEP } from './syntax.ts';

const NOTHING = /^(?:|~|null|Null|NULL)$/;

const TOO_MANY: Message = {
  en: `This file has more than ${YAML_LIMITS.aliases} aliases, or grows past ${YAML_LIMITS.values} values. Split it.`,
  ja: `エイリアスが ${YAML_LIMITS.aliases} 個を超えるか、展開後の値が ${YAML_LIMITS.values} 個を超えています。ファイルを分けてください。`,
};

interface Anchored {
  node: YamlNode;
  values: number;
}

/** Turns parsed YAML into positioned values. An alias shares its anchor's value, so its size is counted, never built. */
export class NodeReader {
  readonly faults: Fault[] = [];
  private readonly anchors = new Map<string, Anchored>();
  private readonly text: string;
  private values = 0;
  private aliases = 0;

  constructor(text: string) {
    this.text = text;
  }

  read(source: unknown, depth = 0): YamlNode {
    if (!isNode(source)) return { value: null, offset: 0 };
    const offset = source.range?.[0] ?? 0;
    if (depth > YAML_LIMITS.depth) return this.refuse('too-deep', TOO_DEEP, offset);
    if (isAlias(source)) return this.readAlias(source, offset);
    const before = this.values++;
    const node = this.readContents(source, offset, depth);
    if (source.anchor) this.anchors.set(source.anchor, { node, values: this.values - before });
    return node;
  }

  private readContents(source: Node, offset: number, depth: number): YamlNode {
    if (isMap(source)) return this.readMap(source, offset, depth);
    if (isScalar(source)) return this.readScalar(source, offset);
    const items = isSeq(source) ? source.items.map((item) => this.read(item, depth + 1)) : [];
    return { value: items.map((item) => item.value), offset, children: new Map(items.entries()) };
  }

  private readScalar(scalar: Scalar, offset: number): YamlNode {
    if (scalar.type !== 'PLAIN') return { value: scalar.source ?? '', offset };
    const text = (scalar.source ?? '').trim();
    if (text === '' && (scalar.anchor || scalar.tag)) return this.refuse('needs-quotes', QUOTE_IT, offset);
    return { value: NOTHING.test(text) ? null : text, offset, cutOff: this.cutOff(text, scalar.range?.[1] ?? 0) };
  }

  private cutOff(text: string, end: number): string | undefined {
    const comment = /^[ \t]*(#.*)/.exec(this.text.slice(end, end + 200))?.[1];
    return comment && (/^#[^\s#]/.test(comment) || /[「『“][^」』”]*$/.test(text.slice(-200))) ? comment : undefined;
  }

  private readAlias(alias: Alias, offset: number): YamlNode {
    const anchored = this.anchors.get(alias.source);
    if (!anchored) return this.refuse('needs-quotes', QUOTE_IT, offset);
    this.values += anchored.values;
    const tooMany = ++this.aliases > YAML_LIMITS.aliases || this.values > YAML_LIMITS.values;
    return tooMany ? this.refuse('too-many-aliases', TOO_MANY, offset) : { ...anchored.node, offset };
  }

  private readMap(map: YAMLMap, offset: number, depth: number): YamlNode {
    const own = new Map<PropertyKey, YamlNode>();
    const merged: YamlNode[] = [];
    for (const pair of map.items) {
      const at = (isNode(pair.key) ? pair.key.range?.[0] : undefined) ?? offset;
      const key = isScalar(pair.key) ? (pair.key.source ?? '').trim() : undefined;
      const child = { ...this.read(pair.value, depth + 1), offset: at };
      if (key === undefined) this.refuse('needs-quotes', QUOTE_IT, at);
      else if (key === '<<' && child.children) merged.push(...mappingsOf(child));
      else if (own.has(key)) this.faults.push({ code: 'duplicate-key', message: duplicateKey(key), offset: at });
      else own.set(key, child);
    }
    for (const [key, child] of merged.flatMap((node) => [...(node.children ?? [])])) {
      if (!own.has(key)) own.set(key, child);
    }
    return { value: Object.fromEntries([...own].map(([key, child]) => [key, child.value])), offset, children: own };
  }

  private refuse(code: string, message: Message, offset: number): YamlNode {
    const repeatsLimit = code.startsWith('too-') && this.faults.at(-1)?.code === code;
    if (!repeatsLimit) this.faults.push({ code, message, offset });
    return { value: null, offset };
  }
}

function mappingsOf(node: YamlNode): YamlNode[] {
  return Array.isArray(node.value) ? [...(node.children?.values() ?? [])] : [node];
}

function duplicateKey(key: string): Message {
  return {
    en: `"${key}" appears twice in this mapping. Remove one, or start a new list item with "- ".`,
    ja: `「${key}」が重複しています。片方を削除するか、「- 」を付けて別の項目にしてください。`,
  };
}
