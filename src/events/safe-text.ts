import { z } from 'zod';

const safeSchemas = z.registry();

/**
 * Exempts a string field of an event from redaction. Use it only for text that cannot come from the app, a log, a model
 * or a command, such as a path or a line of the scenario file. These must survive a secret as short as "1".
 */
export function markSafe(schema: z.ZodString): z.ZodString {
  safeSchemas.add(schema);
  return schema;
}

export function isMarkedSafe(schema: z.core.$ZodType): boolean {
  return safeSchemas.has(schema);
}

export const safeText = markSafe(z.string());
