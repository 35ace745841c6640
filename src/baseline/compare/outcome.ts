import { diffArrays } from 'diff';
import { joinMessages, type Message } from '../../common/message.ts';
import type { OutcomeChange } from '../../events/schema.ts';
import type { StepOutcome } from '../checkpoint.ts';
import type { Manifest, StoredStep } from '../store/format.ts';
import { stepId } from '../store/names.ts';

type Change = Omit<OutcomeChange, 'line'>;
type Rigour = NonNullable<StoredStep['rigour']>;

/** `screenshot` checks nothing by itself, and a model is less exact than the tree. */
const VERIFY_RANK = { screenshot: 0, ai: 1, uitree: 2 };

export function storedStep({ key, section, kind, sentence, status, rigour }: StepOutcome): StoredStep {
  const routine = kind !== 'then' && (status === 'passed' || status === 'skipped');
  return {
    id: stepId(key),
    section,
    kind,
    sentence,
    status: routine ? undefined : status,
    rigour: rigour && { ...rigour, layers: [...new Set(rigour.layers)].sort() },
  };
}

export function wentWell({ status }: StoredStep): boolean {
  return status === undefined || status === 'passed' || status === 'skipped';
}

export function byId<Entry extends { id: string }>(entries: readonly Entry[], id: string): Entry | undefined {
  return entries.find((entry) => entry.id === id);
}

/** `lines` gives each present step's line by its id. */
export function compareOutcomes(old: Manifest, now: Manifest, lines: ReadonlyMap<string, number>): OutcomeChange[] {
  const changes: OutcomeChange[] = [];
  const thens = [...old.steps, ...now.steps].filter((step) => step.kind === 'then');
  const note = (step: StoredStep, found: readonly Change[]): void => {
    changes.push(...found.map((change) => ({ ...change, line: lines.get(step.id) })));
  };
  const counts = (step: StoredStep): boolean => {
    const deciding = step.kind === 'then' ? thens.filter(({ id }) => id === step.id) : thens;
    return deciding.length === 0 || deciding.some(({ rigour }) => rigour?.layers.includes('outcome') ?? true);
  };

  for (const { step, change } of listChanges(old.steps, now.steps)) if (counts(step)) note(step, [change]);
  for (const step of now.steps) {
    const before = byId(old.steps, step.id);
    if (!before) continue;
    if (counts(step)) note(step, checkChanges(before, step, old, now));
    note(step, decisionChanges(step, old, now));
  }
  return changes.length > 0 ? changes : lostCheckpoints(old, now, lines);
}

function about(kind: Change['kind'], { section, sentence }: StoredStep, what: Message): Change {
  const place = section ? ` (${section})` : '';
  return { kind, message: { en: `${what.en}: ${sentence}${place}`, ja: `${what.ja}: ${sentence}${place}` } };
}

function listChanges(old: StoredStep[], now: StoredStep[]): { step: StoredStep; change: Change }[] {
  const parts = diffArrays(old, now, { comparator: (a, b) => a.id === b.id });
  // A list that ends at a `do` that did not pass may simply stop there.
  const last = now.at(-1);
  const cutShort = !last || (last.kind === 'do' && (last.status === 'failed' || last.status === 'undecided'));
  if (cutShort && parts.at(-1)?.removed) parts.pop();
  return parts.flatMap(({ added, removed, value }) => {
    if (added) return value.map((step) => ({ step, change: byId(old, step.id) ? moved(step) : arrived(step) }));
    const gone = removed ? value.filter((step) => !byId(now, step.id)) : [];
    return gone.map((step) => ({ step, change: left(step) }));
  });
}

function moved(step: StoredStep): Change {
  return about('step-changed', step, { en: 'A step was moved', ja: 'ステップの順序が変わりました' });
}

function arrived(step: StoredStep): Change {
  return step.kind === 'then'
    ? about('check-added', step, { en: 'A check was added', ja: '確認が追加されました' })
    : about('step-changed', step, { en: 'A step was added', ja: 'ステップが追加されました' });
}

