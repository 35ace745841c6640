import { describe, expect, test } from 'vitest';
import {
  appWindow,
  button,
  dialogWindow,
  field,
  header,
  icon,
  keyboardWindow,
  list,
  row,
  screenOf,
  screenOfWindows,
  type TreeNode,
  text,
  view,
} from '../support/trees.ts';
import { judged, plan, STRICT, touched } from './steps.ts';

describe('labels', () => {
  test.each([
    ['「ｏｋ」をタップ', 'OK'],
    ['Tap "Don\'t allow"', 'Don’t allow'],
    ['保存ボタンをタップ', '保存する'],
    ['Tap "Sign in"', 'Sign-in'],
    ['Tap "Backup"', 'Backup (3 files)'],
    ['ログアウトをタップ', 'Sign out'],
    ['Tap the reset password link', 'Reset my password'],
    ['ダイアログのキャンセルをタップ', 'Cancel'],
  ])('%s finds %s', (sentence, label) => {
    expect(touched(screenOfWindows([dialogWindow(button(label, { id: 'it' }), button('Other'))]), sentence)).toBe(
      '#it',
    );
  });

  test.each([
    ['Item 1', 'Item 10'],
    ['保存', '保存しない'],
    ['ログイン', 'ログインに失敗しました'],
    ['Allow', "Don't allow"],
    ['Male', 'Female'],
    ['京都', '東京都'],
    ['ボール', 'ピンボール'],
    ['Sign in', 'Log in'],
    ['削除', 'この項目を削除すると元に戻せなくなります'],
  ])('「%s」 is never %s', (label, shown) => {
    expect(touched(screenOf(button(shown)), `「${label}」をタップ`)).toBe('absent');
  });

  test('strict takes exact text, then an exact description, and spells out a near miss', () => {
    const screen = screenOf(button('Wi\u2011Fi'), icon('Search', { id: 'search' }));
    expect(touched(screen, 'Tap "Search"', STRICT)).toBe('#search');
    expect(touched(screen, '「検索」をタップ', STRICT)).toBe('absent');
    expect(plan(screen, 'Tap "Wi-Fi"', STRICT)).toMatchObject({ nearest: [expect.stringContaining('U+2011')] });
  });

  test('a loose match is told of', () => {
    expect(plan(screenOf(icon('More options')), 'メニューをタップ')).toMatchObject({
      note: { en: expect.stringContaining('More options') },
    });
  });

  test("the user's glossary applies both ways", () => {
    const glossary = { 拠点: ['branch'] };
    expect(touched(screenOf(button('Branch', { id: 'it' })), '拠点をタップ', { glossary })).toBe('#it');
    expect(touched(screenOf(button('拠点', { id: 'it' })), 'Tap Branch', { glossary })).toBe('#it');
    expect(touched(screenOf(button('Branch')), '拠点をタップ')).toBe('absent');
  });

  test('an id names only what has no words', () => {
    expect(touched(screenOf(icon('', { id: 'btn_search' })), '検索アイコンをタップ')).toBe('#btn_search');
    expect(touched(screenOf(button('Close', { id: 'search' })), '検索をタップ')).toBe('absent');
  });

  test('a role word may be part of the label, but does not loosen it', () => {
    const screen = screenOf(
      button('Shopping List', { id: 'whole' }),
      button('Shopping'),
      field('保存'),
      button('すぐ保存', { id: 'save' }),
    );
    expect(touched(screen, 'Tap Shopping List')).toBe('#whole');
    expect(touched(screen, '保存ボタンをタップ')).toBe('#save');
  });
});

