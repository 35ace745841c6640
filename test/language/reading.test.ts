import { expect, it } from 'vitest';
import { readAction } from '../../src/language/read.ts';
import { type Reading, toReading } from '../../src/language/reading.ts';

it.each<[string, Reading]>([
  ['Tap id "save"', { kind: 'tap', label: 'save' }],
  ['Tap the switch next to "Sync"', { kind: 'tap', label: 'Sync' }],
  ['Tap the first item in the list', { kind: 'tap', label: 'list' }],
  ['Hold "Record" for 2 seconds', { kind: 'long_press', label: 'Record', seconds: 2 }],
  ['Type "Ann" into the Name field', { kind: 'input', label: 'Name', text: 'Ann' }],
  ['Type "Ann"', { kind: 'input', text: 'Ann' }],
  ['Turn off "Sync"', { kind: 'toggle', label: 'Sync', direction: 'off' }],
  ['Scroll the list up', { kind: 'scroll', label: 'list', direction: 'up' }],
  ['Swipe left on "Milk"', { kind: 'swipe', label: 'Milk', direction: 'left' }],
  ['Wait up to 9 seconds until "Done" appears', { kind: 'wait_for', label: 'Done', seconds: 9 }],
  ['Press the Enter key', { kind: 'key', label: 'Enter' }],
  ['Open the link "shop://cart"', { kind: 'open_link', label: 'shop://cart' }],
  ['Rotate to landscape', { kind: 'rotate', direction: 'landscape' }],
  ['Go back', { kind: 'back' }],
])('summarises %s', (sentence, reading) => {
  expect(toReading(readAction(sentence))).toStrictEqual(reading);
});
