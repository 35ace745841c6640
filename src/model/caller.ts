import Anthropic from '@anthropic-ai/sdk';
import { zodOutputFormat } from '@anthropic-ai/sdk/helpers/zod';
import type { Message as Reply } from '@anthropic-ai/sdk/resources/messages';
import type { z } from 'zod';
import type { Clock } from '../common/clock.ts';
import type { Message } from '../common/message.ts';
import type { ModelSettings } from '../settings/settings.ts';
import { type ApiFailure, failureOf, TIMED_OUT } from './api-errors.ts';
import { Budget } from './budget.ts';
import { type Checked, invalid } from './checked.ts';
import { ModelUnavailableError } from './model.ts';
import { type PromptPart, textPart } from './parts.ts';

const API = 'https://api.anthropic.com';
const TIMEOUT_MS = 90_000;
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
export interface Prompt<Shape, Answer> {
  system: string;
  parts: PromptPart[];
  /** Sent to the API. */
  schema: z.ZodType<Shape>;
  /** Checks the reply against what was asked. */
  read: (reply: Shape) => Checked<Answer>;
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

function answerIn<Shape, Answer>(reply: Reply, { schema, read }: Prompt<Shape, Answer>): Checked<Answer> {
  if (reply.stop_reason !== 'end_turn') return invalid(`it stopped with ${reply.stop_reason}`);
  const text = Array.isArray(reply.content) ? reply.content.find((block) => block.type === 'text')?.text : undefined;
  const shaped = schema.safeParse(parseReply(text ?? ''));
  return shaped.success ? read(shaped.data) : invalid('it is not the JSON that was asked for');
}

/** Sends prompts to the API, within the budget and in bounded time. */
export class Caller {
  readonly budget: Budget;
  readonly #client: Anthropic;
  readonly #model: string;
  readonly #clock: Clock;
  readonly #timeoutMs: number;
  #failedCalls = 0;
  #disabledBecause?: Message;

  constructor({ apiKey, baseUrl, name, maxCost }: ModelSettings, clock: Clock, timeoutMs = TIMEOUT_MS) {
    // Every option is set, so that the SDK takes no credential or address from the environment.
    // Its own retries are off, since they wait for any retry-after, however long.
    this.#client = new Anthropic({
      apiKey,
      authToken: null,
      baseURL: baseUrl ?? API,
      maxRetries: 0,
      timeout: timeoutMs,
      logLevel: 'off',
    });
    this.budget = new Budget(name, maxCost);
    this.#model = name;
    this.#clock = clock;
    this.#timeoutMs = timeoutMs;
  }

  async ask<Shape, Answer>(prompt: Prompt<Shape, Answer>, signal: AbortSignal): Promise<Answer> {
    let problem = CUT_OFF;
    for (const maxTokens of TOKEN_LIMITS) {
      const reply = await this.#send(prompt, maxTokens, signal);
      if (reply.stop_reason === 'refusal') throw new ModelUnavailableError(REFUSED);
      const answer = answerIn(reply, prompt);
      if (answer.ok) return answer.value;
      problem = reply.stop_reason === 'max_tokens' ? CUT_OFF : malformed(answer.problem);
    }
    throw new ModelUnavailableError(problem);
  }

  async #send<Shape>(
    { system, parts, schema }: Prompt<Shape, unknown>,
    maxTokens: number,
    signal: AbortSignal,
  ): Promise<Reply> {
    if (this.#disabledBecause) throw new ModelUnavailableError(this.#disabledBecause);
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
      // The SDK's timeout covers only the headers, and a body can stall too.
      const timer = AbortSignal.timeout(this.#timeoutMs);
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
  #waitAfter({ words, retry, afterMs }: ApiFailure, sends: number): number {
    const waitMs = afterMs ?? 500 * 2 ** sends;
    if (retry === 'later' && sends < MAX_SENDS && waitMs <= LONGEST_WAIT_MS) return waitMs;
    this.#failedCalls += 1;
    if (retry === 'never' || this.#failedCalls >= MAX_FAILED_CALLS) this.#disabledBecause = words;
    throw new ModelUnavailableError(words);
  }
}