describe('several matches', () => {
  const item = (name: string, ...rest: TreeNode[]): TreeNode => row({ clickable: true, id: name }, text(name), ...rest);
  const rows = screenOf(
    list(item('A', button('削除', { id: 'a' })), item('B', button('削除', { id: 'b' })), item('C')),
  );

  test('the button wins over the title, and the title is no button', () => {
    const compose = view({ clickable: true, id: 'it' }, text('ログイン'));
    expect(touched(screenOf(header('ログイン'), compose), '「ログイン」をタップ')).toBe('#it');
    expect(touched(screenOf(header('ログイン')), 'ログインボタンをタップ')).toBe('absent');
  });

  test('a heading does not take a tap that a longer button may be meant to get', () => {
    const join = button('Join now', { id: 'it' });
    expect(touched(screenOf(header('Join'), join), 'Tap "Join"')).toBe('#it');
    expect(touched(screenOf(header('Clubs'), text('Join'), join), 'Tap "Join"')).toBe('ambiguous');
  });

  test('a tie is refused and listed', () => {
    expect(plan(rows, '「削除」をタップ')).toMatchObject({
      reason: 'ambiguous',
      nearest: [expect.any(String), expect.any(String)],
    });
  });

  test.each([
    ['「B」の「削除」をタップ', '#b'],
    ['「C」の「削除」をタップ', 'absent'],
    ['2つ目の「削除」をタップ', '#b'],
    ['3つ目の「削除」をタップ', 'absent'],
    ['Tap the last item', '#C'],
    ['Tap the button next to "A"', '#a'],
  ])('%s', (sentence, result) => expect(touched(rows, sentence)).toBe(result));

  test('rows that the tree has flattened', () => {
    const line = (name: string, top: number): TreeNode => text(name, { at: [0, top, 500, top + 100] });
    const screen = screenOf(line('A', 300), line('B', 400), button('削除', { id: 'b', at: [800, 400, 1000, 500] }));
    expect(touched(screen, '「B」の「削除」をタップ')).toBe('#b');
    expect(touched(screen, '「A」の「削除」をタップ')).toBe('absent');
  });

  test('a search bar is not the Search tab', () => {
    const tabs = row({ at: [0, 2250, 1080, 2400] }, button('Home', { selected: true }), button('Search'));
    expect(touched(screenOf(button('Search books', { id: 'bar' }), tabs), 'Tap the search bar')).toBe('#bar');
  });

  test('a hyphen does not single out one of two', () => {
    expect(touched(screenOf(button('Sign in with A'), button('Sign-in with B')), 'Tap "Sign in"')).toBe('ambiguous');
  });

  test('corners', () => {
    const screen = screenOf(
      icon('Menu', { id: 'left', at: [0, 80, 140, 220] }),
      icon('Menu', { id: 'right', at: [940, 80, 1080, 220] }),
    );
    expect(touched(screen, '右上のメニューをタップ')).toBe('#right');
    expect(touched(screenOf(icon('Menu', { at: [0, 80, 140, 220] })), '右下のメニューをタップ')).toBe('absent');
  });

  test('opening what is not labelled here is left to a model', () => {
    expect(touched(screenOf(button('設定', { id: 'it' })), '「設定」を開く')).toBe('#it');
    expect(touched(screenOf(button('ヘルプ')), '設定を開く')).toBe('needs-model');
    expect(touched(screenOf(button('ヘルプ')), '「設定」を開く')).toBe('absent');
    expect(touched(screenOf(button('ヘルプ')), '入力フォームを開く')).toBe('needs-model');
    expect(touched(screenOf(header('設定')), '「設定」を開く')).toBe('needs-model');
  });
});

describe('what is in the way', () => {
  test('a disabled parent disables its label', () => {
    expect(touched(screenOf(view({ clickable: true, enabled: false }, text('送信'))), '「送信」をタップ')).toBe(
      'disabled',
    );
  });

  test('the keyboard', () => {
    const screen = screenOfWindows([keyboardWindow(1500), appWindow(button('次へ', { at: [0, 1800, 1080, 1950] }))]);
    expect(plan(screen, '「次へ」をタップ')).toMatchObject({ reason: 'covered', byKeyboard: true });
  });

  test('a page laid over it', () => {
    const screen = screenOf(
      button('購入'),
      view({ clickable: true, at: [0, 0, 1080, 2400] }, text('お知らせ'), text('本文')),
    );
    expect(touched(screen, '「購入」をタップ')).toBe('covered');
    expect(judged(screen, '「購入」が表示されていること')).toBe('needs-model');
  });

  test('the touch avoids a floating button', () => {
    const screen = screenOf(
      list({ at: [0, 200, 1080, 2400] }, button('行', { at: [0, 2000, 1080, 2150] })),
      icon('Add', { at: [400, 1950, 680, 2200] }),
    );
    const result = plan(screen, '「行」をタップ');
    expect(result.outcome === 'touch' && Math.abs(result.point.x - 540)).toBeGreaterThan(140);
  });

  test('a sliver above a bottom bar is scrolled in first', () => {
    const bar = row({ at: [0, 2200, 1080, 2400] }, button('ホーム', { selected: true }), button('設定'));
    const screen = screenOf(list({ at: [0, 200, 1080, 2400] }, button('行', { at: [0, 2191, 1080, 2340] })), bar);
    const result = plan(screen, '「行」をタップ');
    if (result.outcome !== 'clipped') throw new Error(result.outcome);
    expect(result.point.y).toBeLessThan(2200);
    expect(result.stroke.to.y).toBeLessThan(result.stroke.from.y);
  });
});
