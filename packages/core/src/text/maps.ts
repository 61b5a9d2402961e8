interface Store<Key, Item> {
  get(key: Key): Item | undefined;
  set(key: Key, item: Item): unknown;
}

/** What a Map or a WeakMap holds under `key`, which is made and kept there if it holds nothing yet. */
export function getOrAdd<Key, Item extends object | string>(
  store: Store<Key, Item>,
  key: Key,
  make: () => NoInfer<Item>,
): Item {
  let item = store.get(key);
  if (item === undefined) {
    item = make();
    store.set(key, item);
  }
  return item;
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
