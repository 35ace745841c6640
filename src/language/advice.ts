import { distance } from 'fastest-levenshtein';
import type { Message } from '../common/message.ts';
import type { Reason } from './grammar.ts';
import { GRAMMARS, readAction, readClaim, SENTENCE_LIMIT } from './read.ts';
import { slice, toWords, type Words, written } from './words.ts';

type Kind = 'do' | 'then';

const READERS = { do: readAction, then: readClaim };

const BY_REASON: Record<Reason, Message> = {
  appearance: {
    en: 'Rules cannot see colour or layout. Check a text instead: the baseline compares the pixels.',
    ja: '色やレイアウトはルールでは判定できません。文字列の確認に変えてください (見た目はベースラインが比較します)。',
  },
  order: {
    en: 'Rules cannot judge an order. Name what should be there, as in: The first item contains "…".',
    ja: '並び順はルールでは判定できません。「1件目に「…」が含まれていること」のように書いてください。',
  },
  choice: {
    en: 'It leaves a choice open. Name the very thing, in quotes.',
    ja: 'どれを指すかが決まりません。対象の文字列を「」で囲んで指定してください。',
  },
  data: {
    en: 'It does not say which data. Give the exact text, in quotes.',
    ja: '具体的な値がわかりません。文字列を「」で囲んで指定してください。',
  },
  category: {
    en: 'It names a kind of message, not its words. Quote the words.',
    ja: 'メッセージの種類しかわかりません。実際の文言を「」で囲んで書いてください。',
  },
  change: {
    en: 'It compares with an earlier state. Quote the text that the screen should show now.',
    ja: '以前の状態との比較はルールでは判定できません。今表示されるべき文字列を「」で囲んで書いてください。',
  },
  condition: {
    en: 'Its condition is not understood. Write it as: If "…" appears, tap it.',
    ja: '条件を読み取れません。「「…」が表示されたらタップ」のように書いてください。',
  },
  goal: {
    en: 'It states a goal, not what to touch. Write each step, as in: Tap "…".',
    ja: '操作ではなく目的が書かれています。「「…」をタップ」のように 1 つずつ書いてください。',
  },
};

const REASONS: Record<Kind, readonly Reason[]> = {
  do: ['choice', 'data', 'condition', 'appearance', 'goal'],
  then: ['appearance', 'order', 'category', 'change', 'choice', 'data'],
};

const GENERAL: Record<Kind, Message> = {
  do: {
    en: 'Rules cannot read this sentence whole. Quote its target, as in: Tap "…", or: Type "…" into "…".',
    ja: 'この文はルールでは読み取れません。「「…」をタップ」「…欄に「…」を入力」のように対象を「」で囲んでください。',
  },
  then: {
    en: 'Rules cannot read this sentence whole. Quote what should be on screen, as in: "…" is displayed.',
    ja: 'この文はルールでは読み取れません。「「…」と表示されていること」のように文字列を「」で囲んでください。',
  },
};

function isNearMiss(word: string, spelling: string): boolean {
  const swapped =
    word.length === spelling.length && Array.from(word).sort().join() === Array.from(spelling).sort().join();
  return word !== spelling && distance(word, spelling) <= (swapped ? 2 : 1);
}

/** The sentence with one misspelt word put right, in each way that there is. */
function respellings(words: Words): string[] {
  const spellings = GRAMMARS.flatMap((grammar) => grammar.spellings);
  return [...words.text.matchAll(/[a-z]{3,}|[ァ-ヶー]{2,}|[一-龠]{2,}/g)].flatMap(({ 0: word, index }) => {
    const [before, after] = [words.cells.slice(0, index), words.cells.slice(index + word.length)].map((cells) =>
      written({ text: '', cells }),
    );
    const isCapital = /^[A-Z]/.test(written(slice(words, index)));
    return spellings
      .filter((spelling) => isNearMiss(word, spelling))
      .map(
        (spelling) => `${before}${isCapital ? spelling.charAt(0).toUpperCase() + spelling.slice(1) : spelling}${after}`,
      );
  });
}

/** Why rules leave a sentence open, and how to reword it. */
export function adviceFor(sentence: string, kind: Kind): Message {
  const words = toWords(sentence.slice(0, SENTENCE_LIMIT));
  const meant = respellings(words)
    .slice(0, 10)
    .find((respelt) => READERS[kind](respelt).kind !== 'open');
  if (meant)
    return {
      en: `Rules cannot read this sentence. Did you mean: ${meant}`,
      ja: `この文はルールでは読み取れません。もしかして: ${meant}`,
    };
  const other = kind === 'do' ? 'then' : 'do';
  if (READERS[other](sentence).kind !== 'open') {
    return {
      en: `It reads as a \`${other}\`. Write it under that key.`,
      ja: `\`${other}\` の文として読めます。\`${other}\` に書いてください。`,
    };
  }
  const reason = REASONS[kind].find((each) => GRAMMARS.some(({ signs }) => signs[each].test(words.text)));
  return reason ? BY_REASON[reason] : GENERAL[kind];
}
