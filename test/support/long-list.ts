import type { Script } from './scripted-device.ts';
import { button, column, list, node, progress, type TreeNode, text } from './trees.ts';

const ROW = 150;
const TOP = 300;
const BOTTOM = 2109;

interface Options {
  start?: number;
  /** The title is a timer that never rests. */
  ticking?: boolean;
  /** How far a finger moves before the list follows it. */
  slop?: number;
  /** Rows to add each time that the end is reached. */
  nextPage?: { rows: (shown: number) => string[]; ms: number; spinner: boolean };
}

export const items = (count: number, first = 1): string[] =>
  Array.from({ length: count }, (_, index) => `Item ${first + index}`);

/** A list of buttons above a bottom bar. */
export function longList(
  contents: number | string[],
  { start = 0, ticking = false, slop = 0, nextPage }: Options = {},
): Script & { offset: number; rows: string[] } {
  const rows = typeof contents === 'number' ? items(contents) : [...contents];
  const most = () => Math.max(0, rows.length * ROW - (BOTTOM - TOP));
  let loading = false;
  return {
    rows,
    offset: Math.min(start, most()),
    draw(device) {
      const shown = rows
        .map((words, index) => ({ words, top: TOP + index * ROW - this.offset }))
        .filter(({ top }) => top + ROW > TOP && top < BOTTOM)
        .map(({ words, top }) => button(words, { at: [0, Math.max(top, TOP), 1080, Math.min(top + ROW, BOTTOM)] }));
      return [
        text(ticking ? `${device.clock.now()}` : 'Items'),
        list({ at: [0, TOP, 1080, BOTTOM], scrollable: most() > 0 }, ...shown),
        button('Tab', { at: [0, BOTTOM, 1080, 2300] }),
        ...(loading && nextPage?.spinner ? [progress({ at: [500, 2000, 580, 2080] })] : []),
      ];
    },
    onInput(input, _words, device) {
      if (input.kind !== 'drag') return;
      const moved = input.from.y - input.to.y;
      this.offset = Math.max(0, Math.min(most(), this.offset + moved - Math.sign(moved) * slop));
      const more = nextPage && !loading && this.offset === most() ? nextPage.rows(rows.length) : [];
      if (!nextPage || more.length === 0) return;
      loading = true;
      device.later(nextPage.ms, () => {
        rows.push(...more);
        loading = false;
      });
    },
  };
}

type Box = [left: number, top: number, right: number, bottom: number];

export interface Row {
  height: number;
  /** `at` is the part of the row that shows, and `place` clips a part that is measured from the row's top. */
  draw(at: Box, place: (top: number, bottom: number) => Box | undefined): TreeNode;
}

/** A card with a text of 80 px for each line, from its top down. */
export function card(height: number, ...lines: (string | (() => string))[]): Row {
  return {
    height,
    draw: (at, place) =>
      column(
        { at, clickable: true },
        ...lines.flatMap((line, index) => {
          const box = place(20 + index * 90, 100 + index * 90);
          return box ? [text(typeof line === 'string' ? line : line(), { at: box })] : [];
        }),
      ),
  };
}

export const plainRow = (height: number, words: string): Row => ({ height, draw: (at) => text(words, { at }) });

/** A scroller with rows of any shape. It moves `gain` times as far as the finger. */
export function listOfRows(
  rows: readonly Row[],
  { gain = 1, className = 'androidx.recyclerview.widget.RecyclerView' } = {},
): Script & { offset: number } {
  const topOf = (index: number) => rows.slice(0, index).reduce((sum, { height }) => sum + height, 0);
  return {
    offset: 0,
    draw() {
      const shown = rows.flatMap((row, index) => {
        const y = TOP + topOf(index) - this.offset;
        const place = (top: number, bottom: number): Box | undefined =>
          y + bottom > TOP && y + top < BOTTOM
            ? [0, Math.max(TOP, y + top), 1080, Math.min(BOTTOM, y + bottom)]
            : undefined;
        const at = place(0, row.height);
        return at ? [row.draw(at, place)] : [];
      });
      return [text('Items'), node(className, { at: [0, TOP, 1080, BOTTOM], scrollable: true }, ...shown)];
    },
    onInput(input) {
      if (input.kind !== 'drag') return;
      const moved = Math.round((input.from.y - input.to.y) * gain);
      this.offset = Math.max(0, Math.min(topOf(rows.length) - (BOTTOM - TOP), this.offset + moved));
    },
  };
}
