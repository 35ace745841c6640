import { boundsOf, centerOf, holdsPoint, type Point } from '../../common/geometry.ts';
import { isKeyboardShown, readDisplaySize } from '../../device/tools/dumpsys.ts';
import { inputDoubleTap, inputText, KEY } from '../../device/tools/input.ts';
import { dumpTree } from '../../device/tools/uiautomator.ts';
import { pollUntil } from '../../device/waiting.ts';
import { NoUiTreeError } from '../../run/session/errors.ts';
import { type Screen, subtree, takesTouch, type UiNode } from '../../screen/tree/node.ts';
import { parseScreen } from '../../screen/tree/parse.ts';
import { bringToFront } from './app-checks.ts';
import {
  apkOf,
  appOf,
  type Check,
  expectEqual,
  expectPrinted,
  expectSoon,
  ownAppOf,
  type Probe,
  Skipped,
} from './check.ts';

/** The server takes a text that ends in a backslash and an n for Enter, unless the engine guards it. */
const TEXTS = ['東京 12', 'a\\n', ''];
/** With and without Shift. It has no letter, which a keyboard might correct. */
const KEYED_TEXT = '1-2@3';
/** Shorter than any swipe that an app acts on. */
const MOVE_PX = 4;

/** The app's screen. No other is read, since it is the user's. */
async function readApp(probe: Probe, read = () => probe.device.readTree(probe.signal)): Promise<Screen> {
  await bringToFront(probe);
  const { packageName } = appOf(probe);
  let screen: Screen | undefined;
  const showsApp = async (): Promise<boolean> => {
    const xml = await read();
    screen = xml === undefined ? undefined : parseScreen(xml);
    return screen?.top.packageName === packageName;
  };
  await pollUntil(showsApp, { timeoutMs: 10_000, intervalMs: 250 }, probe);
  if (!screen) throw new NoUiTreeError();
  expectEqual('package', screen.top.packageName, packageName);
  return screen;
}

/** The middle of a node where a touch does nothing. */
function idlePointOf({ top, display }: Screen): Point {
  const nodes = subtree(top);
  const active = nodes.filter((node) => takesTouch(node) || node.scrollable);
  const point = nodes
    .map(({ bounds }) => centerOf(bounds))
    .find((each) => holdsPoint(boundsOf(display), each) && !active.some(({ bounds }) => holdsPoint(bounds, each)));
  if (point) return point;
  throw new Skipped({
    en: "every part of the app's first screen takes touches",
    ja: 'アプリの最初の画面に、触れても何も起きない場所がありません',
  });
}

async function readField(probe: Probe): Promise<UiNode> {
  const fields = subtree((await readApp(probe)).top).filter((node) => node.editable && node.enabled && !node.password);
  const field = fields.find(({ focused }) => focused) ?? fields[0];
  if (field) return field;
  throw new Skipped({ en: "the app's first screen has no text field", ja: 'アプリの最初の画面に入力欄がありません' });
}

async function focusField(probe: Probe): Promise<void> {
  ownAppOf(probe);
  await probe.device.perform({ kind: 'tap', point: centerOf((await readField(probe)).bounds) }, probe.signal);
  await expectSoon(probe, 'focused', async () => (await readField(probe)).focused, true);
}

function expectText(probe: Probe, text: string): Promise<void> {
  // A boolean, so that no message holds what the field shows.
  return expectSoon(probe, `text = "${text}"`, async () => (await readField(probe)).text === text, true);
}

