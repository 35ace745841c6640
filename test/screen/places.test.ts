import { describe, expect, test } from 'vitest';
import { judgeOnScreen } from '../../src/run/rules/on-screen.ts';
import { judgeClaim } from '../../src/screen/checks/check.ts';
import { parseScreen } from '../../src/screen/tree/parse.ts';
import {
  appWindow,
  button,
  dialogWindow,
  header,
  keyboardWindow,
  list,
  progress,
  row,
  screenOf,
  screenOfWindows,
  text,
  toast,
  toggle,
  windowsXml,
} from '../support/trees.ts';
import { judged, touched, verdict } from './steps.ts';

const fruit = list(...['Apple', 'Pear', 'Plum'].map((name) => row({ clickable: true }, text(name))), {
  scrollable: false,
});
const spinner = progress({ at: [40, 700, 140, 800] });

describe('every word about where a thing is counts', () => {
  const page = screenOf(header('Settings'), fruit, spinner);
  const dialog = parseScreen(
    windowsXml([dialogWindow(text('Settings'), fruit, progress({ at: [140, 1450, 240, 1550] }))]),
  );

  test.each([
    'The list in the dialog is displayed',
    'ダイアログにリストが表示されていること',
    'The spinner in the dialog is displayed',
    'The dialog title is "Settings"',
    'ダイアログのタイトルが「Settings」であること',
    'The list in the dialog shows 3 items',
    'ダイアログに項目が3件表示されていること',
    '"Pear" is displayed in the list in the dialog',
  ])('%s needs a dialog', (sentence) => {
    expect(judged(dialog, sentence)).toBe('holds');
    expect(judged(page, sentence)).toBe('needs-model');
  });

  test('a spinner must be where the sentence puts it', () => {
    const screen = screenOf(
      list(
        row({ clickable: true }, text('Photos'), progress({ at: [900, 90, 1000, 190] })),
        row({ clickable: true }, text('Music')),
      ),
    );
    expect(judged(screen, 'The spinner in the "Photos" row is displayed')).toBe('holds');
    expect(judged(screen, 'The spinner in the "Music" row is displayed')).toBe('needs-model');
    expect(judged(screen, 'The spinner next to "Photos" is displayed')).toBe('holds');
    expect(judged(screen, 'The spinner is displayed at the top of the screen')).toBe('holds');
    expect(judged(screen, 'The spinner is displayed at the bottom of the screen')).toBe('needs-model');
  });

  test('rows are not counted under a heading that is missing', () => {
    expect(judged(page, 'There are 3 items in "Settings"')).toBe('holds');
    expect(judged(page, 'There are 3 items in "Favorites"')).toBe('missing');
    expect(judged(page, 'The list below "Settings" has 3 items')).toBe('holds');
    expect(judged(page, 'The list below "Favorites" has 3 items')).toBe('missing');
  });

  test('a counted list must be the one that the sentence places', () => {
    const rows = (top: number, count: number) =>
      list(
        { at: [0, top, 1080, top + count * 150], scrollable: false },
        ...Array.from({ length: count }, (_, index) => row({ clickable: true, height: 150 }, text(`Row ${index}`))),
      );
    const [one, two] = [
      screenOf(rows(1900, 3), text('Fruit', { at: [0, 2350, 500, 2400] })),
      screenOf(rows(100, 2), rows(1900, 3)),
    ];
    expect(judged(one, 'The list at the bottom has 3 items')).toBe('holds');
    for (const sentence of [
      'The list at the top has 3 items',
      'The second list has 3 items',
      'The list below "Fruit" has 3 items',
      '画面上部のリストに3件表示されること',
      '画面上部に項目が3件表示されること',
    ])
      expect(judged(one, sentence), sentence).toBe('needs-model');
    expect(judged(one, 'The list at the top has 3 items', { released: true })).toBe('holds');
    expect(judged(two, 'The list at the top has 2 items')).toBe('holds');
    expect(judged(two, 'The list at the top has 3 items')).toBe('disproved');
    expect(judged(two, 'The second list has 3 items')).toBe('holds');
  });

  test.each(['The dialog has # items', 'ダイアログに#件表示されること'])(
    '%s counts what is in the dialog',
    (sentence) => {
      expect(judged(dialog, sentence.replace('#', '3'))).toBe('holds');
      expect(judged(dialog, sentence.replace('#', '1'))).toBe('disproved');
    },
  );

  test.each([
    'The toast at the top says "Saved"',
    'The toast at the top is displayed',
    'The toast at the top is not displayed',
    '画面上部に「Saved」というトーストが表示されること',
    '「Settings」の下にトーストが表示されること',
  ])('the tree has no place for a toast: %s', (sentence) => {
    const screen = screenOfWindows([appWindow(header('Settings')), toast('Saved')]);
    expect(verdict(screen, sentence)).toMatchObject({
      outcome: 'needs-model',
      message: { en: expect.stringContaining('where a toast is') },
    });
    expect(judged(screen, '画面に「Saved」というトーストが表示されること')).toBe('holds');
    expect(judged(screen, sentence, { released: true })).toBe(sentence.includes('not') ? 'disproved' : 'holds');
  });

  test('a placed toast that has gone is undecided, and not missing', () => {
    const claim = { kind: 'visible', target: { label: 'Saved', role: 'toast', position: 'top' } } as const;
    expect(judgeOnScreen(claim, page, { strict: false, recentToasts: ['Saved'] }).outcome).toBe('needs-model');
  });

  test('a snackbar must be where the sentence puts it', () => {
    const screen = screenOf(header('Settings'), text('Saved', { id: 'snackbar_text', at: [0, 2200, 1080, 2350] }));
    expect(judged(screen, 'The snackbar at the bottom says "Saved"')).toBe('holds');
    expect(judged(screen, '画面下部にスナックバーが表示されること')).toBe('holds');
    expect(judged(screen, 'The snackbar at the top says "Saved"')).toBe('needs-model');
    expect(judged(screen, '画面上部にスナックバーが表示されること')).toBe('needs-model');
  });

  test('the keyboard is not shown to be at the top', () => {
    const screen = screenOfWindows([keyboardWindow(), appWindow(header('Settings'))]);
    const claim = { kind: 'visible', target: { label: 'Keyboard', position: 'top' } } as const;
    expect(judgeClaim(claim, screen, { strict: false }).outcome).toBe('needs-model');
  });

  test('a text in two pieces is there once', () => {
    const screen = screenOf(row(text('Total'), text('$5')));
    expect(judged(screen, 'The first "Total $5" is displayed')).toBe('holds');
    expect(judged(screen, 'The second "Total $5" is displayed')).not.toBe('holds');
  });

  test('a list on another screen is not the one meant', () => {
    expect(judged(page, '"Pear" is displayed in the list on the Settings screen')).toBe('holds');
    expect(judged(page, '"Pear" is displayed in the list on the Login screen')).toBe('missing');
  });

  test('a switch that is found by its row keeps its number, its neighbour and its position', () => {
    const screen = screenOf(
      text('Home'),
      row({ clickable: true }, text('Sync'), toggle({ id: 'sync', checked: true })),
      button('Done'),
    );
    expect(judged(screen, 'The "Sync" switch is on')).toBe('holds');
    expect(judged(screen, 'The first "Sync" switch is on')).toBe('holds');
    expect(judged(screen, 'The "Sync" switch below "Home" is on')).toBe('holds');
    expect(judged(screen, 'The second "Sync" switch is on')).not.toBe('holds');
    expect(judged(screen, 'The "Sync" switch below "Work" is on')).not.toBe('holds');
    expect(judged(screen, 'The "Sync" switch at the bottom of the screen is on')).not.toBe('holds');
    expect(touched(screen, 'Turn off the "Sync" switch below "Work"')).toBe('absent');
  });
});

test('a message keeps an @ that the screen shows', () => {
  const screen = screenOf(header('ann@example.com'));
  expect(verdict(screen, 'The "Login" screen is displayed').message.en).toBe(
    'The screen showing is "ann@example.com", not the "Login" screen.',
  );
});
