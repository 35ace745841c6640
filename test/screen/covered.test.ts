import { describe, expect, it } from 'vitest';
import { coveredWindows } from '../../src/screen/tree/covered.ts';
import { type Screen, subtree } from '../../src/screen/tree/node.ts';
import { panelOf } from '../../src/screen/tree/overlay.ts';
import {
  appWindow,
  button,
  column,
  DISPLAY,
  dialogWindow,
  keyboardWindow,
  node,
  screenOfWindows,
  statusBarWindow,
  type TreeNode,
  text,
  view,
} from '../support/trees.ts';

const FULL = { at: [0, 0, 1080, 2400] } as const;
const LOWER = { at: [0, 1600, 1080, 2400] } as const;
const withId = (id: number, window: TreeNode): TreeNode => ({
  ...window,
  props: { ...window.props, extra: { 'window-id': String(id) } },
});
const fullWindow = (...nodes: TreeNode[]) => appWindow(column({ ...FULL, id: 'android:id/content' }, ...nodes));

const inbox = withId(1, fullWindow(text('Inbox')));
const rename = withId(2, dialogWindow(text('Rename'), button('OK')));
const discard = withId(3, dialogWindow(text('Discard?'), button('Yes')));
const menu = withId(4, node('FrameLayout', { at: [600, 200, 1050, 500] }, button('Sort'), button('Help')));
const sheet = withId(
  5,
  fullWindow(
    view({ ...FULL, id: 'touch_outside', clickable: true }),
    column({ ...LOWER, id: 'design_bottom_sheet' }, button('Share'), button('Print')),
  ),
);
const card = view({ at: [100, 900, 980, 1500] }, text('Sure?'), button('Yes'));
const composeDialog = withId(6, fullWindow(node('android.view.ViewGroup', FULL, view(FULL, card))));
const details = withId(7, fullWindow(text('Details')));
const permission = withId(8, dialogWindow(button('Allow')));
permission.props.package = 'com.android.permissioncontroller';
const launcher = appWindow({ package: 'com.android.launcher3' }, text('Apps'));

/** The first text of each covered window, after these screens were read in turn. */
function coveredAfter(...reads: (TreeNode | Screen)[]): (string | undefined)[] {
  let last: Screen | undefined;
  for (const read of reads) {
    const screen = 'top' in read ? read : screenOfWindows([statusBarWindow(), read]);
    last = { ...screen, covered: coveredWindows(screen, last, 'com.example.app') };
  }
  return (last?.covered ?? []).map((root) => subtree(root).find((one) => one.text)?.text);
}

describe('the windows behind the top one', () => {
  it.each<[string, (TreeNode | Screen)[], string[]]>([
    ['a dialog', [inbox, rename], ['Inbox']],
    ['a dialog that the keyboard joins', [inbox, rename, screenOfWindows([keyboardWindow(), rename])], ['Inbox']],
    ['a menu', [inbox, menu], ['Inbox']],
    ['a bottom sheet', [inbox, sheet], ['Inbox']],
    ['a Compose dialog that fills the display', [inbox, composeDialog], ['Inbox']],
    ["the system's dialog", [inbox, permission], ['Inbox']],
    ['a dialog after that of the system', [inbox, permission, rename], ['Inbox']],
    ['nested dialogs', [inbox, rename, discard], ['Rename', 'Inbox']],
    ['the outer of nested dialogs again', [inbox, rename, discard, rename], ['Inbox']],
    ['a dialog that a menu opened', [inbox, menu, rename], ['Inbox']],
    ['a dialog of the second activity', [inbox, details, rename], ['Details']],
    [
      'a tree without window ids',
      [appWindow(text('Inbox')), dialogWindow(text('1')), dialogWindow(text('2'))],
      ['Inbox'],
    ],
    ['a closed dialog', [inbox, rename, inbox], []],
    ['a new activity', [inbox, rename, details], []],
    ['a pop-up that is not modal', [inbox, screenOfWindows([menu, inbox])], []],
    ['a dialog over the launcher', [inbox, launcher, rename], []],
    ['a rotation', [inbox, rename, screenOfWindows([rename], { display: { width: 2400, height: 1080 } })], []],
  ])('with %s', (_, reads, expected) => {
    expect(coveredAfter(...reads)).toEqual(expected);
  });
});

describe('the panel of an overlay', () => {
  const inset = node('FrameLayout', { at: [0, 800, 1080, 1600] }, card);
  it.each<[string, TreeNode, object]>([
    ["a dialog's transparent margin", inset, { left: 100, top: 900, right: 980, bottom: 1500 }],
    ["a sheet's scrim", sheet, { left: 0, top: 1600, right: 1080, bottom: 2400 }],
    ['the empty part of a Compose dialog', composeDialog, { left: 100, top: 900, right: 980, bottom: 1500 }],
  ])('leaves out %s', (_, window, expected) => {
    expect(panelOf(screenOfWindows([window]).top, DISPLAY)).toEqual(expected);
  });
});
