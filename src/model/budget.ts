import type { Usage } from '@anthropic-ai/sdk/resources/messages';
import type { ModelUsage } from '../events/schema.ts';
import { ModelUnavailableError } from './model.ts';

type Price = readonly [input: number, output: number];

/** US dollars for a million tokens, by a part of the model's id. */
const PRICES: readonly (readonly [RegExp, Price])[] = [
  [/sonnet-5-[56]/, [2, 10]],
  [/opus-5-[56]/, [4, 20]],
  [/haiku-5-5/, [0.1, 0.5]],
];
/** Any other model is given the highest known price, so that the cap is not exceeded. */
const HIGHEST_PRICE: Price = [8, 40];

/** What a run has spent, and whether it may spend more. */
export class Budget {
  readonly #usage: ModelUsage;
  readonly #cap: number;
  readonly #price: Price;

  constructor(model: string, cap: number) {
    this.#usage = { model, calls: 0, inputTokens: 0, outputTokens: 0, dollars: 0 };
    this.#cap = cap;
    this.#price = PRICES.find(([pattern]) => pattern.test(model))?.[1] ?? HIGHEST_PRICE;
  }

  get usage(): ModelUsage {
    return { ...this.#usage };
  }

  /** Throws unless a call of at most this size fits under the cap. */
  allow(inputTokens: number, outputTokens: number): void {
    if (this.#usage.dollars + this.#costOf(inputTokens, outputTokens) <= this.#cap) return;
    const spent = this.#usage.dollars.toFixed(3);
    throw new ModelUnavailableError({
      en: `The model was not asked: the call could pass the spending cap of $${this.#cap} ($${spent} spent). Raise max-cost.`,
      ja: `上限額 $${this.#cap} を超えるおそれがあるため、モデルに問い合わせませんでした (使用済み $${spent})。max-cost を引き上げてください。`,
    });
  }

  /** A gateway may leave the usage out. Then the most that the call could have used is counted. */
  spend(usage: Usage | undefined, most: { input: number; output: number }): void {
    const cached = (usage?.cache_creation_input_tokens ?? 0) + (usage?.cache_read_input_tokens ?? 0);
    const input = (usage?.input_tokens ?? most.input) + cached;
    const output = usage?.output_tokens ?? most.output;
    this.#usage.calls += 1;
    this.#usage.inputTokens += input;
    this.#usage.outputTokens += output;
    this.#usage.dollars += this.#costOf(input, output);
  }

  #costOf(inputTokens: number, outputTokens: number): number {
    return (inputTokens * this.#price[0] + outputTokens * this.#price[1]) / 1e6;
  }
}
