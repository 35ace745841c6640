import { joinMessages, type Locale, type Message } from '../common/message.ts';
import type { CheckpointResult, Status, StepResult } from '../events/schema.ts';
import { groupBy, rankOf } from './collect.ts';
import type { Attempt, Results, ScenarioResult } from './types.ts';
import { counted, listed, STATUS_WORDS } from './words.ts';

/** One thing to look at in a scenario, as data that each medium lays out in its own way. */
export interface Detail {
  scenario: ScenarioResult;
  /** The finding that it explains. */
  status: Status;
  blocks: boolean;
  file: string;
  line?: number;
  column?: number;
  sentence?: string;
  message: Message;
  step?: StepResult;
  checkpoint?: CheckpointResult;
  log?: string;
  /** Screens to show, other than a checkpoint's. */
  screens: string[];
}

export interface FoldedDetail extends Detail {
  /** Other screens with the very same difference. */
  repeats: Detail[];
}

type Draft = Partial<Detail>;

const NO_BASELINE: Message = { en: 'There is no baseline yet.', ja: 'ベースラインがまだありません。' };
const PASSED_ON_RETRY: Message = {
  en: 'It passed on a retry. Before that:',
  ja: '再試行で成功しました。その前の失敗:',
};

function atStep({ file, line, column, sentence }: StepResult): Draft {
  return { file, line, column, sentence };
}

function stepsThat(status: 'failed' | 'undecided', attempt: Attempt | undefined): Draft[] {
  const steps = attempt?.steps.filter((step) => step.status === status) ?? [];
  return steps.map((step, index) => ({
    ...atStep(step),
    step,
    message: step.message,
    screens: step.picture ? [step.picture] : [],
    log: status === 'failed' && index === steps.length - 1 ? attempt?.log : undefined,
  }));
}

function differenceWords({ status, layers, changedPixels }: CheckpointResult): Message {
  if (status === 'new') return NO_BASELINE;
  const text = { en: 'text', ja: 'テキスト' };
  const pixels = changedPixels
    ? { en: counted(changedPixels, 'pixel'), ja: `${changedPixels.toLocaleString('en')} ピクセル` }
    : { en: 'pixels', ja: 'ピクセル' };
  const what = listed(layers.map((layer) => (layer === 'text' ? text : pixels)));
  return {
    en: `The screen differs from its baseline (${what.en}).`,
    ja: `画面がベースラインと異なります (${what.ja})。`,
  };
}

function changesOf({ attempts, checkpoints }: ScenarioResult): Draft[] {
  const outcomes = attempts.at(-1)?.outcomeChanges.map(({ message, line }) => ({ message, line })) ?? [];
  const screens = checkpoints
    .filter(({ status }) => status !== 'same')
    .map((checkpoint) => {
      const { file, line, sentence } = checkpoint;
      return { file, line, sentence, checkpoint, message: differenceWords(checkpoint) };
    });
  return [...outcomes, ...screens];
}

/** The scenario's own message, on the step that was running if the rig broke. */
function asAWhole(scenario: ScenarioResult, status: Status): Draft {
  const { message, attempts, steps, lastPicture } = scenario;
  const stopped = status === 'error' ? steps.find((step) => step.status === 'not-run') : undefined;
  const begun = stopped !== steps[0];
  const screens = lastPicture ? [lastPicture] : [];
  return { ...(stopped && begun && atStep(stopped)), message, screens, log: attempts.at(-1)?.log };
}

