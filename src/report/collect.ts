import { STATUSES, type Status } from '../events/schema.ts';

/** In the order in which each key first appears. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Removes duplicates and undefined. */
export function distinct<Value>(values: readonly (Value | undefined)[]): Value[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}

export function sumOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

/** Lower is worse: whatever blocks comes first, then by status. */
export function severityRank(status: Status, blocks: boolean): number {
  return STATUSES.indexOf(status) + (blocks ? 0 : STATUSES.length);
}

export function worstFirst<Item extends { status: Status; blockedBy: readonly Status[] }>(
  items: readonly Item[],
): Item[] {
  const rank = ({ status, blockedBy }: Item): number => severityRank(status, blockedBy.length > 0);
  return items.toSorted((a, b) => rank(a) - rank(b));
}
