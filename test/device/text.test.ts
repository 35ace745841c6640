import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import type { Input } from '../../src/device/device.ts';
import { InputRefusedError } from '../../src/device/errors.ts';
import { CUT, type ScriptedAdb } from '../support/scripted-adb.ts';
import { connected, serverCannotStart, signal } from './fixture.ts';

const HERE = '[0,500][900,600]';
const ABOVE = '[0,300][900,400]';

function typing(text: string): Input {
  return { kind: 'text', field: { left: 0, top: 500, right: 900, bottom: 600 }, text };
}

function node(id: string, bounds: string, focused: boolean, className = 'EditText'): string {
  return `<node resource-id='${id}' text='ab' class='android.widget.${className}' focused='${focused}' bounds='${bounds}'/>`;
}

function show(adb: ScriptedAdb, ...nodes: string[]): void {
  const xml = `<?xml version='1.0'?><hierarchy>${nodes.join('')}</hierarchy>`;
  adb.on('cat', xml);
  adb.route('/source', () => ({ value: xml }));
  adb.route('/elements', ({ selector }) => {
    const conditions = String(selector).match(/(?<=@)\w+='[^']*'/g) ?? [];
    const found = nodes.filter((candidate) => conditions.every((condition) => candidate.includes(condition)));
    return { value: found.map((match) => ({ ELEMENT: /id='(\w+)'/.exec(match)?.[1] })) };
  });
}

test.each(['東京タワー🗼 Wünder', `a b&c'"%s$(x)`, 'two\nlines'])('replaces the contents with %j', async (text) => {
  const { adb, device } = await connected();
  show(adb, node('other', ABOVE, false), node('wanted', HERE, true));
  await device.perform(typing(text), signal);
  expect(adb.bodies('/element/wanted/value')).toEqual([{ text, replace: true }]);
});

test('the empty string clears, and a final backslash-n is not left for the server to read as Enter', async () => {
  const { adb, device } = await connected();
  show(adb, node('wanted', HERE, true));
  await device.perform(typing(''), signal);
  await device.perform(typing('C:\\n'), signal);
  expect(adb.bodies('/element/wanted/clear')).toHaveLength(1);
  expect(adb.calls.slice(-2).map((call) => call.body)).toEqual([{ text: 'C:\\n ', replace: true }, { keycode: 67 }]);
});

test.each([
  ['the keyboard has moved it', [node('wanted', ABOVE, true), node('other', '[0,450][900,550]', false)]],
  ['a moved field is no EditText', [node('wanted', ABOVE, true, 'TextField')]],
  ['it takes no focus', [node('other', '[0,0][400,100]', true), node('wanted', HERE, false)]],
  ['it lies within what was tapped', [node('box', HERE, false, 'View'), node('wanted', '[9,509][800,590]', true)]],
])('finds the field when %s', async (_when, nodes) => {
  const { adb, device } = await connected();
  show(adb, ...nodes);
  await device.perform(typing('x'), signal);
  expect(adb.bodies('/element/wanted/value')).toHaveLength(1);
});

test.each([
  ['a label was tapped', [node('other', ABOVE, true), node('label', HERE, false, 'TextView')]],
  ['either of two could be meant', [node('one', ABOVE, true), node('two', HERE, false)]],
  ['no window has any size', [node('other', '[0,0][0,0]', true)]],
  ['the field is gone', [node('other', '[0,0][400,100]', true)]],
])('types into no other field when %s', async (_when, nodes) => {
  const { adb, device } = await connected();
  show(adb, ...nodes);
  await expect(device.perform(typing('x'), signal)).rejects.toThrow(InputRefusedError);
  expect(adb.bodies('/value')).toEqual([]);
});

test.each([
  ['invalid element state', 'does not accept text'],
  ['unknown error', 'unknown error'],
])('the refusal "%s" holds no trace of the text', async (error, words) => {
  const { adb, device } = await connected();
  show(adb, node('wanted', HERE, true));
  adb.route('/value', () => ({ status: 400, value: { error, message: "Cannot set the element to 'hunter2'." } }));
  const shown = inspect(await device.perform(typing('hunter2'), signal).catch((thrown: unknown) => thrown));
  expect(shown).toContain(words);
  expect(shown).not.toContain('hunter2');
});

test('text is not sent again when the server dies over it, and too long a text is not sent at all', async () => {
  const { adb, device } = await connected();
  show(adb, node('wanted', HERE, true));
  adb.route('/value', () => CUT);
  await expect(device.perform(typing('x'), signal)).rejects.toThrow('stopped answering');
  await expect(device.perform(typing('東'.repeat(22_000)), signal)).rejects.toThrow('65,000 bytes');
  expect(adb.bodies('/value')).toHaveLength(1);
});

test('without the server, ASCII is typed over the old text and anything else is refused untouched', async () => {
  const { adb, device } = await connected(serverCannotStart);
  show(adb, node('wanted', HERE, true));
  await expect(device.perform(typing('東京'), signal)).rejects.toThrow('Only printable ASCII');
  await device.perform(typing(`a b&c'"%s$(x)`), signal);
  expect(adb.ran('input')).toEqual(['input keyevent 67 67 112 112', `input text a b&c'"%`, 'input text s$(x)']);
});

test('without the server, old text that equals the hint is deleted too', async () => {
  const { adb, device } = await connected(serverCannotStart);
  show(adb, node('wanted', HERE, true).replace('<node', "<node hint='ab'"));
  await device.perform(typing('x'), signal);
  expect(adb.ran('input')).toEqual(['input keyevent 67 67 112 112', 'input text x']);
});
