import type { Problem } from '../common/errors.ts';

export const YAML_LIMITS = { bytes: 1024 * 1024, depth: 32, aliases: 1000, values: 200_000 } as const;

export type YamlPath = readonly PropertyKey[];

export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface YamlProblem extends Problem {
  severity: 'error' | 'warning';
  code: string;
}

/** A value and its position: that of its key, if it has one. */
export interface YamlNode {
  /** Every scalar is the text as written, or null when there is none. */
  value: unknown;
  offset: number;
  children?: Map<PropertyKey, YamlNode>;
  /** What YAML took as a comment, when it looks like the rest of an unquoted value: `#3` of `Tap item #3`. */
  cutOff?: string;
}

export interface YamlFile {
  root: YamlNode;
  placeAtOffset(offset: number): Place;
}

export function nodeAt({ root }: YamlFile, path: YamlPath): YamlNode | undefined {
  return path.reduce<YamlNode | undefined>((node, key) => node?.children?.get(key), root);
}

/** The position of the value at `path`, or of its nearest ancestor if it is missing. */
export function placeAt(yaml: YamlFile, path: YamlPath): Place {
  const node = nodeAt(yaml, path);
  return node ? yaml.placeAtOffset(node.offset) : placeAt(yaml, path.slice(0, -1));
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function hasErrors(problems: readonly YamlProblem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}
