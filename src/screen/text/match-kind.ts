/** The ways in which a label can fit a node. What each is good for is in locate/accept.ts. */
export type MatchKind =
  | 'whole'
  | 'line'
  | 'prompt'
  | 'translation'
  | 'quoted-translation'
  | 'clause'
  | 'id'
  | 'qualified'
  | 'head'
  | 'provider'
  | 'reworded'
  | 'keyword'
  | 'place'
  | 'part'
  | 'released-part'
  | 'released-terms';

/** Where a node's words come from. A `caption` is another node's text that names this one. */
export type Source = 'text' | 'description' | 'hint' | 'caption' | 'id';

/** The kind of control that the words name, where they may be phrased as a request: "Enter your name". */
export type Prompted = 'field' | 'switch';

/** How one label fits some words, or undefined if it does not. */
export type Matcher = (words: string, source: Source, prompted?: Prompted) => MatchKind | undefined;
