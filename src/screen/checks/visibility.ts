import { joinMessages, type Message } from '../../common/message.ts';
import type { Claim, Target } from '../../language/intent.ts';
import { dialogOf, isPopupMenu } from '../layout/landmarks.ts';
import { indexScreen, type ScreenIndex } from '../layout/screen-index.ts';
import { about, foundOnScreen } from '../locate/messages.ts';
import type { Search } from '../locate/search.ts';
import { isExact, matcherFor } from '../text/label-match.ts';
import type { Verdict } from '../tree/results.ts';
import { describeNode, quote } from '../tree/snapshot.ts';
import { isBlind, type Presence, presenceOf } from './presence.ts';
import {
  cannotTell,
  disproved,
  inDoubt,
  isLiteral,
  mayBeUnlabelled,
  notFound,
  onlyPartly,
  proved,
  traced,
  undecided,
} from './verdict.ts';

const WHOLE_OR_PART: Message = {
  en: 'To allow such a text, quote the label and set `strict: true` on the step.',
  ja: 'このようなテキストを許容するには、ラベルを「」で囲み、ステップに `strict: true` を指定してください。',
};
export const BLIND: Message = {
  en: 'Part of this screen is not in the UI tree, so the tree cannot prove that something is absent.',
  ja: 'この画面にはUIツリーに現れない部分があるため、表示されていないことをツリーからは確認できません。',
};
export function judgeVisible(written: Target, search: Search): Verdict {
  const target = anyDialogIfNone(written, search.ui);
  const presence = presenceOf(target, search);
  const verdict = verdictOfVisible(presence, target, search);
  const suggestion = presence.seen === 'maybe' && presence.words && suggestionFor(target, presence.words, search);
  return traced(
    suggestion && verdict.outcome === 'needs-model' ? { ...verdict, suggestion } : verdict,
    presence.located ?? { trace: [] },
  );
}

export function judgeAbsent(written: Target, search: Search): Verdict {
  const target = anyDialogIfNone(written, search.ui);
  const presence = presenceOf(target, search);
  return traced(verdictOfAbsent(presence, target, search), presence.located ?? { trace: [] });
}

function verdictOfVisible(presence: Presence, target: Target, search: Search): Verdict {
  if (presence.seen === 'maybe') return unsure(presence, target);
  if (presence.seen === 'no') return notFound(target, presence.located ?? {}, search);
  const { words, nodes } = presence;
  if (words === undefined || words === target.label) return proved(foundOnScreen(target), nodes, [words ?? '']);
  return proved(
    about(target, `@ is on screen, as ${quote(words)}.`, `@が表示されています（実際の表示: ${quote(words)}）。`),
    nodes,
    [words],
  );
}

function unsure({ words, why }: Presence & { seen: 'maybe' }, target: Target): Verdict {
  if (why) return undecided(why);
  return words === undefined ? cannotTell(target) : onlyPartly(target, words);
}

/** The same check with the words that are really there: one line of them, if one will do. */
function suggestionFor(target: Target, words: string, search: Search): Claim | undefined {
  const matcher = matcherFor(target, search);
  const lines = words.split('\n').filter((line) => matcher(line, 'text') !== undefined);
  const reworded = [...lines, words.replace(/\s*\n\s*/g, ' ')]
    .map((label): Target => ({ ...target, label: label.trim(), quoted: true }))
    .find((one) => presenceOf(one, search).seen === 'yes');
  return reworded && { kind: 'visible', target: reworded };
}

function verdictOfAbsent(presence: Presence, target: Target, search: Search): Verdict {
  const { ui } = search;
  if (presence.seen === 'yes') {
    const details = { actual: presence.words, nearest: presence.nodes.slice(0, 3).map(describeNode) };
    return disproved(foundOnScreen(target), details);
  }
  if (presence.seen === 'maybe') {
    const verdict = unsure(presence, target);
    return presence.words === undefined
      ? verdict
      : { ...verdict, message: joinMessages([verdict.message, WHOLE_OR_PART]) };
  }
  const { lost, doubt } = presence.located ?? {};
  if (doubt) return inDoubt(doubt);
  if (lost) return undecided(about(lost, 'The tree does not show where @ is.', 'UIツリーでは@の場所がわかりません。'));
  if (isBlind(ui)) return undecided(BLIND);
  if (!isLiteral(target, search) || mayBeUnlabelled(target, ui)) return cannotTell(target);
  if (isBehindPopup(target, search)) {
    return undecided(about(target, '@ is in the window behind a pop-up.', 'ポップアップの背後の画面に@があります。'));
  }
  const [longer] = isExact(target, search) ? ui.texts.filter((node) => node.text.includes(target.label ?? '')) : [];
  if (!longer) return proved(about(target, '@ is not on screen.', '@は表示されていません。'));
  const text = quote(longer.text);
  return proved(
    about(
      target,
      `No text is exactly @, though it is part of ${text}.`,
      `@と完全に一致するテキストはありません（${text} の一部には含まれます）。`,
    ),
  );
}

/** A field's suggestions leave the rest of the screen in view, and in the tree. Only a modal window takes it out. */
function isBehindPopup(target: Target, search: Search): boolean {
  const { screen } = search.ui;
  if (search.released || target.within || !isPopupMenu(search.ui)) return false;
  return screen.windows
    .slice(screen.windows.indexOf(screen.top) + 1)
    .filter((root) => root.packageName === screen.top.packageName)
    .some((top) => presenceOf(target, { ...search, ui: indexScreen({ ...screen, top }) }).seen === 'yes');
}

/** With no dialog open, it does not matter which one a sentence means. */
function anyDialogIfNone(target: Target, ui: ScreenIndex): Target {
  return target.role === 'dialog' && dialogOf(ui).length === 0 ? { role: 'dialog' } : target;
}
