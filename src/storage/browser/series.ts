interface Item {
  id: string;
  /** Its place in time. */
  order: number;
  text: string;
}

const newestFirst = (a: Item, b: Item): number => b.order - a.order || (a.id < b.id ? 1 : -1);

/** The latest so many records of one kind, each with the text that is kept of it in memory. */
export class Series {
  readonly #items = new Map<string, Item>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  has(id: string): boolean {
    return this.#items.has(id);
  }

  set(item: Item): void {
    this.#items.set(item.id, item);
  }

  delete(id: string): void {
    this.#items.delete(id);
  }

  holds(text: string): boolean {
    return [...this.#items.values()].some((item) => item.text === text);
  }

  ids(): string[] {
    return [...this.#items.keys()];
  }

  /** Newest first. */
  items(): Item[] {
    return [...this.#items.values()].sort(newestFirst);
  }

  /** The ids to drop before so many are added. A tenth goes at once, so that few writes have to sort. */
  overflow(adding: number): string[] {
    if (this.#items.size + adding <= this.#limit * 1.1) return [];
    const dropped = this.items().slice(this.#limit);
    return dropped.map(({ id }) => id);
  }
}