export const SCREEN_CHECKS: Check[] = [
  {
    id: 'tree',
    claim: { en: "The server's UI tree can be read", ja: 'サーバーの UI ツリーを読み取れる' },
    after: ['launch', 'server'],
    async run(probe) {
      await readApp(probe);
    },
  },
  {
    id: 'gestures',
    claim: { en: 'Each kind of touch and a key are accepted', ja: '各種のタッチ操作とキー入力が受け付けられる' },
    after: ['tree'],
    async run(probe) {
      const { adb, device, signal } = probe;
      const point = idlePointOf(await readApp(probe));
      const to = { x: point.x + MOVE_PX, y: point.y };
      for (const kind of ['tap', 'double_tap'] as const) await device.perform({ kind, point }, signal);
      for (const kind of ['drag', 'swipe', 'carry'] as const) await device.perform({ kind, from: point, to }, signal);
      await device.perform({ kind: 'drag', from: point, to, maxPiece: MOVE_PX / 2 }, signal);
      const beforeLifting = async (): Promise<void> => {
        await device.readTree(signal);
      };
      await device.perform({ kind: 'drag', from: point, to, beforeLifting }, signal);
      await device.perform(
        {
          kind: 'pinch',
          fingers: [
            { from: point, to },
            { from: to, to: point },
          ],
        },
        signal,
      );
      await device.perform({ kind: 'drag', from: point, to, beforeLifting: (moveTo) => moveTo(point) }, signal);
      await device.perform({ kind: 'long_press', point, ms: 600 }, signal);
      await inputDoubleTap(adb, point, signal);
      const before = await device.awaitIdle?.({ maxMs: 0 }, signal);
      await device.perform({ kind: 'key', code: KEY.unknown }, signal);
      const after = await device.awaitIdle?.({ maxMs: 0 }, signal);
      if (before && after) expectEqual('a key counts as a change', after.changes > before.changes, true);
    },
  },
  {
    id: 'text',
    claim: { en: 'A tap focuses a field, which then takes any text', ja: 'タップした入力欄に任意の文字列を入力できる' },
    after: ['tree'],
    async run(probe) {
      await focusField(probe);
      for (const text of TEXTS) {
        await probe.device.perform({ kind: 'text', field: (await readField(probe)).bounds, text }, probe.signal);
        await expectText(probe, text);
      }
    },
  },
  {
    id: 'keys',
    claim: { en: 'A field takes a text key by key', ja: '入力欄に 1 キーずつ入力できる' },
    after: ['text'],
    async run(probe) {
      await focusField(probe);
      for (const text of [KEYED_TEXT, '']) {
        const field = (await readField(probe)).bounds;
        await probe.device.perform({ kind: 'text', field, text, byKeys: true }, probe.signal);
        await expectText(probe, text);
      }
    },
  },
  {
    id: 'typing',
    claim: { en: 'ASCII can be typed without the server', ja: 'サーバーを使わずに ASCII を入力できる' },
    after: ['text'],
    async run(probe) {
      await focusField(probe);
      await inputText(probe.adb, '12', probe.signal);
      await expectText(probe, '12');
    },
  },
  {
    id: 'keyboard',
    claim: { en: "The soft keyboard's state can be read", ja: 'ソフトキーボードの状態を読み取れる' },
    async run(probe) {
      await isKeyboardShown(probe.adb, probe.signal);
      expectPrinted(probe, 'mInputShown=');
    },
  },
  {
    id: 'hide-keyboard',
    claim: { en: 'The soft keyboard can be closed', ja: 'ソフトキーボードを閉じられる' },
    after: ['tree', 'keyboard'],
    async run(probe) {
      if (!(await readApp(probe)).keyboard) {
        throw new Skipped({ en: 'no soft keyboard shows', ja: 'ソフトキーボードが表示されていません' });
      }
      await probe.device.hideKeyboard(probe.signal);
      await expectSoon(probe, 'keyboard', async () => (await readApp(probe)).keyboard !== undefined, false);
    },
  },
  {
    id: 'rotation',
    claim: { en: 'The screen turns both ways', ja: '画面を縦にも横にも回転できる' },
    after: ['launch'],
    async run(probe) {
      const { adb, device, signal } = probe;
      if (apkOf(probe).fixesOrientation) {
        throw new Skipped({ en: 'the app fixes its orientation', ja: 'アプリが画面の向きを固定しています' });
      }
      await bringToFront(probe);
      const { width, height } = await readDisplaySize(adb, signal);
      const turns = ['landscape', 'portrait'] as const;
      for (const orientation of width > height ? turns.toReversed() : turns) await device.rotate(orientation, signal);
    },
  },
  {
    id: 'dump',
    claim: {
      en: '`uiautomator dump` can stand in for the server',
      ja: 'サーバーの代わりに `uiautomator dump` を使える',
    },
    after: ['launch'],
    async run(probe) {
      await probe.device.close();
      // The server takes a moment to release the accessibility service.
      await probe.clock.sleep(3000, probe.signal);
      await readApp(probe, () => dumpTree(probe.adb, probe.signal));
    },
  },
];
