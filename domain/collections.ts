export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function byId<Item extends { id: number }>(items: readonly Item[]): Map<number, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}

/** The fewest of the first items whose sizes come to `count`, or all of them. */
export function firstHolding<Item>(
  items: readonly Item[],
  count: number,
  sizeOf: (item: Item) => number,
): Item[] {
  let held = 0;
  return items.filter((item) => (held += sizeOf(item)) - sizeOf(item) < count);
}
