import { z } from 'zod';
import { safeText } from './safe-text.ts';

/** The properties that a device reports, for every kind of device. */
export const profileSchema = z.object({
  model: safeText,
  apiLevel: z.number().int(),
  width: z.number().int(),
  height: z.number().int(),
  density: z.number().int(),
  locale: safeText,
  darkMode: z.boolean(),
  fontScale: z.number(),
  timeZone: safeText,
  /** The system build's fingerprint. */
  build: safeText,
});

export type Profile = z.infer<typeof profileSchema>;
