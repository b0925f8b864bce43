import { searchWords } from '../../domain/text';

interface Indexing<Item> {
  /** Folded, and starting with the name, since it also gives the order. */
  textOf(item: Item): string;
  keysOf(item: Item): string[];
}

/** Records by id, by exact keys and by words. A change costs the same however many there are. */
export class Searchable<Item extends { id: number }> {
  private readonly entries = new Map<number, { item: Item; text: string }>();
  private readonly keyed = new Map<string, Item[]>();
  private readonly indexing: Indexing<Item>;

  constructor(indexing: Indexing<Item>) {
    this.indexing = indexing;
  }

  apply(items: readonly Item[], goneIds: readonly number[]): void {
    for (const id of goneIds) this.remove(id);
    for (const item of items) {
      this.remove(item.id);
      this.entries.set(item.id, { item, text: this.indexing.textOf(item) });
      for (const key of this.indexing.keysOf(item)) this.keyed.set(key, [...this.withKey(key), item]);
    }
  }

  private remove(id: number): void {
    const item = this.get(id);
    if (!item) return;
    this.entries.delete(id);
    for (const key of this.indexing.keysOf(item))
      this.keyed.set(
        key,
        this.withKey(key).filter((other) => other !== item),
      );
  }

  get(id: number): Item | undefined {
    return this.entries.get(id)?.item;
  }

  all(): Item[] {
    return Array.from(this.entries.values(), ({ item }) => item);
  }

  withKey(key: string): Item[] {
    return this.keyed.get(key) ?? [];
  }

  /** Keeps only the first `limit` in order as it goes, so that nothing long is ever sorted. */
  search(query: string, limit: number, isOffered: (item: Item) => boolean): Item[] {
    const words = searchWords(query);
    const first: { item: Item; text: string }[] = [];
    for (const entry of this.entries.values()) {
      const { item, text } = entry;
      const last = first[limit - 1];
      if (last && last.text <= text) continue;
      if (!isOffered(item) || !words.every((word) => text.includes(word))) continue;
      first.splice(first.findLastIndex((other) => other.text <= text) + 1, 0, entry);
      first.splice(limit);
    }
    return first.map(({ item }) => item);
  }
}
