import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { hasResourceId, shortClass, shortId, textOf } from '../../screen/tree/node.ts';

interface Changes {
  beforeInput: number;
  onlyDigits: boolean;
  /** Those since the last input. */
  latest: { at: number; onlyDigits: boolean }[];
}

/** Loading and then failing changes a text up to three times. What runs by itself goes on. */
const MIN_CHANGES = 4;
/** A text has stopped once it has rested for this many of its usual intervals, and for at least this long. */
const RESTING_INTERVALS = 2.5;
const MIN_RESTING_MS = 1500;

/** Each node with words by its place in the tree, such as `TextView#timer@0.2`, which its words do not affect. */
export function textsByPlace({ top }: Screen): Map<string, UiNode> {
  const places = new Map<string, UiNode>();
  const pending = top.children.map((node, index): [UiNode, string] => [node, `${index}`]);
  for (const [node, path] of pending) {
    if (textOf(node)) places.set(`${shortClass(node)}${hasResourceId(node) ? `#${shortId(node)}` : ''}@${path}`, node);
    for (const [index, child] of node.children.entries()) pending.push([child, `${path}.${index}`]);
  }
  return places;
}

export function withoutDigits(text: string): string {
  return text.replace(/\p{Nd}+/gu, '0');
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/** Counts how often each text changes by itself, to tell a timer or a carousel from what an action caused. */
export class ChangingTexts {
  readonly #changes = new Map<string, Changes>();
  #last?: { screen: Screen; texts: Map<string, UiNode> };
  #awaitsReaction = false;
  #now = 0;

  /** The places that were changing before the last input, and have gone on since. */
  get fromBeforeInput(): string[] {
    return this.#placesWhere(({ beforeInput, latest: { length: afterInput }, onlyDigits }) =>
      onlyDigits
        ? beforeInput >= 1 && afterInput >= 2 && beforeInput + afterInput >= MIN_CHANGES
        : beforeInput >= 2 && afterInput >= 3,
    );
  }

  /** The places that have kept changing since the last input. */
  get sinceInput(): string[] {
    return this.#placesWhere(({ latest }) => latest.length >= MIN_CHANGES);
  }

  /** False for a text that has come to rest, and for a counter that has given way to other words. */
  isRunning(place: string): boolean {
    const changes = this.#changes.get(place)?.latest ?? [];
    const last = changes.at(-1);
    if (!last || (!last.onlyDigits && changes.at(-2)?.onlyDigits)) return false;
    const intervals = changes.slice(1).map(({ at }, index) => at - (changes[index]?.at ?? at));
    const restingMs = Math.max(MIN_RESTING_MS, median(intervals) * RESTING_INTERVALS);
    return (intervals.length > 0 || last.onlyDigits) && this.#now - last.at < restingMs;
  }

  observe(screen: Screen, now: number): void {
    this.#now = now;
    if (screen === this.#last?.screen) return;
    const [before, texts] = [this.#last?.texts, textsByPlace(screen)];
    this.#last = { screen, texts };
    for (const [place, node] of this.#awaitsReaction ? [] : texts) {
      const earlier = before?.get(place);
      if (!earlier || textOf(earlier) === textOf(node)) continue;
      const changes = this.#changes.get(place) ?? { beforeInput: 0, latest: [], onlyDigits: true };
      const onlyDigits = withoutDigits(textOf(earlier)) === withoutDigits(textOf(node));
      changes.latest.push({ at: now, onlyDigits });
      changes.onlyDigits &&= onlyDigits;
      this.#changes.set(place, changes);
    }
    this.#awaitsReaction = false;
  }

  recordInput(): void {
    this.#awaitsReaction = true;
    for (const [place, changes] of this.#changes) {
      this.#changes.set(place, { ...changes, beforeInput: changes.beforeInput + changes.latest.length, latest: [] });
    }
  }

  #placesWhere(test: (changes: Changes) => boolean): string[] {
    return [...this.#changes].filter(([, changes]) => test(changes)).map(([place]) => place);
  }
}
