import { distance } from 'fastest-levenshtein';
import type { Message } from '../common/message.ts';
import type { Reason } from './grammar.ts';
import { GRAMMARS, readAction, readClaim, SENTENCE_LIMIT } from './read.ts';
import { slice, toWords, type Words, written } from './words.ts';

type Kind = 'do' | 'then';

const HINTS: Readonly<Record<Reason, Message>> = {
  appearance: {
    en: 'Colour, size and layout are not in the UI tree. Name the thing by its text in quotes; the baseline picture already guards how it looks.',
    ja: '色・大きさ・レイアウトはUIツリーからは分かりません。対象は表示文言を「」で囲んで指定してください。見た目はベースラインの画像で確認されます。',
  },
  order: {
    en: 'Rules do not judge order. Say what stands where, such as: The first item in the list contains "Apple".',
    ja: '並び順はルールでは判定できません。位置と内容を書いてください。例: リストの1件目に「りんご」が含まれていること',
  },
  choice: {
    en: 'It leaves a choice to make. Name the one you mean, by its text in quotes or by its place ("the first item in the list").',
    ja: 'どれを指すのかが決まりません。表示文言を「」で囲むか、「リストの1件目」のように位置で指定してください。',
  },
  data: {
    en: 'It does not give the exact text. Put that in quotes, such as: Type "Jane" into the Name field, or: "Saved" is displayed.',
    ja: '具体的な値が書かれていません。値を「」で囲んでください。例: 氏名欄に「山田」と入力 / 「保存しました」と表示されていること',
  },
  category: {
    en: 'It names a kind of message, and searching for those words would miss a real one. Quote the message, such as: "Wrong password" is not displayed.',
    ja: 'メッセージの種類を指しているため、その語を探しても実際の表示は見つかりません。文言を「」で囲んでください。例: 「通信に失敗しました」が表示されていないこと',
  },
  change: {
    en: 'It compares the screen with an earlier one. Say what should be there now, such as: Total is "1,200".',
    ja: '前の画面との比較が必要です。いま表示されているはずの内容を書いてください。例: 合計が「1,200円」であること',
  },
  condition: {
    en: 'Rules cannot read its condition or its action. Write both plainly, such as: If "Not now" is displayed, tap it.',
    ja: '条件か操作のどちらかをルールで読み取れません。例のように書いてください。例: 「あとで」が表示されたらタップ',
  },
  goal: {
    en: 'It states a goal, not how to reach it. Write each touch as a step, such as: Tap "Settings".',
    ja: '操作ではなく目的が書かれています。操作を1つずつ書いてください。例: 「設定」をタップ',
  },
};

/** The reasons that can apply to each kind of step, the most telling first. */
const REASONS: Readonly<Record<Kind, readonly Reason[]>> = {
  do: ['condition', 'appearance', 'choice', 'data', 'goal'],
  then: ['appearance', 'order', 'category', 'change', 'choice', 'data'],
};

const GENERAL: Readonly<Record<Kind, Message>> = {
  do: {
    en: 'Rules cannot read all of this sentence. Write one action with its target in quotes, such as: Tap "Save".',
    ja: 'この文はルールでは最後まで読み取れません。操作を1つにして、対象を「」で囲んでください。例: 「保存」をタップ',
  },
  then: {
    en: 'Rules cannot tell what to look for. Quote the text on screen, such as: "Saved" is displayed.',
    ja: '何を確かめればよいかをルールでは決められません。画面の文言を「」で囲んでください。例: 「保存しました」と表示されていること',
  },
};

const MISPLACED: Readonly<Record<Kind, Message>> = {
  do: {
    en: 'This reads as a check. Write it under then, not do.',
    ja: 'これは確認の文です。do ではなく then に書いてください。',
  },
  then: {
    en: 'This reads as an action. Write it under do, not then.',
    ja: 'これは操作の文です。then ではなく do に書いてください。',
  },
};

const TOO_LONG: Message = {
  en: `Rules read at most ${SENTENCE_LIMIT} characters. Split the sentence, or put the long text in a variable.`,
  ja: `ルールで読めるのは${SENTENCE_LIMIT}文字までです。文を分けるか、長い文字列を変数にしてください。`,
};

const UNCLOSED: Message = {
  en: 'A quotation mark has no partner. Close the quotation.',
  ja: 'かぎかっこ（引用符）が対になっていません。閉じ忘れがないか確認してください。',
};

/** Each respelling is read to see whether it helps, so their number is bounded. */
const MAX_RESPELLINGS = 20;

function isRead(sentence: string, kind: Kind): boolean {
  return (kind === 'do' ? readAction : readClaim)(sentence).kind !== 'open';
}

function isNearMiss(word: string, spelling: string): boolean {
  const edits = distance(word, spelling);
  const sameLetters = word.split('').sort().join('') === spelling.split('').sort().join('');
  return edits === 1
    ? spelling.length > 2 || word[0] === spelling[0]
    : edits === 2 && (sameLetters || spelling.length > 6);
}

/** The sentence with one word respelt, if rules can read that. */
function respelt(words: Words, kind: Kind): string | undefined {
  const spellings = GRAMMARS.flatMap((grammar) => grammar.spellings);
  const before = (end: number): string => written({ ...words, cells: words.cells.slice(0, end) });
  const after = (start: number): string => written({ ...words, cells: words.cells.slice(start) });
  const candidates = [...words.text.matchAll(/[a-z]{2,}|[ァ-ー]{2,}|\p{Script=Han}{2,}/gu)].flatMap(
    ({ 0: word, index }) =>
      spellings
        .filter((spelling) => isNearMiss(word, spelling))
        .map((spelling) => {
          const capital = /^[A-Z]/.test(written(slice(words, index)));
          return (
            before(index) +
            (capital ? spelling.charAt(0).toUpperCase() + spelling.slice(1) : spelling) +
            after(index + word.length)
          );
        }),
  );
  return candidates.slice(0, MAX_RESPELLINGS).find((candidate) => isRead(candidate, kind));
}

/** Why rules leave a sentence open, and how to reword it. */
export function adviceFor(sentence: string, kind: Kind): Message {
  if (sentence.length > SENTENCE_LIMIT) return TOO_LONG;
  const words = toWords(sentence);
  if (/["“”「」『』【】]/.test(words.text)) return UNCLOSED;
  const suggestion = respelt(words, kind);
  if (suggestion) return { en: `Did you mean: ${suggestion}`, ja: `次の書き間違いではありませんか: ${suggestion}` };
  // 設定画面を開く also reads as a check, but under `do` it is meant as the way there.
  if (kind === 'do' && /(?:画面|ページ)[をにへ].*[くるむ]。?$/.test(words.text)) return HINTS.goal;
  if (isRead(sentence, kind === 'do' ? 'then' : 'do')) return MISPLACED[kind];
  const reason = REASONS[kind].find((each) => GRAMMARS.some(({ signs }) => signs[each].test(words.text)));
  if (reason) return HINTS[reason];
  return kind === 'do' && /入力|\b(?:enter|type|fill)\b/.test(words.text) ? HINTS.data : GENERAL[kind];
}
