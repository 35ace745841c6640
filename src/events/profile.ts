import { z } from 'zod';

/** What the device reports of itself, however we reached it. */
export const profileSchema = z.object({
  model: z.string(),
  apiLevel: z.number().int(),
  width: z.number().int(),
  height: z.number().int(),
  density: z.number().int(),
  locale: z.string(),
  darkMode: z.boolean(),
  fontScale: z.number(),
  timeZone: z.string(),
  /** The system build's fingerprint. */
  build: z.string(),
});

export type Profile = z.infer<typeof profileSchema>;
