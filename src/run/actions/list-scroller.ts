import { isLoading } from '../../screen/checks/check.ts';
import { contentsOf, findListAgain, shiftBetween, strokeAlong } from '../../screen/layout/list-position.ts';
import { scrollsSideways } from '../../screen/layout/lists.ts';
import { indexScreen } from '../../screen/layout/screen-index.ts';
import type { Screen, UiNode } from '../../screen/tree/node.ts';
import type { ScreenWatcher } from '../session/screen-watcher.ts';

/** Towards the list's end, or its start. */
export type Way = 1 | -1;

/** `gone`: the screen no longer has the list. */
export type ScrollEnd = 'end' | 'endless' | 'loading' | 'gone';

/** A scroll position to come back to. `offset` is from where scrolling began, if every move could be measured. */
export interface Position {
  list: UiNode;
  offset?: number;
  strokes: number;
}

/** A screen that scrolling reached. `shift` is how far the list moved since the last one, if that could be told. */
export interface ScrolledScreen {
  screen: Screen;
  shift?: number;
}

type Move = ScrolledScreen & { moved: boolean };

export interface PageWait {
  /** While a spinner shows. */
  loadingMs: number;
  /** With no sign of loading. */
  silentMs: number;
}

export const MAX_STROKES = 60;
/** How long a next page may take with no sign of loading. */
export const SILENT_PAGE_MS = 5000;
/** Long enough not to be a tap, and too short to pull to refresh or to dismiss a sheet. */
const SHORT_STROKE_DP = 48;
/** A finger moves up to this far before a list follows it. */
const MAX_TOUCH_SLOP_DP = 16;
const MAX_CORRECTIONS = 4;

/** Waits at the end of a list for its next page. False if it is still loading. */
export async function waitForNextPage(watcher: ScreenWatcher, { loadingMs, silentMs }: PageWait): Promise<boolean> {
  const { latest } = watcher;
  if (!latest || !isLoading(latest)) await watcher.poll(isLoading, (loading) => loading, { ms: silentMs });
  return !(await watcher.poll(isLoading, (loading) => !loading, { ms: loadingMs }));
}

/** Scrolls one list, and keeps track of where it is so that it can be put back. */
export class ListScroller {
  readonly sideways: boolean;
  readonly #watcher: ScreenWatcher;
  readonly #dp: number;
  #screen: Screen;
  #list: UiNode | undefined;
  #offset: number | undefined = 0;
  /** Those towards the end, less those towards the start. */
  #strokes = 0;
  #hasMoved = false;
  #slop = 0;

  constructor(watcher: ScreenWatcher, screen: Screen, list: UiNode) {
    this.sideways = scrollsSideways(list);
    this.#watcher = watcher;
    this.#dp = indexScreen(screen).dp;
    this.#screen = screen;
    this.#list = list;
  }

  get screen(): Screen {
    return this.#screen;
  }

  get position(): Position | undefined {
    return this.#list && { list: this.#list, offset: this.#offset, strokes: this.#strokes };
  }

  /** Yields each new screen on the way to one end of the list. */
  async *scroll(way: Way, wait: PageWait): AsyncGenerator<ScrolledScreen, ScrollEnd> {
    // Most lists are at their start already, where a full stroke would pull to refresh.
    if (way < 0) {
      const probe = await this.#drag(way, this.#shortStroke);
      if (!probe.moved) return this.#list ? 'end' : 'gone';
      yield probe;
    }
    for (let strokes = 0; strokes < MAX_STROKES; strokes += 1) {
      const move = await this.#advance(way, wait);
      if (!move) return 'loading';
      if (!this.#list) return 'gone';
      yield move;
      if (!move.moved) return 'end';
    }
    return 'endless';
  }

  /** Scrolls back to the pixel, as far as the list allows. */
  async returnTo(position: Position): Promise<void> {
    const limit = Math.abs(this.#strokes - position.strokes) + MAX_CORRECTIONS;
    for (let stroke = 0; stroke < limit && this.#list; stroke += 1) {
      const distance = this.#distanceFrom(position, this.#list);
      if (distance === 0 || (distance === undefined && this.#strokes === position.strokes)) return;
      const way = (distance ?? this.#strokes - position.strokes) > 0 ? -1 : 1;
      if (!(await this.#moveBy(way, distance))) return;
    }
  }

  get #shortStroke(): number {
    return SHORT_STROKE_DP * this.#dp;
  }

  /** One stroke, and at the list's end another once its next page has had time. Undefined if that is still loading. */
  async #advance(way: Way, wait: PageWait): Promise<Move | undefined> {
    const move = await this.#drag(way);
    if (move.moved || !this.#list) return move;
    const silentMs = way > 0 && this.#hasMoved ? wait.silentMs : 0;
    if (!(await waitForNextPage(this.#watcher, { ...wait, silentMs }))) return undefined;
    // Of another length, since rows that are all alike can look unmoved after a full stroke.
    return this.#drag(way, this.#shortStroke);
  }

  /** By the distance, or by a full stroke if that is unknown. False if the list did not move. */
  async #moveBy(way: Way, distance: number | undefined): Promise<boolean> {
    const length = distance === undefined ? undefined : Math.abs(distance) + this.#slop;
    if (length === undefined || length > MAX_TOUCH_SLOP_DP * this.#dp) return (await this.#drag(way, length)).moved;
    // So short a stroke could be taken for a tap. The list goes further off, for the next stroke to correct.
    const away = await this.#drag(way > 0 ? -1 : 1, this.#shortStroke);
    return away.moved || (await this.#drag(way, this.#shortStroke)).moved;
  }

  #distanceFrom(position: Position, list: UiNode): number | undefined {
    const measured =
      this.#offset !== undefined && position.offset !== undefined ? this.#offset - position.offset : undefined;
    if (contentsOf(list) === contentsOf(position.list) && !measured) return 0;
    const seen = shiftBetween(position.list, list, this.sideways);
    // Rounding adds up over many strokes, so rows in common are believed if they roughly agree.
    const isClose = measured === undefined || Math.abs((seen ?? 0) - measured) <= MAX_TOUCH_SLOP_DP * this.#dp;
    return isClose ? (seen ?? measured) : measured;
  }

  async #drag(way: Way, maxLength?: number): Promise<Move> {
    const before = this.#list;
    const current = this.#watcher.latest ?? this.#screen;
    const list = before && findListAgain(before, current);
    if (!before || !list) {
      this.#list = undefined;
      return { screen: current, moved: false };
    }
    const { length, ...stroke } = strokeAlong(current, list, { way, sideways: this.sideways, maxLength });
    const screen = await this.#watcher.perform({ kind: 'drag', ...stroke });
    const after = findListAgain(list, screen);
    [this.#screen, this.#list] = [screen, after];
    if (!after || contentsOf(after) === contentsOf(before)) return { screen, shift: 0, moved: false };

    const measured = shiftBetween(before, after, this.sideways);
    const shift = measured !== undefined && measured * way >= 0 ? measured : undefined;
    if (shift === 0) return { screen, shift, moved: false };
    this.#hasMoved = true;
    this.#strokes += way;
    this.#offset = shift === undefined || this.#offset === undefined ? undefined : this.#offset + shift;
    const lost = length - Math.abs(shift ?? 0);
    if (lost >= 0 && lost <= MAX_TOUCH_SLOP_DP * this.#dp) this.#slop = lost;
    return { screen, shift, moved: true };
  }
}
