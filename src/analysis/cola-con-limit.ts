/** A queue that reads newest first. Adding past the limit drops the oldest. */
export class colaConLimit<T> {
  readonly limit: number;
  /** A ring: once it is full, each new element takes the place of the oldest. */
  readonly #elements: T[] = [];
  #newest = -1;

  constructor(limit: number) {
    if (!Number.isInteger(limit) || limit < 1)
      throw new RangeError(`The limit is a whole number from 1, not ${limit}.`);
    this.limit = limit;
  }

  length(): number {
    return this.#elements.length;
  }

  isEmpty(): boolean {
    return this.length() === 0;
  }

  addElement(element: T): void {
    this.#newest = (this.#newest + 1) % this.limit;
    this.#elements[this.#newest] = element;
  }

  /** Place 0 is the newest, and -1 the oldest. */
  at(place: number): T | undefined {
    const { length } = this.#elements;
    return place >= -length && place < length ? this.#elements[(this.#newest - place + length) % length] : undefined;
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let place = 0; place < this.length(); place++) yield this.at(place) as T;
  }
}
