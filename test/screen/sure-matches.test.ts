import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { phrase } from '../../src/language/phrase.ts';
import {
  appWindow,
  button,
  column,
  field,
  header,
  list,
  row,
  screenOf,
  screenOfWindows,
  text,
  toast,
  toggle,
  view,
} from '../support/trees.ts';
import { judged, plan, touched, verdict } from './steps.ts';

const shown = (label: string, words: string): string =>
  judged(screenOf(text(words)), `「${label}」と表示されていること`);
const notShown = (label: string, words: string): string =>
  judged(screenOf(text(words)), `「${label}」が表示されていないこと`);

describe('a label against a text', () => {
  test.each([
    ['Uploaded', 'Uploaded.'],
    ['Uploaded', '✅ Uploaded!'],
    ['Uploaded', 'Photo 3\nUploaded'],
    ['Uploaded', 'Uploaded. You can close this page'],
    ['Good morning', 'Good morning, Ren'],
    ['Ren', 'Good morning, Ren'],
    ['Disk full', 'Warning: disk full'],
    ['Drafts', 'Drafts (12)'],
    ['Drafts', '12 drafts'],
    ['Subtotal', 'Subtotal: $8.40'],
    ['Filter', 'Filter button'],
    ['Nickname', 'Nickname (optional)'],
    ['送信完了', '送信完了しました。'],
    ['予約内容', 'ご予約内容'],
    ['未読', '未読 4件'],
    ['山本', 'こんにちは、山本さん'],
    ['480', '¥480'],
    ['480', '480 円'],
    ['Are you sure', 'Are you sure?'],
    ['Sent. Thank you', 'Sent. Thank you. Goodbye'],
  ])('%j is sure in %j', (label, words) => {
    expect([shown(label, words), notShown(label, words)]).toEqual(['holds', 'disproved']);
  });

  test.each([
    ['Uploaded', 'Nothing uploaded'],
    ['Uploaded', 'Uploaded by mistake'],
    ['Uploaded', 'Nothing was\nuploaded'],
    ['Uploaded', 'Uploaded?'],
    ['Uploaded', 'Uploaded, really?'],
    ['Uploaded', 'Uploaded: no'],
    ['Uploaded', 'Has not been\nUploaded'],
    ['Uploaded', 'Uploaded\nNo'],
    ['Uploaded', 'Not yet: uploaded'],
    ['送信完了', '内容を確認して、送信完了です'],
    ['$4.80', '($4.80)'],
    ['480円', '¥480'],
    ['$1,480', '$1480.00'],
    ['Setup', 'Set up now'],
    ['Resume', 'Résumé'],
    ['Water the plants', 'Water the pl…'],
    ['Uploaded', 'Uploaded · No'],
    ['480', '320 - 480'],
    ['Uploaded', 'Uploaded - pending'],
    ['Uploaded', 'Uploaded (not yet)'],
    ['Uploaded', 'Uploaded: 0'],
    ['Uploaded', 'Uploaded (0)'],
    ['Uploaded', '0 uploaded'],
    ['Uploaded', 'Uploaded 0/5'],
    ['Uploaded', '❌ Uploaded'],
    ['Uploaded', 'Once you are online, uploaded'],
    ['Discard?', 'Discard'],
    ['Password', 'Enter your password'],
    ['C', 'C++'],
    ['480', '480万円'],
    ['480', '480 million'],
    ['480', '> 480'],
    ['480', '480 000'],
    ['送信完了', '送信完了予定'],
    ['送信完了', '送信完了しましたか'],
    ['送信完了', '送信完了してください'],
    ['送信', '送信\nできませんでした'],
    ['未読', '未読 0件'],
    ['完了しました', '支払いが済むと、完了しました'],
  ])('%j is a guess in %j', (label, words) => {
    expect([shown(label, words), notShown(label, words)]).toEqual(['needs-model', 'needs-model']);
  });

  test.each([
    ['Sent', 'Unsent'],
    ['Row 4', 'Row 40'],
    ['480', '1,480'],
    ['480', '480.5'],
    ['480', '-480'],
    ['$4.80', '+$4.80'],
    ['480円', '▲480円'],
  ])('%j is not in %j at all', (label, words) => {
    expect([shown(label, words), notShown(label, words)]).toEqual(['missing', 'holds']);
  });

  test('a toast is held to the same rule', () => {
    const saying = (words: string) => screenOfWindows([toast(words), appWindow(text('Home'))]);
    expect(judged(saying('Copied.'), '"Copied" is displayed')).toBe('holds');
    expect(judged(saying('Nothing copied'), '"Copied" is displayed')).toBe('needs-model');
  });

  test('"contains" asks for a plain substring', () =>
    expect(judged(screenOf(text('Nothing uploaded')), 'The screen contains "upload"')).toBe('holds'));

  test('a guess at what must be absent says how to allow it', () => {
    const screen = screenOf(text('Green tea set'));
    expect(verdict(screen, '"Tea" is not displayed').message.en).toContain('strict: true');
    expect(judged(screen, '"Tea" is not displayed', { strict: true })).toBe('holds');
  });

  test('a guess comes with a sentence that holds', () => {
    const screen = screenOf(text('Order 5\nYour order has shipped'));
    const result = verdict(screen, '"shipped" is displayed');
    const sentence = result.outcome === 'needs-model' && result.suggestion && phrase(result.suggestion, 'en');
    expect(sentence).toBe('"Your order has shipped" is displayed');
    expect(judged(screen, String(sentence))).toBe('holds');
  });
});

