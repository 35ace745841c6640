import type { Screen, UiNode } from '../../screen/tree/node.ts';
import { shortClass, shortId, textOf } from '../../screen/tree/node.ts';

interface Changes {
  beforeInput: number;
  afterInput: number;
  onlyDigits: boolean;
}

/** Loading and then failing changes a text up to three times. What runs by itself goes on. */
const MIN_CHANGES = 4;

/** Each node with words by its place in the tree, such as `TextView#timer@0.2`, which its words do not affect. */
export function textsByPlace({ top }: Screen): Map<string, UiNode> {
  const places = new Map<string, UiNode>();
  const pending = top.children.map((node, index): [UiNode, string] => [node, `${index}`]);
  for (const [node, path] of pending) {
    if (textOf(node)) places.set(`${shortClass(node)}${node.id && `#${shortId(node)}`}@${path}`, node);
    for (const [index, child] of node.children.entries()) pending.push([child, `${path}.${index}`]);
  }
  return places;
}

function withoutDigits(text: string): string {
  return text.replace(/\p{Nd}+/gu, '0');
}

/** Counts how often each text changes by itself, to tell a timer or a carousel from what an action caused. */
export class ChangingTexts {
  readonly #changes = new Map<string, Changes>();
  #last?: { screen: Screen; texts: Map<string, UiNode> };
  #awaitsReaction = false;

  /** The places that were changing before the last input, and have gone on since. */
  get fromBeforeInput(): string[] {
    return this.#placesWhere(({ beforeInput, afterInput, onlyDigits }) =>
      onlyDigits
        ? beforeInput >= 1 && afterInput >= 2 && beforeInput + afterInput >= MIN_CHANGES
        : beforeInput >= 2 && afterInput >= 3,
    );
  }

  /** The places that have kept changing since the last input. */
  get sinceInput(): string[] {
    return this.#placesWhere(({ afterInput }) => afterInput >= MIN_CHANGES);
  }

  observe(screen: Screen): void {
    if (screen === this.#last?.screen) return;
    const [before, texts] = [this.#last?.texts, textsByPlace(screen)];
    this.#last = { screen, texts };
    for (const [place, node] of this.#awaitsReaction ? [] : texts) {
      const earlier = before?.get(place);
      if (!earlier || textOf(earlier) === textOf(node)) continue;
      const changes = this.#changes.get(place) ?? { beforeInput: 0, afterInput: 0, onlyDigits: true };
      changes.afterInput += 1;
      changes.onlyDigits &&= withoutDigits(textOf(earlier)) === withoutDigits(textOf(node));
      this.#changes.set(place, changes);
    }
    this.#awaitsReaction = false;
  }

  recordInput(): void {
    this.#awaitsReaction = true;
    for (const [place, changes] of this.#changes) {
      this.#changes.set(place, { ...changes, beforeInput: changes.beforeInput + changes.afterInput, afterInput: 0 });
    }
  }

  #placesWhere(test: (changes: Changes) => boolean): string[] {
    return [...this.#changes].filter(([, changes]) => test(changes)).map(([place]) => place);
  }
}
