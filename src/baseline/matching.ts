import { isDeepStrictEqual } from 'node:util';
import type { Screen } from '../screen/tree/node.ts';
import type { Landing } from '../screen/tree/results.ts';
import { describeLanding, describeScreen, formatLine, quote } from '../screen/tree/snapshot.ts';
import type { Masking, Redaction, StepMatching } from './checkpoint.ts';
import { dateReaderFor } from './compare/dates/reader.ts';
import { byId } from './compare/outcome.ts';
import { hideInStoredText } from './compare/stored-secrets.ts';
import { version1Lines, version1Words } from './compare/version-1.ts';
import type { StoredBaseline } from './store/files.ts';
import { type Manifest, put } from './store/format.ts';

/** They only tell one node from another, so every date and relative phrase is erased. */
function landingWords(words: string, masking: Masking): string {
  const volatile = masking.volatile.flatMap((value) => [value, value.toUpperCase()]);
  const masked = version1Words(words, { ...masking, volatile });
  const dates = masking.maskDates ? dateReaderFor('en').read(masked) : [];
  return dates
    .filter(({ kind }) => kind === 'relative')
    .reduceRight((text, { start, end }) => `${text.slice(0, start)}<date>${text.slice(end)}`, masked);
}

/** What a baseline knows of how one step's labels were matched, and what its candidate is to know. */
export class RecordedMatching implements StepMatching {
  readonly #id: string;
  readonly #masking: Masking;
  readonly #stored?: StoredBaseline;
  readonly #candidate: Manifest;

  constructor(id: string, masking: Masking, stored: StoredBaseline | undefined, candidate: Manifest) {
    this.#id = id;
    this.#masking = masking;
    this.#stored = stored;
    this.#candidate = candidate;
  }

  get isReleased(): boolean {
    const manifest = this.#stored?.manifest;
    const entries: readonly { id: string }[] = (manifest?.version === 1 ? manifest.steps : manifest?.released) ?? [];
    return byId(entries, this.#id) !== undefined;
  }

  isTiedTo(texts: readonly string[], screen: Screen, secrets: Redaction['secrets']): boolean {
    const masked = this.#mask(texts, screen);
    const known = byId(this.#stored?.manifest.released ?? [], this.#id)?.texts;
    if (known) return masked.every(({ text }) => known.includes(text));
    // Version 1 has only the screen's text to go by. What that leaves out, such as a toast, is tied at the next accept.
    const stored = this.#storedSnapshot();
    const actual = version1Lines(screen, this.#masking).map(formatLine).join('\n');
    const snapshot = stored && hideInStoredText(stored, actual, secrets);
    return masked.every(({ text, isInSnapshot }) => !snapshot || !isInSnapshot || snapshot.includes(quote(text)));
  }

  keepReleased(matched?: { texts: readonly string[]; screen: Screen }): void {
    const kept = byId(this.#candidate.released, this.#id)?.texts;
    const texts = matched && this.#mask(matched.texts, matched.screen).map(({ text }) => text);
    put(this.#candidate.released, { id: this.#id, texts: texts ? [...new Set([...(kept ?? []), ...texts])] : kept });
  }

  keepGuesses(landings: readonly Landing[]): boolean {
    const lines = landings.map((landing) =>
      describeLanding({ ...landing, words: landingWords(landing.words, this.#masking) }),
    );
    if (lines.length > 0) put(this.#candidate.guesses, { id: this.#id, landedOn: lines });
    return isDeepStrictEqual(byId(this.#stored?.manifest.guesses ?? [], this.#id)?.landedOn ?? [], lines);
  }

  keepAsStored(): void {
    const { guesses = [], released = [], steps = [] } = this.#stored?.manifest ?? {};
    // No landing at all says that the step has never run, where no entry says that it found a sure match.
    const guess = byId(guesses, this.#id) ?? (byId(steps, this.#id) ? undefined : { id: this.#id, landedOn: [] });
    if (guess) put(this.#candidate.guesses, guess);
    if (this.isReleased) put(this.#candidate.released, byId(released, this.#id) ?? { id: this.#id });
  }

  /** Each text as a version-1 checkpoint of this screen would store it. */
  #mask(texts: readonly string[], screen: Screen): { text: string; isInSnapshot: boolean }[] {
    const lines = describeScreen(screen);
    const masked = version1Lines(screen, this.#masking);
    return texts.map((words) => {
      const node = lines.find((line) => line.text === words)?.node;
      const line = masked.find((one) => one.node === node);
      return { text: line?.text ?? version1Words(words, this.#masking), isInSnapshot: line !== undefined };
    });
  }

  /** The text of the checkpoint that the step shares with the `then`s before it. */
  #storedSnapshot(): string | undefined {
    if (!this.#stored) return undefined;
    const { steps, checkpoints } = this.#stored.manifest;
    const upToHere = steps.slice(0, steps.findIndex(({ id }) => id === this.#id) + 1);
    const thens = upToHere.slice(upToHere.findLastIndex(({ kind }) => kind !== 'then') + 1);
    const checkpoint = thens.map(({ id }) => byId(checkpoints, id)).findLast(Boolean);
    return checkpoint && this.#stored.texts.get(checkpoint.name);
  }
}
