/** The items with equal keys, in the order in which the keys first appear. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item, at: number) => unknown,
): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const [at, item] of items.entries()) {
    const key = keyOf(item, at);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return [...groups.values()];
}
