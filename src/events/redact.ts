import { z } from 'zod';
import type { Secrets } from '../secrets/secrets.ts';
import { isMarkedSafe } from './safe-text.ts';
import { eventSchema, type UntimedEvent } from './schema.ts';

type Schema = z.core.$ZodType | undefined;

/** The description of a near match ends with the codes of the characters that differ, which may be a secret's. */
const CHARACTER_CODES = / \[#\d+: \S+ ≠ \S+\]$/;

function isSafe(schema: Schema): boolean {
  return (
    schema instanceof z.ZodEnum || schema instanceof z.ZodLiteral || (schema !== undefined && isMarkedSafe(schema))
  );
}

function redact(value: unknown, schema: Schema, secrets: Secrets): unknown {
  if (schema instanceof z.ZodOptional) return redact(value, schema.unwrap(), secrets);
  if (isSafe(schema)) return value;
  if (typeof value === 'string')
    return secrets.occurIn(value) ? secrets.hide(value).replace(CHARACTER_CODES, '') : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    return value.map((item) => redact(item, schema instanceof z.ZodArray ? schema.element : undefined, secrets));
  }
  const fields: Record<string, Schema> = schema instanceof z.ZodObject ? schema.shape : {};
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, redact(field, fields[key], secrets)]));
}

/** Hides secrets in every string of an event, except enums and the fields that the schema marks as safe. */
export function redactEvent(event: UntimedEvent, secrets: Secrets): UntimedEvent {
  if (secrets.isEmpty) return event;
  const schema = eventSchema.options.find((option) => option.shape.type.value === event.type);
  return redact(event, schema, secrets) as UntimedEvent;
}
