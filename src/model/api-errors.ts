import { APIConnectionTimeoutError, APIError } from '@anthropic-ai/sdk';
import { messageOf } from '../common/errors.ts';
import type { Message } from '../common/message.ts';

/** Why a request failed, and whether to retry. */
export interface ApiFailure {
  words: Message;
  /** `never`: every later request would fail too. `later`: this one may be sent again after `afterMs`. */
  retry: 'never' | 'not-this' | 'later';
  afterMs?: number;
}

const PERMANENT: Record<number, Message> = {
  401: {
    en: 'The API key was refused (401). Check the key.',
    ja: 'API キーが拒否されました (401)。キーを確認してください。',
  },
  402: {
    en: "The API asks for payment (402). Check the account's billing.",
    ja: 'API の支払いが必要です (402)。請求設定を確認してください。',
  },
  403: { en: 'The API key may not use this model (403).', ja: 'この API キーではこのモデルを使用できません (403)。' },
  404: {
    en: 'The API knows no such model (404). Check `model` and the base URL.',
    ja: 'モデルが見つかりません (404)。`model` とベース URL を確認してください。',
  },
};
const TRANSIENT: Record<number, Message> = {
  429: { en: "The API's rate limit was reached (429).", ja: 'API のレート制限に達しました (429)。' },
  529: { en: 'The API is overloaded (529).', ja: 'API が過負荷です (529)。' },
};

export const TIMED_OUT: ApiFailure = {
  words: {
    en: 'The model did not answer in time (timeout).',
    ja: 'モデルが時間内に応答しませんでした (タイムアウト)。',
  },
  retry: 'not-this',
};

function retryAfterMs(headers: Headers | undefined): number | undefined {
  const ms = Number(headers?.get('retry-after-ms') ?? 1000 * Number(headers?.get('retry-after') ?? Number.NaN));
  return ms >= 0 ? ms : undefined;
}

export function failureOf(error: unknown): ApiFailure {
  if (error instanceof APIConnectionTimeoutError) return TIMED_OUT;
  const detail = messageOf(error).en.slice(0, 300);
  const status: unknown = error instanceof APIError ? error.status : undefined;
  if (!(error instanceof APIError) || typeof status !== 'number') {
    const words = {
      en: `The API gave no usable answer: ${detail}`,
      ja: `API から有効な応答を得られませんでした: ${detail}`,
    };
    return { words, retry: 'later' };
  }
  const permanent = PERMANENT[status];
  if (permanent) return { words: permanent, retry: 'never' };
  const words = TRANSIENT[status] ?? {
    en: `The API answered with an error: ${detail}`,
    ja: `API がエラーを返しました: ${detail}`,
  };
  const isTransient = status === 408 || status === 409 || status === 429 || status >= 500;
  return { words, retry: isTransient ? 'later' : 'not-this', afterMs: retryAfterMs(error.headers) };
}
