import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Capture } from '../../src/baseline/checkpoint.ts';
import { differingLayers, inspect } from '../../src/baseline/compare/inspect.ts';
import type { StoredBaseline } from '../../src/baseline/store/files.ts';
import { manifestSchema } from '../../src/baseline/store/format.ts';
import { encodePng } from '../../src/image/encode.ts';
import type { Patch } from '../image/pictures.ts';
import {
  appWindow,
  column,
  dialogWindow,
  field,
  image,
  list,
  row,
  screenOf,
  screenOfWindows,
  type TreeNode,
  text,
  view,
} from '../support/trees.ts';
import { captureOf, checkpointOf, projectWith, type Run } from './project.ts';

const [TODAY, TOMORROW] = ['12月25日', '12月26日'];
const NEXT_DAY = '2026-12-26T18:00:00';

/** Gives the layers in which a run differs from `first`. It stays in memory, since accepting is slow. */
async function baselineOf(first: Run): Promise<(run: Run) => string[]> {
  const inspectRun = (
    { capture = captureOf(''), checkpoint, now = '2026-12-25T09:30:00' }: Run,
    stored?: StoredBaseline,
  ) =>
    inspect(stored, checkpointOf(checkpoint), capture, { density: 420, time: { now, elapsed: 10, locale: 'ja-JP' } });
  const { entry, snapshot } = inspectRun(first);
  const header = { version: 2, scenario: '', timeZone: '', build: '' };
  const stored = {
    folder: '',
    manifest: manifestSchema.parse({ ...header, steps: [], checkpoints: [entry] }),
    texts: new Map([[entry.name, snapshot.text]]),
    pngs: new Map([[entry.name, await encodePng(snapshot.picture)]]),
  };
  return (run) => differingLayers(inspectRun(run, stored));
}

async function layersNextDay(before: Capture, after: Capture, checkpoint?: Run['checkpoint']): Promise<string[]> {
  return (await baselineOf({ capture: before, checkpoint }))({ capture: after, checkpoint, now: NEXT_DAY });
}

describe("a date's pixels", () => {
  const label = (words: string, ...patches: Patch[]): Capture =>
    captureOf(screenOf(text(words, { at: [0, 300, 400, 360] })), ...patches);
  const [ink, otherInk]: [Patch, Patch] = [
    [10, 310, 90, 350],
    [200, 310, 290, 350],
  ];

  test.each<[string, Capture, string[]]>([
    ['are ignored when it has moved with the clock', label(TOMORROW, otherInk), []],
    ['count when it is equal', label(TODAY, otherInk), ['pixels']],
    ['count when it is wrong', label('1月1日', otherInk), ['text', 'pixels']],
    ['count when it has another colour', label(TOMORROW, [200, 310, 290, 350, 120]), ['pixels']],
    ['count when it has faded', label(TOMORROW, [200, 310, 290, 350, 240]), ['pixels']],
    [
      'count when it has moved for no reason',
      captureOf(screenOf(text(TOMORROW, { at: [600, 300, 1000, 360] })), [610, 310, 690, 350]),
      ['pixels'],
    ],
    [
      'count when it has grown over the screen',
      captureOf(screenOf(text(TOMORROW, { at: [0, 300, 400, 2000] })), [0, 300, 400, 2000]),
      ['pixels'],
    ],
  ])('%s', async (_, after, layers) => {
    expect(await layersNextDay(label(TODAY, ink), after)).toEqual(layers);
  });

  test('may change colour with a weekday, as a Saturday does', async () => {
    const saturday = label(`${TOMORROW}(土)`, [200, 310, 290, 350, 120]);
    expect(await layersNextDay(label(`${TODAY}(金)`, ink), saturday)).toEqual([]);
  });

  test('may have a caret of another colour among them', async () => {
    const typed = (words: string, ...patches: Patch[]): Capture =>
      captureOf(screenOf(field(words, { at: [0, 300, 400, 360], focused: true })), ...patches);
    const [grey, caret]: [Patch, Patch] = [
      [10, 310, 90, 350, 120],
      [100, 305, 104, 355],
    ];
    expect(await layersNextDay(typed(TODAY, grey), typed(TOMORROW, grey, caret))).toEqual([]);
  });

  test('count, like its text, with --compare-dates', async () => {
    const layers = await layersNextDay(label(TODAY, ink), label(TOMORROW, otherInk), { maskDates: false });
    expect(layers).toEqual(['text', 'pixels']);
  });

  test.each<[string, (desc: string) => TreeNode]>([
    ['a card', (desc) => column({ desc, clickable: true, at: [0, 300, 1080, 450] }, text('Gate 12'))],
    ['an image', (desc) => image({ desc, at: [0, 300, 1080, 450] })],
    ['a large view', (desc) => view({ desc, at: [0, 300, 1080, 1500] })],
  ])('are not those of %s that it describes', async (_, node) => {
    const layers = await layersNextDay(
      captureOf(screenOf(node(TODAY)), ink),
      captureOf(screenOf(node(TOMORROW)), otherInk),
    );
    expect(layers).toEqual(['pixels']);
  });

  test('are one strip of a node that fills the screen', async () => {
    const page = (words: string, ...patches: Patch[]): Capture =>
      captureOf(screenOf(text(words, { at: [0, 100, 1080, 2300] })), ...patches);
    const differences = await baselineOf({ capture: page(TODAY, ink) });
    const layers = (capture: Capture) => differences({ capture, now: NEXT_DAY });
    expect(layers(page(TOMORROW, otherInk))).toEqual([]);
    expect(layers(page(TOMORROW, otherInk, [0, 2000, 50, 2050]))).toEqual(['pixels']);
  });
});

