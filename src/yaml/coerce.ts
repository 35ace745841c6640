import { z } from 'zod';
import { isMapping, type YamlPath } from './document.ts';

export interface UnknownKey {
  path: YamlPath;
  known: string[];
  /** True in a strict object. In any other it is a warning. */
  isError: boolean;
}

type Schema = z.core.$ZodType;

/** Gives each scalar the type that the schema wants there, so that `0123` stays text unless a number is asked for. */
export function coerceToSchema(value: unknown, schema: Schema, path: YamlPath, unknownKeys: UnknownKey[]): unknown {
  if (schema instanceof z.ZodPipe) return coerceToSchema(value, schema.in, path, unknownKeys);
  if (schema instanceof z.ZodNullable)
    return value === null ? null : coerceToSchema(value, schema.unwrap(), path, unknownKeys);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    // A block whose lines are all commented out counts as absent; a blank scalar is reported.
    const inner: Schema = schema.unwrap();
    return value === null && isCollection(inner) ? undefined : coerceToSchema(value, inner, path, unknownKeys);
  }
  if (schema instanceof z.ZodUnion)
    return coerceToSchema(value, bestOption(value, schema.options) ?? ANYTHING, path, unknownKeys);
  if (typeof value === 'string') return coerceScalar(value, schema);
  if (Array.isArray(value)) {
    return value.map((item, index) => coerceToSchema(item, itemSchema(schema, index), [...path, index], unknownKeys));
  }
  return isMapping(value) ? coerceMapping(value, schema, path, unknownKeys) : value;
}

function isCollection(schema: Schema): boolean {
  return schema instanceof z.ZodObject || schema instanceof z.ZodRecord || schema instanceof z.ZodArray;
}

function itemSchema(schema: Schema, index: number): Schema {
  if (schema instanceof z.ZodArray) return schema.element;
  return (schema instanceof z.ZodTuple ? schema.def.items[index] : undefined) ?? ANYTHING;
}

const ANYTHING = z.unknown();

function coerceMapping(value: object, schema: Schema, path: YamlPath, unknownKeys: UnknownKey[]): unknown {
  if (!(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return value;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    const wanted = memberSchema(schema, key);
    if (wanted) return [[key, coerceToSchema(child, wanted, [...path, key], unknownKeys)]];
    if (schema instanceof z.ZodObject) {
      unknownKeys.push({ path: [...path, key], known: Object.keys(schema.shape), isError: !!schema.def.catchall });
    }
    return [];
  });
  return Object.fromEntries(entries);
}

function memberSchema(schema: z.ZodObject | z.ZodRecord, key: string): Schema | undefined {
  if (schema instanceof z.ZodRecord) return schema.valueType;
  if (Object.hasOwn(schema.shape, key)) return schema.shape[key];
  return schema.def.catchall instanceof z.ZodNever ? undefined : schema.def.catchall;
}

function coerceScalar(text: string, schema: Schema): unknown {
  const word = text.normalize('NFKC').trim().toLowerCase();
  if (schema instanceof z.ZodNumber && /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)$/.test(word)) return Number(word);
  if (schema instanceof z.ZodBoolean && /^(?:true|yes|on)$/.test(word)) return true;
  if (schema instanceof z.ZodBoolean && /^(?:false|no|off)$/.test(word)) return false;
  if (schema instanceof z.ZodLiteral) return [...schema.values].find((each) => String(each) === text) ?? text;
  return text;
}

/** The first option that accepts the value, else the one of the right type with the fewest issues. */
function bestOption(value: unknown, options: readonly Schema[]): Schema | undefined {
  const costs = options.map((option) => {
    const unknownKeys: UnknownKey[] = [];
    const issues = z.safeParse(option, coerceToSchema(value, option, [], unknownKeys)).error?.issues ?? [];
    return (issues.some(isWrongKind) ? 1000 : issues.length) + unknownKeys.length;
  });
  return options[costs.indexOf(Math.min(...costs))];
}

export function isWrongKind(issue: z.core.$ZodIssue): boolean {
  return issue.code === 'invalid_type' && issue.path.length === 0;
}
