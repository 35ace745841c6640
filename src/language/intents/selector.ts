import type { Point } from '../../common/geometry.ts';

/** Picks nodes by their attributes, as Maestro does. Every field that is set must hold. */
export interface Selector {
  /** A Java pattern for the whole of a text, hint or description. */
  text?: string;
  /** The same for a resource id, with or without its package. */
  id?: string;
  /** `text` and `id` again, if they use variables, with each value marked. These match too. */
  marked?: { text?: string; id?: string };
  enabled?: boolean;
  checked?: boolean;
  selected?: boolean;
  focused?: boolean;
  /** These four compare top left corners. */
  below?: Selector;
  above?: Selector;
  leftOf?: Selector;
  rightOf?: Selector;
  inside?: Selector;
  parentOf?: Selector;
  holding?: Selector[];
  /** From 1, by top edge and then by left edge; -1 is the last. */
  ordinal?: number;
  /** Where a touch lands, in percent of the node. */
  at?: Point;
}