describe('words generated around a label', () => {
  const SEED = 20_261_229;
  const wordOf = (letters: string, minLength: number) =>
    fc.string({ unit: fc.constantFrom(...Array.from(letters)), minLength, maxLength: 7 });
  // Built from syllables that spell no role word, unit or polite ending.
  const english = fc
    .array(fc.constantFrom('ba', 'ne', 'ri', 'vo', 'lu', 'sha', 'dre', 'qui'), { minLength: 1, maxLength: 3 })
    .map((syllables) => syllables.join(''));
  const japanese = wordOf('待機予定準備前後未再他旧仮あけそぬむれアケソヌムレ', 1);
  const around = (word: fc.Arbitrary<string>, gap: string, labels: string[]) =>
    fc
      .tuple(fc.constantFrom(...labels), fc.array(word, { maxLength: 3 }), fc.array(word, { maxLength: 3 }))
      .filter(([, before, after]) => before.length + after.length > 0)
      .map(([label, before, after]) => ({ label, before, words: [...before, label, ...after].join(gap) }));
  const texts = fc.oneof(
    around(english, ' ', ['Saved', 'Order placed', 'Wi-Fi', '42']),
    around(japanese, '', ['登録完了', 'ログイン', '保存しました', '42']),
  );

  test('never give a pass, whatever is claimed and wherever the text stands', () => {
    const property = fc.property(texts, ({ label, words }) => {
      const screens = [
        screenOf(text(words)),
        screenOf(button(words)),
        screenOf(view({ desc: words })),
        screenOf(header(words)),
        screenOf(row(text(words), toggle({ checked: true }))),
        screenOf(row(text('Status'), text(words))),
        screenOfWindows([toast(words), appWindow(text('Home'))]),
      ];
      const claims = [
        `"${label}" is displayed`,
        `"${label}" is not displayed`,
        `The "${label}" button is displayed`,
        `The "${label}" screen is displayed`,
        `"${label}" is enabled`,
        `"${label}" is on`,
        `Status is "${label}"`,
      ];
      for (const screen of screens) for (const claim of claims) expect(judged(screen, claim), claim).not.toBe('holds');
    });
    fc.assert(property, { seed: SEED, numRuns: 60 });
  });

  test('never give a sure touch, nor any touch when they come first', () => {
    const property = fc.property(texts, ({ label, before, words }) => {
      const result = plan(screenOf(button(words)), `Tap "${label}"`);
      if (before.length > 0) expect(result.outcome).toBe('refuse');
      else expect(result.outcome === 'refuse' || result.landing?.guess === 'words').toBe(true);
    });
    fc.assert(property, { seed: SEED, numRuns: 200 });
  });
});

