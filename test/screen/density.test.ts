import { describe, expect, test } from 'vitest';
import { captionsOf } from '../../src/screen/layout/captions.ts';
import { reachOf } from '../../src/screen/layout/hit-test.ts';
import { cardOf, listUnder, rowsOf } from '../../src/screen/layout/lists.ts';
import { indexScreen, type ScreenIndex } from '../../src/screen/layout/screen-index.ts';
import { shortId, textOf, type UiNode } from '../../src/screen/tree/node.ts';
import {
  appWindow,
  button,
  field,
  keyboardWindow,
  list,
  type Props,
  screenOfWindows,
  type TreeNode,
  text,
  toggle,
  view,
} from '../support/trees.ts';

function nodeOf(ui: ScreenIndex, id: string): UiNode {
  const node = ui.nodes.find((one) => shortId(one) === id);
  if (!node) throw new Error(`No node has the id ${id}`);
  return node;
}

function captions(ui: ScreenIndex, id: string): string[] {
  return captionsOf(ui, nodeOf(ui, id)).map(textOf);
}

test('one dp is taken from the density, or else estimated from the display', () => {
  const display = { width: 2400, height: 1233 };
  expect(indexScreen(screenOfWindows([appWindow()], { display, density: 320 })).dp).toBe(2);
  expect(indexScreen(screenOfWindows([appWindow()], { display })).dp).toBe(3);
});

// Each layout is written in dp, on a 400x800 display, and lies just to one side of a threshold.
describe.each([160, 420, 640])('at %i dpi', (density) => {
  const px = (dp: number): number => Math.round((dp * density) / 160);
  const at = (left: number, top: number, right: number, bottom: number, id?: string): Props => ({
    at: [px(left), px(top), px(right), px(bottom)],
    id,
  });
  const draw = (nodes: TreeNode[], windowsAbove: TreeNode[] = []): ScreenIndex =>
    indexScreen(
      screenOfWindows([...windowsAbove, appWindow(at(0, 0, 400, 800), ...nodes)], {
        display: { width: px(400), height: px(800) },
        density,
      }),
    );
  /** The touch point to the nearest 5 dp, or what is in the way. */
  const touch = (ui: ScreenIndex, id: string): number[] | string => {
    const reach = reachOf(ui, nodeOf(ui, id));
    if ('point' in reach)
      return [reach.point.x, reach.point.y].map((pixels) => Math.round((pixels * 160) / density / 5) * 5);
    return typeof reach.blockedBy === 'string' ? reach.blockedBy : shortId(reach.blockedBy);
  };

  test.each([
    [2.5, ['Name']],
    [5, []],
  ])('a label that runs %d dp into its field gives %j', (overlap, expected) => {
    const input = field(at(100, 300, 380, 356, 'it'));
    expect(captions(draw([text('Name', at(20, 316, 100 + overlap, 340)), input]), 'it')).toEqual(expected);
    expect(captions(draw([text('Name', at(100, 276, 180, 300 + overlap)), input]), 'it')).toEqual(expected);
  });

  test.each([
    [1, ['Name', 'required']],
    [3, ['required']],
  ])('texts above a field whose bottoms differ by %d dp give %j', (offset, expected) => {
    const line = [text('Name', at(20, 270, 80, 292 - offset)), text('required', at(84, 276, 150, 292))];
    expect(captions(draw([...line, field(at(20, 300, 380, 356, 'it'))]), 'it')).toEqual(expected);
  });

  test('a switch is named by its title and summary, even when the summary lifts the title above it', () => {
    const ui = draw([
      text('Sync', at(16, 200, 300, 220)),
      text('Over any network', at(16, 222, 300, 300)),
      toggle(at(330, 236, 384, 264, 'sync')),
      text('Sounds', at(16, 330, 300, 350)),
      toggle(at(330, 326, 384, 354, 'sounds')),
    ]);
    expect(captions(ui, 'sync')).toEqual(['Sync', 'Over any network']);
    expect(captions(ui, 'sounds')).toEqual(['Sounds']);
  });

  test.each([
    [0.75, ['Tea', 'Rice']],
    [2, undefined],
  ])('the rows of a list that runs %d dp into its heading are %j', (overlap, expected) => {
    const rows = [button('Tea', at(0, 140, 400, 196)), button('Rice', at(0, 196, 400, 252))];
    const ui = draw([text('Recent', at(16, 100, 200, 140, 'heading')), list(at(0, 140 - overlap, 400, 800), ...rows)]);
    const found = listUnder(ui, nodeOf(ui, 'heading'));
    expect(found && rowsOf(ui, found)?.map(textOf)).toEqual(expected);
  });

  test.each([
    [2, 'first'],
    [5, 'both'],
  ])('of two cards whose widths differ by %d dp, a price is in #%s', (difference, expected) => {
    const first = view(
      at(0, 100, 190, 200, 'first'),
      text('Tea', at(0, 100, 190, 150)),
      text('4', at(0, 150, 190, 200, 'price')),
    );
    const second = view(at(200, 100, 390 + difference, 200), text('Rice', at(200, 100, 390, 150)));
    const ui = draw([view(at(0, 100, 400, 200, 'both'), first, second)]);
    expect(shortId(cardOf(ui, nodeOf(ui, 'price')))).toBe(expected);
  });

  test.each([
    [20, [200, 490]],
    [16, 'keyboard'],
  ])('a tall field with %d dp above the keyboard gives %j', (exposed, expected) => {
    const keyboard = keyboardWindow();
    for (const part of [keyboard, ...keyboard.children]) Object.assign(part.props, { at: at(0, 500, 400, 800).at });
    expect(touch(draw([field(at(20, 500 - exposed, 380, 700, 'it'))], [keyboard]), 'it')).toEqual(expected);
  });

  test.each([
    [3, [200, 300]],
    [1, 'sheet'],
  ])('a button with %d dp above a sheet gives %j', (exposed, expected) => {
    const ui = draw([button('Pay', at(20, 300, 380, 356, 'it')), button(at(0, 300 + exposed, 400, 800, 'sheet'))]);
    expect(touch(ui, 'it')).toEqual(expected);
  });
});