function left(step: StoredStep): Change {
  return step.kind === 'then'
    ? about('check-deleted', step, { en: 'A check was deleted', ja: '確認が削除されました' })
    : about('step-changed', step, { en: 'A step was deleted', ja: 'ステップが削除されました' });
}

function checkChanges(before: StoredStep, step: StoredStep, old: Manifest, now: Manifest): Change[] {
  const masksBefore = byId(old.checkpoints, step.id)?.masks;
  const newMasks = byId(now.checkpoints, step.id)?.masks.filter((mask) => masksBefore?.includes(mask) === false) ?? [];
  const losses = [
    ...lost(before.rigour, step.rigour),
    ...newMasks.map((mask) => ({ en: `new mask: ${mask}`, ja: `マスクを追加: ${mask}` })),
    ...(before.status === 'passed' && step.status === 'skipped'
      ? [{ en: 'now skipped', ja: 'スキップされました' }]
      : []),
  ];
  if (losses.length > 0) {
    const { en, ja } = joinMessages(losses, ', ');
    return [about('check-weakened', step, { en: `A check was weakened (${en})`, ja: `確認が弱められました (${ja})` })];
  }
  // Unless the baseline learns of a stricter check, weakening it again would go unseen.
  const stricter =
    lost(step.rigour, before.rigour).length > 0 || (before.status === 'skipped' && step.status === 'passed');
  const reworded = before.sentence !== step.sentence;
  if (stricter) return [about('step-changed', step, { en: 'A check is stricter', ja: '確認が厳しくなりました' })];
  return reworded ? [about('step-changed', step, { en: 'A step was reworded', ja: 'ステップの文が変わりました' })] : [];
}

function lost(before?: Rigour, after?: Rigour): Message[] {
  if (!before || !after) return [];
  const losses: Message[] = [];
  if (before.strict && !after.strict) losses.push({ en: 'no longer strict', ja: 'strict を解除' });
  if (!before.live && after.live) losses.push({ en: 'now live', ja: 'live に変更' });
  if (VERIFY_RANK[after.verify] < VERIFY_RANK[before.verify]) {
    losses.push({ en: `now verify: ${after.verify}`, ja: `verify: ${after.verify} に変更` });
  }
  for (const layer of before.layers.filter((each) => !after.layers.includes(each))) {
    losses.push({ en: `no ${layer} layer`, ja: `${layer} レイヤーを除外` });
  }
  return losses;
}

/** What makes two recorded actions the same, whichever model gave them. */
export function decisionOf(acts: Manifest['acts'][number] | undefined): string[] | undefined {
  return acts?.premise === undefined ? acts?.sentences : [acts.premise, ...acts.sentences];
}

/** A decision needs a person whichever layers gate. A pass given again on a new screen is the same decision. */
function decisionChanges(step: StoredStep, old: Manifest, now: Manifest): Change[] {
  const [before, after] = [old, now].map(({ acts }) => decisionOf(byId(acts, step.id)));
  if (after && JSON.stringify(after) !== JSON.stringify(before)) {
    const listed = JSON.stringify(after);
    const en = before ? `${JSON.stringify(before)} became ${listed}` : listed;
    const ja = before ? `${JSON.stringify(before)} から ${listed} へ` : listed;
    const what = { en: `A step is carried out in a new way (${en})`, ja: `操作の内容が変わりました (${ja})` };
    return [about('decision-changed', step, what)];
  }
  if (!byId(now.verdicts, step.id) || byId(old.verdicts, step.id)) return [];
  return [about('decision-changed', step, { en: 'A check now needs a judge', ja: '確認に判定が必要になりました' })];
}

/** The safety net: with the same steps and all well, no stored screen may go uncompared. */
function lostCheckpoints(old: Manifest, now: Manifest, lines: ReadonlyMap<string, number>): OutcomeChange[] {
  if (!now.steps.every(wentWell)) return [];
  const what = { en: 'A screen is no longer compared', ja: '画面が比較されなくなりました' };
  return now.steps
    .filter(({ id }) => byId(old.checkpoints, id)?.layers.length && !byId(now.checkpoints, id))
    .map((step) => ({ ...about('check-weakened', step, what), line: lines.get(step.id) }));
}
