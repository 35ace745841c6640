import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import type { Message as Reply } from '@anthropic-ai/sdk/resources/messages';
import type { z } from 'zod';
import type { Clock } from '../common/clock.ts';
import type { Message } from '../common/message.ts';
import type { ModelSettings } from '../settings/settings.ts';
import { type Failure, failureOf, TIMED_OUT } from './api-errors.ts';
import { Budget } from './budget.ts';
import { ModelUnavailableError } from './model.ts';
import { type Part, textPart } from './parts.ts';

const API = 'https://api.anthropic.com';
const ANSWER_MS = 90_000;
/** Thinking counts against the limit. A reply that is cut off gets one more try with the larger one. */
const TOKEN_LIMITS = [4096, 12_000];
const MAX_SENDS = 3;
const LONGEST_WAIT_MS = 20_000;
/** After this many calls in a row have failed, the API counts as down for the rest of the run. */
const MAX_FAILED_CALLS = 2;

const CUT_OFF: Message = {
  en: "The model's reply was cut off (max_tokens).",
  ja: 'モデルの応答が途中で切れました (max_tokens)。',
};
const REFUSED: Message = {
  en: 'The model declined to answer (refusal).',
  ja: 'モデルが応答を拒否しました (refusal)。',
};

function malformed(detail: string): Message {
  return { en: `The model's reply was malformed: ${detail}.`, ja: `モデルの応答が不正でした: ${detail}。` };
}

/** One single-turn question with a structured answer. */
export interface Question<Shape, Answer> {
  system: string;
  parts: Part[];
  /** Sent to the API. */
  schema: z.ZodType<Shape>;
  /** Checks the reply against what was asked. A string says what is wrong with it. */
  read: (reply: Shape) => Answer | string;
}

/** The API does not guarantee the case of an enum's value. */
function parseReply(text: string): unknown {
  try {
    return JSON.parse(text, (key, value: unknown) =>
      typeof value === 'string' && /^(verdict|action|direction)$/.test(key) ? value.toLowerCase() : value,
    );
  } catch {
    return undefined;
  }
}

function answerIn<Shape, Answer>(reply: Reply, { schema, read }: Question<Shape, Answer>): Answer | string {
  if (reply.stop_reason !== 'end_turn') return `it stopped with ${reply.stop_reason}`;
  const text = Array.isArray(reply.content) ? reply.content.find((block) => block.type === 'text')?.text : undefined;
  const shaped = schema.safeParse(parseReply(text ?? ''));
  return shaped.success ? read(shaped.data) : 'it is not the JSON that was asked for';
}

/** Puts questions to the API, within the budget and in bounded time. */
export class Caller {
  readonly budget: Budget;
  readonly #client: Anthropic;
  readonly #model: string;
  readonly #clock: Clock;
  readonly #answerMs: number;
  #failedCalls = 0;
  #givenUp?: Message;

  constructor({ apiKey, baseUrl, name, maxCost }: ModelSettings, clock: Clock, answerMs = ANSWER_MS) {
    // All is given, so that the SDK takes no credential or address from the machine. Its retries obey any retry-after.
    this.#client = new Anthropic({
      apiKey,
      authToken: null,
      baseURL: baseUrl ?? API,
      maxRetries: 0,
      timeout: answerMs,
      logLevel: 'off',
    });
    this.budget = new Budget(name, maxCost);
    this.#model = name;
    this.#clock = clock;
    this.#answerMs = answerMs;
  }

  async ask<Shape, Answer>(question: Question<Shape, Answer>, signal: AbortSignal): Promise<Answer> {
    let trouble = CUT_OFF;
    for (const maxTokens of TOKEN_LIMITS) {
      const reply = await this.#send(question, maxTokens, signal);
      if (reply.stop_reason === 'refusal') throw new ModelUnavailableError(REFUSED);
      const answer = answerIn(reply, question);
      if (typeof answer !== 'string') return answer;
      trouble = reply.stop_reason === 'max_tokens' ? CUT_OFF : malformed(answer);
    }
    throw new ModelUnavailableError(trouble);
  }

  async #send<Shape>(
    { system, parts, schema }: Question<Shape, unknown>,
    maxTokens: number,
    signal: AbortSignal,
  ): Promise<Reply> {
    if (this.#givenUp) throw new ModelUnavailableError(this.#givenUp);
    const input = [textPart(system), ...parts].reduce((sum, part) => sum + part.tokens, 0);
    this.budget.allow(input, maxTokens);
    const body = {
      model: this.#model,
      max_tokens: maxTokens,
      system,
      messages: [{ role: 'user' as const, content: parts.map((part) => part.block) }],
      output_config: { format: zodOutputFormat(schema) },
    };
    for (let sends = 1; ; sends += 1) {
      // The SDK's own limit ends with the headers, and a body can stall too.
      const timer = AbortSignal.timeout(this.#answerMs);
      try {
        const reply = await this.#client.messages.create(body, { signal: AbortSignal.any([signal, timer]) });
        this.budget.spend(reply.usage, { input, output: maxTokens });
        this.#failedCalls = 0;
        return reply;
      } catch (error) {
        signal.throwIfAborted();
        await this.#clock.sleep(this.#waitAfter(timer.aborted ? TIMED_OUT : failureOf(error), sends), signal);
      }
    }
  }

  /** How long to wait before the next send. Throws when there is to be none. */
  #waitAfter({ words, retry, afterMs }: Failure, sends: number): number {
    const waitMs = afterMs ?? 500 * 2 ** sends;
    if (retry === 'later' && sends < MAX_SENDS && waitMs <= LONGEST_WAIT_MS) return waitMs;
    this.#failedCalls += 1;
    if (retry === 'never' || this.#failedCalls >= MAX_FAILED_CALLS) this.#givenUp = words;
    throw new ModelUnavailableError(words);
  }
}
