/** Some of the discs or walls, in the order of their indexes. It never shrinks its storage, so refilling is free. */
export class Shortlist<T extends { readonly index: number }> {
  /** Only the first `length` count. */
  readonly items: T[] = [];
  length = 0;

  clear(): void {
    this.length = 0;
  }

  /** The item must come after all the others. */
  append(item: T): void {
    this.items[this.length++] = item;
  }

  /** The place of the first item that comes after this index. */
  placeAfter(index: number): number {
    let place = this.length;
    while (place > 0 && this.items[place - 1].index > index) place--;
    return place;
  }

  include(item: T, isWanted: boolean): void {
    const { items } = this;
    const place = this.placeAfter(item.index);
    if (isWanted === (place > 0 && items[place - 1] === item)) return;
    if (isWanted) {
      this.append(item);
      for (let at = this.length - 1; at > place; at--) items[at] = items[at - 1];
      items[place] = item;
    } else {
      for (let at = place; at < this.length; at++) items[at - 1] = items[at];
      this.length--;
    }
  }
}
