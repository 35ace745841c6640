import { distance } from 'fastest-levenshtein';
import type { Message } from '../../common/message.ts';
import type { Role, Target } from '../../language/intent.ts';
import type { ScreenIndex } from '../layout/screen-index.ts';
import { fold } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { textOf } from '../tree/node.ts';
import { describeNode, formatBounds, quote } from '../tree/snapshot.ts';
import { type Match, subjectOf } from './search.ts';

const MAX_NEAREST = 3;
const MAX_LISTED = 10;
const MAX_COMPARED = 200;
/** Of the longer text's length, in edits. */
const MAX_UNLIKENESS = 0.75;

const ROLE_IN_JAPANESE: Readonly<Record<Role, string>> = {
  button: 'ボタン',
  field: '入力欄',
  icon: 'アイコン',
  image: '画像',
  link: 'リンク',
  tab: 'タブ',
  switch: 'スイッチ',
  checkbox: 'チェックボックス',
  radio: 'ラジオボタン',
  dropdown: 'プルダウン',
  slider: 'スライダー',
  progress: 'ローディング表示',
  text: 'テキスト',
  title: 'タイトル',
  item: '項目',
  list: 'リスト',
  results: '検索結果',
  menu: 'メニュー',
  drawer: 'ドロワー',
  dialog: 'ダイアログ',
  toast: 'トースト',
  header: 'ヘッダー',
  footer: 'フッター',
  screen: '画面',
};

/** A target as a message names it. */
export function nameOf(target: Target): Message {
  const { label, role, id, within, ordinal, near, selector = {} } = target;
  // A pattern is shown as it was written.
  const quoted =
    label !== undefined && (target.pattern || target.selector ? quote(label).replaceAll('\\\\', '\\') : quote(label));
  const en = [quoted, id && `id=${id}`, role, ordinal && `(${ordinal < 0 ? 'last' : `no. ${ordinal}`})`];
  const ja = [
    ordinal && (ordinal < 0 ? '最後の' : `${ordinal}番目の`),
    quoted && `「${quoted.slice(1, -1)}」`,
    id && `id=${id}`,
    role && ROLE_IN_JAPANESE[role],
  ];
  const own = { en: en.filter(Boolean).join(' ') || 'target', ja: ja.filter(Boolean).join('') || '対象' };
  if (Object.keys(selector).some((key) => !['text', 'id', 'marked'].includes(key)))
    return { en: `${own.en} (with the step's other conditions)`, ja: `${own.ja} (ほかの条件も満たすもの)` };
  const outer = within ?? near?.target;
  if (!outer) return own;
  const { en: outerEn, ja: outerJa } = nameOf(outer);
  return { en: `${own.en} ${within ? 'in' : 'near'} ${outerEn}`, ja: `${outerJa}の${within ? '' : '近くの'}${own.ja}` };
}

/** A message about a target. In each language the first `@` stands for its name, so words from a screen go after it. */
export function about(target: Target, en: string, ja: string): Message {
  const name = nameOf(target);
  const sentence = en.replace('@', () => name.en);
  return { en: sentence.charAt(0).toUpperCase() + sentence.slice(1), ja: ja.replace('@', () => name.ja) };
}

export function nothingMatches(target: Target): Message {
  return about(target, 'Nothing on screen matches @.', '@が画面に見つかりません。');
}

export function regionNotShown(target: Target): Message {
  return about(target, 'The tree does not show where the @ is.', 'UIツリーでは@の場所がわかりません。');
}

export function foundOnScreen(target: Target): Message {
  return about(target, '@ is on screen.', '@が表示されています。');
}

export function hiddenContents(target: Target): Message {
  return about(target, 'The contents of @ are hidden.', '@の内容は伏せられています。');
}

/** Tied candidates, each with where it is. */
export function listed(matches: readonly Match[]): string[] {
  return matches
    .slice(0, MAX_LISTED)
    .map((match) => `${describeNode(match.node)} ${formatBounds(subjectOf(match).bounds)}`);
}

/** The nodes whose words come closest to a label. A `score` runs from 0 for the same words to 1. */
export function nodesNearest(
  ui: ScreenIndex,
  label: string | undefined,
  wordsOf = (node: UiNode): string => textOf(node) || node.hint,
): { node: UiNode; words: string; score: number }[] {
  if (label === undefined) return [];
  const wanted = fold(label).slice(0, MAX_COMPARED);
  const unlikeness = (words: string): number => {
    const text = fold(words).slice(0, MAX_COMPARED);
    const edits = distance(wanted, text) / Math.max(wanted.length, text.length, 1);
    return text.includes(wanted) ? edits / 2 : edits;
  };
  return ui.nodes
    .map((node) => ({ node, words: wordsOf(node) }))
    .filter(({ words }) => words)
    .map((item) => ({ ...item, score: unlikeness(item.words) }))
    .filter(({ score }) => score < MAX_UNLIKENESS)
    .toSorted((a, b) => a.score - b.score)
    .slice(0, MAX_LISTED);
}

/** The same, as lines of a message. */
export function nearestTo(ui: ScreenIndex, label: string | undefined): string[] {
  const lines = nodesNearest(ui, label).map(
    ({ node, words }) => describeNode(node) + difference(label ?? '', words, node),
  );
  return [...new Set(lines)].slice(0, MAX_NEAREST);
}

/** For two texts that look the same, the first character in which they differ, as code points. */
function difference(label: string, words: string, node: UiNode): string {
  if (label === words) return node.text === words || !node.description ? '' : ' [content-desc]';
  if (fold(label).replace(/\s/g, '') !== fold(words).replace(/\s/g, '')) return '';
  const [wanted, actual] = [Array.from(label), Array.from(words)];
  const index = actual.findIndex((character, at) => character !== wanted[at]);
  const at = index < 0 ? actual.length : index;
  const spell = (character?: string): string =>
    character === undefined ? '∅' : `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
  return ` [#${at + 1}: ${spell(actual[at])} ≠ ${spell(wanted[at])}]`;
}
