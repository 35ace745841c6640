import { describe, expect, test } from 'vitest';
import { parseScreen } from '../../src/screen/tree/parse.ts';
import {
  appWindow,
  button,
  column,
  field,
  header,
  icon,
  list,
  node,
  row,
  screenOf,
  type TreeNode,
  text,
  toggle,
  view,
  windowsXml,
} from '../support/trees.ts';
import { judged, plan, STRICT, touched } from './steps.ts';

const tabs = (...names: string[]): TreeNode =>
  row({ at: [0, 2250, 1080, 2400] }, ...names.map((name, index) => button(name, { id: name, selected: index === 0 })));

describe('a touch that would be a guess', () => {
  test.each([
    ['Tap "Account"', 'Delete account'],
    ['「履歴」をタップ', '履歴を削除'],
    ['検索ボタンをタップ', 'Clear search'],
    ['Tap Profile', 'Save profile'],
    ['Tap Add', '追加した順'],
    ['再生ボタンをタップ', 'Get Play Points'],
    ['プラスボタンをタップ', 'Create account'],
    ['「音」をタップ', '音楽'],
    ['Tap the Profile settings', 'Profile'],
  ])('%s leaves %s alone', (sentence, label) => expect(touched(screenOf(button(label)), sentence)).toBe('absent'));

  test('a switch is not named by a word in its summary, nor by its opposite', () => {
    const setting = (title: string, summary: string): ReturnType<typeof screenOf> =>
      screenOf(row(column(text(title), text(summary)), toggle({ id: 'it' })));
    const quiet = setting('Quiet hours', 'Hold back all your notifications until morning');
    expect(touched(quiet, 'Turn on notifications')).toBe('absent');
    expect(touched(setting('Mute sounds', 'At night'), 'Turn on sounds')).toBe('absent');
    expect(touched(setting('Send me all my notifications by post', 'Weekly'), 'Turn on notifications')).toBe('absent');
    expect(touched(setting('Allow notifications', 'Weekly'), 'Turn on notifications')).toBe('#it');
  });

  test('a field is not named by a word in a paragraph, nor by half of a fixed phrase', () => {
    const form = screenOf(
      text('Join with your name, and we will register this phone for you.'),
      field({ hint: 'Name' }),
      field({ hint: 'Email address' }),
    );
    expect(touched(form, 'Type "1" in the phone field')).toBe('absent');
    expect(touched(form, '住所欄に「1」と入力')).toBe('absent');
  });

  test('an id does not outvote a description', () => {
    expect(touched(screenOf(icon('Home', { id: 'start_button' })), 'Tap the start button')).toBe('absent');
    expect(touched(screenOf(icon('icon', { id: 'start_button' })), 'Tap the start button')).toBe('#start_button');
  });

  test('a title does not stand in for a button that is called something else', () =>
    expect(touched(screenOf(header('Login'), button('Submit')), 'Tap Login')).toBe('needs-model'));

  test('a text and an icon of one name are a tie', () => {
    const screen = screenOf(icon('Search'), tabs('Home', 'Search'));
    expect(touched(screen, 'Tap "Search"')).toBe('ambiguous');
    expect(touched(screen, 'Tap "Search"', STRICT)).toBe('#Search');
  });

  test("a merged tab ties with a button of the tab's name", () =>
    expect(touched(screenOf(icon('Join\nTab 1 of 2'), icon('Join')), 'Tap "Join"')).toBe('ambiguous'));

  test("a word in a row's summary, or in a tab's badge, is no button", () => {
    const day = column({ clickable: true, desc: 'Monday, Back, Arms' }, text('Monday'), text('Back, Arms'));
    const screen = screenOf(day, view({ clickable: true, desc: 'Shop, New notification' }, text('Shop')));
    expect(touched(screen, 'Tap Back')).toBe('absent');
    expect(touched(screen, 'Tap the notification icon')).toBe('absent');
    expect(judged(screen, 'The Back button is displayed')).toBe('needs-model');
  });

  test.each(['Tap the first photo', '最初のゲームをタップ'])('%s is not a tab', (sentence) =>
    expect(touched(screenOf(tabs('Photos', 'Games')), sentence)).toBe('absent'),
  );

  test('a tab that translates an icon does not beat the icons', () =>
    expect(touched(screenOf(icon('Add to favorites'), tabs('Home', 'Favorites')), 'Tap the heart icon')).toBe(
      'ambiguous',
    ));

  test("a link at the end of a label's line is not the field's label", () => {
    const link = text('Forgot?', { id: 'link', at: [850, 500, 1000, 550] });
    const screen = screenOf(text('PIN', { at: [80, 500, 200, 550] }), link, field({ at: [80, 560, 1000, 700] }));
    expect(touched(screen, 'Tap "Forgot?"')).toBe('#link');
  });
});

