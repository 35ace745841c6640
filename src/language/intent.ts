import type { Point } from '../common/geometry.ts';

/** A language that sentences are written in. Messages have a `Locale` of their own. */
export type Language = 'ja' | 'en';

/** What kind of thing a sentence says its target is. */
export type Role =
  | 'button'
  | 'field'
  | 'icon'
  | 'image'
  | 'link'
  | 'tab'
  | 'switch'
  | 'checkbox'
  | 'radio'
  | 'dropdown'
  | 'slider'
  | 'progress'
  | 'text'
  | 'title'
  /** A row, card, option or cell. */
  | 'item'
  | 'list'
  /** The results of a search: a list, but never the search box. */
  | 'results'
  | 'menu'
  | 'drawer'
  | 'dialog'
  /** A toast, snackbar or banner. */
  | 'toast'
  | 'header'
  /** A footer, bottom bar or bottom navigation. */
  | 'footer'
  /** With a label, a named screen (ホーム画面). Without one, the whole screen or page. */
  | 'screen';

export type Position =
  'top' | 'bottom' | 'left' | 'right' | 'center' | 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

export type Relation = 'beside' | 'left-of' | 'right-of' | 'above' | 'below';

/** The words that point at something on screen. Every field that is set must hold of the node. */
export interface Target {
  /** As written, without quotes, articles, position words or a trailing role word. */
  label?: string;
  quoted?: boolean;
  /** 「東京」を含む項目: the label is asked for as a substring. */
  partial?: boolean;
  role?: Role;
  /** The role as written. 検索ボックス or "Mobile Data Switch" may also be a label whole. */
  roleWord?: string;
  /** A resource id, with or without its package, for a node that has no words. */
  id?: string;
  /** The last resort of a recorded decision. */
  point?: Point;
  /** From 1 in reading order; -1 is the last. */
  ordinal?: number;
  position?: Position;
  /** The region, or the row or card of another label, that holds the target: ヘッダーに…, 「A」の「B」. */
  within?: Target;
  near?: { relation: Relation; target: Target };
}

export type Direction = 'up' | 'down' | 'left' | 'right';

export type Key =
  'enter' | 'tab' | 'delete' | 'escape' | 'space' | 'menu' | 'search' | 'recents' | 'volume-up' | 'volume-down';

/** What a `do` asks for. */
export type Action =
  /** `opens` marks 〜を開く and "Go to …": it is a tap only if the label is on screen; otherwise it is a goal for a model. */
  | { kind: 'tap'; target: Target; opens?: boolean }
  | { kind: 'long_press'; target: Target; seconds?: number }
  | { kind: 'double_tap'; target: Target }
  /** With no target: the focused field, else the only one. */
  | { kind: 'input'; target?: Target; text: string }
  | { kind: 'clear'; target?: Target }
  /** With no state it flips the switch. */
  | { kind: 'toggle'; target: Target; state?: 'on' | 'off' }
  /** `direction` is the side that comes into view; `top` and `bottom` go all the way. */
  | { kind: 'scroll'; direction: Direction | 'top' | 'bottom'; container?: Target; times?: number }
  | { kind: 'scroll_until'; target: Target; direction?: Direction; container?: Target }
  /** `direction` is where the finger goes. */
  | { kind: 'swipe'; direction: Direction; target?: Target; times?: number }
  | { kind: 'back' | 'home' | 'hide_keyboard' | 'launch' | 'restart' | 'stop' }
  | { kind: 'key'; key: Key; written: string }
  | { kind: 'wait'; seconds: number }
  | { kind: 'wait_for'; claim: Claim; seconds?: number }
  | { kind: 'wait_gone'; target: Target; wholeList?: true; seconds?: number }
  | { kind: 'open_link'; url: string }
  | { kind: 'rotate'; orientation: 'landscape' | 'portrait' }
  | { kind: 'compound'; parts: Action[] }
  /** ダイアログが表示されたら閉じる has the action `back`. */
  | { kind: 'conditional'; condition: Claim; action: Action };

export type Comparison = 'exactly' | 'at-least' | 'at-most' | 'more-than' | 'fewer-than';

/**
 * What a `then` asks for. `wholeList` marks a claim of existence or membership ("is in the list", 存在しない), which is
 * about everything in the list and not only what is on screen.
 */
export type Claim =
  /** With `only`, the list in the target's `within` holds nothing else. */
  | { kind: 'visible'; target: Target; wholeList?: true; only?: true }
  /** "Does not contain" is `absent` with a `partial` target. */
  | { kind: 'absent'; target: Target; wholeList?: true }
  /** `target` is the substring, with its region or element in `within`. */
  | { kind: 'contains'; target: Target; wholeList?: true }
  /** `checked` also covers on and selected, of a switch, box, radio button or tab. */
  | { kind: 'enabled' | 'disabled' | 'checked' | 'unchecked'; target: Target }
  /** The rows of a list or of results, or else the nodes that match the target. */
  | { kind: 'count'; target: Target; comparison: Comparison; count: number; wholeList?: true }
  /** A field's contents, or the text that stands beside a label. The empty string means empty. */
  | { kind: 'value'; target: Target; value: string; negated?: boolean }
  | { kind: 'compound'; parts: Claim[] };

/** A sentence that rules cannot read whole. No part of it is carried out or judged by rule. */
export interface Open {
  kind: 'open';
  /** The claim compares the screen with an earlier one (更新されていること), so a judge needs both. */
  aboutChange?: boolean;
}
