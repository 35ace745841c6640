import { areaOf } from '../../common/geometry.ts';
import type { Claim, Comparison, Target } from '../../language/intent.ts';
import { rowsOf } from '../layout/lists.ts';
import { entryOf, holds, type ScreenIndex } from '../layout/screen-index.ts';
import { type Search, subjectOf } from '../locate/candidates.ts';
import { find } from '../locate/locate.ts';
import { about } from '../locate/messages.ts';
import { regionOf } from '../locate/regions.ts';
import { Grade } from '../text/label-match.ts';
import type { UiNode } from '../tree/node.ts';
import type { Verdict } from '../tree/results.ts';
import { cannotTell, disproved, isLiteral, proved, undecided } from './verdict.ts';
import { isBlind } from './visibility.ts';

const COMPARE: Readonly<Record<Comparison, (actual: number, stated: number) => boolean>> = {
  exactly: (actual, stated) => actual === stated,
  'at-least': (actual, stated) => actual >= stated,
  'at-most': (actual, stated) => actual <= stated,
  'more-than': (actual, stated) => actual > stated,
  'fewer-than': (actual, stated) => actual < stated,
};

const SIGNS: Readonly<Record<Comparison, string>> = {
  exactly: '',
  'at-least': '≥ ',
  'at-most': '≤ ',
  'more-than': '> ',
  'fewer-than': '< ',
};

export function judgeCount({ target, comparison, count }: Extract<Claim, { kind: 'count' }>, search: Search): Verdict {
  const nodes = countedBy(target, search);
  const fits = (number: number): boolean => COMPARE[comparison](number, count);
  if (!nodes || fits(nodes.length) !== fits(withoutOddOnes(search.ui, nodes).length))
    return undecided(
      about(target, 'The tree does not show what to count for @.', 'UIツリーでは@の件数を数えられません。'),
    );
  const actual = nodes.length;
  const message = about(target, `@: ${actual} on screen.`, `@は画面上に${actual}件あります。`);
  if (!fits(actual)) return disproved(message, { expected: `${SIGNS[comparison]}${count}`, actual: String(actual) });
  return isBlind(search.ui) && comparison !== 'at-least' && comparison !== 'more-than'
    ? cannotTell(target)
    : proved(message, nodes);
}

/** A row with far less to say than the others may be a heading, a divider or a sliver. */
function withoutOddOnes(ui: ScreenIndex, rows: readonly UiNode[]): UiNode[] {
  const usual = rows.map((row) => entryOf(ui, row).texts).toSorted((a, b) => a - b)[rows.length >> 1] ?? 0;
  return rows.filter((row) => entryOf(ui, row).texts * 3 > usual || usual === 0);
}

function countedBy(target: Target, search: Search): UiNode[] | undefined {
  const { role, label, within } = target;
  const isList = (one?: Target): boolean => one?.role === 'list' || one?.role === 'results';
  if (isList(target) && !target.partial) return rowsIn(target, search);
  if (label === undefined && (!role || role === 'item'))
    return rowsIn(within && isList(within) ? within : { role: 'list' }, search);
  // "5 products" counts rows, not the word.
  if (label !== undefined && !target.quoted && (!role || role === 'item'))
    return rowsIn({ ...target, role: 'list' }, search);
  const found = find(target, search);
  if (found.lost || found.bySection || (found.all.length === 0 && !isLiteral(target, search))) return undefined;
  const grade = Math.max(found.best[0]?.grade ?? 0, Grade.line);
  return [...new Set(found.all.filter((match) => match.grade <= grade).map(subjectOf))];
}

function rowsIn(target: Target, search: Search): UiNode[] | undefined {
  const { ui } = search;
  const lists = regionOf(target, search);
  // A list that only wraps another is not the one meant.
  const [list, ...others] = lists.filter(
    (one) => !(one.children.length === 1 && lists.some((other) => other !== one && holds(ui, one, other))),
  );
  const isMinor = (other: UiNode): boolean =>
    list !== undefined && (holds(ui, list, other) || areaOf(other.bounds) * 4 < areaOf(list.bounds));
  return list && others.every(isMinor) ? rowsOf(ui, list) : undefined;
}
