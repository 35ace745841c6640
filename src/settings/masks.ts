import { z } from 'zod';

const pixel = z.number().int().nonnegative();

const pattern = z.string().refine(
  (source) => {
    try {
      return new RegExp(source, 'u').source !== '';
    } catch {
      return false;
    }
  },
  { error: 'not a regular expression' },
);

/** Changing content to leave out of a checkpoint's text and pixels. */
export const maskSchema = z.union([
  z.strictObject({ pattern: pattern.describe('A regular expression for text') }),
  z.strictObject({ element: z.string().describe('A resource id, or the whole text or description of an element') }),
  z.strictObject({ region: z.tuple([pixel, pixel, pixel, pixel]).describe('left, top, right, bottom in pixels') }),
]);

export const LAYERS = ['outcome', 'text', 'pixels'] as const;

export type Mask = z.infer<typeof maskSchema>;
export type Layer = (typeof LAYERS)[number];
