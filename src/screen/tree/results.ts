import type { Point } from '../../common/geometry.ts';
import type { Message } from '../../common/message.ts';
import type { UiNode } from './node.ts';

/** Words that mean the same thing in a target: `{ メニュー: ['menu', 'more options'] }`. It applies both ways. */
export type Glossary = Readonly<Record<string, readonly string[]>>;

export interface MatchOptions {
  strict: boolean;
  /** The user's entries, which extend the shipped glossary. */
  glossary?: Glossary;
  /** The node that the last step touched, from an earlier tree: what a bare スイッチ means. */
  lastTouched?: UiNode;
}

/** A finger's path, kept away from the gesture edges. */
export interface Stroke {
  from: Point;
  to: Point;
}

export type Refusal = 'absent' | 'ambiguous' | 'disabled' | 'covered';

/** What one action comes to on one screen. */
export type Plan =
  /** Touch here; for `input` and `clear`, `node` is the field. `note` tells of a loose match. */
  | { outcome: 'touch'; node?: UiNode; point: Point; note?: Message }
  | { outcome: 'stroke'; node: UiNode; stroke: Stroke }
  /** Nothing to do: the switch is in that state, or the item sought is in full view. */
  | { outcome: 'already'; node: UiNode }
  /** Only a sliver of the target shows. Scroll by this stroke and look again; `point` serves if nothing moves. */
  | { outcome: 'clipped'; node: UiNode; point: Point; stroke: Stroke }
  /** `nearest` holds what came closest, or the tied candidates, one line each. */
  | { outcome: 'refuse'; reason: Refusal; byKeyboard?: boolean; message: Message; nearest: string[] }
  /** The tree cannot say, so only a model or a recorded decision can. */
  | { outcome: 'needs-model'; message: Message };

export type Verdict =
  /** `message` says what proved it. */
  | { outcome: 'holds'; message: Message; nodes: UiNode[] }
  /** The tree proves it false, and no model overrules that. */
  | { outcome: 'disproved'; message: Message; expected?: string; actual?: string; nearest: string[] }
  /** In normal mode, a text is merely not in the tree: false, unless a judge finds it in the picture. */
  | { outcome: 'missing'; message: Message; expected?: string; nearest: string[] }
  | { outcome: 'needs-model'; message: Message };
