import { describe, expect, it } from 'vitest';
import type { Script } from '../support/scripted-device.ts';
import { runSteps } from '../support/scripted-run.ts';
import { button, list, text } from '../support/trees.ts';

const ROW = 150;
const TOP = 300;
const BOTTOM = 2109;

/** A list above a bottom bar, with a timer over it that never rests if `ticking`. */
function longList(count: number, { start = 0, ticking = false } = {}): Script & { offset: number } {
  const most = count * ROW - (BOTTOM - TOP);
  return {
    offset: Math.min(start, most),
    draw(device) {
      const rows = Array.from({ length: count }, (_, index) => ({ index, top: TOP + index * ROW - this.offset }))
        .filter(({ top }) => top + ROW > TOP && top < BOTTOM)
        .map(({ index, top }) =>
          button(`Item ${index + 1}`, { at: [0, Math.max(top, TOP), 1080, Math.min(top + ROW, BOTTOM)] }),
        );
      const title = text(ticking ? `${device.clock.now()}` : 'Items');
      return [title, list({ at: [0, TOP, 1080, BOTTOM] }, ...rows), button('Tab', { at: [0, BOTTOM, 1080, 2300] })];
    },
    onInput(input) {
      if (input.kind === 'drag') this.offset = Math.max(0, Math.min(most, this.offset + input.from.y - input.to.y));
    },
  };
}

describe('scrolling', () => {
  it('finds the last of 200 rows', async () => {
    const { device } = await runSteps(longList(200), ['「Item 200」が見えるまでスクロール', '「Item 200」をタップ']);
    expect(device.inputs.at(-1)).toBe('tap Item 200');
  });

  it('does not move when the target is in view', async () => {
    const { device, scenario } = await runSteps(longList(200), ['Scroll until "Item 2" is visible']);
    expect([scenario.status, device.inputs]).toEqual(['passed', []]);
  });

  it('turns round at the end', async () => {
    const { scenario } = await runSteps(longList(60, { start: 4000 }), ['「Item 1」が見えるまでスクロール']);
    expect(scenario.status).toBe('passed');
  });

  it.each([false, true])('gives up within two swipes of each end, and says so (timer: %s)', async (ticking) => {
    const script = longList(40, { ticking });
    const offsets: number[] = [];
    const { scenario } = await runSteps(
      {
        draw: (device) => script.draw(device),
        onInput: (...args) => {
          offsets.push(script.offset);
          script.onInput?.(...args);
        },
      },
      ['「Item 999」が見えるまでスクロール'],
    );
    const end = Math.max(...offsets);
    // One stroke leaves each end, and two find that it is the end.
    expect([end, 0].map((at) => offsets.filter((offset) => offset === at).length)).toEqual([3, 3]);
    expect(scenario.steps[0]).toMatchObject({ status: 'failed', message: expect.stringContaining('both ends') });
  });

  it('scrolls further before tapping a row of which 9 px show above a bar', async () => {
    const { device } = await runSteps(longList(40), ['「Item 13」をタップ']);
    expect(device.inputs).toEqual(['drag', 'tap Item 13']);
  });

  it('goes all the way, and scrolling at the end is no failure', async () => {
    const script = longList(60, { start: 5000 });
    const { scenario } = await runSteps(script, ['一番上までスクロール', '上にスクロール']);
    expect([scenario.status, script.offset]).toEqual(['passed', 0]);
  });

  it('moves the finger up to scroll down, and down to swipe down', async () => {
    const moves: string[] = [];
    const onInput: Script['onInput'] = (input) =>
      'from' in input && moves.push(input.to.y < input.from.y ? 'up' : 'down');
    await runSteps({ ...longList(60), onInput }, ['下にスクロール', '下にスワイプ']);
    expect(moves).toEqual(['up', 'down']);
  });
});