describe('a touch on a guess', () => {
  const tap = (label: string, words: string) => plan(screenOf(button(words), button('Other')), `「${label}」をタップ`);

  test.each([
    ['Export', 'Export as PDF'],
    ['Privacy', 'Privacy policy'],
    ['Add', 'Add a reminder'],
    ['Forgot PIN', 'Forgot PIN?'],
    ['Drafts', 'Drafts (0)'],
    ['Apple', 'Sign up using Apple'],
    ['同期', 'サーバーと手動で同期'],
    ['LINE', 'LINEでログイン'],
    ['通知', '通知の設定'],
  ])('%j may mean %j', (label, words) =>
    expect(tap(label, words)).toMatchObject({ outcome: 'touch', landing: { words, guess: 'words' } }),
  );

  test.each([
    ['Profile', 'Hide profile'],
    ['Profile', 'Profile deletion'],
    ['Profile', 'Profile edit'],
    ['Photos', 'Shared photos'],
    ['Erase', 'Erase everything'],
    ['Discard', 'Discard?'],
    ['Sign', 'Sign out'],
    ['Trip', 'Trip history'],
    ['Profile', 'Erase\nProfile'],
    ['Erase', 'Erase\nThis Phone'],
    ['Keep', "Don't\nKeep"],
    ['Profile', 'Profile (erase it)'],
    ['既読', 'すべてを既読'],
    ['Unpin', 'Unpin message'],
    ['Archive', 'Archive all chats'],
    ['Continue', 'Continue without saving'],
    ['Apple', 'Stop sharing with Apple'],
    ['写真', '写真を共有'],
    ['写真', '写真投稿'],
    ['消去', 'すべてを消去'],
    ['戻る', '保存せずに戻る'],
  ])('%j never means %j', (label, words) => expect(tap(label, words)).toMatchObject({ reason: 'absent' }));

  test('a sure match wins, and is no guess', () => {
    const result = plan(screenOf(button('Export as PDF'), button('Export (2)')), 'Tap "Export"');
    expect(result.landing).toEqual({ role: 'button', words: 'Export (2)', id: '' });
  });

  test('a row that was guessed makes the touch a guess', () => {
    const screen = screenOf(list(row({ clickable: true }, text('Milk from the farm'), button('Buy'))));
    expect(plan(screen, 'Tap "Buy" on "Milk"').landing).toMatchObject({
      words: 'Milk from the farm > Buy',
      guess: 'words',
    });
    expect(judged(screen, '"Buy" is displayed in the "Milk" row')).toBe('needs-model');
  });

  test('a field is not another kind of that field', () => {
    const type = (hint: string): string => touched(screenOf(field({ hint, id: 'it' })), 'Type "x" into the PIN field');
    expect([type('Enter your PIN'), type('PIN for this card'), type('Confirm PIN')]).toEqual(['#it', '#it', 'absent']);
  });

  test('scrolling does not stop at one', () => {
    const screen = screenOf(list(button('Export as PDF'), button('Other')));
    expect(touched(screen, 'Scroll until "Export" is visible')).toBe('stroke');
  });
});

