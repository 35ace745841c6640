import type { MissingMessage, VaryingCheckpoint } from '../../baseline/repeat/repetitions.ts';
import { joinMessages, type Message } from '../../common/message.ts';
import type { StepResult, Variation } from '../../events/schema.ts';
import { quote } from '../../screen/tree/snapshot.ts';
import type { FinishedAttempt } from './findings.ts';

/** `number` is from 1. */
export type Repetition = FinishedAttempt & { number: number };

const OUTCOMES = {
  passed: { en: 'passed', ja: '成功' },
  failed: { en: 'failed', ja: '失敗' },
  undecided: { en: 'was undecided', ja: '未判定' },
} satisfies Record<string, Message>;

const NO_MASK: Message = {
  en: 'No small mask would make them agree. Give the scenario fixed data, or make this check `live`.',
  ja: '小さなマスクでは一致させられません。データを固定するか、この確認を `live` にしてください。',
};

function listed(numbers: readonly number[]): Message {
  return { en: `repetition${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}`, ja: `${numbers.join('、')} 回目` };
}

/** An optional pop-up may or may not appear, so a skipped step counts as passed. */
function outcomeOf(step: StepResult | undefined): string | undefined {
  return step?.status === 'skipped' ? 'passed' : step?.status;
}

/** The steps that did not end alike in every repetition that reached them. */
export function stepVariations(repetitions: readonly Repetition[]): Variation[] {
  const steps = repetitions.find((each) => each.steps.length > 0)?.steps ?? [];
  return steps.flatMap(({ section, sentence, file, line }, index): Variation[] => {
    const groups = Object.entries(OUTCOMES).flatMap(([outcome, label]) => {
      const numbers = repetitions
        .filter((each) => outcomeOf(each.steps[index]) === outcome)
        .map(({ number }) => number);
      return numbers.length > 0 ? [{ label, numbers }] : [];
    });
    if (groups.length < 2) return [];
    const parts = groups.map(({ label, numbers }) => ({
      en: `${label.en} in ${listed(numbers).en}`,
      ja: `${listed(numbers).ja}は${label.ja}`,
    }));
    const message = {
      en: `This step ${joinMessages(parts, ', but ').en}.`,
      ja: `このステップは ${joinMessages(parts, '、').ja}でした。`,
    };
    const unlike = groups.slice(1).flatMap(({ numbers }) => numbers);
    return [{ kind: 'step', message, repetitions: unlike.sort((a, b) => a - b), section, sentence, file, line }];
  });
}

/** What the comparison with the reference found besides checkpoints, such as a toast or where a guess landed. */
export function outcomeVariations(later: readonly Repetition[], reference: number): Variation[] {
  const found = later.flatMap(({ number, result }) => result.outcomeChanges.map((change) => ({ ...change, number })));
  const different = new Map(found.map((change) => [change.message.en, change]));
  return [...different.values()].map(({ message, line }) => {
    const repetitions = found.filter((change) => change.message.en === message.en).map(({ number }) => number);
    const { en, ja } = listed(repetitions);
    const intro = { en: `In ${en}, unlike repetition ${reference}:`, ja: `${ja}は ${reference} 回目と異なります:` };
    return { kind: 'outcome', message: joinMessages([intro, message]), repetitions, line };
  });
}

export function messageVariation({ text, repetitions, masks }: MissingMessage, reference: number): Variation {
  const { en, ja } = listed(repetitions);
  const message = {
    en: `The message ${quote(text)} showed in repetition ${reference}, but not in ${en}.`,
    ja: `メッセージ ${quote(text)} は ${reference} 回目には表示されましたが、${ja}には表示されませんでした。`,
  };
  return { kind: 'outcome', message, repetitions, masks };
}

export function checkpointVariation({ result, repetitions, masks }: VaryingCheckpoint, reference: number): Variation {
  const { section, sentence, file, line } = result;
  const { en, ja } = listed(repetitions);
  const differs = {
    en: `The screen of ${en} differs from that of repetition ${reference}.`,
    ja: `${ja}の画面が ${reference} 回目と異なります。`,
  };
  const message = masks.length > 0 ? differs : joinMessages([differs, NO_MASK]);
  // Without its signature it is never grouped with another screen, which may need other masks.
  const checkpoint = { ...result, signature: undefined };
  return { kind: 'checkpoint', message, repetitions, section, sentence, file, line, checkpoint, masks };
}