describe('a masked text of another width', () => {
  /** A centred chip that wraps an icon, the text and a badge, with a button at the far end of its row. */
  function chip(unique: string, width: number, { badge = 90, below = 0 } = {}): Run {
    const [left, right] = [400 - width / 2, 680 + width / 2];
    const words = text(`memo-${unique}`, { at: [left + 100, 320, right - 100, 380] });
    const parts = [image({ at: [left + 10, 310, left + 90, 390] }), words];
    const nodes = row({ at: [left, 300, right, 400] }, ...parts, text('NEW', { at: [right - 100, 320, right, 380] }));
    const capture = captureOf(
      screenOf(nodes, text('Edit', { at: [950, 300, 1080, 400] })),
      [left, 300, right, 400, 200],
      [left + 10, 310, left + 90, 390, 40],
      [left + 110, 330, right - 150, 370],
      [right - 90, 330, right - 60, 370, badge],
      [right - 50, 330, right - 20, 370, 90],
      [960, 330, 1040, 370],
      [100 + below, 600, 200 + below, 650],
    );
    return { capture, checkpoint: { volatile: [unique] } };
  }

  test('moves its neighbours and resizes its parent, but hides no change in them', async () => {
    const differences = await baselineOf(chip('u1', 100));
    expect([differences(chip('u2', 220)), differences(chip('u3', 20))]).toEqual([[], []]);
    expect(differences(chip('u2', 220, { badge: 120 }))).toEqual(['pixels']);
    expect(differences(chip('u2', 220, { badge: 200 }))).toEqual(['pixels']);
    expect(differences(chip('u2', 220, { below: 60 }))).toEqual(['pixels']);
  });

  test('may be a masked element', async () => {
    const counter = (width: number, level = 0): Run => ({
      capture: captureOf(
        screenOf(
          row({ id: 'likes', at: [0, 300, width, 400] }, text(String(width))),
          text('Ann', { at: [width, 300, width + 200, 400] }),
        ),
        [10, 320, width - 10, 380],
        [width + 10, 320, width + 30, 380, level],
        [width + 50, 320, width + 190, 380],
      ),
      checkpoint: { masks: [{ element: 'likes' }] },
    });
    const differences = await baselineOf(counter(100));
    expect([differences(counter(160)), differences(counter(160, 99))]).toEqual([[], ['pixels']]);
  });

  test('is masked in capitals too', async () => {
    const tag = (unique: string, patch: Patch): Run => ({
      capture: captureOf(unique.toUpperCase(), patch),
      checkpoint: { volatile: [unique] },
    });
    const differences = await baselineOf(tag('uab', [0, 100, 50, 150]));
    expect(differences(tag('ucd', [60, 100, 90, 150]))).toEqual([]);
  });
});