describe('what holds a target', () => {
  test('is never a button that has its name', () => {
    const screen = screenOf(row(text('2'), button('Basket')));
    expect(judged(screen, 'The basket contains "2"')).toBe('needs-model');
  });

  test('a row is all of its lines', () => {
    const card = (name: string, room: string) => column({ clickable: true }, text(name), row(text('9:00'), text(room)));
    const screen = screenOf(list({ scrollable: false }, card('Yoga', 'Hall B'), card('Boxing', 'Hall C')));
    expect(judged(screen, '"Hall B" is not displayed in the "Yoga" row')).toBe('disproved');
    expect(judged(screen, '"Hall C" is not displayed in the "Yoga" row')).toBe('holds');
  });

  test('a line that may belong to a row with no outline leaves its absence undecided', () =>
    expect(judged(screenOf(text('Yoga'), text('Hall B')), '"Hall B" is not displayed in the "Yoga" row')).toBe(
      'needs-model',
    ));

  test('a word that the rules had to drop proves nothing', () =>
    expect(judged(screenOf(button('Payment', { selected: true })), 'The Payment reminder is selected')).toBe(
      'needs-model',
    ));
});

test.each([
  ['480円', 'holds'],
  ['480 kg', 'holds'],
  ['480万', 'needs-model'],
  ['480k', 'needs-model'],
  ['480 mln', 'needs-model'],
  ['-480', 'disproved'],
  ['4,80', 'disproved'],
])('a value of 480 against %s: %s', (words, outcome) =>
  expect(judged(screenOf(row(text('Sales'), text(words))), 'Sales is "480"')).toBe(outcome),
);

test.each([
  ['Sales is "480円"', ['¥480'], 'holds'],
  ['Sales is not "$1480"', ['$1,480.00'], 'needs-model'],
  ['Sales is "480円"', ['¥480（税込）'], 'needs-model'],
  ['Sales is "480"', ['480', '万円'], 'needs-model'],
  ['Sales is "$48"', ['$48', '.50'], 'needs-model'],
  ['Sales is "$48"', ['-', '$48'], 'needs-model'],
])('%s against %j: %s', (sentence, cells, outcome) =>
  expect(judged(screenOf(row(text('Sales'), ...cells.map((cell) => text(cell)))), sentence)).toBe(outcome),
);

test('words that stand side by side are one text only if they are the whole line', () => {
  const line = (...words: string[]) => screenOf(row(...words.map((word) => text(word))));
  expect(judged(line('Backup', 'found'), '"Backup found" is displayed')).toBe('holds');
  expect(judged(line('No', 'backup', 'found'), '"Backup found" is displayed')).toBe('needs-model');
});

test('words in the other order are another thing', () =>
  expect(touched(screenOf(button('Miles to km')), 'Tap km to Miles')).toBe('absent'));

describe('a setting', () => {
  test('that says it is off is not enabled', () =>
    expect(judged(screenOf(column({ clickable: true }, text('Backup'), text('Off'))), 'Backup is enabled')).toBe(
      'needs-model',
    ));

  test('is not named by a word of its summary', () => {
    const screen = screenOf(
      row({ clickable: true }, column(text('Night'), text('Sounds, lights')), toggle({ checked: true })),
    );
    expect(judged(screen, '"Sounds" is on')).not.toBe('holds');
    expect(judged(screen, '"Sounds" is enabled')).not.toBe('holds');
    expect(touched(screen, 'Turn off "Sounds"')).toBe('absent');
  });
});

test('the first item goes by its first text', () => {
  const card = (name: string) => column({ clickable: true }, text(name), text('Today'));
  const screen = screenOf(list({ scrollable: false }, card('Tea'), card('Rice')));
  expect([judged(screen, 'The first item is "Tea"'), judged(screen, 'The first item is "Rice"')]).toEqual([
    'holds',
    'disproved',
  ]);
});

test('the trace says why each node was or was not taken', () => {
  const screen = screenOf(text('Export later'), button('Cancel export'), button('Export as PDF'), button('Export'));
  expect(plan(screen, 'Tap "Export"').trace?.map(({ en }) => en)).toEqual([
    'button "Export": taken. The label is the whole text.',
    'button "Export as PDF": not taken, since another fits better. The label is the main word of a longer text.',
    'text "Export later": not taken. The label is only a part, and the rest may change its meaning.',
    'button "Cancel export": not taken. The label is only a part, and the rest may change its meaning.',
  ]);
});
