import { areaOf, heightOf, sameRow, widthOf } from '../../common/geometry.ts';
import type { Screen, UiNode } from '../tree/node.ts';
import { closest, shortClass, subtree, textOf } from '../tree/node.ts';

const SNACKBAR_ID = /snack_?bar[^/]*$/i;
/** Material's own id. An app also puts the word in the ids of a snackbar's anchor and of the button that shows it. */
const MATERIAL_ID = /:id\/snackbar_text$/;
/** A text field's error, helper text and counter are live regions that belong to the field. */
const FIELD_NOTE_ID = /textinput_/;
/** Of the display's long side. */
const MAX_HEIGHT_SHARE = 1 / 4;
/** Of the display's short side. */
const MIN_LIVE_REGION_WIDTH_SHARE = 1 / 2;

export interface Bar {
  node: UiNode;
  words: string[];
  /** Any but a `snackbar` may as well be part of the page. One that is `named` has that word in an id. */
  kind: 'snackbar' | 'named' | 'live region';
}

function wordedNodes(root: UiNode): UiNode[] {
  return subtree(root).filter((node) => areaOf(node.bounds) > 0 && textOf(node) !== '');
}

/** The snackbars of the top window, and the live regions that are shaped like one. */
export function barsOn({ top, display }: Screen): Bar[] {
  const [short = 0, long = 0] = [display.width, display.height].sort((a, b) => a - b);
  const isBarSized = (node: UiNode): boolean =>
    node !== top && areaOf(node.bounds) > 0 && heightOf(node.bounds) <= long * MAX_HEIGHT_SHARE;
  const wholeBar = (part: UiNode): UiNode => {
    const belongs = (node: UiNode): boolean => SNACKBAR_ID.test(node.id) || sameRow(node.bounds, part.bounds);
    let bar = part;
    while (bar.parent && isBarSized(bar.parent) && wordedNodes(bar.parent).every(belongs)) bar = bar.parent;
    return bar;
  };

  const nodes = subtree(top).filter(isBarSized);
  // Compose gives a snackbar no id, but makes it a live region that can be dismissed.
  const snackbars = new Set(
    nodes.flatMap((node) => {
      if (node.liveRegion && node.dismissable) return node;
      return MATERIAL_ID.test(node.id) ? wholeBar(node) : [];
    }),
  );
  const named = new Set(
    nodes.filter((node) => SNACKBAR_ID.test(node.id) && !shortClass(node).endsWith('Button')).map(wholeBar),
  );
  const kindOfBar = (parts: UiNode[]): Bar['kind'] => {
    if (parts.some((part) => snackbars.has(part))) return 'snackbar';
    return parts.some((part) => named.has(part)) ? 'named' : 'live region';
  };
  const liveRegions = nodes.filter(
    (node) =>
      node.liveRegion &&
      widthOf(node.bounds) >= short * MIN_LIVE_REGION_WIDTH_SHARE &&
      !subtree(node).some((part) => part.editable || FIELD_NOTE_ID.test(part.id)),
  );
  const bars = new Set([...snackbars, ...named, ...liveRegions]);
  return [...bars]
    .filter((node) => !closest(node.parent, (above) => bars.has(above)))
    .map((node) => ({
      node,
      words: wordedNodes(node).map(textOf),
      kind: kindOfBar(subtree(node)),
    }))
    .filter(({ words }) => words.length > 0);
}

/** The nodes that a session has marked as snackbars. */
export function markedSnackbars(window: UiNode): UiNode[] {
  return subtree(window).filter((node) => node.snackbar);
}
