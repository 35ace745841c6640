import type { Action, Claim } from './intent.ts';

/** The intents that have a sentence of their own. */
export type Simple = Exclude<Action | Claim, { kind: 'compound' | 'conditional' }>;

/** One plain wording for each kind of intent. `say` words an intent that stands inside another. */
export type Phrasebook = {
  readonly [Kind in Simple['kind']]: (
    intent: Simple & { kind: Kind },
    say: (inner: Action | Claim) => string,
  ) => string;
};
