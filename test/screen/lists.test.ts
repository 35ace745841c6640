import { expect, test } from 'vitest';
import { scrollsSideways } from '../../src/screen/layout/lists.ts';
import { button, list, screenOf, type TreeNode } from '../support/trees.ts';

test('a wide, low list scrolls sideways only if its items stand side by side', () => {
  const sideways = (...items: TreeNode[]): boolean[] =>
    screenOf(list({ at: [0, 300, 1080, 600] }, ...items)).top.children.map(scrollsSideways);
  expect(sideways(button('Tea'), button('Rice'))).toEqual([false]);
  expect(sideways(button('Tea', { at: [0, 300, 540, 600] }), button('Rice', { at: [540, 300, 1080, 400] }))).toEqual([
    true,
  ]);
});
