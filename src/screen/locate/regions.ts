import { gapBetween } from '../../common/geometry.ts';
import type { Role, Target } from '../../language/intent.ts';
import { dialogOf, drawerOf, footerOf, headerOf, isTab, snackbarsOf, titlesOf } from '../layout/landmarks.ts';
import { isScroller, listsOn } from '../layout/lists.ts';
import { controlOf, holds, lowest, type ScreenIndex } from '../layout/screen-index.ts';
import { matcherFor } from '../text/label-match.ts';
import { wordsOfIdentifier } from '../text/normalize.ts';
import type { UiNode } from '../tree/node.ts';
import { shortId } from '../tree/node.ts';
import { kindOf } from '../tree/widget-kind.ts';
import { isAccepted } from './accept.ts';
import { labelled } from './candidates.ts';
import type { Search } from './search.ts';

const FINDERS: Partial<Record<Role, (ui: ScreenIndex) => UiNode[]>> = {
  screen: (ui) => [ui.screen.top],
  header: headerOf,
  footer: footerOf,
  title: titlesOf,
  dialog: dialogOf,
  drawer: drawerOf,
  menu: (ui) => [drawerOf(ui), dialogOf(ui)].find((parts) => parts.length > 0) ?? [],
  toast: snackbarsOf,
  list: listsOn,
  results: resultsOf,
  tab: (ui) => ui.controls.filter((control) => isTab(ui, control)),
};

/** Words that say what any list holds, and so single out none. */
const ANY_LIST = /^(items?|files?|search|項目|アイテム|ファイル|検索)$/i;

/** Whether a target names a part of the screen, as against a labelled thing in it. */
export function isRegion({ role, label }: Target): boolean {
  return role !== undefined && role in FINDERS && !(role === 'tab' && label !== undefined);
}

export function isList(target: Target | undefined): boolean {
  return target?.role === 'list' || target?.role === 'results';
}

/** The nodes that make up a region; none when it cannot be found. */
export function regionOf(target: Target, search: Search): UiNode[] {
  const { role, label } = target;
  const parts = (role && FINDERS[role]?.(search.ui)) ?? [];
  if (label === undefined || role === 'screen' || role === 'header' || role === 'footer') return parts;
  const names = labelled(target, { ...search, purpose: 'see' }).filter((match) => isAccepted(match.kind, search.use));
  if (isList(target))
    return namedLists(
      target,
      parts,
      names.map((match) => match.node),
      search,
    );
  const named = names.some((match) => parts.some((part) => holds(search.ui, part, match.node)));
  // The one dialog that is open is the dialog meant, whatever a sentence calls it without quotes.
  return named || !target.quoted ? parts : [];
}

function namedLists(target: Target, lists: UiNode[], names: readonly UiNode[], search: Search): UiNode[] {
  const { ui } = search;
  if (ANY_LIST.test(target.label ?? '')) return lists;
  const matcher = matcherFor({ ...target, quoted: false }, search);
  const byId = lists.filter((list) => isAccepted(matcher(wordsOfIdentifier(shortId(list)), 'description'), 'touch'));
  if (byId.length > 0) return byId;
  const headings = names.filter((name) => !controlOf(ui, name) || controlOf(ui, name)?.selected);
  if (lists.length === 1 && headings.length > 0) return lists;
  const scrollers = ui.nodes.filter(isScroller);
  return headings.flatMap((heading) =>
    lowest(
      [...lists, ...scrollers].filter((list) => list.bounds.top >= heading.bounds.top),
      (list) => gapBetween(list.bounds, heading.bounds),
    ).slice(0, 1),
  );
}

/** A list, or failing that whatever stands below the search box. Never the box. */
function resultsOf(ui: ScreenIndex): UiNode[] {
  const lists = listsOn(ui);
  const [box] = ui.controls.filter((control) => kindOf(control) === 'field');
  const clear = lists.filter((list) => !box || !holds(ui, list, box));
  if (clear.length > 0 || !box) return clear;
  return ui.controls.filter((node) => node.bounds.top >= box.bounds.bottom && !node.editable && !isTab(ui, node));
}
