import { describe, expect, it } from 'vitest';
import type { Action, Claim, Target } from '../../src/language/intent.ts';
import { readAction, readClaim } from '../../src/language/read.ts';

// Model-labelled. The tables of sentences check kinds and labels; these check the rest of the target.

function plain(intent: object): unknown {
  return JSON.parse(
    JSON.stringify(intent, (key, value: unknown) => (/^(?:quoted|roleWord)$/.test(key) ? undefined : value)),
  );
}

it.each<[string, Target]>([
  ['左から2番目のタブをタップ', { role: 'tab', ordinal: 2 }],
  ['1件目の検索結果をタップ', { role: 'item', ordinal: 1, within: { role: 'results' } }],
  ['「6:15」のアラームをタップ', { label: '6:15' }],
  ['「はい」のほうをタップ', { label: 'はい' }],
  ['写真を追加をタップ', { label: '写真を追加' }],
  ['パスワードを表示ボタンをタップ', { label: 'パスワードを表示', role: 'button' }],
  ['同意して続けるボタンをタップ', { label: '同意して続ける', role: 'button' }],
  ['その他タブをタップ', { label: 'その他', role: 'tab' }],
  ['性別は「男性」を選択', { label: '男性', within: { label: '性別' } }],
  ['ダイアログを「キャンセル」で閉じる', { label: 'キャンセル' }],
  ['Tap Try again', { label: 'Try again' }],
  ['Tap Continue as guest', { label: 'Continue as guest' }],
  ['Tap the Save and continue button', { label: 'Save and continue', role: 'button' }],
  ['Tap the delete button for Milk', { label: 'delete', role: 'button', within: { label: 'Milk' } }],
  ['Tap the user avatar in the top left', { label: 'user avatar', position: 'top-left' }],
  ['Select Large for Size', { label: 'Large', within: { label: 'Size' } }],
  ['Close the dialog with the X button', { label: 'X', role: 'button' }],
])('%s', (sentence, target) => {
  expect(plain(readAction(sentence))).toEqual({ kind: 'tap', target });
});

it.each<[string, Action]>([
  ['ポート番号を「22」に変更する', { kind: 'input', target: { label: 'ポート番号' }, text: '22' }],
  ['通知を受け取るをオフにする', { kind: 'toggle', target: { label: '通知を受け取る' }, state: 'off' }],
  [
    'Scroll to "About" and tap it',
    {
      kind: 'compound',
      parts: [
        { kind: 'scroll_until', target: { label: 'About' } },
        { kind: 'tap', target: { label: 'About' } },
      ],
    },
  ],
  [
    'Tap "Sync" if it is not checked',
    {
      kind: 'conditional',
      condition: { kind: 'unchecked', target: { label: 'Sync' } },
      action: { kind: 'tap', target: { label: 'Sync' } },
    },
  ],
])('%s', (sentence, action) => {
  expect(plain(readAction(sentence))).toEqual(action);
});

it.each<[string, Claim]>([
  ['「ホーム」タブがアクティブであること', { kind: 'checked', target: { label: 'ホーム', role: 'tab' } }],
  ['「A」が初期状態でオフであること', { kind: 'unchecked', target: { label: 'A' } }],
  ['「A」というタイトルのダイアログが表示されていること', { kind: 'visible', target: { label: 'A', role: 'dialog' } }],
  ['There are at least 4 orders', { kind: 'count', target: { label: 'orders' }, comparison: 'at-least', count: 4 }],
  ['"A" cannot be selected', { kind: 'disabled', target: { label: 'A' } }],
  [
    '"A" is checked but "B" is not',
    {
      kind: 'compound',
      parts: [
        { kind: 'checked', target: { label: 'A' } },
        { kind: 'unchecked', target: { label: 'B' } },
      ],
    },
  ],
])('%s', (sentence, claim) => {
  expect(plain(readClaim(sentence))).toEqual(claim);
});

it.each(['下から2番目の「編集」を押す', '「a」を入力しないで「OK」をタップ'])(
  'does not act on a part of %s',
  (sentence) => {
    expect(readAction(sentence).kind).toBe('open');
  },
);

describe.each([
  ['が表示され', 'visible', 'absent'],
  ['が消え', 'absent', 'visible'],
  ['が押せ', 'enabled', 'disabled'],
  ['が無効化され', 'disabled', 'enabled'],
  ['が選択され', 'checked', 'unchecked'],
  ['のチェックが外れ', 'unchecked', 'checked'],
])('every negation of %s counts', (stem, kind, opposite) => {
  it.each(['る', 'ています', 'た状態である', 'ていない状態ではない'])('%s', (ending) => {
    expect(readClaim(`「A」${stem}${ending}`).kind).toBe(kind);
  });

  it.each(['ない', 'ていません', 'なくなっている', 'ていない状態である', 'た状態ではない'])('%s', (ending) => {
    expect(readClaim(`「A」${stem}${ending}`).kind).toBe(opposite);
  });
});
