import type { ScreenIndex } from '../layout/screen-index.ts';
import { controlOf } from '../layout/screen-index.ts';
import type { MatchKind, Source } from '../text/match-kind.ts';
import { textOf, type UiNode } from '../tree/node.ts';
import type { MatchOptions } from '../tree/results.ts';

/** What kind of node is sought: one to touch, to type in, with a state to read or set, or any that can be seen. */
export type Purpose = 'touch' | 'field' | 'state' | 'see';

/** What a match will be used for, which decides how close it must be: a column of the acceptance table. */
export type Use = 'check' | 'touch' | 'scroll' | 'name';

export interface Search extends MatchOptions {
  ui: ScreenIndex;
  purpose: Purpose;
  use: Use;
  /** A `then` is being judged. A strict one reads `text` alone, and no position or holder is taken loosely. */
  judging?: boolean;
  /** A text's id may name it, as `price` names ¥1,000. */
  byId?: boolean;
}

export interface Match {
  /** The node with the words, or the control that a caption names. */
  node: UiNode;
  control?: UiNode;
  kind: MatchKind;
  source: Source;
  words: string;
}

/** A node that is a candidate by its role or id, with no label to compare. */
export function matchOf(ui: ScreenIndex, node: UiNode): Match {
  return { node, control: controlOf(ui, node), kind: 'whole', source: 'text', words: textOf(node) };
}

export function subjectOf(match: Match): UiNode {
  return match.control ?? match.node;
}