describe('looser wordings that are safe', () => {
  test.each([
    ['Select the Flat preset', 'Flat'],
    ['Basicプリセットをタップ', 'Basic'],
    ['アラームを追加ボタンをタップ', 'Add alarm'],
    ['Tap 5 on the keypad', '5'],
    ['Tap "Scan and pay"', 'Scan & pay'],
    ['検索バーをタップ', 'Search for books, films and more'],
  ])('%s finds %s', (sentence, label) =>
    expect(touched(screenOf(button(label, { id: 'it' }), button('Other')), sentence)).toBe('#it'),
  );

  test('a button for a row', () => {
    const item = (name: string): TreeNode => row({ clickable: true }, text(name), button('Add', { id: name }));
    expect(touched(screenOf(list(item('Tea'), item('Rice'))), 'Tap the Add button for Rice')).toBe('#Rice');
  });

  test('a bare field that heads a list is its search box', () => {
    const screen = screenOf(field({ id: 'it' }), list({ height: 1800 }, button('a'), button('b')));
    expect(touched(screen, '検索欄に「a」と入力')).toBe('#it');
    expect(touched(screenOf(field(), button('OK')), '検索欄に「a」と入力')).toBe('absent');
  });

  test('a field that holds an international number is the phone field', () =>
    expect(touched(screenOf(field('+81 90 0000 0000', { id: 'it' }), field()), '電話番号欄に「1」と入力')).toBe('#it'));

  test('a heading means the carousel under it', () => {
    const shelf = (name: string): TreeNode[] => [
      button(name),
      node(
        'HorizontalScrollView',
        { id: name, scrollable: true, horizontal: true },
        icon('', { id: `${name}1` }),
        icon(''),
      ),
    ];
    const screen = screenOf(...shelf('New'), ...shelf('Top'));
    expect(touched(screen, '「Top」の1件目をタップ')).toBe('#Top1');
    expect(plan(screen, '「Top」を左にスワイプ')).toMatchObject({
      node: { id: expect.stringMatching(/Top$/), scrollable: true },
    });
  });
});

describe('a text that is there in another form', () => {
  test.each([
    ['Connection lost', 'Error: connection lost', 'holds'],
    ['Humidity 72%', 'Humidity: 72%', 'holds'],
    ['1〜4話', '１～４話', 'holds'],
    ['10.0.0.2', 'http://10.0.0.2:80/', 'needs-model'],
    ['1340', '1,340', 'needs-model'],
    ['Hello world', 'Hello, world', 'needs-model'],
    ['Alert', 'Alerts', 'needs-model'],
    ['sign-up fee', 'There is no sign-up fee', 'needs-model'],
    ['8', '8:30', 'missing'],
  ])('「%s」 against %s: %s', (label, shown, outcome) =>
    expect(judged(screenOf(text(shown)), `「${label}」と表示されていること`)).toBe(outcome),
  );

  test('a sentence that ends in a link', () =>
    expect(judged(screenOf(row(text('New here? '), button('Join'))), '"New here? Join" is displayed')).toBe('holds'));

  test('a line break inside Japanese is no gap', () =>
    expect(judged(screenOf(text('まだ記録が\nありません')), '「記録がありません」が含まれていること')).toBe('holds'));

  test('a caption and its number, drawn the other way round', () =>
    expect(judged(screenOf(text('7'), text('Days')), '"Days 7" is not displayed')).toBe('needs-model'));
});