function draftsFor(scenario: ScenarioResult, status: Status): Draft[] {
  const { attempts, checkpoints, findings, knownFailure, message } = scenario;
  const failures = (): Draft[] =>
    stepsThat(
      'failed',
      attempts.findLast((attempt) => attempt.findings.includes('failed')),
    );
  switch (status) {
    case 'error':
      // A step that failed before the run was cut short has no finding of its own.
      return [asAWhole(scenario, status), ...(findings.includes('failed') ? [] : stepsThat('failed', attempts.at(-1)))];
    case 'failed':
    case 'known-failure':
      return failures();
    case 'flaky':
      return failures().map((draft) => ({
        ...draft,
        message: joinMessages([PASSED_ON_RETRY, draft.message ?? STATUS_WORDS.failed]),
      }));
    case 'undecided':
      return stepsThat('undecided', attempts.at(-1));
    case 'changed':
      return [...(knownFailure && message && !findings.includes('error') ? [{ message }] : []), ...changesOf(scenario)];
    case 'new':
      return [{ message: NO_BASELINE, screens: checkpoints.flatMap(({ actual }) => actual ?? []) }];
    default:
      return [];
  }
}

/** At least one detail for each finding that blocks or deserves a look, in the order of the findings. */
export function detailsOf(scenario: ScenarioResult): Detail[] {
  const { findings, blockedBy } = scenario;
  // A scenario that failed cannot be accepted, so its lack of a baseline is not yet news.
  const broken = findings.includes('error') || findings.includes('failed');
  const quiet: Status[] = broken ? ['new'] : ['passed', ...(blockedBy.includes('skipped') ? [] : ['skipped' as const])];
  return findings
    .filter((status) => !quiet.includes(status))
    .flatMap((status) => {
      const drafts = draftsFor(scenario, status);
      return (drafts.length > 0 ? drafts : [asAWhole(scenario, status)]).map((draft) => ({
        ...draft,
        scenario,
        status,
        blocks: blockedBy.includes(status),
        file: draft.file ?? scenario.file,
        message: draft.message ?? STATUS_WORDS[status],
        screens: draft.screens ?? [],
      }));
    });
}

/** Those of every scenario that was reached, worst first, with the same difference on many screens once. */
export function foldedDetails({ scenarios }: Results): FoldedDetail[] {
  const details = scenarios
    .filter(({ reached }) => reached)
    .flatMap(detailsOf)
    .sort((a, b) => rankOf(a.status, a.blocks) - rankOf(b.status, b.blocks));
  const alike = groupBy(details, (detail) => detail.checkpoint?.signature ?? detail);
  return [...alike.values()].map(([first, ...repeats]) => ({ ...first, repeats }));
}

export function placeOf({ file, line, column }: Pick<Detail, 'file' | 'line' | 'column'>): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

export function repeatWords({ repeats }: FoldedDetail): Message {
  return {
    en: `The same difference is on ${counted(repeats.length, 'more screen')}:`,
    ja: `同じ差分がほかの ${repeats.length} 画面にもあります:`,
  };
}

export interface Fact {
  label: string;
  values: string[];
}

/** What was wanted, what was there, what was tried and what came closest. */
export function factsOf({ step, checkpoint }: Pick<Detail, 'step' | 'checkpoint'>, language: Locale): Fact[] {
  const one = (value: string | undefined): string[] => (value === undefined ? [] : [value || '""']);
  const facts: [Message, string[] | undefined][] = [
    [{ en: 'Expected', ja: '期待' }, one(step?.expected)],
    [{ en: 'Actual', ja: '実際' }, one(step?.actual)],
    [{ en: 'Reason', ja: '判定理由' }, one(step?.reason)],
    [{ en: 'Ran as', ja: '実行内容' }, step?.resolvedInto],
    [{ en: 'Tried', ja: '試行' }, step?.tried?.map((tried) => tried[language])],
    [{ en: 'Nearest', ja: '近い候補' }, step?.nearest],
    [{ en: 'Replay in', ja: 'replay 元' }, one(step?.replayedBy)],
    [{ en: 'Masked', ja: 'マスク' }, one(checkpoint?.masked.join(', ') || undefined)],
  ];
  return facts.flatMap(([label, values]) => (values?.length ? [{ label: label[language], values }] : []));
}

/** What could be done on the screen where a `do` went wrong, as lines to paste into a scenario. */
export function linesToPaste({ step }: Detail): string[] {
  return step?.kind === 'do' ? (step.suggestions ?? []).map((sentence) => `- do: ${JSON.stringify(sentence)}`) : [];
}
