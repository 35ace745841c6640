import type { Size } from '../common/geometry.ts';

/** Decoded pixels: four bytes each (red, green, blue, alpha), in rows with no padding. */
export interface Picture extends Size {
  data: Uint8Array;
}
