import type { Target } from '../../language/intent.ts';
import type { ScreenIndex } from '../layout/screen-index.ts';
import { type Located, locate } from '../locate/locate.ts';
import { about, listed } from '../locate/messages.ts';
import { type Match, type Search, subjectOf } from '../locate/search.ts';
import { isEnabled, isOn, lastTouchedOf, saysOn } from '../locate/states.ts';
import type { Verdict } from '../tree/results.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { cannotTell, disproved, notFound, proved, suggesting, traced } from './verdict.ts';

type State = 'enabled' | 'disabled' | 'checked' | 'unchecked';

const STATE_WORDS: Readonly<Record<State, readonly [en: string, ja: string]>> = {
  enabled: ['@ is enabled.', '@は有効です。'],
  disabled: ['@ is disabled.', '@は無効です。'],
  checked: ['@ is on (checked or selected).', '@はオン（選択済み）です。'],
  unchecked: ['@ is off (not checked or selected).', '@はオフ（未選択）です。'],
};

export function judgeState(wanted: State, target: Target, search: Search): Verdict {
  const located = locate(target, { ...search, purpose: isAboutUse(wanted) ? 'touch' : 'state' });
  const verdict = verdictOf(wanted, target, located, search);
  const { doubt } = located;
  return traced(
    doubt?.target === target ? suggesting(verdict, { kind: wanted, target }, doubt.match) : verdict,
    located,
  );
}

function isAboutUse(state: State): boolean {
  return state === 'enabled' || state === 'disabled';
}

function verdictOf(wanted: State, target: Target, located: Located, search: Search): Verdict {
  const { ui } = search;
  const matches = target.label === undefined ? lastTouchedOf(located.matches, search.lastTouched) : located.matches;
  if (matches.length === 0) {
    const anyRole = target.label === undefined ? undefined : locate({ ...target, role: undefined }, search);
    if (anyRole?.matches.length) return cannotTell(target);
    return notFound(target, { ...located, doubt: located.doubt ?? anyRole?.doubt }, search);
  }
  const states = new Set(
    matches.map((match) => (isAboutUse(wanted) ? usability(match, target, ui) : onOrOff(ui, match))),
  );
  const [actual] = states;
  if (states.has(undefined) || actual === undefined || (located.bySection && matches.length > 1))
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
    ? proved(
        message,
        matches.map(subjectOf),
        matches.flatMap(({ source, words }) => (source === 'id' ? [] : words)),
      )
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
  if (target.role !== 'button' && saysOn(ui, match) === false) return undefined;
  // Some apps turn a button off by making it unclickable.
  const { control } = match;
  return control && (kindOf(control) !== 'button' || control.clickable) ? 'enabled' : undefined;
}

function onOrOff(ui: ScreenIndex, match: Match): State | undefined {
  const on = isOn(ui, match) ?? saysOn(ui, match);
  if (on === undefined) return undefined;
  return on ? 'checked' : 'unchecked';
}
