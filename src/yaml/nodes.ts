import { type Document, isMap, isNode, isScalar, type Node, type Scalar, visit, type YAMLMap } from 'yaml';
import type { Message } from '../common/message.ts';
import { YAML_LIMITS, type YamlNode } from './document.ts';
import { type Leaf, type Progress, trackPositions } from './positions.ts';
import { QUOTE_IT, type SourceProblem } from './syntax.ts';

const NULL = /^(?:|~|null|Null|NULL)$/;

const TOO_MANY = {
  code: 'too-many-aliases',
  message: {
    en: `This file has more than ${YAML_LIMITS.aliases} aliases, or grows past ${YAML_LIMITS.values} values. Split it.`,
    ja: `エイリアスが ${YAML_LIMITS.aliases} 個を超えるか、展開後の値が ${YAML_LIMITS.values} 個を超えています。ファイルを分けてください。`,
  },
};

const BAD_MERGE: Message = {
  en: '"<<" can only merge a mapping. Give it the alias of one, as in "<<: *defaults".',
  ja: '「<<」で取り込めるのは「キー: 値」の形だけです。「<<: *defaults」のように、そのエイリアスを指定してください。',
};

/** Converts a document to values with positions. The `yaml` package resolves aliases and merge keys. */
export function readNodes(document: Document, text: string): { root?: YamlNode; problems: SourceProblem[] } {
  const problems = prepareNodes(document, text);
  if (problems.some(({ code }) => code !== 'duplicate-key')) return { problems };
  const progress: Progress = { values: 0, offset: 0 };
  trackPositions(document, progress);
  try {
    return { root: document.toJS({ mapAsMap: true, maxAliasCount: YAML_LIMITS.values }), problems };
  } catch (error) {
    const isLimit = error instanceof ReferenceError || error instanceof RangeError;
    const problem = isLimit ? TOO_MANY : { code: 'yaml-syntax', message: BAD_MERGE };
    return { problems: [...problems, { ...problem, offset: progress.offset }] };
  }
}

/** Gives every scalar its value, and reports bad keys and text that YAML took for an anchor or an alias. */
function prepareNodes(document: Document, text: string): SourceProblem[] {
  const problems: SourceProblem[] = [];
  const anchors = new Map<string, Node>();
  let aliases = 0;
  visit(document, {
    Alias: (role, alias, ancestors) => {
      const target = anchors.get(alias.source);
      if (role !== 'key' && (!target || ancestors.includes(target))) problems.push(needsQuotes(alias));
      if (++aliases === YAML_LIMITS.aliases + 1) problems.push({ ...TOO_MANY, offset: alias.range?.[0] ?? 0 });
    },
    Value: (role, node) => {
      if (role === 'key') return;
      if (node.anchor) anchors.set(node.anchor, node);
      if (isMap(node)) for (const problem of keyProblems(node)) problems.push(problem);
      if (/:(?:set|omap|pairs)$/.test(node.tag ?? '')) problems.push(needsQuotes(node));
      if (!isScalar(node)) return;
      if (node.type === 'PLAIN' && !node.source?.trim() && (node.anchor || node.tag)) problems.push(needsQuotes(node));
      node.value = readScalar(node, text);
    },
  });
  return problems;
}

function* keyProblems(map: YAMLMap): Generator<SourceProblem> {
  const seen = new Set<string>();
  for (const { key } of map.items) {
    if (!isScalar(key)) yield needsQuotes(key);
    else if (typeof key.value === 'string') {
      const name = key.value.trim();
      key.value = name;
      if (seen.has(name)) yield { code: 'duplicate-key', message: duplicateKey(name), offset: key.range?.[0] ?? 0 };
      seen.add(name);
    }
  }
}

function needsQuotes(node: unknown): SourceProblem {
  return { code: 'needs-quotes', message: QUOTE_IT, offset: (isNode(node) && node.range?.[0]) || 0 };
}

function duplicateKey(key: string): Message {
  return {
    en: `"${key}" appears twice in this mapping. Remove one, or start a new list item with "- ".`,
    ja: `「${key}」が重複しています。片方を削除するか、「- 」を付けて別の項目にしてください。`,
  };
}

function readScalar({ type, source = '', range }: Scalar, text: string): Leaf {
  if (type !== 'PLAIN') return { value: source };
  const value = source.trim();
  const end = range?.[1] ?? 0;
  const comment = /^[ \t]*(#.*)/.exec(text.slice(end, end + 200))?.[1];
  const isCutOff = comment && (/^#[^\s#]/.test(comment) || /[「『“][^」』”]*$/.test(value.slice(-200)));
  return { value: NULL.test(value) ? null : value, cutOff: isCutOff ? comment : undefined };
}
