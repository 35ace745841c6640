import type { Action, Claim } from '../../language/intent.ts';
import type { Step } from '../../scenario/scenario.ts';
import { bind, bindText } from '../../scenario/variables.ts';
import type { Secrets } from '../../secrets/secrets.ts';
import type { Outcome } from '../outcome.ts';

/** U+2800 is the blank Braille pattern. */
const BLANK = /^[\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]*$/u;

export interface VariableValues {
  /** Secrets included. */
  values: Readonly<Record<string, string>>;
  secretNames: readonly string[];
  /** The value of `(unique)`. */
  unique: string;
}

/** A session's variables, with the secret ones kept out of whatever is sent or stored. */
export class SessionVariables {
  readonly unique: string;
  readonly names: readonly string[];
  /** Every variable but the secrets. */
  readonly publicValues: Readonly<Record<string, string>>;
  readonly #values: VariableValues['values'];
  readonly #secrets: Pick<Secrets, 'hide'>;

  constructor({ values, secretNames, unique }: VariableValues, secrets: Pick<Secrets, 'hide'>) {
    this.unique = unique;
    this.names = Object.keys(values);
    this.publicValues = Object.fromEntries(Object.entries(values).filter(([name]) => !secretNames.includes(name)));
    this.#values = values;
    this.#secrets = secrets;
  }

  bind<T extends Action | Claim>(intent: T): T {
    return bind(intent, this.#values);
  }

  /** The outcome of a step that looks for an empty variable. No rule, recording, model or person may pass it. */
  outcomeIfEmpty({ checkedVariables = [] }: Step): Outcome | undefined {
    const empty = checkedVariables.find(({ text }) => BLANK.test(bindText(text, this.#values)));
    if (!empty) return undefined;
    const message = {
      en: `The variable (${empty.name}) is empty, so there is nothing to look for. Give it a value. To check for no value, write so, as in: The "Name" field is empty.`,
      ja: `変数 (${empty.name}) が空のため、確認できません。値を指定してください。空であることを確認するには、「名前」欄が空であること、のように書いてください。`,
    };
    return { status: 'undecided', message };
  }

  /** The sentence as a model or a reviewer may read it: secrets stay as `(name)`. */
  publicSentence(sentence: string): string {
    return this.#secrets.hide(bindText(sentence, this.publicValues));
  }
}
