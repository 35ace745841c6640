import { asBuffer } from '../image/pixels.ts';
import type { SessionState } from '../run/session/state.ts';
import type { Look } from './types.ts';

/** A screen with a timer on it may never agree with its picture. */
const MAX_TRIES = 2;

/** Takes looks, and gives the last one again while nothing has changed. */
export class Looks {
  readonly #state: SessionState;
  #last?: Look;

  constructor(state: SessionState) {
    this.#state = state;
  }

  async take(showsSecrets: boolean): Promise<Look> {
    const { watcher, options } = this.#state;
    let pair = await watcher.capturer.capturePair({ showsSecrets });
    for (let tries = 1; !pair.isPaired && tries < MAX_TRIES; tries += 1)
      pair = await watcher.capturer.capturePair({ showsSecrets });
    const { capture, isPaired } = pair;
    const { screen, picture } = capture;
    const last = this.#last;
    if (last?.screen === screen && last.isPaired === isPaired && asBuffer(last.picture.data).equals(picture.data))
      return last;
    const { recentToasts = [], lastTouched, ...rules } = this.#state.ruleOptions;
    const seen = showsSecrets
      ? { recentToasts, lastTouched }
      : { recentToasts: recentToasts.map((toast) => options.secrets.hide(toast)) };
    this.#last = { screen, picture, isPaired, rules: { ...rules, ...seen, strict: options.settings.strict } };
    return this.#last;
  }
}
