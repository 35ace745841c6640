import type { Bounds, Point } from '../common/geometry.ts';
import type { Key, Language } from '../language/intent.ts';
import type { RuleOptions } from '../run/rules/on-screen.ts';
import type { Mask } from '../settings/masks.ts';

/** The scenario that sentences are written for: its language, and the options that its run gives the rules. */
export interface Writing {
  language: Language;
  rules: RuleOptions;
  /** Screens are given as they are. No sentence or label is made of a text for which this is true. */
  holdsSecret?: (text: string) => boolean;
}

/** What a person did on the live picture. Points are pixels of the device. */
export type Gesture =
  | { kind: 'tap' | 'double_tap'; point: Point }
  | { kind: 'long_press'; point: Point; ms?: number }
  /** A finger's path, or a turn of the mouse wheel as one. `held` began with a long press, which picks a thing up. */
  | { kind: 'stroke'; from: Point; to: Point; held?: boolean; flings?: boolean }
  | Typing
  | { kind: 'key'; key: Key | 'back' | 'home' };

/** These go to the field that has the focus. */
export type Typing =
  /** A character, an IME's commit or a paste, added at the end. With `replaces` it is the field's whole new text. */
  { kind: 'text'; text: string; replaces?: boolean } | { kind: 'backspace' };

/** One line of a scenario. `sentence` is the YAML value before any YAML quoting. */
export interface WrittenStep {
  kind: 'do' | 'then';
  sentence: string;
  /** It gives coordinates, or counts the rows of a list that was scrolled, so another layout breaks it. */
  brittle?: true;
  /** The sentence says `(name)`. Declare that under `variables` with no value, and keep `value` out of every file. */
  secret?: { name: string; value: string };
}

/** A change to the recorded steps: take the last `remove` of them away, then add `steps`. Both may be none. */
export interface Edit {
  remove: number;
  steps: WrittenStep[];
}

/** One thing on screen. It is plain data, so it can be sent to a page. */
export interface DescribedElement {
  bounds: Bounds;
  /** As in a text baseline: `button`, `field`, `switch`, `text`… */
  role: string;
  /** Empty if it has no words. Never the contents of a password field. */
  label: string;
  /** Without its package. */
  id: string;
  editable: boolean;
  password: boolean;
}

export interface PickedElement extends DescribedElement {
  /** What can be done to it, the usual thing first. Typing has `…` for its text. */
  actions: WrittenStep[];
  /** Every check that is true of it now. */
  checks: WrittenStep[];
  /** Leaves it out of checkpoints. */
  mask: Mask;
}

/** Replaces the characters of a sentence from `from` up to `to`, in UTF-16 units. */
export interface Completion {
  from: number;
  to: number;
  text: string;
  /** A whole sentence, or a label inside quotes. */
  kind: 'sentence' | 'label';
  /** Where it is on screen. */
  bounds?: Bounds;
}