describe('behind a dialog', () => {
  const behind = (node: TreeNode, ...patches: Patch[]): Capture => {
    const dialog = screenOfWindows([dialogWindow(text('Delete?', { height: 650 }), text('OK'))]);
    return captureOf({ ...dialog, covered: [screenOfWindows([appWindow(node)]).top] }, ...patches);
  };
  const at = [0, 1000, 1080, 1100] as const;

  test.each<[string, TreeNode, TreeNode, Patch]>([
    ['a date', text(TODAY, { at }), text(TOMORROW, { at }), [10, 1010, 60, 1090]],
    ['an element', view({ id: 'ad', at }), view({ id: 'ad', at }), [10, 1010, 60, 1090]],
    ['a pattern', text('No. 1', { at }), text('No. 2', { at }), [10, 1010, 60, 1090]],
    ['a caret', field('a', { at }), field('a', { at }), [40, 1010, 45, 1090]],
    ['a scrollbar', list({ at }), list({ at }), [1072, 1010, 1080, 1090]],
  ])('%s is masked, except where the dialog is', async (_, before, after, patch) => {
    const checkpoint = { masks: [{ element: 'ad' }, { pattern: 'No\\. \\d' }] };
    const differences = await baselineOf({ capture: behind(before), checkpoint });
    const layers = (capture: Capture) => differences({ capture, checkpoint, now: NEXT_DAY });
    expect(layers(behind(after, patch))).toEqual([]);
    expect(layers(behind(after, [500, 1010, 505, 1090]))).toEqual(['pixels']);
  });

  test('a clock may have ticked since it was last read, and a fixed time may not', async () => {
    const layersOf = async (time: string): Promise<string[]> => {
      const differences = await baselineOf({ capture: behind(text(time, { at })) });
      return differences({ capture: behind(text(time, { at }), [10, 1010, 60, 1090]) });
    };
    expect([await layersOf('9:29:58'), await layersOf('14:00')]).toEqual([[], ['pixels']]);
  });
});

test('views with no text are compared up to the system bars', async () => {
  const screen = screenOf(view({ at: [0, 63, 1080, 140] }), text('a'), view({ at: [0, 2280, 1080, 2337] }));
  const differences = await baselineOf({ capture: captureOf(screen) });
  const layers = (top: number) => differences({ capture: captureOf(screen, [0, top, 9, top + 9]) });
  expect([layers(40), layers(70), layers(2320), layers(2350)]).toEqual([[], ['pixels'], ['pixels'], []]);
});

describe('accepting', () => {
  const receipt = (date: string, left: number, desc = 'Paid', ...patches: Patch[]): Capture =>
    captureOf(screenOf(text(date), image({ desc })), [left, 100, left + 50, 150], ...patches);

  test('a date that matches rewrites nothing', async () => {
    const project = await projectWith({ capture: receipt(TODAY, 0) });
    await project.run({ capture: receipt(TOMORROW, 100), now: NEXT_DAY });
    expect(await project.accept()).toMatchObject({ accepted: [], written: [] });
  });

  test.each<[string, Capture, string | undefined]>([
    ['text', receipt(TOMORROW, 100, 'Due'), ` text "${TODAY}"\n-image "Paid"\n+image "Due"`],
    ['pixels', receipt(TOMORROW, 100, 'Paid', [0, 900, 9, 909]), undefined],
  ])('a change of %s alone stores the new date in every file', async (layer, capture, textDiff) => {
    const project = await projectWith({ capture: receipt(TODAY, 0) });
    expect(await project.run({ capture, now: NEXT_DAY })).toMatchObject({ layers: [layer], textDiff });
    expect((await project.accept()).written.map((file) => basename(file))).toHaveLength(3);
    expect(readFileSync(project.find('.yaml'), 'utf8')).toContain(NEXT_DAY);
    expect((await project.run({ capture, now: NEXT_DAY })).status).toBe('same');
  });

  test('a new mask stores a picture that it can be applied to', async () => {
    const count = (width: number, checkpoint?: Run['checkpoint']): Run => ({
      capture: captureOf(screenOf(text(`No. ${width}`, { at: [0, 300, width, 360] })), [0, 310, width, 350]),
      checkpoint,
    });
    const masked = { masks: [{ pattern: '\\d+' }] };
    const project = await projectWith(count(200));
    await project.run(count(300, masked));
    await project.accept();
    expect((await project.run(count(100, masked))).status).toBe('same');
  });

  test("a toast's date follows the same rule", async () => {
    const toast = (words: string, now?: string): Run => ({
      now,
      during: ({ watch }) => watch.keepMessages([words], 3, { masks: [], maskDates: true, volatile: [] }),
    });
    const project = await projectWith(toast(`${TODAY}に保存`));
    expect((await project.run(toast('1970年1月1日に保存', NEXT_DAY))).outcome).toBe('changed');
    expect((await project.run(toast(`${TOMORROW}に保存`, NEXT_DAY))).outcome).toBe('same');
    expect((await project.accept()).written).toEqual([]);
  });
});
