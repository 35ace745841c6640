import { joinMessages } from '../../common/message.ts';
import type { Claim, Target } from '../../language/intent.ts';
import { loadingSigns } from '../layout/loading.ts';
import { indexScreen, type ScreenIndex } from '../layout/screen-index.ts';
import { type Match, type Search, subjectOf } from '../locate/candidates.ts';
import { find } from '../locate/locate.ts';
import { about, listed } from '../locate/messages.ts';
import { isEnabled, isOn, lastTouchedOf, saysOn } from '../locate/states.ts';
import { fold } from '../text/normalize.ts';
import type { Screen } from '../tree/node.ts';
import type { MatchOptions, Verdict } from '../tree/results.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { judgeCount } from './count.ts';
import { judgeNamedScreen } from './screen-name.ts';
import { judgeFieldContains, judgeValue } from './value.ts';
import { cannotTell, disproved, notFound, proved, undecided } from './verdict.ts';
import { isBlind, judgeAbsent, judgeVisible } from './visibility.ts';

type State = 'enabled' | 'disabled' | 'checked' | 'unchecked';

const STATE_WORDS: Readonly<Record<State, readonly [en: string, ja: string]>> = {
  enabled: ['@ is enabled.', '@は有効です。'],
  disabled: ['@ is disabled.', '@は無効です。'],
  checked: ['@ is on (checked or selected).', '@はオン（選択済み）です。'],
  unchecked: ['@ is off (not checked or selected).', '@はオフ（未選択）です。'],
};

/** What the tree says of a claim. `holds` is given only where the tree proves it. */
export function judgeClaim(claim: Claim, screen: Screen, options: MatchOptions): Verdict {
  return judgeOnIndex(claim, indexScreen(screen), options);
}

/** Whether a spinner, or a text that says only "loading", is showing. */
export function isLoading(screen: Screen): boolean {
  return loadingSigns(indexScreen(screen)).length > 0;
}

export function judgeOnIndex(claim: Claim, ui: ScreenIndex, options: MatchOptions): Verdict {
  if (claim.kind === 'compound') return allOf(claim.parts.map((part) => judgeOnIndex(part, ui, options)));
  const search: Search = { ...options, ui, purpose: 'see', judging: true };
  const { target } = claim;
  if (isNamedScreen(target.within)) {
    const rest = judgeOnIndex({ ...claim, target: { ...target, within: undefined } }, ui, options);
    return allOf([rest, judgeNamedScreen(target.within, search)]);
  }
  const ofField = judgeFieldContains(claim.kind, target, search);
  if (ofField) return ofField;
  switch (claim.kind) {
    case 'visible':
      return isNamedScreen(target) ? judgeNamedScreen(target, search) : judgeVisible(target, search);
    case 'absent':
      return isNamedScreen(target) ? judgeScreenGone(target, search) : judgeAbsent(target, search);
    case 'contains':
      return judgeVisible({ ...target, partial: true, quoted: target.quoted ?? !options.strict }, search);
    case 'count':
      return judgeCount(claim, search);
    case 'value':
      return judgeStatedValue(claim, search);
    default:
      return judgeState(claim.kind, target, search);
  }
}

/** A toast's value is its text, and a switch's is its state. */
function judgeStatedValue(claim: Extract<Claim, { kind: 'value' }>, search: Search): Verdict {
  const { target, value, negated = false } = claim;
  if (target.role === 'toast' && value && !negated)
    return judgeVisible({ ...target, label: value, quoted: true }, search);
  const state = search.strict ? null : /^(?:(on|オン)|off|オフ)$/.exec(fold(value));
  const ofSwitch = state && judgeState((state[1] === undefined) === negated ? 'checked' : 'unchecked', target, search);
  return ofSwitch?.outcome === 'holds' || ofSwitch?.outcome === 'disproved' ? ofSwitch : judgeValue(claim, search);
}

function isNamedScreen(target: Target | undefined): target is Target & { role: 'screen'; label: string } {
  return target?.role === 'screen' && target.label !== undefined;
}

/** The worst part decides. */
function allOf(verdicts: readonly Verdict[]): Verdict {
  const worst = ['disproved', 'missing', 'needs-model'].flatMap((outcome) =>
    verdicts.filter((verdict) => verdict.outcome === outcome),
  );
  if (verdicts.length === 0) return undecided({ en: 'There is nothing to check.', ja: '確認する内容がありません。' });
  const nodes = verdicts.flatMap((verdict) => (verdict.outcome === 'holds' ? verdict.nodes : []));
  return worst[0] ?? proved(joinMessages(verdicts.map((verdict) => verdict.message)), nodes);
}

function judgeScreenGone(target: Target, search: Search): Verdict {
  const { outcome, message } = judgeNamedScreen(target, search);
  if (outcome === 'holds') return disproved(message);
  return outcome === 'needs-model' || isBlind(search.ui) ? cannotTell(target) : proved(message);
}

function judgeState(wanted: State, target: Target, search: Search): Verdict {
  const { ui } = search;
  const aboutUse = wanted === 'enabled' || wanted === 'disabled';
  const found = find(target, { ...search, purpose: aboutUse ? 'touch' : 'state' });
  const matches = target.label === undefined ? lastTouchedOf(found.best, search.lastTouched) : found.best;
  if (matches.length === 0) {
    const shownAnyway = target.label !== undefined && find({ ...target, role: undefined }, search).best.length > 0;
    return shownAnyway || found.all.length > 0 ? cannotTell(target) : notFound(target, found, search);
  }
  const states = new Set(matches.map((match) => (aboutUse ? usability(match, target, ui) : onOrOff(ui, match))));
  const [actual] = states;
  if (states.has(undefined) || actual === undefined || (found.bySection && matches.length > 1))
    return cannotTell(target);
  if (states.size > 1) {
    const message = about(
      target,
      `@ matches ${matches.length} things in different states. Say which.`,
      `@に当てはまる要素が${matches.length}個あり、状態が異なります。どれかを指定してください。`,
    );
    return disproved(message, { nearest: listed(matches) });
  }
  const message = about(target, ...STATE_WORDS[actual]);
  return actual === wanted
    ? proved(message, matches.map(subjectOf))
    : disproved(message, { expected: wanted, actual, nearest: listed(matches) });
}

function usability(match: Match, target: Target, ui: ScreenIndex): State | undefined {
  // 通知が有効 may mean that its switch is on. Only where both readings agree is there an answer.
  const on = isOn(ui, match);
  const isSetting =
    subjectOf(match).checkable ||
    (on !== undefined && !target.role && !subjectOf(match).selected && match.control?.children.length);
  if (isSetting && target.role !== 'button' && on === false && isEnabled(match)) return undefined;
  if (!isEnabled(match)) return 'disabled';
  // Some apps turn a button off by making it unclickable.
  const { control } = match;
  return control && (kindOf(control) !== 'button' || control.clickable) ? 'enabled' : undefined;
}

function onOrOff(ui: ScreenIndex, match: Match): State | undefined {
  const on = isOn(ui, match) ?? saysOn(ui, match);
  if (on === undefined) return undefined;
  return on ? 'checked' : 'unchecked';
}
