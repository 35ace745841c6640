import { describe, expect, test } from 'vitest';
import {
  appWindow,
  button,
  column,
  field,
  header,
  keyboardWindow,
  list,
  node,
  row,
  screenOf,
  screenOfWindows,
  type TreeNode,
  text,
  toggle,
} from '../support/trees.ts';
import { judged, plan, touched } from './steps.ts';

describe('fields', () => {
  const other = field({ hint: '備考' });

  test.each([
    ['a hint', [field({ id: 'it', hint: 'メールアドレスを入力' })]],
    ['a label above', [text('メールアドレス'), field({ id: 'it' })]],
    ['a label beside', [row(text('メールアドレス：'), field({ id: 'it' }))]],
    ['a floating label', [field({ id: 'it' }, text('メールアドレス'))]],
    ['a label in English', [text('E-mail'), field({ id: 'it' })]],
  ])('by %s', (_, nodes) => {
    expect(touched(screenOf(other, ...nodes, field()), 'メールアドレス欄に「a」を入力')).toBe('#it');
  });

  test('by id, last', () => {
    expect(touched(screenOf(other, field({ id: 'login_email' })), 'メールアドレス欄に「a」を入力')).toBe(
      '#login_email',
    );
  });

  test('never the only field when it has another name', () => {
    expect(plan(screenOf(other), 'パスワード欄に「a」を入力')).toMatchObject({
      reason: 'absent',
      nearest: [expect.stringContaining('備考')],
    });
  });

  test('a field with no label at all is known by its company', () => {
    const login = screenOf(field({ id: 'who' }), field({ id: 'secret', password: true }));
    expect(touched(login, 'メールアドレス欄に「a」を入力')).toBe('#who');
    expect(touched(login, 'パスワード欄に「a」を入力')).toBe('#secret');
    expect(touched(login, '住所欄に「a」を入力')).toBe('absent');
    const lone = (title: string): ReturnType<typeof screenOf> =>
      screenOf(header(title), field({ id: 'it', at: [0, 900, 1080, 1050] }));
    expect(touched(lone('ニックネームの設定'), 'ニックネーム欄に「a」を入力')).toBe('#it');
    expect(touched(lone('パスワードの再設定'), 'パスワード欄に「a」を入力')).toBe('absent');
  });

  test('a note in brackets tells two fields apart', () => {
    const screen = screenOf(field({ id: 'first', hint: 'Password' }), field({ id: 'again', hint: 'Confirm password' }));
    expect(touched(screen, 'パスワード欄に「a」を入力')).toBe('#first');
    expect(touched(screen, 'パスワード（確認）に「a」を入力')).toBe('#again');
  });

  test('with no name: the focused one, else the only one', () => {
    expect(touched(screenOf(field(), field({ id: 'it', focused: true })), '「東京」と入力')).toBe('#it');
    expect(touched(screenOf(field({ id: 'it' })), '「東京」と入力')).toBe('#it');
    expect(touched(screenOf(field(), field()), '「東京」と入力')).toBe('ambiguous');
  });
});

describe('switches', () => {
  const settings = screenOf(
    row(text('通知'), toggle({ id: 'push' })),
    row(text('位置情報'), toggle({ id: 'gps', checked: true })),
    text('規約'),
  );

  test.each([
    ['「通知」をONにする', '#push'],
    ['「位置情報」をONにする', 'already'],
    ['「位置情報」のスイッチをタップ', '#gps'],
    ['スイッチをタップ', 'ambiguous'],
    ['「音」をONにする', 'absent'],
    ['「規約」をONにする', 'needs-model'],
  ])('%s', (sentence, result) => expect(touched(settings, sentence)).toBe(result));

  test('a bare switch is the one last touched', () => {
    const lastTouched = settings.top.children[1]?.children[1];
    expect(judged(settings, 'スイッチがONになっていること', { lastTouched })).toBe('holds');
    expect(judged(settings, 'スイッチがONになっていること')).toBe('disproved');
  });

  test("by another control's label in its card", () => {
    const alarm = (time: string, id: string): TreeNode =>
      column({ clickable: true }, button(time), row(text('毎日'), toggle({ id })));
    expect(touched(screenOf(list(alarm('7:00', 'a'), alarm('8:00', 'b'))), '「8:00」のスイッチをONにする')).toBe('#b');
  });
});

describe('scrolling', () => {
  const items = list(
    { id: 'items', at: [0, 400, 1080, 1400] },
    ...Array.from({ length: 7 }, (_, index) => button(`Item ${index + 10}`)),
  );
  const strokeOf = (result: ReturnType<typeof plan>): { dx: number; dy: number; y: number } => {
    if (result.outcome !== 'stroke') throw new Error(result.outcome);
    const { from, to } = result.stroke;
    return { dx: to.x - from.x, dy: to.y - from.y, y: from.y };
  };

  test('scrolling down moves the finger up by less than the list is tall; swiping down is the opposite', () => {
    const { dy } = strokeOf(plan(screenOf(items), '下にスクロール'));
    expect(dy).toBeLessThan(-300);
    expect(dy).toBeGreaterThan(-1000);
    expect(strokeOf(plan(screenOf(items), '下にスワイプ')).dy).toBeGreaterThan(0);
  });

  test('with nothing scrollable it uses the window, clear of the keyboard', () => {
    expect(
      strokeOf(plan(screenOfWindows([keyboardWindow(1500), appWindow(text('a'))]), '下にスクロール')).y,
    ).toBeLessThan(1500);
  });

  test('sideways it takes the carousel', () => {
    const carousel = node('HorizontalScrollView', { scrollable: true, at: [0, 100, 1080, 300] }, text('a'));
    expect(strokeOf(plan(screenOf(carousel, items), '右にスクロール'))).toMatchObject({ dy: 0, y: 200 });
  });

  test.each([
    ['Item 12', 'already'],
    ['Item 16', 'clipped'],
    ['Item 1', 'stroke'],
  ])('until %s shows', (label, outcome) => {
    expect(plan(screenOf(items), `「${label}」が見えるまでスクロール`).outcome).toBe(outcome);
  });
});
