import type { Action, Claim } from '../../language/intent.ts';
import { bind, bindText } from '../../scenario/variables.ts';
import type { Secrets } from '../../secrets/secrets.ts';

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

  /** The sentence as a model or a reviewer may read it: secrets stay as `(name)`. */
  publicSentence(sentence: string): string {
    return this.#secrets.hide(bindText(sentence, this.publicValues));
  }
}