describe('a verdict that would be a guess', () => {
  test.each<[string, TreeNode[]]>([
    ['The "Retry" button is not displayed', [header('Feed'), text('Retry')]],
    ['The submit button is displayed', [header('Join'), button('Create')]],
    ['ログインボタンが表示されていないこと', [button('Mit Konto anmelden')]],
    ['The name field is not displayed', [field(), button('OK')]],
    ['The "Account" link is displayed', [button('Delete account')]],
    ['The title "Cart" is displayed', [header('Shop'), text('Cart')]],
    ['The title is "Logs"', [text('Rover'), text('Logs')]],
    ['The header shows "Logs"', [text('Rover'), text('Ready'), text('Logs')]],
    ['"Milk" is not in the list', [header('Shop'), button('Milk'), list(button('Eggs'))]],
    ['The "Sync" switch is enabled', [toggle('Sync')]],
    ['The "Undo" button is enabled', [button('Undo', { clickable: false })]],
    ['The weather screen is displayed', [header('London')]],
    ['プロフィール編集画面が表示されていること', [header('プロフィール')]],
    ['ホーム画面が表示されていること', [header('Dashboard')]],
    ['Fool is "Rank 10"', [row({ clickable: true }, column(text('Fool'), text('10 ranks')), text('Rank 10'))]],
    ['Status is "Offline"', [text('Offline'), column({ height: 400 }), row(text('Status'), text('Details'))]],
    ['Pasta is "2 lbs"', [row(text('Pasta'), text('2'), text('lbs'))]],
    ['Price is "5.5"', [row(text('Price'), text('$5.50'))]],
  ])('%s', (sentence, nodes) => expect(judged(screenOf(...nodes), sentence)).toBe('needs-model'));
});

test('a heading that takes a touch may or may not be a row', () => {
  const card = row({ clickable: true }, text('a'), text('b'), text('c'));
  const screen = screenOf(list(button('Offers'), card, card));
  expect(judged(screen, 'リストに2件表示されていること')).toBe('needs-model');
  expect(judged(screen, 'リストに2件以上表示されていること')).toBe('holds');
});

describe('values', () => {
  test('a switch has the value on or off', () => {
    const screen = screenOf(row(text('Sync'), toggle({ checked: true })));
    expect(judged(screen, 'Sync is "ON"')).toBe('holds');
    expect(judged(screen, 'Sync is "OFF"')).toBe('disproved');
  });

  test("a tab of the same name does not hide a caption's value", () =>
    expect(judged(screenOf(row(text('Steps'), text('82')), tabs('Home', 'Steps')), 'Steps is "82"')).toBe('holds'));

  test("a label with no number does not take its neighbour's", () => {
    const merged = screenOf(view({ desc: 'Code\n100' }), view({ desc: 'Barcode\n—' }));
    expect(judged(merged, 'Barcode is "100"')).toBe('disproved');
    expect(judged(merged, 'Barcode is "—"')).toBe('holds');
    const stacked = screenOf(text('Age'), text('30'), text('City'), text('Paris'));
    expect(judged(stacked, 'City is "30"')).toBe('needs-model');
  });

  test('an example in an old dump is a hint', () => {
    const screen = parseScreen(windowsXml([appWindow(text('Host'), field('e.g., 10.0.0.2'))], 'dump'));
    expect(judged(screen, 'The Host field is empty')).toBe('holds');
    expect(judged(screen, 'The Host field contains "10.0.0.2"')).toBe('needs-model');
  });

  test('so is an invitation to search', () => {
    const screen = parseScreen(windowsXml([appWindow(field('Search books and films'))], 'dump'));
    expect(judged(screen, '検索欄が空であること')).toBe('holds');
  });

  test("a chip's padding does not part it from its label", () => {
    const chip = (name: string, left: number, checked: boolean): TreeNode =>
      view(
        { clickable: true, checkable: true, checked, at: [left, 550, left + 150, 650] },
        text(name, { at: [left + 30, 585, left + 120, 615] }),
      );
    const screen = screenOf(
      text('Theme', { at: [60, 500, 160, 530] }),
      chip('Dark', 60, false),
      chip('Light', 230, true),
    );
    expect(judged(screen, 'Theme is "Light"')).toBe('holds');
  });
});
